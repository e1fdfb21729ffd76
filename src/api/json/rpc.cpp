#include "api/json/rpc.hpp"

#include <nlohmann/json.hpp>

#include "api/errors.hpp"
#include "messages/serving.hpp"

namespace faceup::core::api {
namespace {

using Tree = nlohmann::json;

// A tree takes many times the bytes of its text, and is written by recursion.
constexpr std::size_t kMostValues = 500'000, kDeepest = 32, kLargestBatch = 10'000;

// Tells whether a text is JSON, and small enough to be made a tree.
class TreeGauge : public nlohmann::json_sax<Tree> {
 public:
  std::optional<std::size_t> broken_at;

  bool null() override { return count(); }
  bool boolean(bool /*flag*/) override { return count(); }
  bool number_integer(number_integer_t /*number*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*number*/) override { return count(); }
  bool number_float(number_float_t /*number*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*text*/) override { return count(); }
  bool binary(binary_t& /*bytes*/) override { return count(); }
  bool key(string_t& /*name*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool parse_error(std::size_t at, const std::string& /*token*/, const Tree::exception& /*error*/) override {
    broken_at = at;
    return false;
  }

 private:
  bool count() { return ++values_ <= kMostValues; }
  bool enter() { return count() && ++depth_ <= kDeepest; }
  bool leave() { return depth_-- > 0; }

  std::size_t values_ = 0, depth_ = 0;
};

bool is_id(const Tree& value) { return value.is_string() || value.is_number() || value.is_null(); }

// Null if there is none.
const Tree& member(const Tree& object, const char* name) {
  static const Tree kNull;
  const auto found = object.find(name);
  return found == object.end() ? kNull : *found;
}

std::optional<Message> why_invalid(const Tree& request) {
  if (!request.is_object()) return msg::rpc_not_an_object();
  if (member(request, "jsonrpc") != "2.0") return msg::rpc_bad_version();
  if (!member(request, "method").is_string()) return msg::rpc_bad_method();
  if (!is_id(member(request, "id"))) return msg::rpc_bad_id();
  const Tree& params = member(request, "params");
  if (!params.is_structured() && !params.is_null()) return msg::rpc_bad_params();
  return std::nullopt;
}

RpcRequest rpc_request_of(const Tree& tree) {
  const Tree& id = member(tree, "id");
  if (const std::optional<Message> reason = why_invalid(tree))
    return {.id = is_id(id) ? id.dump() : "null",
            .fault = RpcFault{RpcCode::kInvalidRequest, InputError(*reason)}};
  const Tree& params = member(tree, "params");
  RpcRequest request{.method = member(tree, "method").get<std::string>(),
                     .params = params.empty() ? "" : params.dump()};
  if (tree.contains("id")) request.id = id.dump();
  if (params.contains("id")) request.named_id = member(params, "id").dump();
  return request;
}

Json rpc_response(const std::string& id) {
  return Json::object().add("jsonrpc", "2.0").add("id", Json::from_text(id));
}

}  // namespace

RpcMessage refused_rpc(RpcCode code, const Message& reason) {
  return {{{.id = "null", .fault = RpcFault{code, InputError(reason)}}}};
}

RpcMessage read_rpc(std::string_view line) {
  // The parser would take a NUL for the end.
  if (const std::size_t nul = line.find('\0'); nul != std::string_view::npos)
    return refused_rpc(RpcCode::kParseError, msg::rpc_not_json(nul + 1));
  if (TreeGauge gauge; !Tree::sax_parse(line.begin(), line.end(), &gauge)) {
    return gauge.broken_at
               ? refused_rpc(RpcCode::kParseError, msg::rpc_not_json(*gauge.broken_at))
               : refused_rpc(RpcCode::kInvalidRequest, msg::rpc_too_intricate(kMostValues, kDeepest));
  }
  const Tree tree = Tree::parse(line.begin(), line.end());
  if (!tree.is_array()) return {{rpc_request_of(tree)}};
  if (tree.empty() || tree.size() > kLargestBatch)
    return refused_rpc(RpcCode::kInvalidRequest, msg::rpc_bad_batch(tree.size(), kLargestBatch));
  RpcMessage batch{{}, true};
  for (const Tree& each : tree) batch.requests.push_back(rpc_request_of(each));
  return batch;
}

Json rpc_result(const std::string& id, const Json& result) {
  Json response = rpc_response(id);
  response.add("result", result);
  return response;
}

Json rpc_error(const std::string& id, const RpcFault& fault, std::optional<Language> language) {
  return rpc_response(id).add("error", Json::object()
                                           .add("code", static_cast<int>(fault.code))
                                           .add("message", fault.error.what())
                                           .add("data", error_json(fault.error, language)));
}

}  // namespace faceup::core::api
