#include <string>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/proofs.hpp"
#include "api/durak/solve.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/system/whole_file.hpp"
#include "cli/text/proof_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

constexpr Option kOutput{"output", "FILE", core::msg::help_output};

Status run_durak_prove(const Arguments& arguments, Session& session) {
  api::Context context = session.context(api::read_resources(arguments));
  const core::engine::Limits limits = api::read_limits(arguments);
  const auto path = arguments.text(kOutput);
  if (!arguments.has(api::kPosition) || !path) throw api::OptionError(msg::prove_needs_both());
  const durak::Problem problem = api::read_problem(arguments);
  const WholeFile file(*path);

  if (api::is_out_of_reach(problem.position))
    session.output().complain(session.say(msg::whole_deal_out_of_reach()));
  session.set_activity(msg::proving());
  const durak::Proof proof = api::prove(problem, limits, context);
  session.stop_if_interrupted();
  if (proof.state != durak::Proof::State::kComplete) {
    session.output().complain(session.say(msg::nothing_written(api::why_unfinished(proof, context))));
    return Status::kUnknown;
  }
  if (file.is_standard_output()) {
    session.output().write(proof.bytes);
  } else {
    file.write(proof.bytes);
    session.output().write(proof_text(proof.claim, proof.positions, proof.bytes.size(), session.voice()));
  }
  return Status::kAnswered;
}

}  // namespace

Command durak_prove() {
  const api::Operation operation = api::durak_prove();
  return {
      .game = "durak",
      .name = "prove",
      .summary = operation.summary,
      .details = &core::msg::details_durak_prove,
      .examples = {{R"(faceup durak prove "H: 6C 7S / 6S 6H" -o small.proof)"}},
      .operands = {{api::kPosition, true}},
      .options = OptionList{kOutput} + operation.options + api::resource_options(),
      .run = run_durak_prove,
  };
}

}  // namespace faceup::cli
