#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/call.hpp"
#include "faceup/error.hpp"

// The game of Durak: cards, moves and positions. All are immutable values that threads may share.
// Text is read as the command line reads it, and written as in its JSON.
namespace faceup::durak {

enum class Suit : std::uint8_t { kSpades, kClubs, kDiamonds, kHearts, kNone };  // only a trump is kNone
enum class Verb : std::uint8_t { kLead, kThrow, kCover, kTransfer, kTake, kDone };
enum class Role : std::uint8_t { kAttacker, kDefender };
enum class Winner : std::uint8_t { kAttacker, kDefender, kDraw, kUnknown };
// Who wins when a round leaves both players without cards.
enum class BothOut : std::uint8_t { kDraw, kAttacker };

// The classic rules, unless changed.
struct FACEUP_API Rules {
  std::optional<int> limit = 6;  // the most attacking cards in a round, if there is a limit
  BothOut both_out = BothOut::kDraw;
  bool transfers = false;
  int hand = 6;  // hands are filled to this size while the stock lasts

  // "classic", "transfer" or "contest".
  static Rules named(std::string_view name);
};

struct Card {
  int rank = 2;  // 2 to 10, then 11 for the jack to 14 for the ace
  Suit suit = Suit::kSpades;
};

// An attacking card on the table.
struct Attack {
  Card card{};
  std::optional<Card> cover{};
};

struct Internals;  // private to the library

// Comes from a position or a solver.
class FACEUP_API Move {
 public:
  [[nodiscard]] Verb verb() const { return verb_; }
  // What leaves the mover's hand.
  [[nodiscard]] std::vector<Card> cards() const;
  // For a cover, the open card that it covers.
  [[nodiscard]] std::optional<Card> target() const;

  friend bool operator==(const Move& a, const Move& b) {
    return a.verb_ == b.verb_ && a.cards_ == b.cards_ && a.target_ == b.target_;
  }

 private:
  friend struct Internals;
  Move(Verb verb, std::uint64_t cards, int target) : verb_(verb), target_(target), cards_(cards) {}

  Verb verb_;
  int target_;
  std::uint64_t cards_;
};

// A valid position, with the rules that it is played by. Only `play` leads to a finished game.
class FACEUP_API Position {
 public:
  // "H: 6S 7S AD / 8S 9H KD", or a contest deal. Unless given, or noted in a comment as by `full_text`,
  // the rules are classic for the one and contest for the other.
  explicit Position(std::string_view text, const std::optional<Rules>& rules = {});
  static Position from_cards(Suit trump, const std::vector<Card>& attacker, const std::vector<Card>& defender,
                             const std::vector<Attack>& table = {}, bool taking = false,
                             const Rules& rules = {});
  // As the constructor, with the rules as options: "rules", "limit", "both_out" and "hand".
  static Position read(std::string_view text, const Options& rules);
  // A game that is over, as `play` leaves it: at least one hand is empty.
  static Position finished(Suit trump, const std::vector<Card>& attacker, const std::vector<Card>& defender);
  // Copies are cheap. There is no move, so no position is ever left empty.
  Position(const Position&) = default;
  Position& operator=(const Position&) = default;

  // The same cards, with these changes to the rules. A rule set's name changes all but "hand".
  [[nodiscard]] Position with_rules(const Options& rules) const;
  // The same hands and table, with this stock. Its top card comes first, and its last is a trump.
  [[nodiscard]] Position with_stock(const std::vector<Card>& stock) const;

  // "H: 6S / 7S  # --rules transfer". Unless the game is over, it reads back as an equal position.
  [[nodiscard]] std::string full_text() const;

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] Suit trump() const;
  // By rank, and then spades, clubs, diamonds, hearts.
  [[nodiscard]] std::vector<Card> hand(Role role) const;
  [[nodiscard]] std::vector<Attack> table() const;
  // From the top.
  [[nodiscard]] std::vector<Card> stock() const;
  // Whether the defender has given up this round.
  [[nodiscard]] bool taking() const;
  [[nodiscard]] Role to_move() const;
  // The result if the game is over, in this position's roles.
  [[nodiscard]] std::optional<Winner> outcome() const;

  // Every lead and transfer, and every single throw and cover; none once the game is over.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  // The legal move that `text` names, such as "cover 6S-8S".
  [[nodiscard]] Move read_move(std::string_view text) const;
  // Whether the attacker is the defender after `move`, as after a transfer or a discard.
  [[nodiscard]] bool swaps_roles(const Move& move) const;
  // The position after a legal move. At the end of a round the hands are filled from the stock.
  [[nodiscard]] Position play(const Move& move) const;

  [[nodiscard]] bool operator==(const Position& other) const;
  // May differ between releases.
  [[nodiscard]] std::size_t hash() const;

 private:
  friend struct Internals;
  struct Data;
  explicit Position(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

inline bool operator==(Card a, Card b) { return a.rank == b.rank && a.suit == b.suit; }
inline bool operator==(const Rules& a, const Rules& b) {
  return a.limit == b.limit && a.both_out == b.both_out && a.transfers == b.transfers && a.hand == b.hand;
}
inline bool operator!=(Card a, Card b) { return !(a == b); }
inline bool operator!=(const Rules& a, const Rules& b) { return !(a == b); }
inline bool operator!=(const Move& a, const Move& b) { return !(a == b); }
inline bool operator!=(const Position& a, const Position& b) { return !(a == b); }

FACEUP_API std::string to_string(Suit suit);
FACEUP_API std::string to_string(Card card);
FACEUP_API std::string to_string(Role role);
FACEUP_API std::string to_string(Winner winner);
FACEUP_API std::string to_string(const Move& move);
// As `full_text`, but without a comment for the classic rules.
FACEUP_API std::string to_string(const Position& position);

}  // namespace faceup::durak

template <>
struct std::hash<faceup::durak::Position> {
  std::size_t operator()(const faceup::durak::Position& position) const { return position.hash(); }
};
