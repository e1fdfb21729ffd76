#include "api/hosting/batch.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "api/games/game_options.hpp"
#include "api/games/turns.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/learning/observation.hpp"
#include "messages/hosting.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kGameCount{"count", "N", "How many games", 1, 100'000};
constexpr Option kOpponent{"opponent", "cheapest|self|1|2|3|4|5", "Who plays the other seats"};

durak::Opponent read_opponent(const Arguments& arguments) {
  using Kind = durak::Opponent::Kind;
  const std::string_view name = arguments.choice(kOpponent).value_or("cheapest");
  if (name.size() == 1) return {Kind::kLevel, durak::method_of(name.front() - '0')};
  return {name == "self" ? Kind::kSelf : Kind::kCheapest};
}

}  // namespace

OptionList Batch::options() { return OptionList{kGameCount, kPlaySeed, kOpponent} + game_rule_options(); }

Batch::Batch(const Arguments& arguments) : opponent_(read_opponent(arguments)) {
  const durak::GameRules rules = read_dealing_rules(arguments);
  const std::uint64_t count = arguments.whole_number(kGameCount).value_or(1);
  Random seeds(read_seed(arguments));
  games_.reserve(count);
  while (games_.size() < count) games_.emplace_back(rules, seeds.next());
  rewards_by_seat_.resize(count * rules.players);
}

void Batch::check_dealt() const {
  if (!dealt_) throw InputError(msg::batch_not_dealt());
}

const durak::Game& Batch::game(std::size_t index) const {
  check_dealt();
  return games_.at(index).game();
}

void Batch::observe(float* observations, std::uint8_t* masks) const {
  check_dealt();
  for (const durak::EndlessGame& each : games_) {
    durak::observe(each.game().view(),
                   std::span<float, durak::kObservationSize>(observations, durak::kObservationSize));
    std::memset(masks, 0, durak::kMoveNumbers);  // cold code would fill it a byte at a time
    for (const durak::Move& move : each.legal_moves()) masks[number_of(move).value_or(0)] = 1;
    observations += durak::kObservationSize;
    masks += durak::kMoveNumbers;
  }
}

void Batch::reset(Context& context) {
  durak::Budget budget = context.budget({});
  for (durak::EndlessGame& each : games_) each.deal(opponent_, budget);
  std::fill(rewards_by_seat_.begin(), rewards_by_seat_.end(), 0.0F);
  dealt_ = true;
}

durak::Move Batch::checked_action(std::size_t index, std::int64_t action) const {
  const std::vector<durak::Move>& legal = games_[index].legal_moves();
  const auto found = std::find_if(legal.begin(), legal.end(),
                                  [action](const durak::Move& move) { return number_of(move) == action; });
  if (found != legal.end()) return *found;
  try {
    return checked_move(games_[index].game().view(), move_of_number(action));
  } catch (const InputError& error) {
    throw InputError(msg::illegal_action(index, std::to_string(action), error.message()));
  }
}

void Batch::step(std::span<const std::int64_t> actions, float* rewards, std::uint8_t* done,
                 Context& context) {
  check_dealt();
  if (actions.size() != size()) throw InputError(msg::batch_miscounted(actions.size(), size()));
  std::vector<durak::Move> moves(size());
  for (std::size_t index = 0; index < size(); ++index) moves[index] = checked_action(index, actions[index]);

  durak::Budget budget = context.budget({});
  const int seats = players();
  for (std::size_t index = 0; index < size(); ++index) {
    const durak::Seat mover = games_[index].game().now().mover;
    const std::optional<durak::Scores> scores = games_[index].play(moves[index], opponent_, budget);
    float* const by_seat = &rewards_by_seat_[index * seats];
    for (durak::Seat seat = 0; seat < seats; ++seat) {
      const bool is_learners = seat == mover || opponent_.kind == durak::Opponent::Kind::kSelf;
      by_seat[seat] = scores && is_learners ? reward_for(scores->at(seat)) : 0;
    }
    rewards[index] = by_seat[mover];
    done[index] = scores ? 1 : 0;
  }
}

}  // namespace faceup::core::api
