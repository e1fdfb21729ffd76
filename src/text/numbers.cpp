#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "messages/hints.hpp"

namespace faceup::core {

Message decimal(double number, int places) {
  const auto unit = std::llround(std::pow(10, places));
  const auto units = std::llround(number * static_cast<double>(unit));
  return msg::decimal_fraction(units / unit, std::to_string(unit + units % unit).substr(1));
}

Message whole_percent(double share) { return msg::percent(std::lround(100 * share)); }

Message estimated_percent(double share) { return whole_percent(std::clamp(share, 0.01, 0.99)); }

}  // namespace faceup::core
