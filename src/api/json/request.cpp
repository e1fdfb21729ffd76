#include "api/json/request.hpp"

#include <fast_float/fast_float.h>
#include <nlohmann/json.hpp>
#include <utility>

#include "api/json/json.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

// Takes the parser's events, so that no tree is built however deep or long the text is.
class RequestReader : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit RequestReader(Arguments& arguments) : arguments_(arguments) {}

  bool null() override {
    if (place_ == Place::kList) refuse();
    // The answers write no limit as null.
    return key_ == "limit" ? value("none") : place_ == Place::kObject;
  }
  bool boolean(bool flag) override { return value(flag ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  // The parser's own value is cut short under a locale whose decimal point has several bytes. Its text has
  // the first of those for the point.
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    std::string plain = text;
    const std::size_t point = plain.find_first_not_of("0123456789eE+-");
    if (point != std::string::npos) plain[point] = '.';
    double number = 0;
    fast_float::from_chars(plain.data(), plain.data() + plain.size(), number);
    return value(number_text(number));  // some languages write every number with a point
  }
  bool string(string_t& text) override { return value(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (std::exchange(place_, Place::kObject) != Place::kOutside) refuse();
    return true;
  }
  bool key(string_t& name) override {
    key_ = std::move(name);
    return true;
  }
  bool end_object() override { return true; }

  bool start_array(std::size_t /*size*/) override {
    if (place_ == Place::kList) refuse();
    return std::exchange(place_, Place::kList) == Place::kObject;
  }
  bool end_array() override {
    place_ = Place::kObject;
    return value(std::exchange(lines_, {}));
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  enum class Place : std::uint8_t { kOutside, kObject, kList };

  bool value(std::string text) {
    if (place_ == Place::kList) lines_.append(text) += '\n';
    if (place_ == Place::kObject) arguments_.set(key_, std::move(text));
    return place_ != Place::kOutside;
  }

  [[noreturn]] void refuse() const { throw OptionError(msg::nested_option(quote(key_))); }

  Arguments& arguments_;
  Place place_ = Place::kOutside;
  std::string key_, lines_;
};

}  // namespace

Arguments read_request(std::string_view json) {
  Arguments arguments;
  RequestReader reader(arguments);
  if (!json.empty() && !nlohmann::json::sax_parse(json.begin(), json.end(), &reader)) {
    throw OptionError(msg::not_a_request(quote(json)));
  }
  return arguments;
}

}  // namespace faceup::core::api
