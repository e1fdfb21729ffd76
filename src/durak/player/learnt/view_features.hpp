#pragma once

#include "durak/game/view.hpp"
#include "durak/player/learnt/shapes.hpp"

namespace faceup::core::durak::learnt {

// What the policy and the belief see of a view, which must outlive this. At a table they see a game
// against its `rival` alone.
class ViewFeatures {
 public:
  explicit ViewFeatures(const View& view);

  [[nodiscard]] Subject subject() const;
  [[nodiscard]] Features of_move(const Move& move) const;
  [[nodiscard]] Features of_unseen(Card card) const;

 private:
  void add_cards(Features& features) const;
  void add_counts(Features& features) const;
  void add_played_card(Features& features, Card card, bool covers) const;
  [[nodiscard]] bool is_trump(Card card) const { return trumps_.contains(card); }

  const View& view_;
  CardSet trumps_, table_ranks_, unseen_;
  CardSet known_;     // in the other hand, with the cards that he is about to pick up
  CardSet doubted_;   // unseen cards that he has lately shown some sign of lacking
  CardSet unlikely_;  // or a strong sign
  CardSet likely_;    // the other unseen ones, if his hand has room for them
  int period_;
  bool early_;
};

}  // namespace faceup::core::durak::learnt
