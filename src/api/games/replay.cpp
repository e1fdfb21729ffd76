#include "api/games/replay.hpp"

#include <set>
#include <string>

#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/coach/reviewer.hpp"
#include "durak/notation/seat_names.hpp"

namespace faceup::core::api {
namespace {

using durak::Entry, durak::GameState, durak::Move, durak::Record, durak::Replay, durak::Seat, durak::Names;

Choices choices_at(const Replay& replay) {
  const Names& names = replay.names();
  const CardSet hidden = replay.hidden();
  const Seat seat = replay.to_draw() > 0 ? replay.drawer() : replay.state().mover;
  if (replay.to_draw() == 0)
    return {seat, legal_json(possible_moves(replay.state(), hidden), names.word(seat))};
  return {seat, Json::array(hidden, [&](Card card) {
            return move_json(Entry{seat, {}, {card}}, names.word(seat));
          })};
}

// Every position and move of a game, taken apart. A `draw` line counts as a move here.
Answer answer_replay(const Arguments& arguments, Context& /*context*/) {
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  const Record record = durak::read_record(arguments.required(kRecord), choice);
  std::set<std::string> seen;
  Json steps = Json::array(), moves = Json::array();
  const auto add_step = [&](const Replay& replay, const std::optional<Json>& drawn) {
    steps.push(step_json(record, replay, choices_at(replay), replay.hidden(), record.names())
                   .add("drawn", drawn)
                   .add("repeated", !seen.insert(repetition_key(replay)).second));
  };
  add_step(record.start, {});
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    const GameState before = replay.state();
    const CardSet hidden = replay.hidden();
    moves.push(move_json(entry, record.names().word(entry.seat)));
    replay.apply(entry);
    add_step(replay, drawn_json(before, replay.state(), hidden, record.names()));
  }
  return {Json::object()
              .add("rules", rule_options_json(record.rules()))
              .add("pack", record.rules().pack)
              .add("open_cards", !is_whole_game(record))
              .add("record", record_text(record))
              .add("steps", steps)
              .add("moves", moves)
              .add("resigned", record.resigned ? Json(record.names().word(*record.resigned)) : Json())};
}

}  // namespace

// Only with transfers does a lead of several differ from one that is followed by throws.
std::vector<Move> possible_moves(GameState state, CardSet hidden) {
  CardSet& hand = state.hands.at(state.mover);
  const int unknown = (hand & hidden).size();
  if (unknown > 0) hand |= hidden;
  std::vector<Move> moves = state.legal_moves();
  std::erase_if(moves, [&](const Move& move) {
    const int needed = (move.cards & hidden).size();
    return state.rules.transfers ? needed > unknown : needed > 0 && move.cards.size() > 1;
  });
  return moves;
}

Json step_json(const Record& record, const Replay& replay, const Choices& choices, CardSet hidden,
               const Names& words) {
  const GameState& state = replay.state();
  const CardSet gone = record.named_gone | (replay.gone() - record.start.gone());
  Json known = Json::object();
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    if (state.out.at(seat)) continue;
    const CardSet hand = state.hands.at(seat) - hidden;
    const bool watched = state.two_left() && state.view(state.after(seat)).knows_all();
    known.add_named(words.word(seat), cards_json(watched ? hand : hand & state.shown));
  }
  // The discards belong to the position only where they say something of the hidden cards, or were given.
  const bool names_gone = !record.start.shows_every_card() || &replay == &record.start;
  const bool all_known = hidden.empty() && state.stock.size() <= 1;
  const CardSet shown = &replay == &record.start ? shown_at_start(record) : CardSet{};
  const durak::Marks marks{hidden, names_gone ? gone - hidden : CardSet{}, shown};
  return state_json(state, to_text(state, record.names(), marks), choices, hidden, words)
      .add("scores", scores_json(state.scores(), record.start.state().players_left()))
      .add("gone", cards_json(gone, hidden))
      .add("known", known)
      .add("to_draw", replay.to_draw(replay.drawer()))
      .add("open_cards", !is_whole_game(record) || (all_known && state.duel()));
}

std::string repetition_key(const Replay& replay) {
  return to_text(replay.state(), replay.names(), {replay.hidden()}) + std::to_string(replay.state().attacker);
}

Operation durak_replay() {
  return {.name = "durak.replay",
          .summary = "Take every position and move of a record apart",
          .input = kRecord,
          .options = game_rule_options(),
          .run = answer_replay};
}

}  // namespace faceup::core::api
