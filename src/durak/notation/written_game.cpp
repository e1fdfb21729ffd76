#include "durak/notation/written_game.hpp"

#include <utility>

#include "durak/notation/report_lines.hpp"
#include "durak/notation/written_move.hpp"
#include "durak/notation/written_position.hpp"
#include "messages/notation.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {

namespace {

// Who the comment of `line` says that the user is.
std::optional<std::string_view> noted_person(std::string_view line) {
  static const Vocabulary kYou{"you вы siz"};
  take_until(line, '#');
  while (!line.empty()) {
    std::string_view comment = trim(take_until(line, '#'));
    if (comment.starts_with("faceup durak play")) {
      while (!comment.empty() && take_word(comment) != "--side") {
      }
      return take_word(comment);
    }
    if (kYou.has(take_token(comment)) && take_token(comment) == ":") return trim(comment);
  }
  return std::nullopt;
}

}  // namespace

WrittenGame game_of(NotedLine line, std::size_t line_number, std::size_t moves) {
  WrittenGame game{{}, line.rules.value_or(RuleChoice{})};
  game.lines.push_back({std::move(line.text), line_number});
  for (std::size_t i = 0; i < moves; ++i)
    game.lines.push_back({std::move(line.link.moves[i]), line_number, true});
  return game;
}

std::optional<WrittenGame> GameSplitter::next() {
  while (const std::optional<std::string_view> line = lines_.next()) {
    if (std::optional<WrittenGame> finished = feed(*line)) return finished;
  }
  return finish();
}

std::optional<WrittenGame> GameSplitter::finish() {
  if (!game_ && pending_fault_) game_.emplace();
  if (!game_) return std::nullopt;
  if (pending_fault_) fail(*std::exchange(pending_fault_, {}));
  if (game_->person.empty()) game_->person = std::exchange(pending_person_, {});
  // Rules at the end of a single game can only be its own.
  const std::optional<RuleChoice> rules = games_ == 1 ? standing_.take_unheeded() : std::nullopt;
  if (rules) game_->rules = rules->over(game_->rules);
  try {
    standing_.finish();
  } catch (const InputError& error) {
    fail(error);
  }
  return std::exchange(game_, std::nullopt);
}

// Returns the game that `line` ends.
std::optional<WrittenGame> GameSplitter::feed(std::string_view line) {
  if (is_commentary(line)) return std::nullopt;
  after_gap_ = after_gap_ || trim(line).empty();
  NotedLine noted;
  try {
    noted = read_noted_line(line);
  } catch (const InputError& error) {
    std::string_view comment = line;
    const std::string_view before = take_until(comment, '#');
    if (is_only_a_note(line)) {
      if (!pending_fault_) pending_fault_ = error.at_line(lines_.line_number());
    } else if (!game_ || looks_like_position(before) || is_link(before, comment)) {
      return begin_game({.fault = error.at_line(lines_.line_number())});
    } else {
      fail(error);
    }
    return std::nullopt;
  }

  std::optional<WrittenGame> finished;
  if (!has_token(noted.text)) {
    if (noted.rules) note_rules(*noted.rules, line);
  } else if (game_ && !looks_like_position(noted.text)) {
    add_moves(std::move(noted));
  } else {
    const std::size_t moves = noted.link.moves.size();
    finished = begin_game(game_of(std::move(noted), lines_.line_number(), moves));
  }
  note_person(line);
  return finished;
}

void GameSplitter::note_rules(const RuleChoice& rules, std::string_view line) {
  // The `Rules` row of a report stands right under its position.
  if (game_ && game_->lines.size() == 1 && !after_gap_ && !content(line).empty()) {
    game_->rules = rules.over(game_->rules);
    return;
  }
  try {
    standing_.note(rules, line, lines_.line_number());
  } catch (const InputError& error) {
    if (!pending_fault_) pending_fault_ = error;
  }
}

void GameSplitter::note_person(std::string_view line) {
  const std::optional<std::string_view> person = noted_person(line);
  if (!person) return;
  (game_ && game_->person.empty() && !after_gap_ ? game_->person : pending_person_) = *person;
}

std::optional<WrittenGame> GameSplitter::begin_game(WrittenGame game) {
  if (pending_fault_) standing_.spoil(pending_fault_->line());
  std::optional<InputError> fault = std::exchange(pending_fault_, {});
  try {
    game.rules = game.rules.over(standing_.take());
  } catch (const InputError& error) {
    // Its moves cannot be judged without its rules.
    game = {.fault = fault.value_or(error.at_line(lines_.line_number()))};
  }
  game.person = std::exchange(pending_person_, {});
  ++games_;
  bytes_ = 0;
  after_gap_ = false;
  return std::exchange(game_, std::move(game));
}

void GameSplitter::add_moves(NotedLine line) {
  if (!game_ || is_round_heading(line.text)) return;
  for (const std::optional<RuleChoice>& rules : {standing_.take_unheeded(), line.rules}) {
    if (rules) game_->rules = rules->over(game_->rules);
  }
  if (pending_fault_) fail(*std::exchange(pending_fault_, {}));
  if (!pending_person_.empty()) game_->person = std::exchange(pending_person_, {});
  after_gap_ = false;
  bytes_ += line.text.size();
  // A line that names drawn cards is no move, so there may be more lines than moves.
  if (game_->lines.size() > 2 * WrittenGame::kMostMoves || bytes_ > kMaxLineBytes) {
    fail(InputError(msg::record_too_long(WrittenGame::kMostMoves)));
  }
  if (!game_->fault) game_->lines.push_back({std::move(line.text), lines_.line_number()});
}

void GameSplitter::fail(const InputError& error) {
  if (game_ && !game_->fault) game_->fault = error.line() != 0 ? error : error.at_line(lines_.line_number());
}

bool GameSplitter::is_commentary(std::string_view line) {
  if (in_aside_ && line.starts_with("  ")) return true;
  const ReportLine kind = kind_of_report_line(line);
  in_aside_ = game_ && kind == ReportLine::kTitleOfAside;
  return game_ ? kind != ReportLine::kNone : kind == ReportLine::kTitleOfGame;
}

}  // namespace faceup::core::durak
