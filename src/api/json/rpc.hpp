#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/json/json.hpp"
#include "text/input_error.hpp"

// The messages of JSON-RPC 2.0. Each JSON value in them is kept as its text.
namespace faceup::core::api {

// The last is that of the Language Server Protocol.
enum class RpcCode : std::int32_t {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kInternalError = -32603,
  kCancelled = -32800,
};

struct RpcFault {
  RpcCode code;
  InputError error;
};

struct RpcRequest {
  std::optional<std::string> id{};  // empty for a notification. An invalid request has at least "null"
  std::string method{}, params{};
  std::optional<std::string> named_id{};  // the `id` among its params
  std::optional<RpcFault> fault{};
};

// One line of input.
struct RpcMessage {
  std::vector<RpcRequest> requests;
  bool is_batch = false;
};

RpcMessage read_rpc(std::string_view line);
// Of a line that is refused as a whole.
RpcMessage refused_rpc(RpcCode code, const Message& reason);

Json rpc_result(const std::string& id, const Json& result);
// Its `data` is the error as every library has it.
Json rpc_error(const std::string& id, const RpcFault& fault, std::optional<Language> language);

}  // namespace faceup::core::api
