// How a match is shared out among threads, and put together again in order.
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "api/match/match.hpp"

namespace faceup::core::api {
namespace {

// By seat, and then by side. A player keeps his seat, so none is shown two hands of a deal.
using Seating = durak::BySeat<std::array<Player, 2>>;
// A game for each seat, or those up to one that was forfeited.
using PlayedDeal = std::vector<MatchGame>;

// False if the game is no longer wanted.
bool play_game(MatchGame& played, std::uint64_t number, const Seating& seating, const Wanted& wanted) {
  durak::Game& game = played.game;
  while (!game.scores() && !played.forfeiture) {
    if (!wanted()) return false;
    const BotRequest request = request_of(game);
    const int side = played.side_at(request.seat);
    const engine::Stopwatch clock;
    try {
      const std::optional<durak::Move> move = seating.at(request.seat)[side](request, wanted);
      if (!move) return false;
      game.play(*move);
    } catch (const Forfeit& forfeit) {
      played.forfeiture = Forfeiture{side, number, forfeit.message()};
    }
    if (request.legal.size() == 1) continue;
    played.times[side].seconds += clock.seconds();
    ++played.times[side].choices;
  }
  return true;
}

// Empty if the deal is no longer wanted.
PlayedDeal play_deal(const MatchPlan& plan, std::uint64_t deal, const Seating& seating,
                     const Wanted& wanted) {
  const std::uint64_t seed = plan.seed_of_deal(deal);
  const durak::Game dealt(plan.rules, seed);
  PlayedDeal games;
  for (durak::Seat seat = 0; seat < plan.rules.players; ++seat) {
    games.push_back({dealt, seed, seat});
    if (!play_game(games.back(), plan.games_in(deal) + seat + 1, seating, wanted)) return {};
    if (games.back().forfeiture) break;
  }
  return games;
}

void count_deal(MatchResult& result, const PlayedDeal& games) {
  double total = 0;
  for (const MatchGame& played : games) {
    const double score = played.game.scores().value().at(played.seat);
    ++(score == 1 ? result.wins : score == 0 ? result.losses : result.draws);
    total += score;
    for (const int side : {0, 1}) {
      result.times[side].seconds += played.times[side].seconds;
      result.times[side].choices += played.times[side].choices;
    }
  }
  result.add_deal(total / static_cast<double>(games.size()));
}

class Match {
 public:
  Match(const MatchPlan& plan, const std::array<Contestant, 2>& sides, Context& context, const GameSink& sink)
      : plan_(plan), sides_(sides), context_(context), sink_(sink), end_(plan.deals) {}

  // Each thread runs this. The calling one is also the context's only user, and so stays to the end.
  void work(bool calling) {
    try {
      play_deals(calling);
    } catch (...) {
      end_ = 0;
      throw;
    }
    if (calling) wait_for_others();
  }

  MatchResult finish() {
    result_.complete = result_.deals == plan_.deals;
    return result_;
  }

 private:
  void play_deals(bool calling) {
    Seating seating;
    for (std::uint64_t deal = next_++; deal < end_; deal = next_++) {
      for (auto& players : std::span(seating).first(plan_.rules.players)) {
        if (!players[0])
          players = {sides_[0].hire(context_.memory_bytes()), sides_[1].hire(context_.memory_bytes())};
      }
      PlayedDeal games = play_deal(plan_, deal, seating, [&] {
        if (calling && since_look_.elapsed() >= engine::kTickInterval) look();
        return deal < end_;
      });
      if (!games.empty()) hand_in(deal, std::move(games));
    }
  }

  void look() {
    since_look_ = {};
    context_.set_items(plan_.games_in(counted_), plan_.games_in(plan_.deals));
    if (!context_.may_go_on()) end_ = 0;
  }

  void wait_for_others() {
    for (;; look()) {
      std::unique_lock lock(mutex_);
      if (counted_ < end_) progress_.wait_for(lock, engine::kTickInterval);
      if (counted_ >= end_) return;
    }
  }

  void hand_in(std::uint64_t deal, PlayedDeal games) {
    const std::lock_guard lock(mutex_);
    // The deals before it go on: one of them may hold an earlier forfeit.
    if (games.back().forfeiture) end_after(deal);
    waiting_.emplace(deal, std::move(games));
    while (counted_ < end_ && !waiting_.empty() && waiting_.begin()->first == counted_) {
      count(waiting_.extract(waiting_.begin()).mapped());
      ++counted_;
    }
    progress_.notify_one();
  }

  void end_after(std::uint64_t deal) {
    for (std::uint64_t end = end_; deal < end;) {
      if (end_.compare_exchange_weak(end, deal + 1)) break;
    }
  }

  void count(const PlayedDeal& games) {
    const auto is_taken = [&](const MatchGame& played) { return sink_(played); };
    if (sink_ && !std::all_of(games.begin(), games.end(), is_taken)) end_after(counted_);
    result_.forfeiture = games.back().forfeiture;
    if (!result_.forfeiture) count_deal(result_, games);
  }

  const MatchPlan& plan_;
  const std::array<Contestant, 2>& sides_;
  Context& context_;
  const GameSink& sink_;
  engine::Stopwatch since_look_;

  // Deals: the next to be begun, the next to be counted, and the first that is not wanted.
  std::atomic<std::uint64_t> next_ = 0, counted_ = 0, end_;

  std::mutex mutex_;
  std::condition_variable progress_;
  std::map<std::uint64_t, PlayedDeal> waiting_;
  MatchResult result_;
};

}  // namespace

MatchResult play_match(const MatchPlan& plan, const std::array<Contestant, 2>& sides, Context& context,
                       const GameSink& sink) {
  const std::size_t bytes = std::max({sides[0].memory_bytes, sides[1].memory_bytes, std::size_t{1}});
  const std::size_t affordable = context.memory_bytes() / bytes;
  const bool alone = sides[0].needs_calling_thread || sides[1].needs_calling_thread || affordable < 2;
  Match match(plan, sides, context, sink);
  if (alone || context.crew().size == 1) {
    match.work(true);
  } else {
    const auto threads = static_cast<int>(std::min<std::size_t>(context.crew().size, affordable));
    context.crew().run(threads, [&](int thread) { match.work(thread == 0); });
  }
  return match.finish();
}

}  // namespace faceup::core::api
