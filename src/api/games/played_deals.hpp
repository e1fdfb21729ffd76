#pragma once

#include <cstdint>
#include <optional>

#include "api/arguments.hpp"
#include "api/context.hpp"
#include "durak/game/game.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/player/method.hpp"
#include "durak/study/dealer.hpp"

namespace faceup::core::api {

// --played, and the options that need it.
OptionList played_options();

// Positions from games between faceup's players: from each game, the first start of a round that has the
// plan's stock, and its hands if their sizes were given.
class PlayedDealer {
 public:
  // Empty without --played. Throws InputError.
  static std::optional<PlayedDealer> read(const Arguments& arguments, const durak::DealPlan& plan);

  // Empty after a stop. Throws InputError if game after game has no such position.
  std::optional<durak::Position> next(Context& context);
  [[nodiscard]] const durak::GameRules& rules() const { return rules_; }

 private:
  PlayedDealer(const durak::DealPlan& plan, bool sized, const durak::GameRules& rules, int level)
      : plan_(plan), sized_(sized), rules_(rules), method_(durak::method_of(level)), seeds_(plan.seed) {}

  [[nodiscard]] durak::Game deal();
  [[nodiscard]] bool fits(const durak::Position& position) const;

  durak::DealPlan plan_;
  bool sized_;
  durak::GameRules rules_;
  durak::Method method_;
  Random seeds_;
};

// Played positions with --played, and otherwise random ones.
class AnyDealer {
 public:
  // Throws InputError.
  AnyDealer(const Arguments& arguments, const durak::DealPlan& plan)
      : played_(PlayedDealer::read(arguments, plan)) {
    if (!played_) random_.emplace(plan);
  }

  [[nodiscard]] bool played() const { return played_.has_value(); }
  [[nodiscard]] durak::GameRules rules() const { return played_ ? played_->rules() : durak::GameRules{}; }
  std::optional<durak::Position> next(Context& context) {
    if (played_) return played_->next(context);
    return random_ ? std::optional(random_->next()) : std::nullopt;
  }

 private:
  std::optional<PlayedDealer> played_;
  std::optional<durak::Dealer> random_;
};

}  // namespace faceup::core::api
