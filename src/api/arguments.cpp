#include "api/arguments.hpp"

#include <fast_float/fast_float.h>
#include <algorithm>
#include <cmath>
#include <utility>

#include "api/errors.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::api {

std::string spelled(std::string_view name, Spelling spelling) {
  std::string text(name);
  if (spelling == Spelling::kField) {
    std::replace(text.begin(), text.end(), '-', '_');
    return text;
  }
  std::replace(text.begin(), text.end(), '_', '-');
  return "--" + text;
}

Argument any_of(const std::vector<std::string_view>& words) {
  if (words.size() == 1) return words.front();
  return msg::either_of(joined({words.begin(), words.end() - 1}, ", "), words.back());
}

void Arguments::set(std::string_view name, std::string value) {
  values_[spelled(name, Spelling::kField)] = std::move(value);
}

std::optional<std::string> Arguments::take(std::string_view name) {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  std::string value = std::move(found->second);
  values_.erase(found);
  return value;
}

void Arguments::allow_only(const OptionList& known) const {
  for (const auto& given : values_) {
    const auto is_given = [&given](const Option& option) { return option.name == given.first; };
    if (is_given(kLang) || std::any_of(known.begin(), known.end(), is_given)) continue;
    std::vector<Argument> names;
    for (const Option& option : known) names.emplace_back(name(option));
    throw OptionError(names.empty() ? msg::no_options(quote(given.first))
                                    : msg::unknown_option(quote(given.first), joined(names, ", ")));
  }
}

bool Arguments::flag(const Option& option) const {
  const std::string_view given = text(option).value_or("false");
  if (given == "false" || given == "0") return false;
  if (given != "true" && given != "1") refuse(option, any_of({"true", "false"}));
  return true;
}

std::string_view Arguments::required(const Option& option) const {
  const std::optional<std::string_view> given = text(option);
  if (!given) throw OptionError(msg::missing_option(name(option)));
  return *given;
}

std::optional<std::string_view> Arguments::text(const Option& option) const {
  const auto found = values_.find(option.name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

std::optional<std::uint64_t> Arguments::whole_number(const Option& option) const {
  const std::optional<std::string_view> given = text(option);
  if (!given) return std::nullopt;
  const std::optional<std::uint64_t> number = parse_whole_number(*given);
  if (number && *number >= option.least && *number <= option.most) return number;
  refuse(option, msg::a_whole_number(option.least, option.most));
}

std::optional<double> Arguments::positive_number(const Option& option) const {
  const std::optional<std::string_view> given = text(option);
  if (!given) return std::nullopt;
  double number = 0;
  const char* const end = given->data() + given->size();
  if (fast_float::from_chars(given->data(), end, number).ptr == end && number > 0 && std::isfinite(number))
    return number;
  refuse(option, msg::a_positive_number());
}

std::optional<std::string_view> Arguments::choice(const Option& option) const {
  const std::optional<std::string_view> given = text(option);
  if (!given) return std::nullopt;
  std::vector<std::string_view> choices;
  for (std::size_t begin = 0; begin < option.value.size(); begin += choices.back().size() + 1) {
    choices.push_back(option.value.substr(begin, option.value.find('|', begin) - begin));
    if (equal_ignoring_case(*given, choices.back())) return choices.back();
  }
  refuse(option, any_of(choices));
}

void Arguments::refuse(const Option& option, const Argument& expected) const {
  throw OptionError(msg::bad_option(name(option), quote(text(option).value_or("")), expected));
}

void Arguments::refuse_for(const Option& option, const InputError& reason) const {
  throw OptionError(msg::unreadable_option(name(option), reason.message()));
}

}  // namespace faceup::core::api
