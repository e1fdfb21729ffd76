#include "cli/text/game_review_text.hpp"

#include <algorithm>
#include <cmath>

#include "cli/text/chance_chart.hpp"
#include "cli/text/columns.hpp"
#include "cli/text/durak_text.hpp"
#include "cli/text/score_sheet.hpp"
#include "durak/notation/seat_names.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/reviews.hpp"
#include "text/utf8.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;
using core::Message;
using durak::Decision, durak::GameReview, durak::Scores, durak::Seat, durak::Tally;

constexpr std::size_t kCostliestShown = 5;

std::string whole_percent(double share) { return std::to_string(std::lround(100 * share)) + '%'; }

std::string signed_percent(double share) {
  const long points = std::lround(100 * share);
  return std::string(points > 0 ? "+" : "") + std::to_string(points) + '%';
}

core::Argument name_of(Seat player, const durak::Record& record, ReviewAudience audience) {
  if (player != audience.player && !record.names().empty()) return record.names()[player];
  if (audience.player) return player == audience.player ? msg::review_you() : msg::review_faceup();
  return player == 0 ? msg::label_first_player() : msg::label_second_player();
}

// A round to a line, as far as they fit, so that the whole game takes one screen.
std::string moves_text(const durak::Record& record, Voice voice) {
  constexpr std::size_t kWidth = 76;
  std::vector<Row> rows;
  durak::Replay replay = record.start;
  std::size_t moves = 0, rounds = 0;
  for (const durak::Entry& entry : record.entries) {
    std::string text = entry_text(record, replay, entry, voice.style());
    if (entry.is_move()) text.insert(0, std::to_string(++moves) + ". ");
    if (entry.is_move() && (rows.empty() || replay.state().between_rounds())) {
      rows.push_back({voice.say(msg::round_number(++rounds)), text});
      if (record.names().empty())
        rows.back().insert(rows.back().begin() + 1, voice.say(player_name(entry.seat)));
    } else if (core::count_characters(rows.back().back() + text) > kWidth) {
      rows.emplace_back(rows.back().size()).back() = text;
    } else {
      rows.back().back() += "  " + text;
    }
    replay.apply(entry);
  }
  return rows.empty() ? "" : voice.line(msg::title_game()) + columns(rows, "  ") + '\n';
}

// The record, so that the report reads back.
std::string record_text(const durak::Record& record, Voice voice) {
  std::string text = columns({{voice.say(msg::label_position()), first_line(record, voice.style())},
                              {voice.say(msg::label_rules()), voice.say(described(record.rules()))}});
  if (const std::optional<Seat> you = record.person) {
    text += "# you: " + (record.names().empty() ? player_name(*you).english() : record.names()[*you]) + '\n';
  }
  return text + '\n' + moves_text(record, voice);
}

std::string decision_text(const Decision& decision, const core::api::ReviewedGame& game,
                          ReviewAudience audience, Voice voice) {
  constexpr std::array kWords{&msg::grade_inaccuracy, &msg::grade_mistake, &msg::grade_blunder};
  const durak::Grade grade = decision.grade().value_or(durak::Grade::kInaccuracy);
  const std::string word = voice.paint(voice.say((*kWords.at(static_cast<std::size_t>(grade)))()),
                                       grade == durak::Grade::kInaccuracy ? Ink::kYellow : Ink::kRed);
  const auto& title = decision.exact ? msg::review_choice_proved : msg::review_choice;
  const durak::Remarks remarks = remarks_on(decision, game.review);
  std::vector<Row> rows{
      {voice.say(msg::label_position()),
       short_view_line(decision.view, game.record.names().from_seat(decision.player), voice.style())}};
  const auto add = [&](const Message& label, const durak::Move& move, double score,
                       const std::optional<Message>& remark) {
    rows.push_back({voice.say(label), to_text(move, decision.view.taking, voice.style()) + "  (" +
                                          score_text(score, decision.exact, voice) + ')'});
    if (remark) rows.push_back({"", "  " + voice.say(*remark)});
  };
  add(msg::label_played(), decision.move, decision.score, remarks.played);
  add(msg::label_better(), decision.best, decision.best_score, remarks.best);
  return voice.line(title(name_of(decision.player, game.record, audience), decision.number, word,
                          whole_percent(decision.lost()))) +
         columns(rows, "  ") + '\n';
}

std::string costliest_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const GameReview& review = game.review;
  std::vector<const Decision*> costliest = review.costliest();
  std::erase_if(costliest, [&](const Decision* decision) {
    return audience.player.value_or(decision->player) != decision->player;
  });
  if (costliest.empty()) return review.complete ? voice.line(msg::review_no_costly_choice()) + '\n' : "";
  const std::size_t shown =
      audience.every_choice ? costliest.size() : std::min(costliest.size(), kCostliestShown);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) text += decision_text(*costliest[i], game, audience, voice);
  if (shown < costliest.size()) text += voice.line(msg::review_more_choices(costliest.size() - shown)) + '\n';
  return text;
}

Row tally_heading(Voice voice) {
  return {"",
          voice.say(msg::review_column_choices()),
          voice.say(msg::review_column_inaccuracies()),
          voice.say(msg::review_column_mistakes()),
          voice.say(msg::review_column_blunders()),
          voice.say(msg::review_column_lost()),
          voice.say(msg::review_column_luck())};
}

// Counts are totals, and chances are those of an average game.
Row tally_row(const core::Argument& name, const Tally& tally, int games, Voice voice) {
  Row row{name.in(voice.language, voice.style()), std::to_string(tally.decisions)};
  for (const int count : tally.graded) row.push_back(std::to_string(count));
  row.push_back(whole_percent(tally.lost / games));
  row.push_back(signed_percent(tally.luck / games));
  return row;
}

std::string tally_table(const std::vector<Row>& rows) {
  return columns(
      "<>>>>>>", [&rows](const RowSink& sink) { std::for_each(rows.begin(), rows.end(), sink); }, "  ");
}

std::string totals_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  std::vector<Row> rows{tally_heading(voice)};
  for (Seat player = 0; player < game.record.rules().players; ++player) {
    if (!game.record.start.shows_hand_of(player)) continue;
    rows.push_back(tally_row(name_of(player, game.record, audience), game.review.tally(player), 1, voice));
  }
  const Message of_two = game.record.start.recorder() ? msg::review_luck_of_seat() : msg::review_luck();
  return voice.line(game.record.rules().players > 2 ? msg::review_luck_at_table() : of_two) +
         tally_table(rows);
}

// If the end was known, and the loser could do nothing about it from then on.
std::string sealed_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const std::vector<durak::Chance>& chances = game.review.chances;
  const double result = chances.back().score;
  std::size_t first = chances.size();
  while (first > 0 && chances[first - 1].exact && chances[first - 1].score == result) --first;
  const bool came_by_a_mistake = first > 0 && chances[first - 1].exact;
  if (first + 1 >= chances.size() || result == 0.5 || came_by_a_mistake) return "";
  // At a table he may be safe long before anybody else is lost.
  if (result != 0 && game.record.rules().players > 2) return "";
  return voice.line(
      msg::review_sealed(name_of(result == 1 ? 1 : game.review.charted, game.record, audience), first + 1));
}

std::string result_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const std::size_t moves = game.review.chances.size() - 1;
  const std::optional<Scores> scores = game.record.last().state().scores();
  if (!scores) return voice.line(msg::review_unfinished(moves));
  if (game.record.rules().players > 2) return voice.line(fools_notice(*scores, game.record.names(), moves));
  if (scores->front() == 0.5) return voice.line(msg::review_drawn(moves));
  return voice.line(msg::review_won(name_of(scores->front() == 1 ? 0 : 1, game.record, audience), moves));
}

std::string whole_game_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const GameReview& review = game.review;
  // One who has just played the game needs no record of it.
  std::string text = audience.player ? "" : record_text(game.record, voice);
  text += voice.line(msg::review_with_hidden_cards()) + '\n' + costliest_text(game, audience, voice) +
          totals_text(game, audience, voice);
  if (review.chances.size() > 1) {
    const Seat side = game.record.rules().players > 2
                          ? review.charted
                          : audience.player.value_or(person_of(game.record).value_or(0));
    text += '\n' + voice.line(msg::review_chart(name_of(side, game.record, audience))) +
            chance_chart(review.chances, side != review.charted);
  }
  text += '\n' + result_text(game, audience, voice) + sealed_text(game, audience, voice);
  if (!review.complete) text += voice.line(msg::review_incomplete());
  return voice.with_red_suits(text);
}

}  // namespace

std::string score_text(double score, bool exact, Voice voice) {
  if (!exact) return "≈ " + whole_percent(std::clamp(score, 0.01, 0.99));
  if (score == 0.5) return voice.say(msg::fate_draw());
  return voice.say(score == 1 ? msg::fate_win() : msg::fate_loss());
}

Message fools_notice(const Scores& scores, const durak::Names& names, std::size_t moves) {
  std::vector<core::Argument> fools;
  for (Seat seat = 0; seat < durak::kMostPlayers; ++seat) {
    if (scores.at(seat) < 1) fools.emplace_back(names[seat]);
  }
  return (fools.size() == 1 ? msg::review_fool : msg::review_fools)(joined(fools, ", "), moves);
}

std::string reviewed_game_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  return is_whole_game(game.record) ? whole_game_text(game, audience, voice)
                                    : review_text(game.review, game.record, voice);
}

void ReviewSummary::add(const core::api::ReviewedGame& game) {
  ++games_;
  const std::optional<Seat> person = person_of(game.record);
  if (person) {
    const std::optional<Scores> scores = game.record.last().state().scores();
    ++results_.at(!scores ? 3 : scores->at(*person) == 1 ? 0 : scores->at(*person) == 0 ? 1 : 2);
  }
  if (!is_whole_game(game.record)) {
    ++endgames_;
    endgame_mistakes_ += game.review.open.mistakes.size();
  } else if (person) {
    ++whole_games_;
    tally_ += game.review.tally(*person);
  } else {
    ++unmarked_;
  }
}

std::string ReviewSummary::text(Voice voice) const {
  if (games_ < 2) return "";
  std::string text = '\n' + voice.line(msg::summary_title(games_));
  const auto add = [&](const Message& message) { text += "  " + voice.line(message); };
  if (results_ != decltype(results_){})
    add(msg::summary_results(results_[0], results_[1], results_[2], results_[3]));
  if (endgames_ > 0) add(msg::summary_endgames(endgames_, endgame_mistakes_));
  if (whole_games_ > 0) {
    text += tally_table({tally_heading(voice), tally_row(msg::review_you(), tally_, whole_games_, voice)});
    add(msg::summary_averages());
  }
  if (unmarked_ > 0) add(msg::summary_unmarked(unmarked_));
  return text;
}

}  // namespace faceup::cli
