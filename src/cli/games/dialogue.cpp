#include "cli/games/dialogue.hpp"

#include <array>
#include <utility>

#include "api/games/typed_move.hpp"
#include "cli/system/shell_words.hpp"
#include "cli/system/signals.hpp"
#include "cli/text/game_review_text.hpp"
#include "cli/text/table_text.hpp"
#include "durak/notation/print.hpp"
#include "messages/hints.hpp"
#include "messages/sitting.hpp"
#include "text/quote.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

constexpr std::array kHelpLines{&msg::play_help_cards, &msg::play_help_several, &msg::play_help_moves,
                                &msg::play_help_aids,  &msg::play_help_coach,   &msg::play_help_record,
                                &msg::play_help_others};

// A line for some moves, with their numbers as the saved file has them.
std::string numbered(const std::string& text, std::size_t first, std::size_t last) {
  return text + "  # " + (first < last ? std::to_string(first) + "–" : "") + std::to_string(last) + '\n';
}

core::Message result_of(const api::Sitting& sitting) {
  const durak::Scores scores = sitting.result().value();
  const durak::View view = sitting.view();
  const durak::Seat person = sitting.setting().person;
  const double score = scores.at(person);
  if (sitting.record().resigned == person) return msg::play_resigned();
  if (!view.at_table())
    return score == 1 ? msg::play_won() : score == 0 ? msg::play_lost() : msg::play_drawn();
  if (score == 0) return msg::play_you_are_fool();
  std::vector<core::Argument> fools;
  for (durak::Seat seat = 0; seat < view.seats(); ++seat) {
    if (scores.at(seat) < 1) fools.push_back(name_in_play(view.counted_from(person, seat), sitting.names()));
  }
  return (fools.size() == 1 ? msg::play_fool : msg::play_fools)(joined(fools, ", "));
}

}  // namespace

Dialogue::Dialogue(api::Sitting sitting, GameKeeper keeper, Aids aids,
                   const core::engine::Resources& resources, const core::engine::Limits& limits,
                   Session& session)
    : sitting_(std::move(sitting)),
      keeper_(std::move(keeper)),
      session_(session),
      context_(session.context(resources)),
      limits_(limits),
      aids_(aids),
      adviser_(sitting_, session, context_, limits_),
      keyboard_(session) {}

void Dialogue::say(const std::string& lines) {
  session_.output().write(session_.voice().with_red_suits(lines));
}

bool Dialogue::run() {
  try {
    converse();
  } catch (...) {
    if (interrupted()) say("\n");
    keeper_.finish(sitting_);
    throw;
  }
  return keeper_.finish(sitting_);
}

void Dialogue::converse() {
  const api::Sitting::Setting& setting = sitting_.setting();
  durak::GameRules rules = sitting_.record().rules();
  rules.lead = durak::FirstLead::kAny;  // who led first needs no telling
  say(msg::play_welcome(setting.level, setting.seed, described(rules)));
  const bool table = sitting_.view().at_table();
  if (table) say(msg::play_your_seat(sitting_.names()[0]));
  say(msg::play_how());
  if (!sitting_.persons_turn()) say("\n");
  if (table && !sitting_.persons_turn() && !sitting_.result())
    say(roles_text(sitting_.view(), sitting_.names(), session_.voice()));
  advance();
  for (bool going = true; going;) {
    const std::optional<std::string_view> line = keyboard_.next_line();
    if (!line && sitting_.person_is_out() && !sitting_.result()) skip_to_end();
    try {
      going = line && obey(*line);
    } catch (const core::InputError& slip) {
      say(session_.say(slip.written_in(session_.voice().style())) + '\n');
    }
  }
}

void Dialogue::advance() {
  adviser_.drop_held_back();
  session_.set_activity(msg::thinking());
  const Voice voice = session_.voice();
  while (!sitting_.result()) {
    if (!play_next(true)) {
      tell_passes();
      return say(table_text(sitting_.view(), sitting_.names(), aids_.counts, voice));
    }
    if (sitting_.person_is_out() && sitting_.view().between_rounds() && !sitting_.result())
      return say(msg::play_offer_skip());
  }
  say('\n' + voice.paint(voice.say(result_of(sitting_)), Ink::kBold) + '\n');
  say(msg::play_offer_review());
}

void Dialogue::skip_to_end() {
  session_.set_activity(msg::thinking());
  while (!sitting_.result()) play_next(false);
  advance();
}

bool Dialogue::play_next(bool aloud) {
  durak::Budget budget = context_.budget(limits_);
  const std::optional<durak::Move> move = sitting_.next_move(budget);
  session_.stop_if_interrupted();
  if (move) play({*move}, aloud);
  return move.has_value();
}

void Dialogue::play(const std::vector<durak::Move>& steps, bool aloud) {
  const durak::View before = sitting_.view();
  sitting_.play(steps);
  keeper_.save(sitting_);
  if (aloud) tell(before, steps);
}

// A table's passes share a line, since they are most of its moves.
void Dialogue::tell(const durak::View& before, const std::vector<durak::Move>& steps) {
  const durak::View after = sitting_.view();
  const durak::Names names = sitting_.names();
  const Voice voice = session_.voice();
  const durak::Verb verb = steps.front().verb;
  const bool pass = verb == durak::Verb::kDone && before.at_table();
  const std::size_t number = sitting_.record().entries.size();
  if (pass) {
    passes_.push_back(name_in_play(before.mover, names));
    last_pass_ = number;
  }
  if (!pass || after.between_rounds() || sitting_.result()) tell_passes();
  if (!pass) say(numbered(move_text(before, steps, names, voice), number, number));
  if (after.between_rounds()) say(round_end_text(before, after, names, voice));
  const bool new_roles = after.between_rounds() || verb == durak::Verb::kTransfer;
  if (new_roles && after.at_table() && !sitting_.result()) say(roles_text(after, names, voice));
}

void Dialogue::tell_passes() {
  if (passes_.empty()) return;
  const std::size_t first = last_pass_ + 1 - passes_.size();
  say(numbered(session_.say(msg::play_passes(joined(std::exchange(passes_, {}), ", "))), first, last_pass_));
}

void Dialogue::save_to(std::string_view typed) {
  const std::string path = typed_path(typed);
  if (path.empty()) throw core::InputError(msg::play_save_needs_name());
  WholeFile file(path);
  if (file.is_stream()) return keeper_.send(file, sitting_);
  keeper_.keep_in(std::move(file), GameFile::Holds::kAnother, sitting_);
  session_.output().write(session_.voice().line(msg::play_saved(pasteable_path(path))));
}

bool Dialogue::obey(std::string_view line) {
  const bool over = sitting_.result().has_value(), watching = !over && sitting_.person_is_out();
  std::string_view rest = line;
  std::optional<Word> word = take_command(rest);
  if (over && (line.empty() || word == Word::kYes)) word = reviewed_ ? Word::kQuit : Word::kReview;
  if (word == Word::kQuit || (over && word == Word::kNo)) return false;

  if (word == Word::kReview) return review();
  if (word && obey_anytime(*word, rest)) return true;
  if (over) {
    say(reviewed_ ? msg::play_offer_from() : msg::play_offer_review());
  } else if (watching && (word == Word::kYes || word == Word::kSkip)) {
    skip_to_end();
  } else if (word == Word::kCards) {
    say(unseen_text(sitting_.view(), session_.voice()));
  } else if (watching) {
    line.empty() || word == Word::kNo ? advance() : say(msg::play_offer_skip());
  } else {
    obey_in_turn(word, word == Word::kWhy ? rest : line);
  }
  return true;
}

// A script's game ends with its review.
bool Dialogue::review() {
  session_.output().write(adviser_.review());
  reviewed_ = sitting_.result().has_value();
  if (reviewed_ && keyboard_.is_terminal()) say(msg::play_offer_from());
  return !reviewed_ || keyboard_.is_terminal();
}

bool Dialogue::obey_anytime(Word word, std::string_view rest) {
  const durak::Seat person = sitting_.setting().person;
  if (word == Word::kUndo) {
    take_back();
  } else if (word == Word::kFrom) {
    go_back(rest);
  } else if (word == Word::kHelp) {
    for (const auto* help : kHelpLines) say((*help)());
  } else if (word == Word::kSave) {
    save_to(rest);
  } else if (word == Word::kMoves) {
    const std::string text =
        moves_text(seen_from(sitting_.record(), person), {.player = person}, session_.voice());
    text.empty() ? say(msg::play_no_moves()) : say(text);
  } else if (word == Word::kTutor) {
    switch_tutor(rest);
  } else if (word == Word::kHide || word == Word::kShow) {
    aids_.counts = word == Word::kShow;
    say(aids_.counts ? msg::play_counting() : msg::play_not_counting());
  } else {
    return false;
  }
  return true;
}

void Dialogue::obey_in_turn(std::optional<Word> word, std::string_view rest) {
  const std::optional<std::vector<durak::Move>> held_back = adviser_.held_back();
  if (word == Word::kHint) {
    say(adviser_.hint(false, aids_.counts));
  } else if (word == Word::kWhy) {
    say(!rest.empty() ? adviser_.why_not(rest)
        : held_back   ? adviser_.why_held_back()
                      : adviser_.hint(true, aids_.counts));
  } else if (word == Word::kResign) {
    sitting_.resign();
    keeper_.save(sitting_);
    advance();
  } else if (held_back && word == Word::kYes) {
    try_move(*held_back);
  } else if (rest.empty() || (held_back && word == Word::kNo)) {
    advance();
  } else {
    try_move(api::read_typed_move(rest, sitting_.view()));
  }
}

// The tutor warns of a move once.
void Dialogue::try_move(const std::vector<durak::Move>& steps) {
  if (aids_.tutor && adviser_.held_back() != steps) {
    if (const std::optional<std::string> warning = adviser_.warning(steps)) return say(*warning);
  }
  play(steps);
  advance();
}

void Dialogue::switch_tutor(std::string_view typed) {
  static const core::Vocabulary kStates{"off no выкл нет yox xeyr", "on yes вкл да bəli hə"};
  const std::optional<int> state = typed.empty() ? int{!aids_.tutor} : kStates.find(typed);
  if (!state) throw core::InputError(msg::play_not_understood(core::quote(typed)));
  aids_.tutor = state == 1;
  say(aids_.tutor ? msg::play_tutor_on() : msg::play_tutor_off());
}

void Dialogue::take_back() {
  if (sitting_.withdraw_resignation()) {
    reviewed_ = false;
    keeper_.save(sitting_);
    return advance();
  }
  const std::optional<durak::Entry> undone = sitting_.take_back();
  undone ? tell_undone(*undone) : say(msg::play_nothing_to_undo());
}

void Dialogue::go_back(std::string_view typed) {
  const std::optional<std::uint64_t> number = core::parse_whole_number(typed);
  if (!number) throw core::InputError(msg::play_from_needs_number());
  tell_undone(sitting_.go_back_to(*number));
}

void Dialogue::tell_undone(const durak::Entry& undone) {
  reviewed_ = false;
  keeper_.save(sitting_);
  say(msg::play_undone(to_text(undone.steps, sitting_.view().taking, session_.voice().style())));
  advance();
}

}  // namespace faceup::cli
