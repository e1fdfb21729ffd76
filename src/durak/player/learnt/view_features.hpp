#pragma once

#include "durak/game/view.hpp"
#include "durak/player/learnt/hand_guess.hpp"
#include "durak/player/learnt/shapes.hpp"

namespace faceup::core::durak::learnt {

// What the policy and the belief see of a view, which must outlive this. view_features.cpp describes the
// view, and item_features.cpp its moves and unseen cards.
class ViewFeatures {
 public:
  explicit ViewFeatures(const View& view);

  // The policy's.
  [[nodiscard]] Subject subject() const;
  [[nodiscard]] Features of_move(const Move& move) const;

  // The belief's.
  [[nodiscard]] Subject summary() const;
  [[nodiscard]] Features of_unseen(Card card, Seat seat) const;

 private:
  void add_counts(Features& features) const;
  void add_cards(Features& features) const;
  void add_table_of_players(Features& features) const;

  void add_played_card(Features& features, Card card, bool covers) const;
  void add_attack(Features& features, const Move& move) const;
  void add_cover(Features& features, const Move& move) const;
  void add_last_draws(Features& features, const Move& move) const;

  [[nodiscard]] bool is_trump(Card card) const { return trumps_.contains(card); }
  // The trumps that `hand` needs for these open cards, up to 2; or 3 if it cannot cover them.
  [[nodiscard]] int cost_of_covering(CardSet open, CardSet hand) const;
  // The stock's cards that are drawn before he draws, and his own, if the round ends with hands of these
  // sizes.
  struct Draws {
    int earlier = 0, own = 0, later = 0;
  };
  [[nodiscard]] Draws draws(int own_size, int defender_size) const;

  const View& view_;
  CardSet trumps_, table_ranks_, unseen_;
  CardSet elsewhere_;  // the cards of the other hands and of the stock
  HandGuess rivals_;   // the defender or, for him, all who may throw
  HandGuess next_;     // whom he would attack
  Rules rules_;
  int room_;  // for more attacking cards
  int period_;
  bool early_;
};

}  // namespace faceup::core::durak::learnt
