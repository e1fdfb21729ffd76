#include "cli/games/dialogue.hpp"

#include <unistd.h>

#include <array>
#include <utility>

#include "api/games/game_options.hpp"
#include "cards/reader.hpp"
#include "cli/system/shell_words.hpp"
#include "cli/system/signals.hpp"
#include "cli/text/game_review_text.hpp"
#include "cli/text/table_text.hpp"
#include "durak/notation/print.hpp"
#include "messages/commands.hpp"
#include "messages/hints.hpp"
#include "messages/sitting.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

// About a second: a person is waiting.
constexpr std::uint64_t kHintNodes = 1'000'000;

constexpr std::array kHelpLines{&msg::play_help_cards, &msg::play_help_several, &msg::play_help_moves,
                                &msg::play_help_aids, &msg::play_help_others};

enum class Word : std::uint8_t { kHint, kUndo, kCards, kSave, kReview, kHelp, kQuit, kYes, kNo, kSkip };

// Removes the command that begins `line`, if one does. No short form may be a rank.
std::optional<Word> take_command(std::string_view& line) {
  static const core::Vocabulary kWords{"hint h ? подсказка совет п ipucu",
                                       "undo u back takeback take_back назад отмена н geri",
                                       "cards unseen карты kartlar",
                                       "save сохрани||ть saxla",
                                       "review разбор təhlil",
                                       "help помощь справка kömək",
                                       "quit exit выход выйти çıx",
                                       "yes y да bəli hə",
                                       "no n нет xeyr yox",
                                       "skip end пропусти||ть конец keç son"};
  if (core::starts_with_card(line)) return std::nullopt;
  const std::optional<int> word = kWords.take(line);
  return word ? std::optional(static_cast<Word>(*word)) : std::nullopt;
}

core::Message result_of(const api::Sitting& sitting) {
  const durak::Scores scores = sitting.result().value();
  const durak::View view = sitting.view();
  const durak::Seat person = sitting.setting().person;
  const double score = scores.at(person);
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

Dialogue::Dialogue(api::Sitting sitting, GameKeeper keeper, const core::engine::Resources& resources,
                   const core::engine::Limits& limits, Session& session)
    : sitting_(std::move(sitting)),
      keeper_(std::move(keeper)),
      session_(session),
      context_(session.context(resources)),
      limits_(limits),
      input_(std::nullopt, session) {}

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
  const bool prompts = isatty(STDIN_FILENO) != 0;
  advance();
  for (bool going = true; going;) {
    if (prompts) say("> ");
    const std::optional<std::string_view> line = input_.lines().next();
    if (!line && prompts) say("\n");
    if (!line && sitting_.person_is_out() && !sitting_.result()) skip_to_end();
    try {
      going = line && obey(core::trim(*line));
    } catch (const core::InputError& slip) {
      say(session_.say(slip.written_in(session_.voice().style())) + '\n');
    }
  }
}

void Dialogue::advance() {
  session_.set_activity(msg::thinking());
  const Voice voice = session_.voice();
  while (!sitting_.result()) {
    if (!play_next(true)) {
      tell_passes();
      return say(table_text(sitting_.view(), sitting_.names(), voice));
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
  if (pass) passes_.push_back(name_in_play(before.mover, names));
  if (!pass || after.between_rounds() || sitting_.result()) tell_passes();
  if (!pass) say(move_text(before, steps, names, voice));
  if (after.between_rounds()) say(round_end_text(before, after, names, voice));
  const bool new_roles = after.between_rounds() || verb == durak::Verb::kTransfer;
  if (new_roles && after.at_table() && !sitting_.result()) say(roles_text(after, names, voice));
}

void Dialogue::tell_passes() {
  if (!passes_.empty()) say(msg::play_passes(joined(std::exchange(passes_, {}), ", ")));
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
  const bool over = sitting_.result().has_value();
  std::string_view rest = line;
  std::optional<Word> word = take_command(rest);
  if (word != Word::kSave && core::has_token(rest)) word.reset();
  const bool watching = !over && sitting_.person_is_out();
  if (over && (line.empty() || word == Word::kYes)) word = Word::kReview;
  if (word == Word::kQuit || (over && word == Word::kNo)) return false;

  if (word == Word::kReview) {
    review();
    return !over;
  }
  if (word == Word::kUndo) {
    take_back();
  } else if (word == Word::kHelp) {
    for (const auto* help : kHelpLines) say((*help)());
  } else if (word == Word::kSave) {
    save_to(core::trim(rest));
  } else if (over) {
    say(msg::play_offer_review());
  } else if (watching && (word == Word::kYes || word == Word::kSkip)) {
    skip_to_end();
  } else if (watching && word != Word::kCards) {
    line.empty() || word == Word::kNo ? advance() : say(msg::play_offer_skip());
  } else if (word == Word::kHint) {
    hint();
  } else if (word == Word::kCards) {
    say(unseen_text(sitting_.view(), session_.voice()));
  } else {
    if (!line.empty()) play(sitting_.read_move(line));
    advance();
  }
  return true;
}

void Dialogue::hint() {
  const api::Advice advice =
      api::advise(api::mover_after(sitting_.record()), api::kAdvisingLevel, sitting_.setting().seed,
                  context_.budget({limits_.seconds, kHintNodes}));
  session_.stop_if_interrupted();
  say(short_advice_text(advice, session_.voice()));
}

void Dialogue::take_back() {
  const std::optional<durak::Entry> undone = sitting_.take_back();
  if (!undone) return say(msg::play_nothing_to_undo());
  keeper_.save(sitting_);
  say(msg::play_undone(to_text(undone->steps, sitting_.view().taking, session_.voice().style())));
  advance();
}

void Dialogue::review() {
  const durak::Seat person = sitting_.setting().person;
  // While the game goes on, the review must know no more than he does. At a table only his own
  // choices are worth the wait.
  const bool in_full = sitting_.result() && !sitting_.view().at_table();
  durak::Record record = in_full ? sitting_.record() : seen_from(sitting_.record(), person);
  session_.set_activity(msg::reviewing());
  const api::ReviewedGame game = api::review(std::move(record), {.limits = limits_}, context_);
  session_.stop_if_interrupted();
  session_.output().write('\n' + reviewed_game_text(game, {.player = person}, session_.voice()));
}

}  // namespace faceup::cli
