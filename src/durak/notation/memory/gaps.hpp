#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "durak/notation/written_game.hpp"
#include "durak/notation/written_move.hpp"

// Moves as memory has them: "cover ?" lacks a card, and "throw 7" a suit.
namespace faceup::core::durak {

inline constexpr CardSet kAnyCard = cards_of_pack(kCardCount);

struct RecalledMove {
  struct Gap {
    std::size_t item;
    bool is_target;
    CardSet fits;
  };

  WrittenMove move;  // any card stands in each gap
  const WrittenGame::Line* line;
  std::vector<Gap> gaps{};

  [[nodiscard]] bool is_draw() const { return !move.verb && !move.resigns; }
  // The cards that it names in full.
  [[nodiscard]] CardSet named() const;
  // Makes a gap of each place where it names `card`.
  void forget(Card card, CardSet fits);
};

class RecalledMoves {
 public:
  // Reads up to the first line that it cannot. `game` must outlive this.
  RecalledMoves(const WrittenGame& game, const Names& names, Trump trump, CardReader& reader);
  RecalledMoves(const RecalledMoves&) = delete;
  RecalledMoves& operator=(const RecalledMoves&) = delete;

  [[nodiscard]] const std::vector<RecalledMove>& all() const { return moves_; }
  // What is wrong after them.
  [[nodiscard]] const std::optional<InputError>& fault() const { return fault_; }

 private:
  void add_line(const WrittenGame::Line& line, const Names& names, Trump trump, CardReader& reader);

  std::deque<std::string> texts_;  // into which the moves point
  std::vector<RecalledMove> moves_;
  std::optional<InputError> fault_;
};

}  // namespace faceup::core::durak
