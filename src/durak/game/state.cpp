#include "durak/game/state.hpp"

#include <algorithm>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

template <class IsFool>
Scores shared_among(int seats, const IsFool& is_fool) {
  int fools = 0;
  for (Seat seat = 0; seat < seats; ++seat) fools += int{is_fool(seat)};
  Scores scores;
  for (Seat seat = 0; seat < kMostPlayers; ++seat)
    scores[seat] = seat < seats && is_fool(seat) ? 1 - 1.0 / fools : 1;
  return scores;
}

}  // namespace

GameState GameState::from_seat(Seat first) const {
  GameState state = *this;
  static_cast<Scene&>(state) = scene_from(first);
  std::rotate(state.hands.begin(), state.hands.begin() + first, state.hands.begin() + seats());
  std::rotate(state.evidence.begin(), state.evidence.begin() + first, state.evidence.begin() + seats());
  return state;
}

CardSet GameState::cards() const {
  CardSet all = table.cards() | stock.cards();
  for (const CardSet hand : hands) all |= hand;
  return all;
}

std::optional<Seat> GameState::holder_of(Card card) const {
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (hands[seat].contains(card)) return seat;
  }
  return std::nullopt;
}

int GameState::room_for(Role role) const {
  const bool passes_on = role == Role::kDefender;
  if (passes_on && (!rules.transfers || !table.covered().empty())) return 0;
  const Rules now = rules_in_force();
  if (passes_on && !now.transfers) return 0;
  return attack_room(table, hands[passes_on ? after(defender) : defender].size(), now);
}

void GameState::list_moves(std::vector<Move>& moves) const {
  moves.clear();
  if (!scores()) add_moves(moves, role_of(mover), hands[mover], table, trump, room_for(role_of(mover)));
}

std::vector<Move> GameState::legal_moves() const {
  std::vector<Move> moves;
  moves.reserve(kUsualMostMoves);
  list_moves(moves);
  return moves;
}

void GameState::play(const Turn& turn) {
  const auto& [seat, move] = turn;
  evidence[seat].note(*this, move, room_for(role_of(seat)));
  if (leader) evidence[seat].note_trumps((move.cards - shown) & trumps_of(trump));
  if (seat == defender) passed = {};
  hands[seat] -= move.cards;
  shown |= move.cards;
  switch (move.verb) {
    case Verb::kTransfer:
      attacker = seat;
      defender = after(seat);
      [[fallthrough]];
    case Verb::kLead:
    case Verb::kThrow:
      table.attack(move.cards);
      if (!taking) mover = defender;
      break;
    case Verb::kCover:
      table.cover(move.target, move.cards.lowest());
      mover = first_asked();
      break;
    case Verb::kTake:
      taking = true;
      mover = attacker;
      break;
    case Verb::kDone:
      passed[seat] = true;
      if (seat != mover) break;
      if (const std::optional<Seat> thrower = next_thrower()) {
        mover = *thrower;
      } else {
        end_round();
      }
      break;
  }
}

// Who is asked once the mover is done. Whether he has a card that fits is his secret.
std::optional<Seat> GameState::next_thrower() const {
  for (Seat seat = after(defender); seat != attacker; seat = after(seat)) {
    if (may_throw(seat) && !passed[seat] && !hands[seat].empty() && room_for(Role::kAttacker) > 0)
      return seat;
  }
  return std::nullopt;
}

void GameState::end_round() {
  if (taking) hands[defender] |= table.cards();
  const int stock_before = stock.size();
  const auto draw = [this](Seat seat) { evidence[seat].note_draw(fill(hands[seat], stock, rules)); };
  draw(attacker);
  for (Seat seat = after(defender); seat != attacker; seat = after(seat)) draw(seat);
  draw(defender);
  const bool idle = taking && stock.size() == stock_before;

  // The last round's players stay, since they may have to share being the fool.
  if (holders() > 1) {
    for (Seat seat = 0; seat < seats(); ++seat) out[seat] = hands[seat].empty();
  }
  attacker = mover = taking || out[defender] ? after(defender) : defender;
  defender = after(attacker);
  table = {};
  taking = first_round = false;
  passed = {};
  idle_rounds = idle && !two_left() ? idle_rounds + 1 : 0;
}

int GameState::holders() const {
  return static_cast<int>(
      std::count_if(hands.begin(), hands.end(), [](CardSet hand) { return !hand.empty(); }));
}

std::optional<Scores> GameState::scores() const {
  if (!between_rounds()) return std::nullopt;
  const int left = holders();
  if (left == 1) return shared_among(seats(), [this](Seat seat) { return !hands[seat].empty(); });
  // Only a discard leaves nobody with cards, and it has made the defender the attacker.
  if (left == 0 && rules.both_out == BothOut::kAttacker) {
    return shared_among(seats(), [this](Seat seat) { return seat == attacker; });
  }
  const bool over = left == 0 || (left > 2 && idle_rounds >= kMostIdleRounds);
  return over ? std::optional(scores_if_stopped()) : std::nullopt;
}

Scores GameState::scores_if_stopped() const {
  return shared_among(seats(), [this](Seat seat) { return !out[seat]; });
}

Position GameState::position_for(Seat seat) const {
  Position own = position();
  own.attacker = hands[seat == defender ? after(defender) : seat];
  return own;
}

std::optional<Duel> GameState::duel() const {
  const bool settled = rules_in_force() == rules.plain() &&
                       (!first_round || rules.in_force(rules.pack, false) == rules.plain());
  if (!two_left() || !settled) return std::nullopt;
  return Duel{position(), rules.plain(), attacker, defender};
}

}  // namespace faceup::core::durak
