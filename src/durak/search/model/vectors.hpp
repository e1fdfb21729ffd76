#pragma once

#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// The compiler's vectors, which it maps to whatever the processor has, and the one operation that it does
// not find by itself: `add_products` multiplies lane by lane, and adds each two neighbours to a sum.
// Vectors go by reference, since their place in a call depends on the instruction set.
namespace faceup::core::durak::search::model {

struct NarrowVectors {
  using Bytes = std::int8_t __attribute__((vector_size(16)));
  using Shorts = std::int16_t __attribute__((vector_size(16)));
  using Wrapping = std::uint16_t __attribute__((vector_size(16)));
  using Words = std::uint32_t __attribute__((vector_size(16)));

  static void add_products(Words& sums, const Shorts& a, const Shorts& b) {
#if defined(__SSE2__)
    sums += reinterpret_cast<Words>(__builtin_ia32_pmaddwd128(a, b));
#elif defined(__wasm_simd128__)
    sums += reinterpret_cast<Words>(__builtin_wasm_dot_s_i32x4_i16x8(a, b));
#else
    using Signed = std::int32_t __attribute__((vector_size(16)));
    const auto odd = [](Words pairs) { return reinterpret_cast<Signed>(pairs) >> 16; };
    const auto left = reinterpret_cast<Words>(a), right = reinterpret_cast<Words>(b);
    sums += reinterpret_cast<Words>(odd(left) * odd(right));
    sums += reinterpret_cast<Words>(odd(left << 16) * odd(right << 16));
#endif
  }
};

#if defined(__x86_64__)
struct WideVectors {
  using Bytes = std::int8_t __attribute__((vector_size(32)));
  using Shorts = std::int16_t __attribute__((vector_size(32)));
  using Wrapping = std::uint16_t __attribute__((vector_size(32)));
  using Words = std::uint32_t __attribute__((vector_size(32)));

  [[gnu::target("avx2")]] static void add_products(Words& sums, const Shorts& a, const Shorts& b) {
    sums += reinterpret_cast<Words>(
        _mm256_madd_epi16(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
  }
};
#endif

}  // namespace faceup::core::durak::search::model
