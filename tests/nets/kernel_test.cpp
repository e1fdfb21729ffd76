#include <gtest/gtest.h>

#include <memory>

#include "nets/plain_kernel.hpp"
#include "nets/weight_file.hpp"

namespace faceup::core::nets {
namespace {

template <class Shape, class Run>
void expect_plain_results_of(const Run& run) {
  Random random(1);
  const auto trial = std::make_unique<Shape>();
  for (int i = 0; i < 200; ++i) {
    trial->fill(random, i % 5 == 0);
    ASSERT_TRUE(run(*trial) == trial->plain()) << sizeof(Shape) << " bytes, trial " << i;
  }
}

// Every shape of layer that our networks have.
template <class Run>
void expect_plain_results(const Run& run) {
  expect_plain_results_of<Trial<16, 16, 2, 6>>(run);
  expect_plain_results_of<Trial<16, 32, 2, 6>>(run);
  expect_plain_results_of<Trial<32, 16, 2, 1>>(run);
  expect_plain_results_of<Trial<32, 32, 2, 6>>(run);
  expect_plain_results_of<Trial<64, 64, 2, 6>>(run);
  expect_plain_results_of<Trial<128, 32, 2, 1>>(run);
  expect_plain_results_of<Trial<128, 64, 2, 6>>(run);
  expect_plain_results_of<Trial<192, 32, 2, 6>>(run);
}

TEST(Kernel, InItsBaseFormIsThePlainOne) {
  expect_plain_results([](const auto& trial) { return with_base_form(trial); });
}

#if defined(FACEUP_WIDE_FORMS)
TEST(Kernel, WithAvx2IsThePlainOne) {
  if (!Avx2Form::works_here()) GTEST_SKIP() << "this processor lacks AVX2";
  expect_plain_results([](const auto& trial) { return Avx2Form::run(trial); });
}

TEST(Kernel, WithVnniIsThePlainOne) {
  if (!VnniForm::works_here()) GTEST_SKIP() << "this processor lacks AVX-512 VNNI";
  expect_plain_results([](const auto& trial) { return VnniForm::run(trial); });
}
#endif

TEST(Weights, OfAnotherSizeAreRefused) { EXPECT_THROW(shipped_bytes("player", 64), std::logic_error); }

}  // namespace
}  // namespace faceup::core::nets
