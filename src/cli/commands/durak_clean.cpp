#include <variant>

#include "api/durak/rules.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/problem_reader.hpp"
#include "messages/help_details.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;

Status write_lines(Input& input, const durak::RuleChoice& choice, Session& session) {
  durak::ProblemReader reader(input.lines(), choice);
  Status status = Status::kAnswered;
  while (const std::optional<durak::ProblemReader::Item> item = reader.next()) {
    if (const auto* problem = std::get_if<durak::Problem>(&*item)) {
      session.output().write(annotated_text(problem->position, problem->rules, problem->gone) + '\n');
    } else {
      const auto& error = std::get<core::InputError>(*item);
      session.output().complain(input.locate(session.say(error), error.line()));
      status = Status::kFailed;
    }
  }
  return status;
}

Status run_durak_clean(const Arguments& arguments, Session& session) {
  const durak::RuleChoice choice = api::read_rule_choice(arguments);
  Input input(arguments.text(kInputFile), session, read_encoding(arguments));
  try {
    return write_lines(input, choice, session);
  } catch (const core::InputError& error) {
    input.fail(error);
  }
}

}  // namespace

Command durak_clean() {
  return {
      .game = "durak",
      .name = "clean",
      .summary = core::msg::summary_durak_clean,
      .details = &core::msg::details_durak_clean,
      .examples = {{"faceup durak clean examples/deals.txt > lines.txt"}},
      .operands = {{kInputFile}},
      .options = OptionList{kEncoding} + api::durak_rule_options(),
      .run = run_durak_clean,
  };
}

}  // namespace faceup::cli
