#pragma once

#include <memory>
#include <vector>

#include "api/context.hpp"
#include "durak/coach/reasons.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/proof/format.hpp"
#include "faceup/durak.hpp"

// The way between Durak's public types and the core's. What is checked throws core::InputError.
namespace faceup::durak {

namespace inner = core::durak;

struct Position::Data {
  inner::Position position;
  inner::Rules rules;
};

struct Internals {
  static const Position::Data& of(const Position& position) { return *position.data_; }
  static inner::Move of(const Move& move) {
    return {static_cast<inner::Verb>(move.verb_), core::CardSet::from_bits(move.cards_),
            core::Card::from_index(move.target_)};
  }

  // The position must be valid, or a finished game.
  static Position make(const inner::Position& position, const inner::Rules& rules) {
    return Position(std::make_shared<const Position::Data>(Position::Data{position, rules}));
  }
  static Move make(const inner::Move& move) {
    return {static_cast<Verb>(move.verb), move.cards.bits(), move.target.index()};
  }
  static Proof make(const inner::proof::Claim& claim, std::uint64_t positions, std::string bytes);
};

// The core's enumerations are cast to the public ones.
template <class Public, class Inner>
constexpr bool same_value(Public a, Inner b) {
  return static_cast<int>(a) == static_cast<int>(b);
}
static_assert(same_value(Suit::kClubs, core::Suit::kClubs) && same_value(Suit::kHearts, core::Suit::kHearts));
static_assert(same_value(Verb::kCover, inner::Verb::kCover) && same_value(Verb::kDone, inner::Verb::kDone));
static_assert(same_value(Role::kDefender, inner::Role::kDefender));
static_assert(same_value(Winner::kDefender, inner::Winner::kDefender) &&
              same_value(Winner::kUnknown, inner::Winner::kUnknown));
static_assert(same_value(BothOut::kAttacker, inner::BothOut::kAttacker));

inner::Rules checked(const Rules& rules);
inner::Trump checked(Suit trump);
core::Card checked(Card card);
core::engine::Limits checked(const Limits& limits);
std::vector<Reason> public_reasons(const std::vector<inner::Reason>& reasons,
                                   std::optional<core::Language> language);
// `limits` must outlive the result.
core::api::Watcher watcher_of(const Limits& limits);

inner::RuleChoice rule_choice_of(const Options& rules);
// Refuses a game that is over.
inner::Problem unfinished(const Position& position);

inline Suit public_trump(inner::Trump trump) { return trump ? static_cast<Suit>(*trump) : Suit::kNone; }
Card public_card(core::Card card);
std::vector<Card> public_cards(core::CardSet set);
std::vector<Attack> public_table(const inner::Table& table);
std::vector<Move> public_moves(const std::vector<inner::Move>& moves);

}  // namespace faceup::durak
