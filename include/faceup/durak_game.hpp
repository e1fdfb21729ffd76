#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/call.hpp"
#include "faceup/durak_rules.hpp"

// Whole games of Durak, in which the stock and the other hands are hidden. A Game changes as it is played;
// a View is immutable, cheap to copy, and may be shared by threads. The options for `rules` are the command
// line's, with _ in place of each dash.
namespace faceup::durak {

// Fixed numbers from 0, the same under all rules and packs and in every release. Some move numbers are
// unused.
inline constexpr int kCardNumbers = 52, kMoveNumbers = 3148;
FACEUP_API int number_of(Card card);
FACEUP_API int number_of(const Move& move);
FACEUP_API Card numbered_card(int number);
FACEUP_API Move numbered_move(int number);

struct GameInternals;  // private to the library

// Another player, as a view has him.
struct Other {
  std::string name;  // empty where two hands have none
  int size;
  std::vector<Card> known;  // the cards that are surely in his hand
  bool attacks, defends;
};

struct Turn {
  int seat;
  Move move;
};

// What one player knows. It holds no hidden card.
class FACEUP_API View {
 public:
  // That of the player to move: "H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H". Unless given, the rules are those
  // of a comment such as "# --rules transfer", or else classic.
  explicit View(std::string_view text, const Options& rules = {});
  // That of the player to move at the end of a record.
  static View after(std::string_view record, const Options& rules = {});
  // From what `save` gave, in this release or an earlier one.
  static View restore(std::string_view saved);
  View(const View&) = default;
  View& operator=(const View&) = default;

  // The name of the set, and what differs from it.
  [[nodiscard]] Options rules() const;
  [[nodiscard]] Suit trump() const;
  // His role in this round. All who do not defend are attackers.
  [[nodiscard]] Role role() const;
  [[nodiscard]] std::vector<Card> hand() const;
  // The part of his hand that the others saw him get.
  [[nodiscard]] std::vector<Card> exposed() const;
  // Those who are still in, clockwise from him.
  [[nodiscard]] std::vector<Other> others() const;
  // The size of the other hand, and the cards that are surely in it. With three or more these throw.
  [[nodiscard]] int opponent_size() const;
  [[nodiscard]] std::vector<Card> opponent_known() const;
  [[nodiscard]] std::vector<Attack> table() const;
  [[nodiscard]] bool taking() const;
  [[nodiscard]] int stock_size() const;
  // The stock's last card, until it is drawn, unless he has forgotten it.
  [[nodiscard]] std::optional<Card> face_up() const;
  // Those that he remembers.
  [[nodiscard]] std::vector<Card> discards() const;
  // The cards that he cannot place.
  [[nodiscard]] std::vector<Card> unseen() const;

  // The moves so far, unless it was read from one line, and his seat among theirs. A record's hands count
  // from the first, unless they are named "seat0" and so on.
  [[nodiscard]] std::vector<Turn> history() const;
  [[nodiscard]] int seat() const;
  // All of it as a text for `restore`, which holds no hidden card either.
  [[nodiscard]] std::string save() const;

  // None unless he is to move.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  // For each move number, 1 if that move is legal and otherwise 0.
  [[nodiscard]] std::vector<std::uint8_t> legal_mask() const;
  // The legal move that `text` names.
  [[nodiscard]] Move read_move(std::string_view text) const;

  // A position that fits, under the rules of this round. The hidden cards lie as the play so far suggests,
  // or with `even` in any way with the same chance. It throws while three or more play.
  [[nodiscard]] Position sample(std::uint64_t seed, bool even = false) const;

  // Runs "durak.view", "durak.hint", "durak.choose" or "durak.sample" on this view, and returns the JSON.
  [[nodiscard]] std::string call(std::string_view operation, const Options& options = {},
                                 const Watcher& watcher = {}) const;

  [[nodiscard]] bool operator==(const View& other) const;

 private:
  friend struct GameInternals;
  struct Data;
  explicit View(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// A game among seats from 0, two unless the option "players" says more, as its referee holds it.
class FACEUP_API Game {
 public:
  // A seed gives the same deal on every platform, and the same as in `faceup durak match`.
  explicit Game(std::uint64_t seed = 1, const Options& rules = {});
  // Goes on from `start`, under its rules unless changed. Seat 0 is its attacker, and neither has seen the
  // other's hand.
  explicit Game(const Position& start, const Options& rules = {});
  // A deal that nobody can foresee, as an app that hosts people needs.
  static Game shuffled(const Options& rules = {});
  // From what `save` gave, or from any other record that shows every card.
  static Game restore(std::string_view saved);
  // A copy is a game of its own.
  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  // The name of the set, and what differs from it.
  [[nodiscard]] Options rules() const;
  [[nodiscard]] int players() const;
  // The seat that attacked first.
  [[nodiscard]] int first() const;
  [[nodiscard]] int to_move() const;
  // Of the seat to move, or of another.
  [[nodiscard]] View view() const;
  [[nodiscard]] View view(int seat) const;
  // None once the game is over.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  // Once the game is over, that of seat 0 or of each: 1 less its share of being the fool. After 2,000 moves
  // all who are left share that.
  [[nodiscard]] std::optional<double> score() const;
  [[nodiscard]] std::optional<std::vector<double>> scores() const;
  [[nodiscard]] std::vector<Turn> history() const;

  // What a seat knows as JSON, which is safe to send to its player.
  [[nodiscard]] std::string state(int seat) const;

  // These three show every card, and so are not for a player. The first throws while three or more play.
  [[nodiscard]] Position position() const;
  // As `faceup durak review` reads it.
  [[nodiscard]] std::string record() const;
  // A record that also keeps the seats' numbers.
  [[nodiscard]] std::string save() const;

  // An illegal move is refused with the reason, and changes nothing.
  void play(const Move& move);
  void play(std::string_view move);
  // The same for a move that a seat has sent, which may not be to move. The reason is safe to send back.
  void play(const Move& move, int seat);
  void play(std::string_view move, int seat);

 private:
  friend struct GameInternals;
  struct Data;
  explicit Game(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

inline bool operator!=(const View& a, const View& b) { return !(a == b); }

// With its rules in a comment, unless they are the default ones. What the players' moves suggest is left out.
FACEUP_API std::string to_string(const View& view);

}  // namespace faceup::durak
