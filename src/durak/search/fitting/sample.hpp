#pragma once

#include <array>
#include <cstdint>

#include "durak/search/node.hpp"

namespace faceup::core::durak::search::fitting {

// What is thought of a node, for the player to move. Work is as in model::Prediction.
struct Outlook {
  float chance = 0.5F;
  float win_work = 0, loss_work = 0;

  [[nodiscard]] Outlook seen_by(bool same_player) const {
    return same_player ? *this : Outlook{1 - chance, loss_work, win_work};
  }
};

// A node, and what the networks should say of it.
class Sample {
 public:
  Sample() = default;
  Sample(const Node& met, const Setting& setting, Outlook outlook, bool small)
      : node(met), target(outlook), for_small(small), has_trump_(setting.trumps != 0), rules_(setting.rules) {
    for (int i = 0; i < node.stock; ++i)
      stock_.at(i) = static_cast<std::uint8_t>(std::countr_zero(setting.stock[i + 1] ^ setting.stock[i]));
  }

  [[nodiscard]] Setting setting() const {
    Setting made{rules_, has_trump_ ? kLastSuit : 0};
    for (int i = 0; i < node.stock; ++i) made.stock[i + 1] = made.stock[i] | std::uint64_t{1} << stock_[i];
    return made;
  }

  Node node;
  Outlook target;
  bool for_small = false;  // the search would ask the small network

 private:
  // A Setting would take several times the room.
  bool has_trump_ = true;
  std::array<std::uint8_t, kCardCount> stock_{};
  Rules rules_;
};

}  // namespace faceup::core::durak::search::fitting
