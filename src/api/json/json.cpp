#include "api/json/json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace faceup::core::api {

Json::Json(double number) : text_(nlohmann::json(number).dump()) {}

Json::Json(std::string_view text)
    : text_(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {}

std::string number_text(double number) {
  const std::string text = std::isfinite(number) ? Json(number).text() : std::to_string(number);
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

Json Json::from_text(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

Json& Json::add(std::string_view key, const Json& value) {
  append(std::string(1, '"').append(key).append("\":"), value);
  return *this;
}

Json& Json::add_named(std::string_view name, const Json& value) {
  append(Json(name).text() + ':', value);
  return *this;
}

Json& Json::push(const Json& value) {
  append("", value);
  return *this;
}

void Json::append(std::string_view label, const Json& value) {
  const char closing = text_.back();
  text_.pop_back();
  // Room for the bracket and a newline too, or a long value would be copied again for each.
  const std::size_t needed = text_.size() + label.size() + value.text_.size() + 3;
  if (needed > text_.capacity()) text_.reserve(std::max(needed, 2 * text_.capacity()));
  if (text_.size() > 1) text_ += ',';
  text_.append(label).append(value.text_) += closing;
}

}  // namespace faceup::core::api
