#include <cmath>

#include "api/coach/pupil.hpp"
#include "api/coach/verdict_json.hpp"
#include "api/durak/parts.hpp"

namespace faceup::core::api {
namespace {

// A loss for each decision is small, so it keeps a digit more than a score.
double finely(double share) { return std::round(share * 100'000) / 100'000; }
double to_tenths(double level) { return std::round(level * 10) / 10; }

Json slip_json(const durak::Slip& slip, const Pupil& pupil) {
  const durak::Decision& decision = slip.decision;
  Json json = Json::object();
  if (!slip.source.empty()) json.add("file", slip.source);
  json.add("input_line", slip.line).add("number", decision.number);
  return add_verdict(json, decision.choice, decision, decision.reasons, slip.names, pupil.language());
}

Json stretch_json(const durak::Stretch& stretch) {
  return Json::object()
      .add("games", stretch.games)
      .add("decisions", stretch.decisions)
      .add("lost_per_decision", finely(stretch.lost_per_decision()));
}

Json trend_json(const std::optional<durak::Trend>& trend) {
  if (!trend) return {};
  constexpr std::array kWords{"unclear", "falling", "rising"};
  return Json::object()
      .add("direction", kWords.at(static_cast<std::size_t>(trend->direction)))
      .add("earlier", stretch_json(trend->earlier))
      .add("later", stretch_json(trend->later));
}

}  // namespace

Json figures_json(const durak::Progress& progress) {
  const std::optional<durak::Likeness::Level> level = progress.level();
  return stretch_json(progress.total())
      .add("level", level ? Json(to_tenths(level->likeliest)) : Json())
      .add("level_range",
           level ? Json::array().push(to_tenths(level->least)).push(to_tenths(level->most)) : Json())
      .add("trend", trend_json(progress.trend()))
      .add("stretches", Json::array(progress.stretches(), stretch_json));
}

Json progress_json(const Pupil& pupil, Context& context) {
  const durak::Progress& progress = pupil.progress();
  const auto kind_json = [&pupil](const durak::KindTotal& total) {
    return Json::object()
        .add("kind", total.kind->word)
        .add("count", total.count)
        .add("lost", rounded(total.lost))
        .add("example", slip_json(total.example.value(), pupil));
  };
  return figures_json(progress)
      .add("kinds", Json::array(pupil.kinds(context), kind_json))
      .add("left_out", progress.left_out())
      .add("passed_over", pupil.passed_over());
}

Json drill_json(const Pupil& pupil, Context& context) {
  const auto position_json = [&](const durak::Slip& slip) {
    return slip_json(pupil.explained(slip, context), pupil);
  };
  return Json::object()
      .add("games", pupil.progress().total().games)
      .add("positions", Json::array(pupil.progress().slips(), position_json))
      .add("passed_over", pupil.passed_over());
}

}  // namespace faceup::core::api
