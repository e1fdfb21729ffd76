#include "cli/language.hpp"

#include <string_view>

#include "cli/system/environment.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

std::string_view locale_name() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view name = environment(variable); !name.empty()) return name;
  }
  return "C";
}

}  // namespace

// As in gettext, the list in LANGUAGE goes before any locale but C.
core::Language locale_language() {
  const std::string_view locale = locale_name();
  if (locale == "C" || locale == "POSIX") return core::Language::kEnglish;
  for (std::string_view list = environment("LANGUAGE"); !list.empty();) {
    if (const auto language = core::language_of(core::take_until(list, ':'))) return *language;
  }
  return core::language_of(locale).value_or(core::Language::kEnglish);
}

core::Language language_asked(std::span<char* const> words) {
  constexpr std::string_view kApart = "--lang", kJoined = "--lang=";
  std::string_view code, before;
  for (const std::string_view word : words) {
    if (word == "--") break;
    if (before == kApart) code = word;
    if (word.starts_with(kJoined)) code = word.substr(kJoined.size());
    before = word;
  }
  return core::language_of(code).value_or(locale_language());
}

}  // namespace faceup::cli
