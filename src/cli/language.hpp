#pragma once

#include <span>

#include "text/language.hpp"

namespace faceup::cli {

core::Language locale_language();

// That of --lang, or else the locale's. It is found before the words are parsed, so that it covers the
// parser's own errors.
core::Language language_asked(std::span<char* const> words);

}  // namespace faceup::cli
