#include "faceup/durak_players.hpp"

#include "api/bounds.hpp"
#include "api/errors.hpp"
#include "api/games/hint.hpp"
#include "api/games/turns.hpp"
#include "api/games/view_question.hpp"
#include "api/match/match.hpp"
#include "api/resources.hpp"
#include "cpp/arguments.hpp"
#include "cpp/game_internals.hpp"
#include "durak/player/habits.hpp"
#include "durak/player/player.hpp"
#include "messages/options.hpp"

namespace faceup::durak {

namespace api = core::api;
using bindings::with_public_errors;

struct Hint::Data {
  api::Advice advice;
  std::optional<core::Language> language;
};

struct Player::Data {
  std::string name;  // of a built-in one
  std::function<Move(const View&)> choose{};
};

struct MatchResult::Data {
  api::MatchResult result;
  std::vector<api::GameResult> games;
};

namespace {

api::Contestant contestant_of(const Player& player, const api::MatchPlan& plan) {
  const auto& data = GameInternals::of(player);
  if (!data.choose) return api::read_built_in_contestant(data.name, plan.seed);
  return api::function_contestant([&data](const api::Mover& mover) {
    return Internals::of(data.choose(GameInternals::make<View>(mover)));
  });
}

const api::TimeTaken& time_of(const api::MatchResult& result, int side) {
  with_public_errors([&] {
    if (side != 0 && side != 1) bindings::refuse("side", side, core::msg::a_whole_number(0, 1));
  });
  return result.times[side];
}

}  // namespace

Hint::Hint(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
Move Hint::best() const { return Internals::make(data_->advice.moves.front().move); }
double Hint::score() const { return data_->advice.moves.front().score; }
bool Hint::exact() const { return data_->advice.exact; }
bool Hint::complete() const { return data_->advice.complete; }

std::vector<ScoredMove> Hint::moves() const {
  std::vector<ScoredMove> moves;
  for (const inner::ScoredMove& scored : data_->advice.moves) {
    moves.push_back({Internals::make(scored.move), scored.score, scored.exact});
    if (!data_->advice.reasons.empty())
      moves.back().reasons = public_reasons(data_->advice.reasons.at(moves.size() - 1), data_->language);
  }
  return moves;
}

std::vector<std::vector<CardChance>> Hint::chances() const {
  std::vector<std::vector<CardChance>> all;
  for (const inner::Seat seat : api::others_of(data_->advice.mover.view)) {
    std::vector<CardChance>& chances = all.emplace_back();
    for (const inner::CardChance& card : data_->advice.chances.at(seat))
      chances.push_back({public_card(card.card), card.chance});
  }
  return all;
}

std::vector<CardChance> Hint::opponent_chances() const {
  with_public_errors([&] { api::check_two_players(data_->advice.mover.view); });
  return chances().front();
}

Hint hint(const View& view, const Options& options, const Watcher& watcher) {
  return with_public_errors([&] {
    const api::Arguments arguments =
        bindings::arguments_of(options, api::hint_question().options + api::OptionList{api::kThreads});
    api::Context context = api::thinking_context(arguments, bindings::watcher_of(watcher));
    return GameInternals::make<Hint>(api::advise(GameInternals::of(view).mover, arguments, context),
                                     api::read_reasons_language(arguments));
  });
}

Move choose(const View& view, const Options& options, const Watcher& watcher) {
  return with_public_errors([&] {
    const api::Arguments arguments =
        bindings::arguments_of(options, api::choice_question().options + api::OptionList{api::kThreads});
    api::Context context = api::thinking_context(arguments, bindings::watcher_of(watcher));
    inner::Budget budget = context.budget(api::read_limits(arguments));
    return Internals::make(api::chosen_move(GameInternals::of(view).mover.view, arguments, budget));
  });
}

Move cheapest(const View& view) {
  const inner::View& known = GameInternals::of(view).mover.view;
  with_public_errors([&] { api::check_on_turn(known); });
  return Internals::make(cheapest_move(known));
}

Player::Player(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Player Player::named(std::string_view name) {
  with_public_errors([&] { api::read_built_in_contestant(name, 0); });
  return GameInternals::make<Player>(std::string(name));
}

Player Player::level(int level) { return named(std::to_string(level)); }

Player Player::function(std::function<Move(const View&)> choose) {
  return GameInternals::make<Player>(std::string(), std::move(choose));
}

MatchResult::MatchResult(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
std::uint64_t MatchResult::games() const { return data_->result.games(); }
std::uint64_t MatchResult::wins() const { return data_->result.wins; }
std::uint64_t MatchResult::draws() const { return data_->result.draws; }
std::uint64_t MatchResult::losses() const { return data_->result.losses; }
double MatchResult::score() const { return data_->result.score(); }
double MatchResult::margin() const { return data_->result.margin(); }
std::uint64_t MatchResult::choices(int side) const { return time_of(data_->result, side).choices; }
double MatchResult::seconds(int side) const { return time_of(data_->result, side).seconds; }
bool MatchResult::complete() const { return data_->result.complete; }

std::vector<GameResult> MatchResult::each_game() const {
  std::vector<GameResult> games;
  games.reserve(data_->games.size());
  for (const api::GameResult& game : data_->games)
    games.push_back({game.seed, game.seat, game.scores, game.record});
  return games;
}

MatchResult match(const Player& a, const Player& b, const Options& options, const Watcher& watcher) {
  return with_public_errors([&] {
    const api::Arguments arguments = bindings::arguments_of(
        options, api::match_plan_options() + api::OptionList{api::kEachGame} + api::resource_options());
    const api::MatchPlan plan = api::read_match_plan(arguments);
    api::Context context = api::make_context(api::read_resources(arguments));
    context.begin(bindings::watcher_of(watcher));
    std::vector<api::GameResult> games;
    const api::GameSink sink = arguments.flag(api::kEachGame) ? api::keeping_results(games) : api::GameSink();
    const api::MatchResult result =
        api::play_match(plan, {contestant_of(a, plan), contestant_of(b, plan)}, context, sink);
    return GameInternals::make<MatchResult>(result, std::move(games));
  });
}

}  // namespace faceup::durak
