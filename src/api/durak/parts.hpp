#pragma once

#include <vector>

#include "api/json/json.hpp"
#include "durak/notation/replay.hpp"
#include "durak/notation/state_text.hpp"

// The parts that Durak's answers share, as JSON. docs/durak.md and docs/library.md list the fields.
// `hidden` cards are written "?".
namespace faceup::core::api {

// An object with the position and its rules, to which an answer adds its own fields.
Json heading_json(const durak::Position& position, const durak::GameRules& rules);
Json heading_json(const std::string& position, const durak::GameRules& rules, bool has_stock);

// A score or a chance, to the three places that mean anything.
double rounded(double share);
Json card_json(Card card, CardSet hidden);
Json cards_json(CardSet cards, CardSet hidden = {});
// Those of the first so many seats, or null.
Json scores_json(const std::optional<durak::Scores>& scores, int seats);
// Each as its text.
Json moves_json(const std::vector<durak::Move>& moves);

// A move or a draw, taken apart.
Json move_json(const durak::Entry& entry, std::string_view by);
inline Json move_json(const durak::Move& move, std::string_view by) {
  return move_json(durak::Entry{0, {move}}, by);
}

// The cards that each player has drawn between the two, in the order drawn. Empty if nobody draws.
std::optional<Json> drawn_json(const durak::GameState& before, const durak::GameState& after, CardSet hidden,
                               const durak::Names& names);

// A position taken apart, with its legal moves.
Json state_json(const durak::GameState& game);

// The same where the position alone does not tell who goes on, and how.
struct Choices {
  durak::Seat player;
  Json legal;
};
Json legal_json(const std::vector<durak::Move>& moves, std::string_view by);
Json state_json(const durak::GameState& game, const std::string& text, const Choices& choices, CardSet hidden,
                const durak::Names& names);

}  // namespace faceup::core::api
