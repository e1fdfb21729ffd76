#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "durak/game/duel.hpp"
#include "text/message.hpp"

// A text's hands have their seats in the order written. With three or more they have names.
namespace faceup::core::durak {

// Programs know two players by their roles in that line.
constexpr Role first_role(Seat seat) { return seat == 0 ? Role::kAttacker : Role::kDefender; }
inline Winner first_winner(const std::optional<Scores>& scores) { return Duel{}.winner_of(scores); }

// One for each seat, or none at all. A seat that a text leaves out has an empty one.
class Names {
 public:
  static constexpr std::size_t kLongest = 40;  // characters

  // faceup's own: none for two players, and otherwise "seat0" and so on.
  static Names numbered(int seats) { return seats > 2 ? of_seats(seats) : Names(); }
  // The latter, also for two.
  static Names of_seats(int seats);

  // Throws InputError for a name that is there already, or that could not be read back.
  void add(std::string_view name);
  void add_absent() { names_.emplace_back(); }

  [[nodiscard]] bool empty() const { return names_.empty(); }
  [[nodiscard]] const std::vector<std::string>& all() const { return names_; }
  [[nodiscard]] const std::string& operator[](Seat seat) const { return names_.at(seat); }
  // The word for a player in JSON: his name at a table, and otherwise his first role.
  [[nodiscard]] std::string_view word(Seat seat) const;
  // In any letter case.
  [[nodiscard]] std::optional<Seat> find(std::string_view name) const;
  // The same, but throws InputError.
  [[nodiscard]] Seat seat_of(std::string_view name) const;
  // Where they are those of `of_seats`, begun anywhere, the place of "seat0". Otherwise 0.
  [[nodiscard]] Seat seat_zero() const;
  // For seats that are counted from `first`.
  [[nodiscard]] Names from_seat(Seat first) const;

 private:
  std::vector<std::string> names_;
};

}  // namespace faceup::core::durak
