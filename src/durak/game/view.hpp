#pragma once

#include <array>
#include <optional>
#include <vector>

#include "durak/game/evidence.hpp"
#include "durak/rules/game_rules.hpp"
#include "durak/rules/moves.hpp"

namespace faceup::core::durak {

// What one player knows of a game, and all that a player is ever given.
struct View {
  GameRules rules{};
  Trump trump{};
  Role role = Role::kAttacker;  // his
  CardSet hand{};
  CardSet exposed{};  // the part of his hand that the other player knows
  int other_size = 0;
  CardSet other_known{};  // the part of the other hand that he knows
  Table table{};
  bool taking = false;
  int stock_size = 0;
  // The stock's known cards, from the face-up one at 0 towards the top.
  std::array<std::optional<Card>, kCardCount> stock{};
  // The discards that he remembers. What the view does not account for is gone too.
  CardSet gone{};
  Evidence own_evidence{}, other_evidence{};

  [[nodiscard]] Role to_move() const {
    return table.open().empty() || taking ? Role::kAttacker : Role::kDefender;
  }
  [[nodiscard]] bool discarded() const {
    return hand.size() + other_size + table.cards().size() + stock_size < rules.pack;
  }
  [[nodiscard]] Rules rules_in_force() const { return rules.in_force(discarded()); }

  [[nodiscard]] CardSet stock_known() const;
  // The cards that he cannot place: each is in the other hand, in the stock, or gone and forgotten.
  [[nodiscard]] CardSet unseen() const {
    return rules.cards() - (hand | other_known | table.cards() | stock_known() | gone);
  }
  [[nodiscard]] int hidden_in_hand() const { return other_size - other_known.size(); }
  [[nodiscard]] int hidden_in_stock() const { return stock_size - stock_known().size(); }
  [[nodiscard]] int forgotten() const { return unseen().size() - hidden_in_hand() - hidden_in_stock(); }
  // Whether only one layout of the cards fits.
  [[nodiscard]] bool knows_all() const;

  // The position in which the first `hidden_in_hand()` of `cards` complete the other hand, and the next ones
  // the stock, from its bottom.
  [[nodiscard]] Position position_with(const std::vector<Card>& cards) const;
  // One position that fits. It has the same legal moves for him as every other.
  [[nodiscard]] Position some_position() const;

  friend bool operator==(const View&, const View&) = default;
};

// His moves, as `legal_moves` lists them. It must be his turn.
std::vector<Move> legal_moves(const View& view);

}  // namespace faceup::core::durak
