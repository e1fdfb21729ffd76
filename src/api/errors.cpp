#include "api/errors.hpp"

#include <exception>
#include <new>

#include "messages/options.hpp"

namespace faceup::core::api {

std::optional<Language> read_language(const Arguments& arguments) {
  const std::optional<std::string_view> code = arguments.choice(kLang);
  return code ? language_of(*code) : std::nullopt;
}

std::optional<Language> read_reasons_language(const Arguments& arguments) {
  const std::optional<Language> language = read_language(arguments);
  return language == Language::kEnglish ? std::nullopt : language;
}

Json error_json(const InputError& error, std::optional<Language> language) {
  Json json = Json::object();
  return add_error(json, error, language);
}

Json& add_error(Json& json, const InputError& error, std::optional<Language> language) {
  json.add("error", error.what()).add("code", error.code()).add("input_line", error.line());
  if (language) json.add("message", error.in(*language));
  return json;
}

InputError failure_of(const std::exception& error) {
  const bool of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  return InputError(of_memory ? msg::memory_refused() : msg::system_failure(error.what()));
}

Answer answer_or_error(const std::function<Answer(std::optional<Language>&)>& work) {
  std::optional<Language> language;
  try {
    return work(language);
  } catch (const InputError& error) {
    return {error_json(error, language), Status::kBadInput};
  } catch (const std::exception& error) {
    return {error_json(failure_of(error), language), Status::kFailed};
  }
}

}  // namespace faceup::core::api
