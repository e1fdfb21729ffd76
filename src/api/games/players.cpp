#include "api/games/players.hpp"

#include <utility>

#include "api/games/turns.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/player.hpp"
#include "durak/player/thinking.hpp"
#include "messages/matches.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

Contestant playing_as(Player player) {
  return {[player = std::move(player)](std::size_t /*memory_bytes*/) { return player; }};
}

Contestant level_contestant(int level, std::uint64_t seed, const engine::Limits& limits) {
  const durak::Method method = durak::method_of(level);
  Contestant contestant{[method, seed, limits](std::size_t memory_bytes) -> Player {
    return [=](const BotRequest& request, const Wanted& wanted) {
      durak::Budget budget = make_budget(limits, [&wanted](std::uint64_t) { return wanted(); });
      const durak::Move move = choose_move(request.view, method, seed, budget.within_memory(memory_bytes));
      return budget.exhausted() && !wanted() ? std::nullopt : std::optional(move);
    };
  }};
  if (method.exact_nodes > 0) contestant.memory_bytes = durak::kThinkingBytes;
  return contestant;
}

}  // namespace

std::optional<Contestant> built_in_contestant(std::string_view name, std::uint64_t seed,
                                              const engine::Limits& limits) {
  if (equal_ignoring_case(name, "cheapest")) {
    return playing_as([](const BotRequest& request, const Wanted&) { return cheapest_move(request.view); });
  }
  if (!is_digits(name)) return std::nullopt;
  const std::uint64_t level = parse_whole_number(name).value_or(0);
  if (level < durak::kLowestLevel || level > durak::kHighestLevel) {
    throw InputError(msg::no_such_level(quote(name), durak::kLowestLevel, durak::kHighestLevel));
  }
  return level_contestant(static_cast<int>(level), seed, limits);
}

Contestant function_contestant(std::function<durak::Move(const Mover&)> choose) {
  Contestant contestant = playing_as([choose = std::move(choose)](const BotRequest& request, const Wanted&) {
    return checked_move(request.view, choose(mover_in_game(request.view, request.seat, request.history)));
  });
  contestant.needs_calling_thread = true;
  return contestant;
}

}  // namespace faceup::core::api
