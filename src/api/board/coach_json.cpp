#include "api/board/coach_json.hpp"

#include <cstring>

#include "api/board/game.hpp"
#include "api/durak/parts.hpp"
#include "api/durak/rules.hpp"
#include "durak/notation/view_text.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

Json reason_json(const std::vector<durak::Reason>& reasons) {
  const std::optional<Message> text = text_of(reasons);
  if (!text) return {};
  Json json = Json::object();
  for (std::size_t index = 0; index < kLanguages.size(); ++index)
    json.add(kLanguageCodes.at(index), text->in(kLanguages.at(index)));
  return json;
}

// A pass after cards goes without saying.
Json steps_json(std::vector<durak::Move> steps, std::string_view player) {
  std::erase_if(steps, [verb = steps.front().verb](const durak::Move& step) { return step.verb != verb; });
  return legal_json(steps, player);
}

// A text that begins at `scene`, with its rules and the place in it of seat 0.
Json opening_json(const durak::Scene& scene, const std::string& text) {
  durak::Seat place = 0;
  for (durak::Seat seat = scene.attacker; seat != 0; seat = scene.after(seat)) ++place;
  return Json::object()
      .add("start", text)
      .add("rules", rule_options_json(scene.rules_from_here()))
      .add("you", seat_words()[place]);
}

Json example_json(const durak::Reason::Example& example, const durak::Names& names) {
  const auto turn_text = [&names](const durak::Turn& turn) {
    return named_text({turn.seat}, to_text(turn.move), names);
  };
  return opening_json(example.layout, to_text(example.layout, names))
      .add("played", Json::array(example.line, turn_text))
      .add("better", Json::array(example.better_line, turn_text));
}

}  // namespace

Json judgement_json(const durak::Verdict& verdict, const std::vector<durak::Reason>& reasons,
                    std::string_view player) {
  const std::optional<durak::Grade> grade = verdict.grade();
  return Json::object()
      .add("grade", grade ? Json(word_for(*grade)) : Json())
      .add("score", rounded(verdict.score))
      .add("best_score", rounded(verdict.best_score))
      .add("exact", verdict.exact)
      .add("better", steps_json(verdict.better, player))
      .add("reason", reason_json(reasons));
}

Json lesson_json(const durak::Decision& decision, const durak::Explanation& explanation,
                 const durak::Names& names) {
  const durak::Choice& choice = decision.choice;
  const std::string& player = seat_words()[decision.player];
  // The page shows the example on the table.
  std::vector<durak::Reason> reasons = explanation.reasons;
  drop_made_up_examples(reasons);
  return judgement_json(decision, reasons, player)
      .add("player", player)
      .add("kind", kind_of(choice, decision).word)
      .add("played", steps_json(choice.steps, player))
      .add("taking", choice.view().taking)
      .add("view", choice.guessed() ? Json() : opening_json(choice.view(), to_text(choice.view(), names)))
      .add("made_up", choice.guessed() || !choice.view().knows_all())
      .add("example", example_json(explanation.example, names));
}

std::string totals_text(const durak::GameTotals& totals) {
  const auto& [own, habitual, lost, at_stake] = totals.likeness;
  std::string text;
  put_number(text, totals.decisions);
  for (const double sum : {totals.lost, own, habitual, lost, at_stake}) put_score(text, sum);
  return text;
}

durak::GameTotals read_totals(std::string_view text) {
  durak::GameTotals totals{static_cast<int>(take_number(text))};
  auto& [own, habitual, lost, at_stake] = totals.likeness;
  for (double* const sum : {&totals.lost, &own, &habitual, &lost, &at_stake}) *sum = take_score(text);
  return totals;
}

void put_number(std::string& text, std::uint64_t number) { text += std::to_string(number) + ' '; }

void put_score(std::string& text, double score) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &score, sizeof bits);
  put_number(text, bits);
}

std::uint64_t take_number(std::string_view& text) { return parse_whole_number(take_word(text)).value(); }

double take_score(std::string_view& text) {
  const std::uint64_t bits = take_number(text);
  double score = 0;
  std::memcpy(&score, &bits, sizeof bits);
  return score;
}

}  // namespace faceup::core::api
