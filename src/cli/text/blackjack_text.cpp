#include "cli/text/blackjack_text.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "api/blackjack/rules.hpp"
#include "cards/print.hpp"
#include "cli/text/columns.hpp"
#include "messages/blackjack.hpp"
#include "messages/words.hpp"

namespace faceup::cli {
namespace {

namespace blackjack = core::blackjack;
namespace msg = core::msg;
using blackjack::kBestTotal;
using core::Argument, core::Message;

// "A 10 5 = 16"
std::string hand_text(blackjack::DeckView cards, Voice voice) {
  std::string text;
  for (const core::Rank rank : cards) text.append(core::rank_text(rank, voice.style())) += ' ';
  return text + "= " + std::to_string(blackjack::Hand(cards).total());
}

std::string signed_text(blackjack::Money money) {
  const std::string amount = blackjack::money_text(money);
  return money > 0 ? '+' + amount : amount;
}

std::string fixed_text(double number, int places) {
  std::array<char, 32> text{};
  const int size = std::snprintf(text.data(), text.size(), "%.*f", places, number);
  return {text.data(), static_cast<std::size_t>(size)};
}

Message winner_of(const blackjack::Play& play) {
  if (!play.dealer) return play.win ? msg::play_cannot_lose() : msg::play_unknown();
  if (play.player > kBestTotal) return msg::play_player_busts();
  if (*play.dealer > kBestTotal) return msg::play_dealer_busts();
  if (play.player == *play.dealer) return msg::play_tie();
  return play.player > *play.dealer ? msg::play_player_wins() : msg::play_dealer_wins();
}

// `draws` are the numbers of cards that win, rising; there is one at least.
Message by_drawing(std::vector<Argument> draws) {
  const Argument last = draws.back();
  draws.pop_back();
  return draws.empty() ? msg::by_drawing(last) : msg::by_drawing_any(joined(draws, ", "), last);
}

Message verdict(const blackjack::Explanation& explanation) {
  if (!explanation.win) return msg::player_cannot_win();
  std::vector<Argument> draws;
  for (const blackjack::Play& play : explanation.plays) {
    if (play.win.value_or(false) && play.draws > 0) draws.emplace_back(play.draws);
  }
  Message ways = draws.empty() ? msg::by_standing() : by_drawing(draws);
  if (!draws.empty() && explanation.plays.front().win.value_or(false)) ways = msg::by_standing_or(ways);
  const auto wins = [](const blackjack::Play& play) { return play.win.value_or(true); };
  const bool only = std::count_if(explanation.plays.begin(), explanation.plays.end(), wins) == 1 &&
                    explanation.plays.back().player > kBestTotal;
  return only ? msg::player_wins_only(ways) : msg::player_wins(ways);
}

Message heading(const blackjack::Shoe& shoe) {
  const blackjack::Rules& rules = shoe.rules;
  std::vector<Argument> parts{rules.casino() ? msg::house_casino() : msg::house_contest()};
  if (rules.natural_pays != blackjack::kCasinoRules.natural_pays) {
    parts.emplace_back(msg::house_natural_pays(blackjack::money_text(rules.natural_pays)));
  }
  for (const core::api::HouseRule& rule : core::api::kHouseRules) {
    if (rules.*rule.is_on) parts.emplace_back((*rule.phrase)());
  }
  if (rules.double_on != blackjack::DoubleOn::kAny) {
    parts.emplace_back(msg::house_double_on(rules.double_on == blackjack::DoubleOn::kNineToEleven ? 9 : 10));
  }
  if (rules.charlie) parts.emplace_back(msg::house_charlie(*rules.charlie));
  if (rules.reserve != blackjack::kCasinoRules.reserve) parts.emplace_back(msg::house_reserve(rules.reserve));
  return msg::shoe_heading(msg::cards_count(shoe.deck.size()), joined(parts, ", "));
}

std::string decisions_text(const blackjack::PlayedHand& hand, Voice voice) {
  // In the order of Decision.
  constexpr std::array kWords{&msg::decision_stand, &msg::decision_hit,       &msg::decision_double,
                              &msg::decision_split, &msg::decision_surrender, &msg::decision_insure};
  std::string text;
  for (const blackjack::Decision decision : hand.decisions) {
    text.append(text.empty() ? "" : " ")
        .append(kWords.at(static_cast<std::size_t>(decision))->in(voice.language));
  }
  return text;
}

std::string note(const blackjack::Round& round, bool sacrifice, Voice voice) {
  if (round.natural) return voice.say(msg::round_natural());
  if (round.voided) return voice.say(sacrifice ? msg::round_void_on_purpose() : msg::round_void());
  if (!sacrifice) return "";
  return voice.say(round.gain > 0 ? msg::round_win_given_up() : msg::round_given_up());
}

// A row for each hand; the last of a round has the dealer and the money.
void shoe_rows(const blackjack::Shoe& shoe, Voice voice, const RowSink& add) {
  add({voice.say(msg::column_round()), voice.say(msg::column_player()), voice.say(msg::column_decisions()),
       voice.say(msg::column_dealer()), voice.say(msg::column_gain()), voice.say(msg::column_total())});
  std::size_t number = 0;
  blackjack::Money total = 0;
  for (const blackjack::Choice& choice : shoe.choices) {
    const blackjack::Round round = shoe.round(choice);
    total += round.gain;
    for (const blackjack::PlayedHand& hand : round.hands) {
      Row row{&hand == &round.hands.front() ? std::to_string(++number) : "", hand_text(hand.cards, voice),
              decisions_text(hand, voice)};
      if (&hand == &round.hands.back()) {
        row.insert(row.end(), {hand_text(round.dealer_cards, voice), signed_text(round.gain),
                               signed_text(total), note(round, choice.sacrifice, voice)});
      }
      add(row);
    }
  }
}

}  // namespace

std::string explanation_text(const blackjack::Explanation& explanation, Voice voice) {
  const std::string plays = columns(">", [&](const RowSink& add) {
    add({voice.say(msg::column_draws()), voice.say(msg::column_player()), voice.say(msg::column_dealer()),
         voice.say(msg::column_winner())});
    for (const blackjack::Play& play : explanation.plays) {
      add({std::to_string(play.draws), hand_text(play.player_cards, voice),
           hand_text(play.dealer_cards, voice), voice.say(winner_of(play))});
    }
  });
  return plays + '\n' + voice.line(verdict(explanation));
}

void write_shoe_text(const blackjack::Shoe& shoe, Voice voice, const core::TextSink& sink) {
  sink(voice.line(heading(shoe)));
  if (shoe.choices.empty()) return sink(voice.line(msg::shoe_without_rounds()));
  const auto rows = [&](const RowSink& add) { shoe_rows(shoe, voice, add); };
  write_columns("><<<>>", rows, sink);
  sink(voice.line(msg::shoe_profit(signed_text(shoe.profit), shoe.choices.size())));
}

std::string odds_text(int packs, double no_win, Voice voice) {
  return voice.line(msg::no_win_odds(packs, fixed_text(no_win, 14), fixed_text(100 * no_win, 2)));
}

}  // namespace faceup::cli
