#include "cli/text/game_review_text.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "cli/text/chance_chart.hpp"
#include "cli/text/columns.hpp"
#include "cli/text/durak_text.hpp"
#include "cli/text/score_sheet.hpp"
#include "cli/text/verdict_text.hpp"
#include "durak/notation/seat_names.hpp"
#include "messages/durak.hpp"
#include "messages/reviews.hpp"
#include "text/numbers.hpp"
#include "text/utf8.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;
using core::Message;
using durak::Decision, durak::GameReview, durak::Scores, durak::Seat, durak::Tally;

constexpr std::size_t kCostliestShown = 5;

std::string signed_percent(double share) {
  const long points = std::lround(100 * share);
  return std::string(points > 0 ? "+" : "") + std::to_string(points) + '%';
}

core::Argument name_of(Seat player, const durak::Record& record, ReviewAudience audience) {
  if (player != audience.player && !record.names().empty()) return record.names()[player];
  if (audience.player) return player == audience.player ? msg::review_you() : msg::review_faceup();
  return player == 0 ? msg::label_first_player() : msg::label_second_player();
}

// The record, so that the report reads back.
std::string record_text(const durak::Record& record, Voice voice) {
  std::string text = columns({{voice.say(msg::label_position()), first_line(record, voice.style())},
                              {voice.say(msg::label_rules()), voice.say(described(record.rules()))}});
  if (const std::optional<Seat> you = record.person) {
    text += "# you: " + (record.names().empty() ? player_name(*you).english() : record.names()[*you]) + '\n';
  }
  return text + '\n' + moves_text(record, {}, voice);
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
  for (const Decision* const decision : std::span(costliest).first(shown)) {
    const Seat player = decision->player;
    text += decision_text(*decision, name_of(player, game.record, audience),
                          game.record.names().from_seat(player), voice) +
            '\n';
  }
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
  row.push_back(voice.say(core::whole_percent(tally.lost / games)));
  row.push_back(signed_percent(tally.luck / games));
  return row;
}

std::string tally_table(const std::vector<Row>& rows) { return columns("<>>>>>>", rows, "  "); }

// Whose chances and draws are told.
Seat side_of(const core::api::ReviewedGame& game, ReviewAudience audience) {
  if (game.record.rules().players > 2) return game.review.charted;
  return audience.player.value_or(person_of(game.record).value_or(0));
}

// The deal, and the draws that mattered most.
std::string luck_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  constexpr double kLeastTold = 0.05;
  constexpr std::size_t kMostDrawsTold = 3;
  const Seat side = side_of(game, audience);
  const auto weight = [side](const durak::Luck& luck) {
    return luck.after_move == 0 ? 2 : std::abs(luck.gains.at(side));
  };
  std::vector<durak::Luck> told = game.review.luck;
  std::stable_sort(told.begin(), told.end(),
                   [&](const auto& a, const auto& b) { return weight(a) > weight(b); });
  told.resize(std::min(told.size(), kMostDrawsTold + 1));
  std::erase_if(told, [&](const durak::Luck& luck) { return weight(luck) < kLeastTold; });
  std::sort(told.begin(), told.end(),
            [](const auto& a, const auto& b) { return a.after_move < b.after_move; });
  std::vector<core::Argument> items;
  for (const durak::Luck& luck : told) {
    const std::string gain = signed_percent(luck.gains.at(side));
    const core::CardSet own = luck.cards.at(side);
    items.emplace_back(luck.after_move == 0 ? msg::luck_of_deal(gain)
                       : own.empty()        ? msg::luck_of_others(gain, luck.after_move)
                                            : msg::luck_of_draw(gain, luck.after_move, shown(own)));
  }
  return items.empty()
             ? ""
             : "  " + voice.line(msg::luck_told(name_of(side, game.record, audience), joined(items, "; ")));
}

std::string totals_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  std::vector<Row> rows{tally_heading(voice)};
  for (Seat player = 0; player < game.record.rules().players; ++player) {
    if (!game.record.start.shows_hand_of(player)) continue;
    rows.push_back(tally_row(name_of(player, game.record, audience), game.review.tally(player), 1, voice));
  }
  return voice.line(game.record.rules().players > 2 ? msg::review_totals_at_table() : msg::review_totals()) +
         tally_table(rows) + luck_text(game, audience, voice);
}

std::string memory_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  if (game.record.versions.empty()) return "";
  std::vector<core::Argument> guessed, left_out;
  std::size_t last = 0;
  for (const Decision& decision : game.review.decisions) {
    if (decision.choice.guessed() && std::exchange(last, decision.number) != decision.number)
      guessed.emplace_back(decision.number);
  }
  for (const durak::Unjudged& move : game.review.left_out) {
    if (audience.player.value_or(move.player) == move.player) left_out.emplace_back(move.number);
  }
  std::string text = voice.line(msg::review_from_memory());
  if (!guessed.empty()) text += "  " + voice.line(msg::review_guessed(joined(guessed, ", ")));
  return text + "  " +
         voice.line(left_out.empty() ? msg::review_none_left_out()
                                     : msg::review_left_out(joined(left_out, ", "))) +
         '\n';
}

// If the end was known, and the loser could do nothing about it from then on.
std::string sealed_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const std::vector<durak::Chance>& chances = game.review.chances;
  const double result = chances.back().score;
  std::size_t first = chances.size();
  while (first > 0 && chances[first - 1].exact && chances[first - 1].score == result) --first;
  const bool came_by_a_mistake = first > 0 && chances[first - 1].exact;
  if (first + 1 >= chances.size() || result == 0.5 || came_by_a_mistake || game.record.resigned) return "";
  // At a table he may be safe long before anybody else is lost.
  if (result != 0 && game.record.rules().players > 2) return "";
  return voice.line(
      msg::review_sealed(name_of(result == 1 ? 1 : game.review.charted, game.record, audience), first + 1));
}

std::string result_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const std::size_t moves = game.review.chances.size() - 1;
  const std::optional<Scores> scores = game.record.scores();
  if (!scores) return voice.line(msg::review_unfinished(moves));
  if (const std::optional<Seat> seat = game.record.resigned)
    return voice.line(msg::review_resigned(name_of(*seat, game.record, audience), moves));
  if (game.record.rules().players > 2) return voice.line(fools_notice(*scores, game.record.names(), moves));
  if (scores->front() == 0.5) return voice.line(msg::review_drawn(moves));
  return voice.line(msg::review_won(name_of(scores->front() == 1 ? 0 : 1, game.record, audience), moves));
}

std::string whole_game_text(const core::api::ReviewedGame& game, ReviewAudience audience, Voice voice) {
  const GameReview& review = game.review;
  // One who has just played the game needs no record of it.
  std::string text = audience.player ? "" : record_text(game.record, voice);
  text += voice.line(msg::review_with_hidden_cards()) + '\n' + memory_text(game, audience, voice) +
          costliest_text(game, audience, voice) + totals_text(game, audience, voice);
  if (review.chances.size() > 1) {
    const Seat side = side_of(game, audience);
    text += '\n' + voice.line(msg::review_chart(name_of(side, game.record, audience))) +
            chance_chart(review.chances, side != review.charted);
  }
  text += '\n' + result_text(game, audience, voice) + sealed_text(game, audience, voice);
  if (!review.complete) text += voice.line(msg::review_incomplete());
  return voice.with_red_suits(text);
}

}  // namespace

// A round to a line, as far as they fit, so that the whole game takes one screen.
std::string moves_text(const durak::Record& record, ReviewAudience audience, Voice voice) {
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
        rows.back().insert(rows.back().begin() + 1,
                           audience.player
                               ? name_of(entry.seat, record, audience).in(voice.language, voice.style())
                               : voice.say(player_name(entry.seat)));
    } else if (core::count_characters(rows.back().back() + text) > kWidth) {
      rows.emplace_back(rows.back().size()).back() = text;
    } else {
      rows.back().back() += "  " + text;
    }
    replay.apply(entry);
  }
  const std::optional<std::string> resignation = resignation_text(record, voice.style());
  const std::string text = columns(rows, "  ") + (resignation ? "  " + *resignation + '\n' : "");
  return text.empty() ? "" : voice.line(msg::title_game()) + text + '\n';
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
    const std::optional<Scores> scores = game.record.scores();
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
