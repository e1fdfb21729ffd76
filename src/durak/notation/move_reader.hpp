#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "durak/notation/replay.hpp"
#include "durak/notation/written_game.hpp"
#include "durak/notation/written_move.hpp"
#include "text/utf8.hpp"

namespace faceup::core::durak {

// The player who alone bears this label.
template <class Text>
std::optional<Seat> player_labelled(const BySeat<Text>& labels, std::string_view label) {
  const auto is_his = [label](std::string_view his) { return equal_ignoring_case(label, his); };
  if (label.empty() || std::count_if(labels.begin(), labels.end(), is_his) != 1) return std::nullopt;
  return static_cast<Seat>(std::find_if(labels.begin(), labels.end(), is_his) - labels.begin());
}

// Reads the moves and draws of a record, line by line.
class MoveReader {
 public:
  // `reader` and the lines must outlive this.
  // Among named hands, a `draw` without a name is the `person`'s.
  MoveReader(Replay start, CardReader& reader, std::optional<Seat> person)
      : reader_(reader), now_(std::move(start)), person_(person) {}

  // Throws InputError for what cannot have happened.
  void add_line(const WrittenGame::Line& line);
  void add_move(WrittenMove move, const WrittenGame::Line& line);

  [[nodiscard]] const Replay& now() const { return now_; }
  [[nodiscard]] std::optional<Seat> resigned() const { return resigned_; }
  // The name before each player's latest move.
  [[nodiscard]] const BySeat<std::string_view>& labels() const { return labels_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  [[nodiscard]] bool round_may_end() const { return now_.state().asks_throwers(); }
  // Empty unless the hands have names, and the move has one.
  [[nodiscard]] std::optional<Seat> named_player(const WrittenMove& move) const;
  [[nodiscard]] Seat player_of(const Move& step, std::string_view text) const;
  [[nodiscard]] bool begins_round(const WrittenMove& move) const;
  [[nodiscard]] bool names_drawn_cards(const WrittenMove& move) const;
  void add(const WrittenMove& move);
  void add_bare(const WrittenMove& pairs);
  void add(Entry entry, std::string_view text);
  void end_round(std::string_view text);
  void resign(const WrittenMove& move);
  void add_draw(const WrittenMove& draw);
  [[nodiscard]] std::optional<Seat> named_drawer(std::string_view label) const;
  [[nodiscard]] BySeat<CardSet> shared_out(const WrittenMove& draw) const;

  CardReader& reader_;
  Replay now_;
  std::optional<Seat> person_, resigned_;
  bool in_turn_ = false;         // of the line in hand
  bool passed_by_name_ = false;  // the last move was a `done` with a name
  std::vector<Entry> entries_;
  std::size_t moves_ = 0;
  std::size_t written_ = 0;  // the moves and draws before the one in hand
  BySeat<std::string_view> labels_{};
  // Of the `draw` that came last, if no move came after it.
  std::size_t draw_line_ = 0;
  std::string_view draw_text_;
};

}  // namespace faceup::core::durak
