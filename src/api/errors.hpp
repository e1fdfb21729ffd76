#pragma once

#include <exception>
#include <functional>
#include <optional>

#include "api/operation.hpp"
#include "messages/help_options.hpp"

namespace faceup::core::api {

inline constexpr Option kLang{"lang", "en|ru|az", msg::help_lang};

std::optional<Language> read_language(const Arguments& arguments);
// Empty for English too, in which reasons are written as all JSON is.
std::optional<Language> read_reasons_language(const Arguments& arguments);

// {"error", "code", "input_line"}, in English. With a language, "message" is the error as a person reads it.
Json error_json(const InputError& error, std::optional<Language> language = {});
// The same fields, in another object.
Json& add_error(Json& json, const InputError& error, std::optional<Language> language);

// For an exception that is no fault of the input.
InputError failure_of(const std::exception& error);

// The answer of `work`, or else its exception as an error. `work` is handed the language to set, once it
// knows it. Throws only if memory runs out again.
Answer answer_or_error(const std::function<Answer(std::optional<Language>&)>& work);

}  // namespace faceup::core::api
