#include "blackjack/money.hpp"

#include <cmath>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "messages/reading.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::blackjack {
namespace {

constexpr std::size_t kPlaces = 9;

[[noreturn]] void refuse_payout(std::string_view text) {
  throw InputError(msg::not_a_payout(quote(text), money_text(kLargestPayout)));
}

std::optional<Money> read_decimal(std::string_view text) {
  const std::size_t point = text.find_first_of(".,");
  std::string digits(text.substr(0, point));
  std::string places(point == std::string_view::npos ? "" : text.substr(point + 1));
  if (digits.empty() && places.empty()) return std::nullopt;
  if (places.find_first_not_of('0', kPlaces) != std::string::npos) return std::nullopt;
  places.resize(kPlaces, '0');
  const std::optional<std::uint64_t> value = parse_whole_number(digits + places);
  if (!value || *value > static_cast<std::uint64_t>(kLargestPayout)) return std::nullopt;
  return static_cast<Money>(*value);
}

std::optional<Money> divide(std::optional<Money> win, std::optional<Money> bet) {
  if (!win || !bet || *bet == 0) return std::nullopt;
  const Money common = std::gcd(*win, *bet);
  const Money parts = *bet / common;
  if (kStake % parts != 0 || *win / common > kLargestPayout / (kStake / parts)) return std::nullopt;
  return *win / common * (kStake / parts);
}

}  // namespace

double in_stakes(Money money) { return static_cast<double>(money) / kStake; }

std::string money_text(Money money) {
  std::string text = money < 0 ? "-" : "";
  text += std::to_string(std::abs(money) / kStake);
  if (money % kStake == 0) return text;
  const std::string places = std::to_string(kStake + std::abs(money) % kStake);
  return text + '.' + places.substr(1, places.find_last_not_of('0'));
}

Money read_payout(std::string_view text) {
  const std::size_t to = text.find_first_of(":/");
  const std::optional<Money> payout =
      to == std::string_view::npos
          ? read_decimal(text)
          : divide(read_decimal(text.substr(0, to)), read_decimal(text.substr(to + 1)));
  if (!payout) refuse_payout(text);
  return *payout;
}

}  // namespace faceup::core::blackjack
