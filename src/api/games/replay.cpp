#include "api/games/replay.hpp"

#include <set>
#include <string>

#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/notation/print.hpp"

namespace faceup::core::api {
namespace {

using durak::Entry, durak::Record, durak::Layout, durak::Move, durak::Position, durak::Replay, durak::Role;

Json draw_json(CardSet cards, Role by) {
  return Json::object()
      .add("text", to_text(Entry{{}, cards}))
      .add("by", word_for(by))
      .add("verb", "draw")
      .add("cards", cards_json(cards))
      .add("targets", Json::array());
}

// Where the mover's hand has unknown cards, the moves that he may have. Only with transfers does a lead of
// several differ from one that is followed by throws.
std::vector<Move> possible_moves(const Replay& replay) {
  const Layout& layout = replay.layout();
  Position position = layout.position();
  CardSet& hand = position.to_move() == Role::kAttacker ? position.attacker : position.defender;
  const CardSet hidden = replay.hidden();
  const int unknown = (hand & hidden).size();
  if (unknown == 0) return layout.legal_moves();
  hand |= hidden;
  std::vector<Move> moves = legal_moves(position, layout.rules_in_force());
  const int most = layout.rules().transfers ? unknown : 1;
  std::erase_if(moves, [&](const Move& move) {
    const int needed = (move.cards & hidden).size();
    return needed > 0 && (layout.rules().transfers ? needed : move.cards.size()) > most;
  });
  return moves;
}

Json step_json(const Record& record, const Replay& replay) {
  const Layout& layout = replay.layout();
  const CardSet gone = record.named_gone | (replay.gone() - record.start.gone());
  Choices turn{layout.to_move(), {}};
  if (replay.to_draw() > 0) {
    turn.player = replay.drawer();
    turn.legal = Json::array(replay.hidden(), [&](Card card) { return draw_json({card}, turn.player); });
  } else {
    turn.legal = legal_json(possible_moves(replay), turn.player);
  }
  Json known = Json::object();
  for (const Role player : {Role::kAttacker, Role::kDefender}) {
    const durak::View watcher = replay.view(other(player));
    const CardSet hand = replay.view(player).hand;
    known.add(word_for(player),
              cards_json(watcher.knows_all() ? hand - replay.hidden() : watcher.other_known));
  }
  // The discards belong to the position only where they say something of the hidden cards, or were given.
  const bool names_gone = !record.start.shows_every_card() || &replay == &record.start;
  const std::string text = masked_text(layout.position(), replay.hidden(), names_gone ? gone : CardSet{});
  return state_json(layout.seated(), text, turn, replay.hidden())
      .add("gone", cards_json(gone))
      .add("known", known)
      .add("to_draw", replay.to_draw(replay.drawer()));
}

Answer answer_replay(const Arguments& arguments, Context& /*context*/) {
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  return {replay_json(durak::read_record(arguments.required(kRecord), choice))};
}

}  // namespace

Json replay_json(const Record& record) {
  std::set<std::string> seen;  // each position, with who attacked in it
  Json steps = Json::array(), moves = Json::array();
  const auto add_step = [&](const Replay& replay, const std::optional<Json>& drawn) {
    const durak::SeatedPosition& game = replay.layout().seated();
    const std::string key =
        masked_text(game.position(), replay.hidden(), {}).append(word_for(game.renamed(Role::kAttacker)));
    steps.push(step_json(record, replay).add("drawn", drawn).add("repeated", !seen.insert(key).second));
  };
  add_step(record.start, {});
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    std::optional<Json> drawn;
    if (entry.is_move()) {
      const durak::SeatedPosition& game = replay.layout().seated();
      const Move& first = entry.move.steps.front();
      moves.push(move_json(entry.move.steps, game.player_of(first.verb)));
      if (first.verb == durak::Verb::kDone) drawn = drawn_json(game, first, replay.hidden());
    } else {
      moves.push(draw_json(entry.drawn, entry.drawer));
    }
    replay.apply(entry);
    add_step(replay, drawn);
  }
  return Json::object()
      .add("rules", rule_options_json(record.rules()))
      .add("pack", record.rules().pack)
      .add("record", record_text(record))
      .add("steps", steps)
      .add("moves", moves);
}

Operation durak_replay() {
  return {.name = "durak.replay",
          .summary = "Take every position and move of a record apart",
          .input = kRecord,
          .options = game_rule_options(),
          .run = answer_replay};
}

}  // namespace faceup::core::api
