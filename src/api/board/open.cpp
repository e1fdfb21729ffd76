#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "api/durak/game_options.hpp"
#include "api/operation.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/play/notation/game_record.hpp"

namespace faceup::core::api {
namespace {

using durak::Problem, durak::ProblemReader, durak::RuleChoice;

constexpr Option kText{"text", "TEXT", "Positions, views, contest deals or records"};
constexpr Option kPasted{"pasted", "", "Rules that the text brings along go before the options"};

Answer opened(const std::string& record, int skipped) {
  return {Json::object().add("record", record).add("skipped", skipped)};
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
  return opened(record_text(durak::Record{.start = first.value().position, .rules = first->rules}),
                count - 1);
}

Answer answer_open(const Arguments& arguments, Context& /*context*/) {
  const std::string_view text = arguments.required(kText);
  const RuleChoice choice = read_game_rule_choice(arguments);
  const bool pasted = arguments.flag(kPasted);
  if (is_contest_input(text)) return open_deals(text, pasted ? RuleChoice{} : choice);

  LineReader lines(text);
  durak::GameSplitter games(lines);
  const std::optional<durak::WrittenGame> first = games.next();
  // The reader of one game has the words for a text with none.
  const durak::GameRecord record =
      first ? game_record_of(*first, pasted && first->rules.set ? RuleChoice{} : choice)
            : read_game_record(text, choice);
  int skipped = 0;
  while (games.next()) ++skipped;
  return opened(record_text(record), skipped);
}

}  // namespace

Operation board_open() {
  return {.name = "board.open",
          .summary = "Write the first game of a text as a clean record, and count the others",
          .input = kText,
          .options = OptionList{kPasted} + game_rule_options(),
          .run = answer_open};
}

}  // namespace faceup::core::api
