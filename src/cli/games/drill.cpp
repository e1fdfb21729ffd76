#include "cli/games/drill.hpp"

#include <algorithm>
#include <deque>

#include "api/coach/grade.hpp"
#include "api/games/typed_move.hpp"
#include "cli/games/typed_lines.hpp"
#include "cli/text/progress_text.hpp"
#include "cli/text/table_text.hpp"
#include "cli/text/verdict_text.hpp"
#include "messages/coach.hpp"
#include "messages/hints.hpp"
#include "messages/reviews.hpp"
#include "text/numbers.hpp"

namespace faceup::cli {
namespace {

namespace api = core::api;
namespace durak = core::durak;
namespace msg = core::msg;

// So many others come between a missed position and its return.
constexpr std::size_t kBeforeReturn = 3;

class Drill {
 public:
  Drill(const api::Pupil& pupil, Session& session, api::Context& context)
      : pupil_(pupil), session_(session), context_(context), voice_(session.voice()), keyboard_(session) {
    for (const durak::Slip& slip : pupil.progress().slips()) waiting_.push_back({&slip, waiting_.size() + 1});
  }

  void run() {
    const std::size_t count = waiting_.size();
    if (count == 0) return say(voice_.line(msg::drill_nothing()));
    say(voice_.line(msg::drill_welcome(count)));
    session_.set_activity(msg::thinking());
    std::size_t at_once = 0, later = 0;
    while (!waiting_.empty()) {
      Question question = waiting_.front();
      waiting_.pop_front();
      const durak::Slip& slip = *question.slip;
      const auto& title = question.missed ? msg::drill_again : msg::drill_position;
      say('\n' +
          voice_.paint(voice_.say(title(question.number, count, place_of(slip), slip.decision.number)),
                       Ink::kBold) +
          '\n');
      const Outcome outcome = ask(slip);
      if (outcome == Outcome::kQuit) break;
      if (outcome == Outcome::kRight) ++(question.missed ? later : at_once);
      question.missed = true;
      if (outcome == Outcome::kMissed)
        waiting_.insert(
            waiting_.begin() + static_cast<std::ptrdiff_t>(std::min(waiting_.size(), kBeforeReturn)),
            question);
    }
    say('\n' + voice_.line(msg::drill_result(count, at_once, later)));
  }

 private:
  struct Question {
    const durak::Slip* slip;
    std::size_t number;
    bool missed = false;
  };
  enum class Outcome : std::uint8_t { kRight, kMissed, kSkipped, kQuit };

  void say(const std::string& lines) { session_.output().write(voice_.with_red_suits(lines)); }

  Outcome ask(const durak::Slip& slip) {
    const durak::View& view = slip.decision.view();
    durak::Names names = slip.names;
    // He need not have played against faceup.
    if (names.empty()) {
      for (const auto* const name : {&msg::review_you, &msg::drill_opponent})
        names.add(voice_.say((*name)()));
    }
    say(table_text(view, names, true, voice_));
    while (std::optional<std::string_view> line = keyboard_.next_line()) {
      const std::optional<Word> word = take_command(*line);
      if (word == Word::kQuit) break;
      if (word == Word::kSkip) return Outcome::kSkipped;
      if (word == Word::kShow || word == Word::kHint || word == Word::kWhy)
        return tell_answer(slip, msg::drill_shown());
      try {
        if (!word && !line->empty()) return judge(slip, api::read_typed_move(*line, view));
        say(word == Word::kCards ? unseen_text(view, voice_) : voice_.line(msg::drill_help()));
      } catch (const core::InputError& error) {
        say(session_.say(error.written_in(voice_.style())) + '\n');
      }
    }
    return Outcome::kQuit;
  }

  // The review's own two moves need no second opinion, which might differ from it by noise.
  Outcome judge(const durak::Slip& slip, const std::vector<durak::Move>& steps) {
    const durak::Decision& decision = slip.decision;
    const std::vector<durak::Move> typed = choice_of(decision.view(), steps).steps;
    const auto among = [&typed](const std::vector<durak::Move>& moves) {
      return std::all_of(typed.begin(), typed.end(), [&](const durak::Move& step) {
        return std::find(moves.begin(), moves.end(), step) != moves.end();
      });
    };
    const bool is_better = among(decision.better);
    if (!is_better && among(decision.choice.steps)) return tell_answer(slip, msg::drill_same_again());
    if (!is_better) {
      const api::GradedMove graded =
          api::grade_move({decision.view(), 0, slip.names}, steps, pupil_.care(), context_.budget({}));
      session_.stop_if_interrupted();
      if (!graded.is_right()) {
        say(voice_.line(msg::drill_wrong(core::whole_percent(graded.verdict.lost()))) +
            comparison_text(graded.choice, graded.verdict, graded.reasons, nullptr, voice_));
        return Outcome::kMissed;
      }
    }
    tell_answer(slip, is_better ? msg::drill_right() : msg::drill_as_good());
    return Outcome::kRight;
  }

  Outcome tell_answer(const durak::Slip& slip, const core::Message& title) {
    const durak::Decision decision = pupil_.explained(slip, context_).decision;
    session_.stop_if_interrupted();
    say(voice_.line(title) + comparison_text(decision.choice, decision, decision.reasons, nullptr, voice_));
    return Outcome::kMissed;
  }

  const api::Pupil& pupil_;
  Session& session_;
  api::Context& context_;
  Voice voice_;
  Keyboard keyboard_;
  std::deque<Question> waiting_;
};

}  // namespace

void run_drill(const api::Pupil& pupil, Session& session, api::Context& context) {
  Drill(pupil, session, context).run();
}

}  // namespace faceup::cli
