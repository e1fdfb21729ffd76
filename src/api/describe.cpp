#include "api/operation.hpp"

namespace faceup::core::api {
namespace {

Json option_json(const Option& option) {
  Json json = Json::object();
  json.add("name", option.name).add("value", option.is_flag() ? Json() : Json(option.value));
  if (option.least > 0) json.add("least", option.least);
  if (option.most < UINT32_MAX) json.add("most", option.most);
  return json.add("help", option.help.english());
}

Json operation_json(const Operation& operation) {
  return Json::object()
      .add("name", operation.name)
      .add("summary", operation.summary.english())
      .add("input", operation.input ? option_json(*operation.input) : Json())
      .add("options", Json::array(operation.options, option_json));
}

Answer answer_describe(const Arguments& /*arguments*/, Context& /*context*/) {
  return {Json::object().add("operations", Json::array(all_operations(), operation_json))};
}

}  // namespace

Operation describe() {
  return {.name = "describe", .summary = "List every operation with its options", .run = answer_describe};
}

}  // namespace faceup::core::api
