#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "durak/notation/record.hpp"
#include "durak/search/budget.hpp"

namespace faceup::core::api {

// A game between a person and faceup, which plays every other seat.
class Sitting {
 public:
  struct Setting {
    durak::Seat person = 0;
    int level = 1;
    std::uint64_t seed = 1;  // of faceup's choices
  };

  // `record` must show every card.
  Sitting(durak::Record record, const Setting& setting);

  [[nodiscard]] const durak::Record& record() const { return record_; }
  [[nodiscard]] const Setting& setting() const { return setting_; }
  [[nodiscard]] durak::View view() const { return now_.state().view(setting_.person); }
  [[nodiscard]] std::optional<durak::Scores> result() const {
    return record_.resigned ? record_.scores() : scores_after(record_.entries.size(), now_.state());
  }
  // The others play on without him.
  [[nodiscard]] bool person_is_out() const { return now_.state().out.at(setting_.person); }
  // Of the seats of his view.
  [[nodiscard]] durak::Names names() const { return record_.names().from_seat(setting_.person); }
  [[nodiscard]] bool persons_turn() const { return now_.state().mover == setting_.person; }

  // The move that comes without the person's word: faceup's, or one that is no choice.
  // The game must not be over.
  [[nodiscard]] std::optional<durak::Move> next_move(durak::Budget& budget) const;

  // The steps must be legal.
  void play(const std::vector<durak::Move>& steps);
  // Goes back to before his last choice, and returns it. Empty if he has made none.
  std::optional<durak::Entry> take_back();
  // The same for his choice that has this number among the moves. Throws InputError if it is none.
  durak::Entry go_back_to(std::uint64_t number);
  // The game must not be over.
  void resign() { record_.resigned = setting_.person; }
  // False if nobody has resigned.
  bool withdraw_resignation() { return std::exchange(record_.resigned, {}).has_value(); }

 private:
  // Before how many entries he had a choice, in order.
  [[nodiscard]] std::vector<std::size_t> choices() const;
  durak::Entry cut_at(std::size_t entries);

  durak::Record record_;
  Setting setting_;
  durak::Replay now_;
};

}  // namespace faceup::core::api
