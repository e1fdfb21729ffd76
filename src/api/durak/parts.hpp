#pragma once

#include <span>
#include <vector>

#include "api/json/json.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/rules/seats.hpp"

// The parts that Durak's answers share, as JSON. docs/durak.md and docs/library.md list the fields.
// `hidden` cards are written "?", and `gone` ones join a position's text.
namespace faceup::core::api {

// An object with the position and its rules, to which an answer adds its own fields.
Json heading_json(const durak::Position& position, const durak::GameRules& rules, CardSet hidden = {},
                  CardSet gone = {});

// A score or a chance, to the three places that mean anything.
double rounded(double share);
Json cards_json(CardSet cards);
// Each as its text.
Json moves_json(const std::vector<durak::Move>& moves);

// One move, or several covers made at once, taken apart. `by` is the first role of its player.
Json move_json(std::span<const durak::Move> steps, durak::Role by);
inline Json move_json(const durak::Move& move, durak::Role by) { return move_json({&move, 1}, by); }

// The cards that each player draws at `move`, in the order drawn, by first roles. Empty if nobody draws.
std::optional<Json> drawn_json(const durak::SeatedPosition& before, const durak::Move& move,
                               CardSet hidden = {});

// A position taken apart, with its legal moves. The players are named by their first roles.
// `set` names the rules, which its text carries.
Json state_json(const durak::SeatedPosition& game, const durak::GameRules& rules);

// The same where the position alone does not tell who goes on, and how.
struct Choices {
  durak::Role player;
  Json legal;
};
Json legal_json(const std::vector<durak::Move>& moves, durak::Role by);
Json state_json(const durak::SeatedPosition& game, const std::string& text, const Choices& choices,
                CardSet hidden);

}  // namespace faceup::core::api
