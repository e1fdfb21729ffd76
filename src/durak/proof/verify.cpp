#include "durak/proof/verify.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "durak/notation/print.hpp"
#include "durak/proof/walk.hpp"
#include "messages/checker.hpp"

namespace faceup::core::durak::proof {
namespace {

// The owner makes one legal move, and the opponent each of them.
void check_moves(const PositionInLine& game, Role owner, const std::vector<Move>& moves) {
  std::vector<Move> unused = legal_moves(game.position(), game.rules());
  for (const Move& move : moves) {
    const auto found = std::find(unused.begin(), unused.end(), move);
    if (found == unused.end()) {
      const bool twice = &*std::find(moves.begin(), moves.end(), move) != &move;
      throw Rejected(twice ? msg::proof_repeated_move(shown(move)) : msg::proof_illegal_move(shown(move)));
    }
    unused.erase(found);
  }
  if (game.mover() != owner) {
    if (!unused.empty()) throw Rejected(msg::proof_missing_reply(shown(unused.front())));
  } else if (moves.size() > 1) {
    throw Rejected(msg::proof_several_moves());
  }
}

}  // namespace

Verified verify(ByteSource source, std::uint64_t seed) {
  ProofReader reader(std::move(source));
  Verified verified{reader.header()};
  const Claim& claim = verified.claim;
  for (const Role owner : owners(claim.winner)) {
    const Strategy from_file = [&](const PositionInLine& game, std::vector<Move>& moves) {
      try {
        reader.read_moves(moves);
        check_moves(game, owner, moves);
      } catch (const Rejected& fault) {
        throw Rejected(msg::proof_fault_in(fault.message(), shown(game.position())));
      }
    };
    Marks marks(seed);
    try {
      walk(claim, owner, marks, from_file);
    } catch (const Rejected& fault) {
      throw Rejected(owner == Role::kAttacker ? msg::proof_attackers_fault(reader.offset(), fault.message())
                                              : msg::proof_defenders_fault(reader.offset(), fault.message()));
    }
    verified.positions += marks.size();
  }
  verified.bytes = reader.offset();
  if (!reader.at_end()) throw Rejected(msg::proof_more_follows(reader.offset()));
  return verified;
}

}  // namespace faceup::core::durak::proof
