#include "durak/notation/record.hpp"

#include <utility>

#include "durak/notation/game_rule_names.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "messages/notation.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

class RecordBuilder {
 public:
  explicit RecordBuilder(const RuleChoice& choice) : pack_(choice.pack) {
    record_.rules = choice.over(kClassicSet);
    record_.first_limit = choice.first_limit;
  }

  void add_position(std::string_view line) {
    position_ = record_.start = read_position(line, record_.rules.rules, reader_, record_.gone);
    record_.pack = pack_.value_or(pack_of(position_.cards() | record_.gone));
  }

  void add_moves(std::string_view line) {
    while (has_token(line)) add(take_move(line, reader_));
  }

  [[nodiscard]] CardStyle style() const { return reader_.style(); }
  Record finish() { return std::move(record_); }

 private:
  void add(const WrittenMove& move) {
    const bool round_may_end = !position_.table.empty() && position_.to_move() == Role::kAttacker;
    if (round_may_end && (!move.verb || move.verb == Verb::kLead))
      add({{Move{Verb::kDone}}, true}, move.text);
    if (move.verb) {
      add({steps_of(move, position_)}, move.text);
    } else if (const CardSet strangers = move.cards() - just_drawn_; !strangers.empty()) {
      // The stock is known, so naming what was drawn can only confirm it.
      throw InputError(msg::not_drawn(quote(move.text), shown(strangers)));
    }
  }

  void add(PlayedMove move, std::string_view text) {
    if (record_.moves.size() == Record::kMostMoves)
      throw InputError(msg::record_too_long(Record::kMostMoves));
    const CardSet stock = position_.stock.cards();
    const Rules rules = record_.game_rules().in_force(position_);
    for (const Move& step : move.steps) position_ = play_checked(position_, rules, step, text);
    just_drawn_ = stock - position_.stock.cards();
    record_.moves.push_back(std::move(move));
  }

  std::optional<int> pack_;
  CardReader reader_;
  Position position_;
  CardSet just_drawn_;
  Record record_;
};

}  // namespace

Position Record::last_position() const {
  Position position = start;
  for (const PlayedMove& move : moves) {
    for (const Move& step : move.steps) position = play(position, rules.rules, step);
  }
  return position;
}

Record record_of(const WrittenGame& game, const RuleChoice& choice) {
  RecordBuilder builder(choice.over(game.rules));
  for (const WrittenGame::Line& line : game.lines) {
    try {
      if (&line == &game.lines.front()) {
        builder.add_position(line.text);
      } else {
        builder.add_moves(line.text);
      }
    } catch (const InputError& error) {
      throw error.at_line(line.number).written_in(builder.style());
    }
  }
  if (game.fault) throw InputError(*game.fault);
  return builder.finish();
}

void refuse_another_game(GameSplitter& games) {
  const std::optional<WrittenGame> more = games.next();
  if (!more) return;
  if (more->fault && more->lines.empty()) throw InputError(*more->fault);
  throw InputError(msg::second_game(quote(more->lines.front().text)), more->lines.front().number);
}

Record read_record(std::string_view text, const RuleChoice& choice) {
  LineReader lines(text);
  GameSplitter games(lines);
  const std::optional<WrittenGame> game = games.next();
  if (!game) throw InputError(msg::empty_record(), 1);
  Record record = record_of(*game, choice);
  refuse_another_game(games);
  return record;
}

Record read_record(std::string_view text, const Rules& rules) {
  return read_record(text, RuleChoice::exactly(rules));
}

std::string record_text(const Record& record, CardStyle style) {
  std::string text = annotated_text(record.start, record.rules, record.gone, style) + '\n';
  for (const PlayedMove& move : record.moves) text += to_text(move.steps, style) + '\n';
  return text;
}

}  // namespace faceup::core::durak
