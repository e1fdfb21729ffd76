#include "nets/weight_file.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

// The assembler includes the files, since the compilers that we build with have no #embed.
#if defined(__APPLE__)
#define FACEUP_DATA(name, lines) ".const_data\n.private_extern " name "\n" lines ".text\n"
#elif defined(__wasm__)
#define FACEUP_DATA(name, lines)                                                                    \
  ".section .rodata." name ",\"\",@\n" lines ".size " name ", " name "_end - " name "\n.size " name \
  "_end, 0\n"
#else
#define FACEUP_DATA(name, lines) \
  ".pushsection .rodata\n.hidden " name ", " name "_end\n" lines ".popsection\n"
#endif

#define FACEUP_EMBED(name)                                                                              \
  asm(FACEUP_DATA("faceup_" #name, ".balign 64\nfaceup_" #name ":\n.incbin \"" FACEUP_WEIGHTS "/" #name \
                                   ".bin\"\nfaceup_" #name "_end:\n"));                                 \
  extern "C" __attribute__((visibility("hidden"))) const char name##_file[] asm("faceup_" #name),       \
      name##_file_end[] asm("faceup_" #name "_end")

FACEUP_EMBED(small);
FACEUP_EMBED(large);
FACEUP_EMBED(two);
FACEUP_EMBED(tables);

namespace faceup::core::nets {
namespace {

static_assert(std::endian::native == std::endian::little, "the weights are used as they lie in their files");

constexpr std::size_t kHeaderBytes = 64;

// To the compiler the two are different objects, whose pointers may not be subtracted.
std::string_view between(const char* begin, const char* end) {
  return {begin, reinterpret_cast<std::uintptr_t>(end) - reinterpret_cast<std::uintptr_t>(begin)};
}

std::string header_of(std::string_view name, std::size_t size) {
  std::string header = "faceup weights 2\n" + std::string(name) + ' ' + std::to_string(size) + '\n';
  header.resize(kHeaderBytes);
  return header;
}

}  // namespace

std::string weight_file(std::string_view name, std::string_view bytes) {
  return header_of(name, bytes.size()).append(bytes);
}

const char* find_shipped(std::string_view name, std::size_t size) {
  for (const std::string_view file :
       {between(small_file, small_file_end), between(large_file, large_file_end),
        between(two_file, two_file_end), between(tables_file, tables_file_end)}) {
    if (file.size() == kHeaderBytes + size && file.starts_with(header_of(name, size)))
      return &file[kHeaderBytes];
  }
  return nullptr;
}

const char* shipped_bytes(std::string_view name, std::size_t size) {
  if (const char* const bytes = find_shipped(name, size)) return bytes;
  throw std::logic_error("the weights " + std::string(name) + " do not fit their network");
}

}  // namespace faceup::core::nets
