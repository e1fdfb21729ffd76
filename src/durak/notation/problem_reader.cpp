#include "durak/notation/problem_reader.hpp"
#include "durak/notation/state_text.hpp"

#include <utility>

#include "durak/notation/read.hpp"
#include "durak/notation/record.hpp"
#include "durak/notation/rule_names.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

bool is_position(std::string_view line) { return line.find_first_of(":/|") != std::string_view::npos; }

bool begins_deal(std::string_view line) {
  return !is_position(line) && is_digits(take_token(line)) && is_digits(take_token(line));
}

// Whether the hands of a deal are left to the next two lines.
bool is_head_alone(std::string_view line) {
  take_word(line);
  take_word(line);
  return !take_word(line).empty() && take_word(line).empty();
}

// `cards` are all that the text names.
void refuse_changing_rules(const Position& position, CardSet cards, const RuleChoice& choice,
                           GameRules rules) {
  if (rules == rules.of_positions()) return;
  rules.pack = pack_of(cards, choice);
  const GameState state(position, rules);
  if (rules.players > 2 && !position.stock.empty())
    throw InputError(
        msg::impossible_position(quote(to_text(position)), msg::out_with_stock(2, rules.players)));
  if (state.duel()) return;
  const int limit = state.rules_in_force().limit;
  throw InputError(limit == rules.first_limit ? msg::first_limit_in_force(limit_text(limit))
                                              : msg::first_round_in_force());
}

// A link stands for the position that the board shows.
Problem problem_of(NotedLine line, std::size_t line_number, const RuleChoice& given) {
  const RuleChoice choice = given.over(line.rules.value_or(RuleChoice{}));
  Problem problem{{}, choice.over(kClassicSet).of_positions(), false};
  CardReader reader;
  // A table's link may have come to its last two players.
  if (const std::size_t moves = line.link.shown; moves > 0 && choice.over(kClassicSet).players > 2) {
    const Record record = record_of(game_of(std::move(line), line_number, moves), given);
    const Replay last = record.last();
    if (last.state().scores()) throw InputError(msg::link_game_over());
    line = {to_text(last.state(), record.names(), {last.hidden()})};
  }
  try {
    problem.position = read_position(line.text, problem.rules, reader, problem.gone);
  } catch (const InputError& error) {
    throw error.at_line(line_number).written_in(reader.style());
  }
  const CardSet cards = problem.position.cards() | problem.gone;
  if (const std::size_t moves = line.link.shown; moves > 0) {
    const Replay last = record_of(game_of(std::move(line), line_number, moves), given).last();
    if (last.state().scores()) throw InputError(msg::link_game_over());
    problem.position = last.state().position();
    problem.gone = cards - problem.position.cards();
  }
  refuse_changing_rules(problem.position, cards, choice, game_rules_of(choice));
  return problem;
}

}  // namespace

std::optional<ProblemReader::Item> ProblemReader::next() {
  for (;;) {
    std::optional<PositionLines::Item> line = std::exchange(unread_, {});
    if (!line) line = lines_.next();
    if (const auto* error = line ? std::get_if<InputError>(&*line) : nullptr) {
      // The line may have belonged to a deal, whose rest is no new fault.
      hands_to_skip_ = error->code() == msg::rules_without_position.entry.code ? 0 : 2;
      if (hands_to_skip_ > 0) deals_ = {};
      return *error;
    }
    try {
      if (!line) {
        deals_.finish();
        return std::nullopt;
      }
      if (std::optional<Problem> problem = feed(std::get<NotedLine>(std::move(*line)))) return *problem;
    } catch (const InputError& error) {
      return error.line() != 0 ? error : error.at_line(lines_.line_number());
    }
  }
}

std::optional<Problem> ProblemReader::feed(NotedLine line) {
  const bool only_deals = formats_ == Formats::kContestDeals;
  const bool new_deal = only_deals ? deals_.lines_missing() == 0 : begins_deal(line.text);
  const bool new_problem = new_deal || (!only_deals && is_position(line.text));
  if (deals_.lines_missing() > 0 && new_problem) {
    unread_ = std::move(line);
    deals_ = {};
    throw InputError(msg::deal_without_hands(), deal_line_number_);
  }
  if (!new_problem && hands_to_skip_ > 0) {
    --hands_to_skip_;
    return std::nullopt;
  }
  if (deals_.lines_missing() == 0) {
    hands_to_skip_ = new_deal && is_head_alone(line.text) ? 2 : 0;
    noted_ = lines_.standing().take();
  }
  if (line.rules) noted_ = line.rules->over(noted_);
  if (new_deal || deals_.lines_missing() > 0) return feed_deal(line.text);
  line.rules = noted_;
  return problem_of(std::move(line), lines_.line_number(), choice_);
}

std::optional<Problem> ProblemReader::feed_deal(std::string_view line) {
  // Should this line be bad, the rest of its deal is no new fault.
  if (deals_.lines_missing() > 0) hands_to_skip_ = deals_.lines_missing() - 1;
  if (deals_.lines_missing() == 0) deal_line_number_ = lines_.line_number();
  const std::optional<Position> deal = deals_.feed(line, lines_.line_number());
  hands_to_skip_ = 0;
  if (!deal) return std::nullopt;
  const RuleChoice choice = choice_.over(noted_);
  const GameRules rules = choice.over(kContestSet);
  refuse_changing_rules(*deal, deal->cards(), choice, rules);
  return Problem{*deal, rules.of_positions(), true};
}

Problem read_problem(std::string_view text, const RuleChoice& choice) {
  // With only one problem, a note of rules is about it wherever it stands.
  RuleChoice noted;
  std::string said;
  for (LineReader notes(text); const std::optional<std::string_view> line = notes.next(); said += '\n') {
    if (!is_only_a_note(*line)) {
      said += *line;
    } else if (const auto rules =
                   at_line(notes.line_number(), [&] { return read_noted_line(*line).rules; })) {
      noted = rules->over(noted);
    }
  }
  LineReader lines(said);
  ProblemReader reader(lines, choice);
  reader.assume(noted);
  const std::optional<ProblemReader::Item> item = reader.next();
  if (!item) throw InputError(msg::missing_position());
  if (const auto* error = std::get_if<InputError>(&*item)) throw *error;
  while (const std::optional<std::string_view> line = lines.next()) {
    const NotedLine more = read_noted_line(*line);
    if (has_token(more.text)) throw InputError(msg::second_position(quote(more.text)), lines.line_number());
  }
  return std::get<Problem>(*item);
}

}  // namespace faceup::core::durak
