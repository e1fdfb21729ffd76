#include "cli/serve/server.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "api/errors.hpp"
#include "api/json/request.hpp"
#include "cli/command.hpp"
#include "durak/player/thinking.hpp"
#include "messages/options.hpp"
#include "messages/serving.hpp"

namespace faceup::cli {
namespace {

namespace engine = core::engine;
namespace msg = core::msg;
using api::Json, api::RpcCode, api::RpcFault, api::RpcRequest, api::rpc_error, core::InputError;

constexpr std::string_view kCancelMethod = "$/cancelRequest";
// Reading pauses while the open requests hold more than this. Each counts for its text and some more.
constexpr std::size_t kMostOpenBytes = 32 * engine::kMiB, kBytesOfACall = 512;

// Two more than threads, so that long requests seldom have to give way. Where the memory allows it, each is
// enough for a level's full strength.
int places_for(const engine::Resources& resources) {
  const std::size_t affordable = resources.share(1).memory_bytes / core::durak::kThinkingBytes;
  return static_cast<int>(std::clamp<std::size_t>(affordable, 2, resources.threads + 2));
}

}  // namespace

Server::Server(const engine::Resources& resources, std::optional<core::Language> language, Output& output)
    : language_(language),
      places_(places_for(resources)),
      place_bytes_(resources.share(1).memory_bytes / places_),
      output_(output),
      sharing_(resources.threads, places_) {}

void Server::take(api::RpcMessage message) {
  const auto count = std::count_if(message.requests.begin(), message.requests.end(),
                                   [](const RpcRequest& request) { return request.id.has_value(); });
  const auto reply = std::make_shared<Reply>(Reply{message.is_batch, static_cast<std::size_t>(count)});
  for (RpcRequest& request : message.requests) {
    if (request.method == kCancelMethod && request.named_id) cancel(*request.named_id);
    // No operation changes anything, so a notification of one needs no work.
    if (request.id) start(std::make_shared<Call>(Call{std::move(request), reply}));
  }
}

void Server::start(const std::shared_ptr<Call>& call) {
  const RpcRequest& request = call->request;
  const std::string& id = request.id.value();
  if (request.fault) return respond(*call, rpc_error(id, *request.fault, language_));
  if (request.method == kCancelMethod) {
    const RpcFault no_id{RpcCode::kInvalidParams, InputError(msg::missing_option("id"))};
    return respond(*call, request.named_id ? api::rpc_result(id, Json()) : rpc_error(id, no_id, language_));
  }
  const auto work = [this, call](const engine::TimeSharing::GoOn& go_on) {
    try {
      if (std::optional<Json> response = work_on(call->request, go_on)) respond(*call, std::move(*response));
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
    }
  };
  const std::lock_guard lock(mutex_);
  open_.emplace(id, call);
  call->job =
      sharing_.submit(work, kBytesOfACall + id.size() + request.method.size() + request.params.size());
}

// It is answered at once, whether or not its work stops at once.
void Server::cancel(const std::string& id) {
  std::vector<std::shared_ptr<Call>> calls;
  {
    const std::lock_guard lock(mutex_);
    for (auto [each, end] = open_.equal_range(id); each != end; ++each) calls.push_back(each->second);
  }
  for (const std::shared_ptr<Call>& call : calls) {
    sharing_.cancel(call->job);
    respond(*call, rpc_error(id, {RpcCode::kCancelled, InputError(msg::cancelled())}, language_));
  }
}

// Empty after a stop. Each request has a solver of its own, so that no other can change its answer.
std::optional<Json> Server::work_on(const RpcRequest& request, const engine::TimeSharing::GoOn& go_on) const {
  const std::string& id = request.id.value();
  std::optional<core::Language> language = language_;
  RpcCode code = RpcCode::kMethodNotFound;
  api::Context context(place_bytes_);
  try {
    const api::Operation& operation = api::operation_named(request.method);
    code = RpcCode::kInvalidParams;
    Arguments arguments = api::read_request(request.params);
    if (language && !arguments.has(api::kLang))
      arguments.set(api::kLang.name,
                    std::string(core::kLanguageCodes.at(static_cast<std::size_t>(*language))));
    language = api::read_language(arguments);
    context.begin([&go_on](const api::Progress& /*progress*/) { return go_on(); });
    const api::Answer answer = run(operation, arguments, context);
    return context.stopped() ? std::nullopt : std::optional(rpc_result(id, answer.json));
  } catch (const InputError& error) {
    return context.stopped() ? std::nullopt : std::optional(rpc_error(id, {code, error}, language));
  } catch (const std::exception& error) {
    return rpc_error(id, {RpcCode::kInternalError, api::failure_of(error)}, language);
  }
}

void Server::respond(Call& call, Json response) {
  std::unique_lock lock(mutex_);
  if (std::exchange(call.answered, true)) return;
  const auto [first, end] = open_.equal_range(call.request.id.value());
  const auto listed =
      std::find_if(first, end, [&call](const auto& each) { return each.second.get() == &call; });
  if (listed != end) open_.erase(listed);
  Reply& reply = *call.reply;
  if (reply.is_batch) reply.responses.push(response);
  if (--reply.missing > 0) return;
  lock.unlock();
  const std::lock_guard writing(output_mutex_);
  output_.write(std::move(reply.is_batch ? reply.responses : response).line());
  output_.flush();
}

bool Server::has_room() { return sharing_.wait_until_within(kMostOpenBytes, engine::kTickInterval); }
bool Server::is_idle() { return sharing_.wait_until_within(0, engine::kTickInterval); }

void Server::check_output() {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace faceup::cli
