#include "api/durak/proofs.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/text/proof_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;
namespace proof = core::durak::proof;

Status run_durak_verify(const Arguments& arguments, Session& session) {
  Input input(arguments.text(kInputFile), session);
  session.set_activity(msg::verifying());
  input.on_wait([&] { session.tick(); });
  const auto read = [&](char* buffer, std::size_t size) { return input.read(buffer, size); };
  try {
    const proof::Verified verified = api::verify(read);
    session.output().write(proof_text(verified.claim, verified.positions, verified.bytes, session.voice()) +
                           session.say(msg::verify_holds()) + '\n');
    return Status::kAnswered;
  } catch (const proof::Rejected& fault) {
    // Cards are spelled as in the proof's header.
    const core::Message rejection = msg::verify_rejected(input.name(), fault.message());
    session.output().complain(rejection.in(session.voice().language, core::CardStyle::kAscii));
    return Status::kRejected;
  } catch (const core::InputError& error) {
    throw Failure(input.name() + ": " + session.say(error));
  }
}

}  // namespace

Command durak_verify() {
  const api::Operation operation = api::durak_verify();
  return {
      .game = "durak",
      .name = "verify",
      .summary = operation.summary,
      .details = &core::msg::details_durak_verify,
      .examples = {{"faceup durak prove \"H: 6C 7S / 6S 6H\" -o small.proof\n"
                    "faceup durak verify small.proof"}},
      .operands = {{kInputFile}},
      .run = run_durak_verify,
  };
}

}  // namespace faceup::cli
