#pragma once

#include <array>
#include <cstdint>

// The player's three networks have one design. The rows of a subject's features are added up, and pass two
// dense layers. To that the rows of one item's features are added, and a last layer gives the item's number.
// So the moves of a view, or its unseen cards, share most of the work. Sums are clipped at zero.
namespace faceup::core::durak::learnt {

// A network has several heads, each a set of dense layers for subjects of one kind.

// Rates the moves of a view: by how much each is better than the others.
struct PolicyShape {
  static constexpr int kFeatures = 2688, kItemFeatures = 2304, kHeads = 8;
  static constexpr int kWidth = 128, kHidden = 64, kItemWidth = 64;
};
// Sees every card, and rates a layout between two rounds: the logarithm of the attacker's odds.
struct CriticShape {
  static constexpr int kFeatures = 2528, kItemFeatures = 1, kHeads = 4;
  static constexpr int kWidth = 192, kHidden = 32, kItemWidth = 32;
};
// Rates the unseen cards of a view: the logarithm of each one's weight for being in the other hand.
struct BeliefShape {
  static constexpr int kFeatures = PolicyShape::kFeatures, kItemFeatures = 768, kHeads = PolicyShape::kHeads;
  static constexpr int kWidth = 16, kHidden = 16, kItemWidth = 32;
};

// What a policy's output of 1 is worth, as a part of a won game.
inline constexpr float kPolicyUnit = 0.05F;

// The numbers of the rows to add up.
class Features {
 public:
  void add(int row) { rows_[size_++] = static_cast<std::uint16_t>(row); }
  [[nodiscard]] const std::uint16_t* begin() const { return rows_.data(); }
  [[nodiscard]] const std::uint16_t* end() const { return rows_.data() + size_; }

 private:
  std::array<std::uint16_t, 158> rows_;  // two for each card, and some for the whole
  int size_ = 0;  // not of the rows' type, so that it can stay in a register while they are written
};

struct Subject {
  int head = 0;
  Features features;
};

}  // namespace faceup::core::durak::learnt
