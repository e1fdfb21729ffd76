#include "durak/notation/seat_names.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/print.hpp"
#include "messages/tables.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

Names Names::of_seats(int seats) {
  Names names;
  for (Seat seat = 0; seat < seats; ++seat) names.names_.push_back("seat" + std::to_string(seat));
  return names;
}

Seat Names::seat_zero() const {
  const std::optional<Seat> zero = find("seat0");
  return zero && from_seat(*zero).names_ == of_seats(static_cast<int>(names_.size())).names_ ? *zero : 0;
}

void Names::add(std::string_view name) {
  // What `printable` would change could steer a terminal, or is too long.
  if (!has_token(name) || printable(name, kLongest) != name ||
      name.find_first_of("?:/|#") != std::string_view::npos) {
    throw InputError(msg::not_a_name(quote(name), kLongest));
  }
  if (find(name)) throw InputError(msg::name_twice(quote(name)));
  names_.emplace_back(name);
}

std::string_view Names::word(Seat seat) const {
  return names_.size() > 2 ? (*this)[seat] : word_for(first_role(seat));
}

std::optional<Seat> Names::find(std::string_view name) const {
  const auto is_it = [name](const std::string& each) {
    return !each.empty() && equal_ignoring_case(each, name);
  };
  const auto found = std::find_if(names_.begin(), names_.end(), is_it);
  return found == names_.end() ? std::nullopt : std::optional(static_cast<Seat>(found - names_.begin()));
}

Seat Names::seat_of(std::string_view name) const {
  if (const std::optional<Seat> seat = find(name)) return *seat;
  std::vector<Argument> known;
  for (const std::string& each : names_) {
    if (!each.empty()) known.emplace_back(each);
  }
  throw InputError(known.empty() ? msg::hands_have_no_names(quote(name))
                                 : msg::unknown_name(quote(name), joined(std::move(known), ", ")));
}

Names Names::from_seat(Seat first) const {
  Names names = *this;
  if (!empty()) std::rotate(names.names_.begin(), names.names_.begin() + first, names.names_.end());
  return names;
}

}  // namespace faceup::core::durak
