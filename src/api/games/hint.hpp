#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "api/games/views.hpp"
#include "api/operation.hpp"
#include "durak/coach/reasons.hpp"
#include "durak/player/hint.hpp"
#include "messages/help_options.hpp"

namespace faceup::core::api {

Operation durak_hint();

inline constexpr Option kHintWhy{"why", "", msg::help_hint_why};

struct Advice {
  Mover mover;
  std::vector<durak::ScoredMove> moves;  // every legal move, best first
  bool exact = false;
  // For each other seat, of the cards that may or may not be in its hand, the likeliest first.
  durak::BySeat<std::vector<durak::CardChance>> chances;
  bool complete = true;  // no limit cut the thinking short
  // If they were asked for, by move: why it is worse than the best. One that is not clearly so has none.
  std::vector<std::vector<durak::Reason>> reasons{};

  // Rougher estimates are still an answer. Only a result that could have been proved is "unknown".
  [[nodiscard]] Status status() const {
    return status_of(complete || exact || !mover.view.knows_all() || !mover.view.two_left());
  }
};

Advice advise(const Mover& mover, int level, std::uint64_t seed, bool why, durak::Budget budget);
// By the options of the operation.
Advice advise(const Mover& mover, const Arguments& arguments, Context& context);

Json advice_json(const Advice& advice, std::optional<Language> language);

}  // namespace faceup::core::api
