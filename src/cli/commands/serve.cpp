#include "api/errors.hpp"
#include "api/resources.hpp"
#include "cli/command.hpp"
#include "cli/serve/request_lines.hpp"
#include "cli/serve/server.hpp"
#include "cli/system/signals.hpp"
#include "messages/help_details.hpp"
#include "messages/help_summaries.hpp"

namespace faceup::cli {
namespace {

Status run_serve(const Arguments& arguments, Session& session) {
  Server server(api::read_resources(arguments), api::read_language(arguments), session.output());
  // The output is the server's alone.
  const auto check = [&server] {
    if (interrupted()) throw Interrupted();
    server.check_output();
  };
  Input input(std::nullopt, session);
  input.on_wait(check);
  RequestLines lines(input);
  while (std::optional<api::RpcMessage> message = lines.next()) {
    server.take(std::move(*message));
    while (!server.has_room()) check();
  }
  while (!server.is_idle()) check();
  check();
  return Status::kAnswered;
}

}  // namespace

Command serve() {
  return {
      .game = "",
      .name = "serve",
      .summary = core::msg::summary_serve,
      .details = &core::msg::details_serve,
      .examples =
          {{R"(echo '{"jsonrpc":"2.0","id":1,"method":"durak.solve","params":{"position":"H: 6C 7S / 6S 6H"}}' | faceup serve)"}},
      .options = api::resource_options(),
      .run = run_serve,
  };
}

}  // namespace faceup::cli
