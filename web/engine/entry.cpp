#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "api/board/operations.hpp"
#include "api/errors.hpp"
#include "api/json/request.hpp"

namespace faceup::core::api {
namespace {

// A phone's browser ends a tab that takes a few hundred megabytes.
constexpr std::size_t kSolverMemory = std::size_t{64} << 20;

Json result_of(const char* name, const char* request) {
  static Context context(kSolverMemory);
  context.begin();
  const Answer answer = answer_or_error([&](std::optional<Language>& language) {
    Arguments arguments = read_request(request);
    language = read_language(arguments);
    const bool of_board = std::string_view(name).starts_with("board.");
    return run(operation_named(name, of_board ? board_operations() : all_operations()), arguments, context);
  });
  const bool failed = answer.status == Status::kBadInput || answer.status == Status::kFailed;
  return Json::object()
      .add(failed ? "error" : "answer", answer.json)
      .add("done", answer.status != Status::kUnknown)
      .add("nodes", context.progress().nodes);
}

}  // namespace
}  // namespace faceup::core::api

// The module's only function: an operation's name and a request as JSON in, the result as JSON out, valid
// until the next call.
extern "C" const char* engine_call(const char* name, const char* request) {
  static std::string result;
  result = faceup::core::api::result_of(name, request).text();
  return result.c_str();
}
