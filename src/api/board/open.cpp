#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "api/board/game.hpp"
#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/notation/memory/recall.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/notation/record.hpp"

namespace faceup::core::api {
namespace {

using durak::Problem, durak::ProblemReader, durak::RuleChoice;

constexpr Option kText{"text", "TEXT", "Positions, views, contest deals or records"};
constexpr Option kPasted{"pasted", "", "Rules that the text brings along go before the options"};
constexpr Option kNeeded{"needed", "N", "Which game must read, from 1, or 0 for none (default: 1)"};

Json game_json(std::size_t line, const std::optional<std::string>& record, durak::Seat you = 0) {
  return Json::object().add("line", line).add("record", record).add("you", seat_words()[you]);
}

Answer opened(const Json& games, int skipped) {
  return {Json::object().add("games", games).add("skipped", skipped)};
}

bool is_contest_input(std::string_view text) {
  LineReader lines(text);
  const std::string_view first = lines.next_content().value_or(":");
  return first.front() >= '0' && first.front() <= '9' && first.find_first_of(":/|") == std::string_view::npos;
}

Answer open_deals(std::string_view text, const RuleChoice& choice) {
  LineReader lines(text);
  ProblemReader problems(lines, choice);
  std::optional<Problem> first;
  int count = 0;
  for (; const std::optional<ProblemReader::Item> item = problems.next(); ++count) {
    if (const auto* error = std::get_if<InputError>(&*item)) throw *error;
    if (!first) first = std::get<Problem>(*item);
  }
  const std::string record = annotated_text(first.value().position, first->rules) + '\n';
  return opened(Json::array().push(game_json(1, record)), count - 1);
}

RuleChoice rules_brought_by(const durak::WrittenGame& game, const RuleChoice& choice) {
  return game.rules.set ? RuleChoice{} : game.rules.over(choice);
}

durak::Seat user_of(const durak::Record& record) {
  const durak::Seat unmarked = record.start.state().at_table() ? record.names().seat_zero() : 0;
  return record.person.value_or(person_of(record).value_or(unmarked));
}

Answer answer_open(const Arguments& arguments, Context& /*context*/) {
  const std::string_view text = arguments.required(kText);
  const RuleChoice choice = read_game_rule_choice(arguments);
  const bool pasted = arguments.flag(kPasted);
  if (is_contest_input(text)) return open_deals(text, pasted ? RuleChoice{} : choice);

  const std::uint64_t needed = arguments.whole_number(kNeeded).value_or(1);
  LineReader lines(text);
  durak::GameSplitter splitter(lines);
  Json games = Json::array();
  std::uint64_t count = 0;
  while (const std::optional<durak::WrittenGame> game = splitter.next()) {
    ++count;
    try {
      const auto record = recall_as_written(*game, pasted ? rules_brought_by(*game, choice) : choice);
      games.push(game_json(game->lines.front().number, board_record_text(record), user_of(record)));
    } catch (const InputError& error) {
      if (count == needed) throw;
      games.push(game_json(game->lines.empty() ? error.line() : game->lines.front().number, std::nullopt));
    }
  }
  // The reader of one game has the words for a text with none.
  if (count < needed) read_record(text, choice);
  return opened(games, 0);
}

}  // namespace

Operation board_open() {
  return {.name = "board.open",
          .summary = "Write each game of a text as a clean record; of contest deals, the first",
          .input = kText,
          .options = OptionList{kPasted, kNeeded} + game_rule_options(),
          .run = answer_open};
}

}  // namespace faceup::core::api
