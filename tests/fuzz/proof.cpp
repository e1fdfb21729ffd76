// Whatever is accepted as a proof is one: the search agrees with it.
#include <string>

#include "durak/proof/verify.hpp"
#include "durak/search/solver.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void try_input(std::string_view bytes) {
  try {
    const proof::Verified verified = proof::verify(bytes_of(bytes));
    fuzz::require(verified.bytes == bytes.size() && verified.positions < bytes.size());
    const proof::Claim& claim = verified.claim;
    Budget budget(100'000);
    const Winner winner = Solver(std::size_t{1} << 20).solve(claim.position, claim.rules, budget);
    fuzz::require(winner == claim.winner || winner == Winner::kUnknown);
  } catch (const proof::Rejected& fault) {
    fuzz::check_refusal(InputError(fault.message()));
  }
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
