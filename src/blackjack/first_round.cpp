#include "blackjack/first_round.hpp"

#include <string>

#include "blackjack/deck.hpp"
#include "messages/shoes.hpp"
#include "text/input_error.hpp"

namespace faceup::core::blackjack {
namespace {

[[noreturn]] void refuse_short(DeckView deck, const Message& expected) {
  throw InputError(msg::deck_too_short(shown_deck(deck), expected));
}

// A play in numbers alone. The player's draws end at `stand`, and the dealer's at `end`.
struct Result {
  std::size_t stand = 0, end = 0;
  int player = 0;
  std::optional<int> dealer{};
  std::optional<bool> win{};
};

Result stand_at(DeckView deck, std::size_t stand, Hand player, Hand dealer, const Rules& rules) {
  Result result{stand, stand, player.total()};
  const std::optional<Hand> last = player.bust() ? dealer : play_dealer(dealer, deck, result.end, rules);
  if (last) {
    result.dealer = last->total();
    result.win = showdown(result.player, last->total(), kContestRules) > 0;
  } else if (result.player == kBestTotal) {
    result.win = true;
  }
  return result;
}

// Shows `visit` each play in turn for as long as it returns true, and gives the verdict.
template <typename Visit>
bool walk_plays(DeckView deck, const Rules& rules, Visit visit) {
  require_deal(deck);
  Hand player(deck[0], deck[2]);
  const Hand dealer(deck[1], deck[3]);
  bool won = false;
  bool all_finished = true;
  for (std::size_t stand = kDealSize;; player.add(deck[stand++])) {
    const Result result = stand_at(deck, stand, player, dealer, rules);
    won |= result.win.value_or(false);
    all_finished &= result.win.has_value();
    if (!visit(result) || player.bust() || stand == deck.size()) break;
  }
  if (!won && !(all_finished && player.bust())) {
    refuse_short(deck, msg::enough_to_decide());
  }
  return won;
}

Deck hand_cards(DeckView deck, std::size_t first, std::size_t from, std::size_t to) {
  Deck cards{deck[first], deck[first + 2]};
  for (std::size_t at = from; at < to; ++at) cards.push_back(deck[at]);
  return cards;
}

}  // namespace

void require_deal(DeckView deck) {
  if (deck.size() < kDealSize) refuse_short(deck, msg::at_least_a_deal());
}

bool can_win(DeckView deck, const Rules& rules) {
  return walk_plays(deck, rules, [](const Result& result) { return !result.win.value_or(false); });
}

Explanation explain(DeckView deck, const Rules& rules) {
  Explanation explanation;
  explanation.win = walk_plays(deck, rules, [&](const Result& result) {
    explanation.plays.push_back(
        {static_cast<int>(result.stand - kDealSize), hand_cards(deck, 0, kDealSize, result.stand),
         hand_cards(deck, 1, result.stand, result.end), result.player, result.dealer, result.win});
    return true;
  });
  return explanation;
}

}  // namespace faceup::core::blackjack
