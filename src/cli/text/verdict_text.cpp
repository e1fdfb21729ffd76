#include "cli/text/verdict_text.hpp"

#include "cli/text/columns.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/reasons.hpp"
#include "messages/reviews.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace faceup::cli {

namespace durak = core::durak;
namespace msg = core::msg;

std::string score_text(double score, bool exact, Voice voice) {
  if (!exact) return "≈ " + voice.say(core::estimated_percent(score));
  if (score == 0.5) return voice.say(msg::fate_draw());
  return voice.say(score == 1 ? msg::fate_win() : msg::fate_loss());
}

std::string grade_text(durak::Grade grade, Voice voice) {
  constexpr std::array kWords{&msg::grade_inaccuracy, &msg::grade_mistake, &msg::grade_blunder};
  return voice.paint(voice.say((*kWords.at(static_cast<std::size_t>(grade)))()),
                     grade == durak::Grade::kInaccuracy ? Ink::kYellow : Ink::kRed);
}

std::string with_reasons(std::string_view lines, const std::vector<std::vector<durak::Reason>>& reasons,
                         Voice voice) {
  std::string text;
  for (const std::vector<durak::Reason>& of_move : reasons) {
    if (lines.empty()) break;
    text.append(core::take_until(lines, '\n')) += '\n';
    for (const durak::Reason& reason : of_move) text += "      " + voice.line(reason.text);
  }
  return text.append(lines);
}

std::string comparison_text(const durak::Choice& choice, const durak::Verdict& verdict,
                            const std::vector<durak::Reason>& reasons, const durak::Names* names,
                            Voice voice) {
  std::vector<Row> rows;
  if (names != nullptr) {
    const auto line = choice.guessed() ? durak::view_line : durak::short_view_line;
    rows.push_back({voice.say(msg::label_position()), line(choice.sure_view(), *names, voice.style())});
  }
  const auto add = [&](const core::Message& label, const std::vector<durak::Move>& steps, double score) {
    rows.push_back({voice.say(label), shown(steps, choice.view().taking).in(voice.language, voice.style()) +
                                          "  (" + score_text(score, verdict.exact, voice) + ')'});
  };
  add(msg::label_played(), choice.steps, verdict.score);
  add(msg::label_better(), verdict.better, verdict.best_score);
  for (const durak::Reason& reason : reasons)
    rows.push_back({&reason == &reasons.front() ? voice.say(msg::label_why()) : "", voice.say(reason.text)});
  return columns(rows, "  ");
}

std::string decision_text(const durak::Decision& decision, const core::Argument& who,
                          const durak::Names& names, Voice voice) {
  const auto& title = decision.exact ? msg::review_choice_proved : msg::review_choice;
  return voice.line(title(who, decision.number, grade_text(decision.grade().value(), voice),
                          core::whole_percent(decision.lost()))) +
         comparison_text(decision.choice, decision, decision.reasons, &names, voice);
}

}  // namespace faceup::cli
