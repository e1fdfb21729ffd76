#include "faceup/durak_rules.hpp"

#include <algorithm>
#include <utility>

#include "api/durak/compose.hpp"
#include "api/durak/rules.hpp"
#include "api/lines.hpp"
#include "cards/reader.hpp"
#include "cpp/arguments.hpp"
#include "cpp/internals.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/notation/read.hpp"
#include "durak/notation/state_text.hpp"
#include "durak/rules/identity.hpp"
#include "messages/library.hpp"
#include "messages/operations.hpp"

namespace faceup::durak {
namespace {

namespace api = core::api;
namespace msg = core::msg;
using bindings::refuse;
using bindings::with_public_errors;

Rules public_rules(const inner::Rules& rules) {
  return {rules.limit == inner::Rules::kNoLimit ? std::nullopt : std::optional(rules.limit),
          static_cast<BothOut>(rules.both_out), rules.transfers, rules.hand};
}

std::string lines_of(const std::vector<Card>& cards) {
  std::string lines;
  for (const Card card : cards) lines += to_string(card) + '\n';
  return lines;
}

// By way of the text, so that one reader decides what is a position, and words the reason.
std::string line_of(Suit trump, const std::vector<Card>& attacker, const std::vector<Card>& defender,
                    const std::vector<Attack>& table, bool taking, const std::vector<Card>& stock) {
  std::string attacks;
  for (const Attack& attack : table) {
    attacks += to_string(attack.card) + (attack.cover ? '-' + to_string(*attack.cover) : "") + '\n';
  }
  return api::compose(
      {to_string(trump), lines_of(attacker), lines_of(defender), attacks, taking, lines_of(stock)});
}

Position read_under(std::string_view text, const inner::RuleChoice& choice) {
  const inner::Problem problem = inner::read_problem(text, choice);
  return Internals::make(problem.position, problem.rules);
}

// A position does not remember the name of its rules, so they get that of the nearest set.
inner::GameRules named(const inner::Rules& rules) {
  return {rules, !rules.transfers && rules.limit == inner::kContestRules.limit &&
                     rules.both_out == inner::kContestRules.both_out};
}

}  // namespace

inner::RuleChoice rule_choice_of(const Options& rules) {
  return api::read_rule_choice(bindings::arguments_of(rules, api::durak_rule_options()));
}

inner::Problem unfinished(const Position& position) {
  if (position.outcome()) throw core::InputError(msg::needs_unfinished_game());
  return {Internals::of(position).position, named(Internals::of(position).rules)};
}

inner::Rules checked(const Rules& rules) {
  const int limit = rules.limit.value_or(inner::Rules::kNoLimit);
  inner::RuleChoice choice;  // which has the words for what is out of range
  choice.read("limit", std::to_string(limit));
  if (rules.both_out > BothOut::kAttacker)
    choice.read("both-out", std::to_string(static_cast<int>(rules.both_out)));
  choice.read("hand", std::to_string(rules.hand));
  return choice
      .over(inner::GameRules{
          {.both_out = static_cast<inner::BothOut>(rules.both_out), .transfers = rules.transfers}})
      .plain();
}

inner::Trump checked(Suit trump) {
  if (trump > Suit::kNone) refuse("trump", static_cast<int>(trump), msg::values_of_trump());
  return trump == Suit::kNone ? inner::Trump() : static_cast<core::Suit>(trump);
}

Card public_card(core::Card card) { return {card.rank(), static_cast<Suit>(card.suit())}; }

std::vector<Card> public_cards(core::CardSet set) {
  std::vector<Card> cards;
  cards.reserve(set.size());
  for (const core::Card card : set) cards.push_back(public_card(card));
  return cards;
}

core::Card checked(Card card) {
  if (card.rank < core::kTwo || card.rank > core::kAce) refuse("rank", card.rank, msg::values_of_rank());
  if (card.suit >= Suit::kNone) refuse("suit", static_cast<int>(card.suit), msg::values_of_suit());
  return {card.rank, static_cast<core::Suit>(card.suit)};
}

std::vector<Attack> public_table(const inner::Table& table) {
  std::vector<Attack> attacks;
  for (const core::Card card : table.covered()) {
    attacks.push_back({public_card(card), public_card(table.cover_of(card))});
  }
  for (const core::Card card : table.open()) attacks.push_back({public_card(card)});
  return attacks;
}

std::vector<Move> public_moves(const std::vector<inner::Move>& moves) {
  std::vector<Move> result;
  result.reserve(moves.size());
  for (const inner::Move& move : moves) result.push_back(Internals::make(move));
  return result;
}

Rules Rules::named(std::string_view name) {
  return with_public_errors([&] { return public_rules(inner::read_rule_set(name)); });
}

std::vector<Card> Move::cards() const { return public_cards(Internals::of(*this).cards); }

std::optional<Card> Move::target() const {
  if (verb_ != Verb::kCover) return std::nullopt;
  return public_card(Internals::of(*this).target);
}

Position::Position(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Position::Position(std::string_view text, const std::optional<Rules>& rules)
    : data_(with_public_errors([&] {
              return read_under(text,
                                rules ? inner::RuleChoice::exactly(checked(*rules)) : inner::RuleChoice());
            }).data_) {}

Position Position::from_cards(Suit trump, const std::vector<Card>& attacker,
                              const std::vector<Card>& defender, const std::vector<Attack>& table,
                              bool taking, const Rules& rules) {
  return with_public_errors(
      [&] { return Position(line_of(trump, attacker, defender, table, taking, {}), rules); });
}

Position Position::read(std::string_view text, const Options& rules) {
  return with_public_errors(
      [&] { return read_under(text, rules.empty() ? inner::RuleChoice() : rule_choice_of(rules)); });
}

Position Position::finished(Suit trump, const std::vector<Card>& attacker,
                            const std::vector<Card>& defender) {
  return with_public_errors([&] {
    if (!attacker.empty() && !defender.empty()) throw core::InputError(msg::needs_finished_game());
    core::CardSet seen;
    const auto hand = [&seen](const std::vector<Card>& cards) {
      std::string text;
      for (const Card card : cards) text += to_string(card) + ' ';
      return core::CardReader().cards(text, seen);
    };
    return Internals::make({checked(trump), hand(attacker), hand(defender)}, inner::kClassicRules);
  });
}

Position Position::with_rules(const Options& rules) const {
  if (rules.empty()) return *this;
  return with_public_errors([&] {
    inner::RuleChoice choice = rule_choice_of(rules);
    if (!choice.has("hand")) choice.read("hand", std::to_string(data_->rules.hand));
    const inner::Rules changed = choice.over(named(data_->rules)).plain();
    if (changed == data_->rules || outcome()) return Internals::make(data_->position, changed);
    return read_under(to_text(data_->position), inner::RuleChoice::exactly(changed));
  });
}

Position Position::with_stock(const std::vector<Card>& stock) const {
  return with_public_errors([&] {
    return read_under(
        line_of(trump(), hand(Role::kAttacker), hand(Role::kDefender), table(), taking(), stock),
        inner::RuleChoice::exactly(data_->rules));
  });
}

std::string Position::full_text() const { return annotated_text(data_->position, named(data_->rules)); }

Rules Position::rules() const { return public_rules(data_->rules); }
Suit Position::trump() const { return public_trump(data_->position.trump); }
bool Position::taking() const { return data_->position.taking; }
Role Position::to_move() const { return static_cast<Role>(data_->position.to_move()); }

std::vector<Card> Position::hand(Role role) const {
  return public_cards(data_->position.hand(static_cast<inner::Role>(role)));
}

std::vector<Attack> Position::table() const { return public_table(data_->position.table); }

std::vector<Card> Position::stock() const {
  const inner::Stock& stock = data_->position.stock;
  std::vector<Card> cards;
  cards.reserve(stock.size());
  for (int depth = 0; depth < stock.size(); ++depth) cards.push_back(public_card(stock[depth]));
  return cards;
}

std::optional<Winner> Position::outcome() const {
  const std::optional<inner::Winner> winner = inner::outcome(data_->position, data_->rules);
  return winner ? std::optional(static_cast<Winner>(*winner)) : std::nullopt;
}

std::vector<Move> Position::legal_moves() const {
  return public_moves(inner::legal_moves(data_->position, data_->rules));
}

Move Position::read_move(std::string_view text) const {
  return with_public_errors([&] {
    return Internals::make(
        inner::read_move(api::only_line(text, msg::follows_move), data_->position, data_->rules));
  });
}

bool Position::swaps_roles(const Move& move) const {
  return inner::swaps_roles(data_->position, Internals::of(move));
}

Position Position::play(const Move& move) const {
  const std::vector<inner::Move> legal = inner::legal_moves(data_->position, data_->rules);
  const bool is_legal = std::find(legal.begin(), legal.end(), Internals::of(move)) != legal.end();
  // The reader refuses any other move, with the rule that it breaks.
  const Move played = is_legal ? move : read_move(to_string(move));
  return Internals::make(inner::play(data_->position, data_->rules, Internals::of(played)), data_->rules);
}

bool Position::operator==(const Position& other) const {
  return data_->position == other.data_->position && data_->rules == other.data_->rules;
}

std::size_t Position::hash() const { return inner::PositionHash()(data_->position); }

std::string to_string(Suit suit) {
  return with_public_errors([&] { return inner::to_text(checked(suit)); });
}

std::string to_string(Card card) {
  return with_public_errors([&] { return core::card_text(checked(card)); });
}

std::string to_string(Role role) { return std::string(word_for(static_cast<inner::Role>(role))); }
std::string to_string(Winner winner) { return std::string(word_for(static_cast<inner::Winner>(winner))); }
std::string to_string(const Move& move) { return to_text(Internals::of(move)); }
std::string to_string(const Position& position) {
  return position_line(Internals::of(position).position, named(Internals::of(position).rules));
}

}  // namespace faceup::durak
