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

Answer answer_or_error(const std::function<Answer(std::optional<Language>&)>& work) {
  std::optional<Language> language;
  try {
    return work(language);
  } catch (const InputError& error) {
    return {error_json(error, language), Status::kBadInput};
  } catch (const std::bad_alloc&) {
    return {error_json(InputError(msg::memory_refused()), language), Status::kFailed};
  } catch (const std::exception& error) {
    return {error_json(InputError(msg::system_failure(error.what())), language), Status::kFailed};
  }
}

}  // namespace faceup::core::api
