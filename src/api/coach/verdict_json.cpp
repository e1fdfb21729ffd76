#include "api/coach/verdict_json.hpp"

#include "api/durak/parts.hpp"
#include "durak/coach/kinds.hpp"
#include "durak/notation/view_text.hpp"

namespace faceup::core::api {
namespace {

// Together they are a record.
Json& add_example(Json& json, const durak::Reason::Example& example, const durak::Names& names) {
  const durak::GameState& layout = example.layout;
  return json.add("layout", to_text(layout, names, {}) + full_rules_comment(layout.rules_from_here()))
      .add("line", Json::array(example.line, [&](const durak::Turn& turn) {
             return (names.empty() ? "" : names[turn.seat] + ": ") + to_text(turn.move);
           }));
}

}  // namespace

std::string worded(const Message& text, std::optional<Language> language) {
  return language ? text.in(*language) : text.english();
}

Json reasons_json(const std::vector<durak::Reason>& reasons, const durak::Names& names,
                  std::optional<Language> language) {
  return Json::array(reasons, [&](const durak::Reason& reason) {
    Json json = Json::object().add("code", reason.code).add("text", worded(reason.text, language));
    if (const auto& numbers = reason.numbers) {
      json.add("played", rounded(numbers->played))
          .add("better", rounded(numbers->better))
          .add("worth", rounded(numbers->worth));
    }
    return reason.example ? add_example(json, *reason.example, names) : json;
  });
}

std::string view_text(const durak::Choice& choice, const durak::Names& names) {
  return view_line(choice.sure_view(), names);
}

Json& add_verdict(Json& json, const durak::Choice& choice, const durak::Verdict& verdict,
                  const std::vector<durak::Reason>& reasons, const durak::Names& names,
                  std::optional<Language> language) {
  const std::optional<durak::Grade> grade = verdict.grade();
  const std::optional<Message> reason = text_of(reasons);
  return json.add("move", to_text(choice.steps.front()))
      .add("score", rounded(verdict.score))
      .add("best", to_text(verdict.better.front()))
      .add("best_score", rounded(verdict.best_score))
      .add("exact", verdict.exact)
      .add("noise", rounded(verdict.error))
      .add("grade", grade ? Json(word_for(*grade)) : Json())
      .add("kind", grade ? Json(kind_of(choice, verdict).word) : Json())
      .add("view", view_text(choice, names))
      .add("reason", reason ? Json(worded(*reason, language)) : Json())
      .add("reasons", reasons_json(reasons, names, language));
}

}  // namespace faceup::core::api
