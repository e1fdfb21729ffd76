#include "faceup/error.hpp"

#include "cpp/arguments.hpp"

namespace faceup {

std::string InputError::message(std::string_view language) const {
  const core::Language known = core::language_of(language).value_or(core::Language::kEnglish);
  const auto found = translations_.find(core::kLanguageCodes.at(static_cast<std::size_t>(known)));
  return found == translations_.end() ? what() : found->second;
}

void bindings::throw_public(const core::InputError& error) {
  std::map<std::string, std::string, std::less<>> translations;
  for (const core::Language language : core::kLanguages) {
    translations.emplace(core::kLanguageCodes.at(static_cast<std::size_t>(language)), error.in(language));
  }
  throw InputError(error.what(), error.line(), std::string(error.code()), std::move(translations));
}

}  // namespace faceup
