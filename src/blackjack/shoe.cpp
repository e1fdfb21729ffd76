#include "blackjack/shoe.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "blackjack/first_round.hpp"
#include "blackjack/round_search.hpp"
#include "messages/shoes.hpp"
#include "text/input_error.hpp"

namespace faceup::core::blackjack {
namespace {

void require_shoe(DeckView deck) {
  require_deal(deck);
  if (deck.size() > kLongestShoe) throw InputError(msg::shoe_too_long(deck.size(), kLongestShoe));
}

// `worth[i]` is the value of the shoe from card i on.
const Ending& best_ending(const std::vector<Ending>& endings, const std::vector<Money>& worth) {
  const auto rank = [&](const Ending& ending) {
    return std::make_tuple(ending.gain + worth[ending.end], ending.gain, ending.merit);
  };
  return *std::max_element(endings.begin(), endings.end(),
                           [&](const Ending& a, const Ending& b) { return rank(a) < rank(b); });
}

}  // namespace

Shoe solve_shoe(Deck deck, const Rules& rules) {
  return solve_shoe(std::move(deck), rules, [] { return true; }).value();
}

std::optional<Shoe> solve_shoe(Deck deck, const Rules& rules, const std::function<bool()>& go_on) {
  constexpr std::size_t kRoundsBetweenLooks = 256;
  require_sense(rules);
  require_shoe(deck);
  Shoe shoe{std::move(deck), rules};
  const std::size_t size = shoe.deck.size();
  if (size < rules.reserve) return shoe;
  const std::size_t last_start = size - rules.reserve;

  RoundSearch search(shoe.deck, rules);
  std::vector<Money> worth(size + 1);
  for (std::size_t start = last_start + 1; start-- > 0;) {
    if ((last_start - start + 1) % kRoundsBetweenLooks == 0 && !go_on()) return std::nullopt;
    const Ending& best = best_ending(search.endings(start), worth);
    worth[start] = best.gain + worth[best.end];
  }
  shoe.profit = worth.front();

  // Searching the played rounds again costs less than keeping a plan for every card.
  for (std::size_t start = 0; start <= last_start;) {
    if ((shoe.choices.size() + 1) % kRoundsBetweenLooks == 0 && !go_on()) return std::nullopt;
    const std::vector<Ending>& endings = search.endings(start);
    const Ending& best = best_ending(endings, worth);
    const auto gains_more = [&](const Ending& ending) { return ending.gain > best.gain; };
    shoe.choices.push_back({start, best.plan(), std::any_of(endings.begin(), endings.end(), gains_more)});
    start = best.end;
  }
  return shoe;
}

}  // namespace faceup::core::blackjack
