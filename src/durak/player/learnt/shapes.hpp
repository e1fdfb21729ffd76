#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// All the player's networks have one design. The rows of a subject's features are added up, and pass two
// dense layers. To that the rows of one item's features are added, and a last layer gives the item's number.
// So the moves of a view, or its unseen cards, share most of the work. Sums are clipped at zero.
namespace faceup::core::durak::learnt {

// A network has several heads, each a set of dense layers for subjects of one kind.
template <int Features, int ItemFeatures, int Heads, int Width, int Hidden, int ItemWidth>
struct NetworkShape {
  static constexpr int kFeatures = Features, kItemFeatures = ItemFeatures, kHeads = Heads;
  static constexpr int kWidth = Width, kHidden = Hidden, kItemWidth = ItemWidth;
};

// There are three networks for two players, and three for more.
// - The policy rates the moves of a view: by how much each is better than the others.
// - The critic sees every hand between two rounds, and rates a seat: the logarithm of his weight for being
//   the fool.
// - The belief rates an unseen card of a view: the logarithm of its weight for being in a certain hand.
struct ForTwo {
  static constexpr std::string_view kName = "two";
  static constexpr bool kAtTable = false;
  using Policy = NetworkShape<3899, 3268, 12, 192, 64, 64>;
  using Critic = NetworkShape<2578, 1, 5, 192, 32, 32>;
  using Belief = NetworkShape<1259, 1562, 4, 32, 32, 32>;
};
struct ForTables {
  static constexpr std::string_view kName = "tables";
  static constexpr bool kAtTable = true;
  using Policy = NetworkShape<4611, 3268, 8, 128, 64, 64>;
  using Critic = NetworkShape<2658, 1, 4, 64, 32, 32>;
  using Belief = NetworkShape<1259, 1562, 4, 16, 16, 32>;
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
  std::array<std::uint16_t, 190> rows_;  // three for each card, and some for the whole
  int size_ = 0;  // not of the rows' type, so that it can stay in a register while they are written
};

struct Subject {
  int head = 0;
  Features features;
};

}  // namespace faceup::core::durak::learnt
