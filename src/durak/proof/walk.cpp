#include "durak/proof/walk.hpp"

#include "durak/notation/print.hpp"
#include "messages/checker.hpp"

namespace faceup::core::durak::proof {
namespace {

// A place on the path from the start. Its untried moves lie above `floor` in the stack of moves.
struct Frame {
  PositionInLine game;
  Place place;
  std::size_t floor;
};

[[noreturn]] void reject(const Frame& from, const Move& move, const Message& reason) {
  throw Rejected(msg::proof_fault_after_move(reason, shown(move), shown(from.game.position())));
}

}  // namespace

std::vector<Role> owners(Winner winner) {
  if (winner == Winner::kDraw) return {Role::kAttacker, Role::kDefender};
  return {winner == Winner::kAttacker ? Role::kAttacker : Role::kDefender};
}

void walk(const Claim& claim, Role owner, Marks& marks, const Strategy& strategy) {
  std::vector<Frame> path;
  std::vector<Move> untried;
  std::vector<Move> moves;
  const auto enter = [&](const PositionInLine& game, const Place& place) {
    marks.set(place, Mark::kEntered);
    path.push_back({game, place, untried.size()});
    strategy(game, moves);
    untried.insert(untried.end(), moves.rbegin(), moves.rend());
  };

  const PositionInLine start(claim.position, claim.rules);
  enter(start, Place(start, owner));
  while (!path.empty()) {
    const Frame& frame = path.back();
    if (untried.size() == frame.floor) {
      marks.set(frame.place, Mark::kFinished);
      path.pop_back();
      continue;
    }
    const Move move = untried.back();
    untried.pop_back();
    const PositionInLine next = frame.game.after(move);
    if (const auto result = next.result()) {
      if (bears_out(claim, *result, owner)) continue;
      reject(frame, move, *result == Winner::kDraw ? msg::proof_game_drawn() : msg::proof_game_lost());
    }
    const Place place(next, owner);
    const Mark mark = marks.get(place);
    if (mark == Mark::kNew) {
      enter(next, place);
    } else if (mark == Mark::kEntered && claim.winner != Winner::kDraw) {
      reject(frame, move, msg::proof_cycle());
    }
  }
}

}  // namespace faceup::core::durak::proof
