#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace faceup::core::api {

// A JSON value on its way out. It is kept as its text, on one line, so a long answer takes no more memory
// than its bytes, and fields stay in the order in which they were added.
class Json {
 public:
  // NOLINTBEGIN(google-explicit-constructor): fields are given as the values that they are.
  Json() = default;  // null
  Json(bool value) : text_(value ? "true" : "false") {}
  template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
  Json(Number number) : text_(std::to_string(number)) {}
  Json(double number);
  // Bytes that are no UTF-8 become U+FFFD.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(google-explicit-constructor)

  static Json object() { return from_text("{}"); }
  static Json array() { return from_text("[]"); }
  // `text` must be JSON.
  static Json from_text(std::string text);

  // An array of `convert(item)` for each item.
  template <class Items, class Convert>
  static Json array(const Items& items, const Convert& convert) {
    Json json = array();
    for (const auto& item : items) json.push(convert(item));
    return json;
  }

  // To an object, which must not have the key yet. A key is faceup's own, and needs no escapes.
  Json& add(std::string_view key, const Json& value);
  // The same for a key that may be a user's text.
  Json& add_named(std::string_view name, const Json& value);
  // To an array.
  Json& push(const Json& value);

  [[nodiscard]] const std::string& text() const& { return text_; }
  [[nodiscard]] std::string text() && { return std::move(text_); }
  // With a newline.
  [[nodiscard]] std::string line() && { return std::move(text_) + '\n'; }

 private:
  void append(std::string_view label, const Json& value);

  std::string text_ = "null";
};

// As JSON has it, whatever the locale, but a whole number without its ".0".
std::string number_text(double number);

}  // namespace faceup::core::api
