#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <utility>

#include "durak/search/budget.hpp"
#include "durak/search/crew.hpp"
#include "durak/search/fitting/tutor.hpp"
#include "durak/search/node_table.hpp"
#include "durak/search/search.hpp"

namespace faceup::core::durak::search {

// A table and the searches that work on it. It keeps the budget, grows the table, and calls the crew
// and the tutor in once a question turns out to be hard.
class Team {
 public:
  Team(std::size_t memory_bytes, Crew crew, fitting::Tutor::Plan lessons = {});

  Choice choose(std::span<const Option> options, const Setting& setting, Budget& budget);

  // Is taken up at the next hard question, or within the present one when the threads next meet.
  void offer(std::size_t memory_bytes, Crew crew) { offer_ = Offer{memory_bytes, std::move(crew)}; }

 private:
  struct Offer {
    std::size_t memory_bytes;
    Crew crew;
  };

  [[nodiscard]] bool tutor_wants_turn() const { return room_for_tutor_ && tutor_.wants_turn(); }
  [[nodiscard]] bool has_crew() const { return crew_.size > 1 || offer_; }
  void take_offer();
  Choice choose_alone(std::span<const Option> options, const Setting& setting, Budget& budget);
  Choice choose_together(std::span<const Option> options, const Setting& setting, Budget& budget);

  Crew crew_;
  std::optional<Offer> offer_;
  std::size_t cycle_bytes_;  // for each search
  NodeTable table_;
  fitting::Tutor tutor_;
  bool room_for_tutor_;
  StockRegister stocks_;
  StockNames stock_names_{};     // for the question in hand
  std::deque<Search> searches_;  // one for each thread that has worked so far
};

}  // namespace faceup::core::durak::search
