#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "api/json/rpc.hpp"
#include "cli/output.hpp"
#include "engine/resources.hpp"
#include "engine/time_sharing.hpp"

namespace faceup::cli {

// Answers JSON-RPC requests as they get done, each line of input by at most one line of output. One thread
// feeds it.
class Server {
 public:
  // `language` is that of a request which names none.
  Server(const core::engine::Resources& resources, std::optional<core::Language> language, Output& output);

  void take(core::api::RpcMessage message);
  // Each waits a moment for what it asks.
  bool has_room();
  bool is_idle();
  // Throws if an answer could not be written.
  void check_output();

 private:
  // The responses to one line.
  struct Reply {
    bool is_batch;
    std::size_t missing;
    core::api::Json responses = core::api::Json::array();
  };
  struct Call {
    core::api::RpcRequest request;
    std::shared_ptr<Reply> reply;
    std::uint64_t job = 0;
    bool answered = false;
  };

  void start(const std::shared_ptr<Call>& call);
  void cancel(const std::string& id);
  [[nodiscard]] std::optional<core::api::Json> work_on(const core::api::RpcRequest& request,
                                                       const core::engine::TimeSharing::GoOn& go_on) const;
  // Only the first response to a call counts.
  void respond(Call& call, core::api::Json response);

  std::optional<core::Language> language_;
  int places_;
  std::size_t place_bytes_;

  // Its lock is apart, so that requests are still taken while a client that writes them reads nothing.
  std::mutex output_mutex_;
  Output& output_;

  std::mutex mutex_;  // for the next two, and for the calls and their replies
  std::multimap<std::string, std::shared_ptr<Call>> open_;  // by id
  std::exception_ptr failure_;

  core::engine::TimeSharing sharing_;  // last, so that its jobs end before all that they use
};

}  // namespace faceup::cli
