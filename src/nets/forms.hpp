#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// The kernel is written in the compiler's vectors. A form adds what the compiler does not find by itself:
// - `add_pairs` multiplies lanes of 16 bits, and adds each two neighbours to a sum;
// - `add_quads` multiplies inputs from 0 to 127 by signed bytes, and adds each four neighbours to a sum.
// Vectors go by reference, since their place in a call depends on the instruction set.
namespace faceup::core::nets {

template <class Lane, std::size_t Bytes>
struct VectorOf {
  using Type [[gnu::vector_size(Bytes)]] = Lane;
};
template <class Lane, std::size_t Bytes>
using Vector = typename VectorOf<Lane, Bytes>::Type;

// What every processor of its kind has: SSE2, NEON, or WebAssembly's vectors.
struct BaseForm {
  static constexpr std::size_t kBytes = 16;
  using Words = Vector<std::uint32_t, kBytes>;
  using Shorts = Vector<std::int16_t, kBytes>;

  static void add_pairs(Words& sums, const Shorts& a, const Shorts& b) {
#if defined(__SSE2__)
    sums += reinterpret_cast<Words>(__builtin_ia32_pmaddwd128(a, b));
#elif defined(__wasm_simd128__)
    sums += reinterpret_cast<Words>(__builtin_wasm_dot_s_i32x4_i16x8(a, b));
#elif defined(__aarch64__)
    const auto left = reinterpret_cast<int16x8_t>(a), right = reinterpret_cast<int16x8_t>(b);
    sums += reinterpret_cast<Words>(
        vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)), vmull_high_s16(left, right)));
#else
    for (int i = 0; i < 8; ++i) sums[i / 2] += static_cast<std::uint32_t>(a[i] * b[i]);
#endif
  }

#if defined(__aarch64__)
  static void add_quads(Words& sums, const Words& inputs, const Words& weights) {
    const auto left = reinterpret_cast<int8x16_t>(inputs), right = reinterpret_cast<int8x16_t>(weights);
#if defined(__ARM_FEATURE_DOTPROD)
    sums = reinterpret_cast<Words>(vdotq_s32(reinterpret_cast<int32x4_t>(sums), left, right));
#else
    const int16x8_t pairs =
        vpaddq_s16(vmull_s8(vget_low_s8(left), vget_low_s8(right)), vmull_high_s8(left, right));
    sums = reinterpret_cast<Words>(vpadalq_s16(reinterpret_cast<int32x4_t>(sums), pairs));
#endif
  }
#endif
};

// Unless all is inlined into `run`, GCC aligns the wide vectors too loosely.
#if defined(__x86_64__) && !defined(__NO_INLINE__)
#define FACEUP_WIDE_FORMS

struct Avx2Form {
  static constexpr std::size_t kBytes = 32;
  using Words = Vector<std::uint32_t, kBytes>;
  using Shorts = Vector<std::int16_t, kBytes>;

  static bool works_here() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"); }
  template <class Work>
  [[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] static auto run(const Work& work) {
    return work(Avx2Form{});
  }

  [[gnu::target("avx2")]] static void add_pairs(Words& sums, const Shorts& a, const Shorts& b) {
    sums += reinterpret_cast<Words>(
        _mm256_madd_epi16(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
  }
  // Two products fit in 16 bits, since an input has only seven.
  [[gnu::target("avx2")]] static void add_quads(Words& sums, const Words& inputs, const Words& weights) {
    const __m256i pairs =
        _mm256_maddubs_epi16(reinterpret_cast<__m256i>(inputs), reinterpret_cast<__m256i>(weights));
    add_pairs(sums, reinterpret_cast<Shorts>(pairs), Shorts{} + 1);
  }
};

struct VnniForm {
  static constexpr std::size_t kBytes = 64;
  using Words = Vector<std::uint32_t, kBytes>;

  static bool works_here() {
    return __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && Avx2Form::works_here();
  }
  template <class Work>
  [[gnu::target("avx512vnni,avx512bw,avx512vl,bmi,bmi2,lzcnt"), gnu::flatten]] static auto run(
      const Work& work) {
    return work(VnniForm{});
  }

  // The last layers are too narrow to gain from more than AVX2.
  using Shorts = Avx2Form::Shorts;
  [[gnu::target("avx2")]] static void add_pairs(Avx2Form::Words& sums, const Shorts& a, const Shorts& b) {
    Avx2Form::add_pairs(sums, a, b);
  }
  [[gnu::target("avx512vnni")]] static void add_quads(Words& sums, const Words& inputs,
                                                      const Words& weights) {
    sums = reinterpret_cast<Words>(_mm512_dpbusd_epi32(reinterpret_cast<__m512i>(sums),
                                                       reinterpret_cast<__m512i>(inputs),
                                                       reinterpret_cast<__m512i>(weights)));
  }
};
#endif

template <class Work>
[[gnu::flatten, gnu::noinline]] auto with_base_form(const Work& work) {
  return work(BaseForm{});
}

// Runs `work(form)`, compiled for the best form that this processor has. All give the same results.
template <class Work>
auto with_best_form(const Work& work) {
#if defined(FACEUP_WIDE_FORMS)
  if (VnniForm::works_here()) return VnniForm::run(work);
  if (Avx2Form::works_here()) return Avx2Form::run(work);
#endif
  return with_base_form(work);
}

}  // namespace faceup::core::nets
