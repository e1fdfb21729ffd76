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

enum class Word : std::uint8_t { kHint, kUndo, kCards, kSave, kReview, kHelp, kQuit, kYes, kNo };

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
                                       "no n нет xeyr yox"};
  if (core::starts_with_card(line)) return std::nullopt;
  const std::optional<int> word = kWords.take(line);
  return word ? std::optional(static_cast<Word>(*word)) : std::nullopt;
}

core::Message result_for(double score) {
  return score == 1 ? msg::play_won() : score == 0 ? msg::play_lost() : msg::play_drawn();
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
  say(msg::play_welcome(setting.level, setting.seed, described(sitting_.record().rules())));
  say(msg::play_how());
  if (!sitting_.persons_turn()) say("\n");
  const bool prompts = isatty(STDIN_FILENO) != 0;
  advance();
  for (bool going = true; going;) {
    if (prompts) say("> ");
    const std::optional<std::string_view> line = input_.lines().next();
    if (!line && prompts) say("\n");
    try {
      going = line && obey(core::trim(*line));
    } catch (const core::InputError& slip) {
      say(session_.say(slip.written_in(session_.voice().style())) + '\n');
    }
  }
}

void Dialogue::advance() {
  session_.set_activity(msg::thinking());
  while (!sitting_.result()) {
    durak::Budget budget = context_.budget(limits_);
    const std::optional<durak::Move> move = sitting_.next_move(budget);
    session_.stop_if_interrupted();
    if (!move) return say(table_text(sitting_.view(), session_.voice()));
    play({*move});
  }
  const Voice voice = session_.voice();
  const double score = sitting_.result().value().at(sitting_.setting().person);
  say('\n' + voice.paint(voice.say(result_for(score)), Ink::kBold) + '\n');
  say(msg::play_offer_review());
}

void Dialogue::play(const std::vector<durak::Move>& steps) {
  const durak::View before = sitting_.view();
  sitting_.play(steps);
  keeper_.save(sitting_);
  say(event_text(before, steps, sitting_.view(), session_.voice()));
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
  // While the game goes on, the review must know no more than he does.
  durak::Record record = sitting_.result() ? sitting_.record() : seen_from(sitting_.record(), person);
  session_.set_activity(msg::reviewing());
  const api::ReviewedGame game = api::review(std::move(record), {.limits = limits_}, context_);
  session_.stop_if_interrupted();
  session_.output().write('\n' + reviewed_game_text(game, {.player = person}, session_.voice()));
}

}  // namespace faceup::cli
