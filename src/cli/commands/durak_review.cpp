#include "api/durak/review.hpp"

#include "api/bounds.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/text/game_review_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"
#include "messages/reviews.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;

// An error also goes to `json`, unless that is null.
std::optional<durak::WrittenGame> next_game(durak::GameSplitter& games, const Input& input, Output* json) {
  try {
    return games.next();
  } catch (const core::InputError& error) {
    if (json != nullptr) json->write(api::error_json(error).line());
    input.fail(error);
  }
}

// Among several, a whole game says where it stands in the file; an endgame's report begins with its position.
std::string title_of(const api::ReviewedGame& game, std::size_t number, std::size_t line, Voice voice) {
  std::string gap = number > 1 ? "\n" : "";
  if (!is_whole_game(game.record)) return gap;
  return gap + voice.paint(voice.say(core::msg::review_game_title(number, line)), Ink::kBold) + "\n\n";
}

Status run_durak_review(const Arguments& arguments, Session& session) {
  const durak::RuleChoice choice = api::read_game_rule_choice(arguments);
  const api::ReviewRequest request = api::read_review_request(arguments);
  const bool json = arguments.flag(kJson);
  api::Context context = session.context(api::read_resources(arguments));
  Input input(arguments.text(kInputFile), session, read_encoding(arguments));
  durak::GameSplitter games(input.lines());
  const Voice voice = session.voice();
  session.set_activity(core::msg::reviewing(), true);

  Status status = Status::kAnswered;
  ReviewSummary summary;
  Output* const errors = json ? &session.output() : nullptr;
  // The reader has the words for a text with no game.
  std::optional written = next_game(games, input, errors).value_or(durak::WrittenGame{});
  for (std::size_t number = 1; written; ++number, written = next_game(games, input, errors)) {
    const bool several = number > 1 || games.has_more();
    try {
      const api::ReviewedGame game =
          api::review(recall(*written, choice, durak::Breaks::kKeptSoFar), request, context);
      session.stop_if_interrupted();
      const std::string title = several ? title_of(game, number, written->lines.front().number, voice) : "";
      session.output().write(json ? api::review_json(game, api::read_reasons_language(arguments)).line()
                                  : title + reviewed_game_text(game, {request.plan.why}, voice));
      if (game.at_default_bound)
        session.output().complain(session.say(core::msg::review_default_bound(durak::kOpenStockNodes)));
      for (const std::optional<core::InputError>& fault : {game.fault, game.slip}) {
        if (fault) session.output().complain(input.locate(session.say(*fault), fault->line()));
      }
      if (game.fault) status = Status::kFailed;
      if (!game.fault) summary.add(game);
      if (!game.review.complete) status = worse(status, Status::kUnknown);
    } catch (const core::InputError& error) {
      if (json) session.output().write(api::error_json(error).line());
      session.output().complain(input.locate(session.say(error), error.line()));
      status = Status::kFailed;
    }
    session.tick();
  }
  if (!json) session.output().write(summary.text(voice));
  return status;
}

}  // namespace

Command durak_review() {
  const api::Operation operation = api::durak_review();
  return {
      .game = "durak",
      .name = "review",
      .summary = operation.summary,
      .details = &core::msg::details_durak_review,
      .examples = {{R"(printf 'H: 6C 7S / 6S 6H\nlead 7S\ncover 7S-6H\n' | faceup durak review)"}},
      .operands = {{kInputFile}},
      .options = api::review_options(false) + api::limit_options() + OptionList{kJson, kEncoding} +
                 api::resource_options(),
      .run = run_durak_review,
  };
}

}  // namespace faceup::cli
