#include "api/resources.hpp"
#include "cli/games/pupil_files.hpp"
#include "cli/input.hpp"
#include "cli/text/progress_text.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

Status run_durak_progress(const Arguments& arguments, Session& session) {
  api::Pupil pupil(arguments, api::Pupil::Purpose::kProgress);
  api::Context context = session.context(api::read_resources(arguments));
  const GamesRead read = read_games(pupil, arguments, session, context);
  const std::string report = arguments.flag(kJson)
                                 ? std::move(progress_json(pupil, context).add("errors", read.errors)).line()
                                 : progress_text(pupil.progress(), pupil.kinds(context), session.voice());
  session.stop_if_interrupted();
  session.output().write(report);
  return read.status;
}

}  // namespace

Command durak_progress() {
  const api::Operation operation = api::durak_progress();
  return {
      .game = "durak",
      .name = "progress",
      .summary = operation.summary,
      .details = &core::msg::details_durak_progress,
      .examples =
          {{"printf 'H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\\nlead AH\\n' | faceup durak progress"}},
      .operands = {kGameFiles},
      .options = operation.options + OptionList{kJson, kEncoding} + api::resource_options(),
      .run = run_durak_progress,
  };
}

}  // namespace faceup::cli
