#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "durak/search/budget.hpp"
#include "durak/search/model/network.hpp"
#include "durak/search/search.hpp"

namespace faceup::core::durak::search::fitting {

// Refits the large network on one very hard deal, from walks down that deal's own proofs. The search then
// finds a smaller proof. It changes the order of the work, and no result.
class Tutor {
 public:
  // The most memory that it takes.
  static constexpr std::size_t kBytes = std::size_t{32} << 20;

  // When the lesson comes, and how long it is. It takes as long as 20 million nodes, and so pays only where
  // far more are to come: in open hands that look so, or in any deal that has taken them.
  struct Plan {
    float hard_number = 0x1p31F;
    std::uint64_t nodes_if_hard = 1'000'000, nodes_otherwise = 40'000'000;
    std::uint64_t samples = 2'000'000;
  };

  explicit Tutor(Plan plan);
  Tutor(const Tutor&) = delete;
  Tutor& operator=(const Tutor&) = delete;
  ~Tutor();

  // Is told of every question. One about other cards or rules ends all that was learnt.
  void attend(std::span<const Option> options, const Setting& setting);
  void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }

  [[nodiscard]] bool wants_turn() const { return nodes_ >= next_turn_; }
  // Teaches if the time has come, until the lesson or the budget ends. The next turn goes on from there.
  void take_turn(std::span<const Option> options, const Setting& setting, Budget& budget);

  // They change only in a turn.
  [[nodiscard]] const model::Weights<model::Large>& weights() const;

 private:
  struct Subject {
    Cards cards = 0, stock = 0;
    Rules rules;

    friend bool operator==(const Subject&, const Subject&) = default;
  };
  class Lesson;

  Plan plan_;
  Subject subject_;
  std::uint64_t nodes_ = 0, next_turn_ = Budget::kUnlimited;
  std::unique_ptr<Lesson> lesson_;
};

}  // namespace faceup::core::durak::search::fitting
