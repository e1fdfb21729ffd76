#include "faceup/durak_game.h"

#include <algorithm>
#include <memory>

#include "api/games/turns.hpp"
#include "api/games/view_question.hpp"
#include "api/hosting/hosted_game.hpp"
#include "api/match/match.hpp"
#include "c/calls.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "messages/operations.hpp"

struct faceup_game {
  faceup::core::durak::Game game;
};

struct faceup_view {
  faceup::core::api::Mover mover;
};

namespace {

namespace api = faceup::core::api;
namespace durak = faceup::core::durak;
using faceup::bindings::hand_over, faceup::bindings::new_string, faceup::bindings::options_of,
    faceup::bindings::required, faceup::bindings::watcher_of;
using faceup::core::Language;

static_assert(FACEUP_MOVE_NUMBERS == durak::kMoveNumbers);

// For the calls that have no status.
template <class Result, class Work>
Result or_else(Result fallback, const Work& work) {
  try {
    return work();
  } catch (const std::exception&) {
    return fallback;
  }
}

// Sets `*made` to a new copy of `make(arguments)`, or to NULL if the status is not FACEUP_OK.
template <class Handle, class Make>
faceup_status make_handle(const char* options, Handle** made, std::string_view name, char** json,
                          const Make& make) {
  std::unique_ptr<Handle> handle;
  const faceup_status status = hand_over(json, [&](std::optional<Language>& language) {
    const api::Arguments arguments = options_of(options, language);
    required(made, name);
    handle = std::make_unique<Handle>(make(arguments));
    return api::Answer{api::Json::object()};
  });
  if (made != nullptr) *made = status == FACEUP_OK ? handle.release() : nullptr;
  return status;
}

api::Contestant contestant_of(faceup_player player, void* user, const api::Option& option,
                              const api::Arguments& arguments, const api::MatchPlan& plan) {
  if (player == nullptr) return api::read_built_in_contestant(arguments.required(option), plan.seed);
  if (arguments.has(option)) throw api::OptionError(faceup::core::msg::input_among_options(option.name));
  return api::function_contestant([player, user](const api::Mover& mover) {
    const faceup_view lent{mover};
    return api::move_of_number(player(user, &lent));
  });
}

}  // namespace

int faceup_move_number(const char* move) {
  return or_else(-1, [&] {
    faceup::core::CardReader reader;
    const std::vector<durak::Move> steps = durak::read_steps(required(move, "move"), reader);
    return steps.size() == 1 ? number_of(steps.front()).value_or(-1) : -1;
  });
}

char* faceup_move_text(int number) {
  return or_else<char*>(nullptr, [&] { return new_string(to_text(api::move_of_number(number))); });
}

faceup_status faceup_game_new(const char* options, faceup_game** game, char** json) {
  return make_handle(options, game, "game", json, [](const api::Arguments& arguments) {
    arguments.allow_only(api::OptionList{api::kPlaySeed} + api::game_rule_options());
    return faceup_game{durak::Game(api::read_dealing_rules(arguments), api::read_seed(arguments))};
  });
}

faceup_status faceup_game_shuffled(const char* options, faceup_game** game, char** json) {
  return make_handle(options, game, "game", json, [](const api::Arguments& arguments) {
    arguments.allow_only(api::game_rule_options());
    return faceup_game{durak::Game(api::read_dealing_rules(arguments), api::secret_seed())};
  });
}

faceup_status faceup_game_restore(const char* saved, faceup_game** game, char** json) {
  return make_handle(nullptr, game, "game", json, [saved](const api::Arguments& /*arguments*/) {
    return faceup_game{api::restored_game(required(saved, "saved"))};
  });
}

faceup_game* faceup_game_copy(const faceup_game* game) {
  return or_else<faceup_game*>(nullptr, [&] { return new faceup_game(*required(game, "game")); });
}

void faceup_game_free(faceup_game* game) { delete game; }

int faceup_game_to_move(const faceup_game* game) {
  return game == nullptr || game->game.scores() ? -1 : game->game.now().mover;
}

int faceup_game_players(const faceup_game* game) { return game == nullptr ? -1 : game->game.now().seats(); }

double faceup_game_score(const faceup_game* game) { return faceup_game_score_of(game, 0); }

double faceup_game_score_of(const faceup_game* game, int seat) {
  if (seat < 0 || seat >= faceup_game_players(game)) return -1;
  const std::optional<durak::Scores> scores = game->game.scores();
  return scores ? (*scores)[seat] : -1;
}

faceup_view* faceup_game_view(const faceup_game* game, int seat) {
  if (game == nullptr || seat < 0 || seat >= game->game.now().seats()) return nullptr;
  return or_else<faceup_view*>(nullptr,
                               [&] { return new faceup_view{api::mover_in_game(game->game, seat)}; });
}

char* faceup_game_record(const faceup_game* game) {
  if (game == nullptr) return nullptr;
  return or_else<char*>(nullptr, [&] { return new_string(record_text(record_of(game->game))); });
}

char* faceup_game_save(const faceup_game* game) {
  return or_else<char*>(nullptr, [&] { return new_string(api::saved_text(required(game, "game")->game)); });
}

char* faceup_game_state(const faceup_game* game, int seat) {
  return or_else<char*>(
      nullptr, [&] { return new_string(api::seat_json(required(game, "game")->game, seat).text()); });
}

faceup_status faceup_game_play(faceup_game* game, int move, char** json) {
  return faceup_game_play_as(game, game == nullptr ? 0 : game->game.now().mover, move, json);
}

faceup_status faceup_game_play_as(faceup_game* game, int seat, int move, char** json) {
  char* unwanted = nullptr;
  const faceup_status status =
      hand_over(json == nullptr ? &unwanted : json, [&](std::optional<Language>& /*language*/) {
        api::play_as(required(game, "game")->game, seat, api::move_of_number(move));
        return api::Answer{api::Json::object()};
      });
  faceup_free(unwanted);
  return status;
}

faceup_status faceup_view_new(const char* request, faceup_view** view, char** json) {
  return make_handle(request, view, "view", json, [](const api::Arguments& arguments) {
    arguments.allow_only(api::OptionList{api::kView, api::kRecordSoFar} + api::game_rule_options());
    return faceup_view{api::read_mover(arguments)};
  });
}

void faceup_view_free(faceup_view* view) { delete view; }

int faceup_view_legal_mask(const faceup_view* view, uint8_t* mask) {
  if (mask == nullptr) return 0;
  std::fill_n(mask, durak::kMoveNumbers, 0);
  return or_else(0, [&] { return api::fill_legal_mask(required(view, "view")->mover.view, mask); });
}

faceup_status faceup_view_call(const faceup_view* view, const char* operation, const char* options,
                               faceup_watcher watcher, void* user, char** json) {
  return hand_over(json, [&](std::optional<Language>& language) {
    const api::Arguments arguments = options_of(options, language);
    api::Context context = api::thinking_context(arguments, watcher_of(watcher, user));
    return api::ask(required(operation, "operation"), required(view, "view")->mover, arguments, context);
  });
}

faceup_status faceup_durak_match(faceup_solver* solver, const char* options, faceup_player a, faceup_player b,
                                 faceup_watcher watcher, void* user, char** json) {
  return hand_over(json, [&](std::optional<Language>& language) {
    const api::Arguments arguments = options_of(options, language);
    arguments.allow_only(api::durak_match().options);
    const api::MatchPlan plan = api::read_match_plan(arguments);
    const std::array sides{contestant_of(a, user, api::kSideA, arguments, plan),
                           contestant_of(b, user, api::kSideB, arguments, plan)};
    return faceup::bindings::with_context(solver, watcher_of(watcher, user), [&](api::Context& context) {
      return api::match_answer(plan, sides, arguments.flag(api::kEachGame), context);
    });
  });
}
