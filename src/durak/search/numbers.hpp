#pragma once

#include <cstdint>
#include <limits>

namespace faceup::core::durak::search {

inline constexpr float kNever = std::numeric_limits<float>::infinity();
// Sums count a shared subtree many times, so they are floats, and stop here.
inline constexpr float kHuge = 0x1p90F;

// The proof numbers of a node: how many nodes it may take to show that the player to move wins, or
// loses. Once one of them is shown, it is the size of that proof as a tree, and the other is kNever.
struct Numbers {
  float win = 1, loss = 1;

  static constexpr Numbers proved(bool wins, float size) {
    return wins ? Numbers{size, kNever} : Numbers{kNever, size};
  }
  [[nodiscard]] constexpr bool won() const { return loss == kNever; }
  [[nodiscard]] constexpr bool lost() const { return win == kNever; }
  [[nodiscard]] constexpr bool solved() const { return won() || lost(); }
  // The numbers of the same node for the player to move, if `same_player`, or else for the other.
  [[nodiscard]] constexpr Numbers seen_by(bool same_player) const {
    return same_player ? *this : Numbers{loss, win};
  }
};

}  // namespace faceup::core::durak::search
