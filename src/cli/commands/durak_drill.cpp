#include "api/resources.hpp"
#include "cli/games/drill.hpp"
#include "cli/games/pupil_files.hpp"
#include "cli/input.hpp"
#include "messages/coach.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

Status run_durak_drill(const Arguments& arguments, Session& session) {
  api::Pupil pupil(arguments, api::Pupil::Purpose::kDrill);
  const bool json = arguments.flag(kJson);
  if (!json && arguments.text(kGameFiles.option).value_or("-") == "-")
    throw api::OptionError(core::msg::drill_needs_files());
  api::Context context = session.context(api::read_resources(arguments));
  const GamesRead read = read_games(pupil, arguments, session, context);
  if (json) {
    const std::string positions = std::move(drill_json(pupil, context).add("errors", read.errors)).line();
    session.stop_if_interrupted();
    session.output().write(positions);
  } else {
    run_drill(pupil, session, context);
  }
  return read.status;
}

}  // namespace

Command durak_drill() {
  const api::Operation operation = api::durak_drill();
  return {
      .game = "durak",
      .name = "drill",
      .summary = operation.summary,
      .details = &core::msg::details_durak_drill,
      .examples = {{"printf 'H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\\nlead AH\\n' > slip.txt && faceup "
                    "durak drill slip.txt"}},
      .operands = {kGameFiles},
      .options = operation.options + OptionList{kJson, kEncoding} + api::resource_options(),
      .run = run_durak_drill,
  };
}

}  // namespace faceup::cli
