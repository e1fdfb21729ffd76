#include <string>

#include "api/coach/verdict_json.hpp"
#include "api/durak/parts.hpp"
#include "api/durak/review.hpp"
#include "api/errors.hpp"
#include "durak/notation/seat_names.hpp"

namespace faceup::core::api {
namespace {

using durak::Decision, durak::Record, durak::GameReview, durak::Mistake, durak::Seat;

// For each move, from 1, how many entries of the record come before it.
std::vector<std::size_t> places_of_moves(const Record& record) {
  std::vector<std::size_t> places(1);
  for (std::size_t place = 0; place < record.entries.size(); ++place) {
    if (record.entries[place].is_move()) places.push_back(place);
  }
  return places;
}

// At a table, the winner among the last two players.
std::string_view result_word(const std::optional<durak::Scores>& scores, const durak::Replay& last) {
  const durak::GameState& end = last.state();
  if (!scores || !end.two_left()) return word_for(durak::Winner::kUnknown);
  if (scores->at(end.attacker) == scores->at(end.defender)) return word_for(durak::Winner::kDraw);
  return last.names().word(scores->at(end.attacker) == 1 ? end.attacker : end.defender);
}

Json& add_player(Json& json, Seat player, const durak::Names& names) {
  json.add("player", names.word(player));
  return names.empty() ? json : json.add("name", names[player]);
}

Json mistake_json(const Mistake& mistake, const durak::Entry& entry, const durak::Replay& last,
                  bool with_lines) {
  Json json = Json::object().add("number", mistake.number).add("move", to_text(entry));
  add_player(json, mistake.player, last.names())
      .add("before", result_word(mistake.before, last))
      .add("after", result_word(mistake.after, last))
      .add("better", moves_json(mistake.better));
  if (mistake.explained && with_lines)
    json.add("refutation", moves_json(mistake.refutation)).add("line", moves_json(mistake.line));
  return json;
}

Json decision_json(const Decision& decision, const durak::Names& names, std::optional<Language> language) {
  Json json = Json::object().add("number", decision.number);
  add_player(json, decision.player, names);
  return add_verdict(json, decision.choice, decision, decision.reasons, names.from_seat(decision.player),
                     language);
}

Json draws_json(const GameReview& review, Seat player) {
  return Json::array(review.luck, [player](const durak::Luck& luck) {
    return Json::object()
        .add("after", luck.after_move)
        .add("cards", cards_json(luck.cards.at(player)))
        .add("luck", rounded(luck.gains.at(player)));
  });
}

Json players_json(const Record& record, const GameReview& review) {
  Json players = Json::object();
  for (Seat player = 0; player < record.rules().players; ++player) {
    if (!record.start.shows_hand_of(player)) continue;
    const durak::Tally tally = review.tally(player);
    Json grades = Json::object();
    for (const durak::Grade grade : durak::kGrades)
      grades.add(word_for(grade), tally.graded.at(static_cast<std::size_t>(grade)));
    players.add_named(record.names().word(player), Json::object()
                                                       .add("decisions", tally.decisions)
                                                       .add("lost", rounded(tally.lost))
                                                       .add("luck", rounded(tally.luck))
                                                       .add("draws", draws_json(review, player))
                                                       .add("grades", grades));
  }
  return players;
}

Json record_heading_json(const Record& record) {
  const durak::Replay& start = record.start;
  // The discards of an open problem change nothing.
  const CardSet gone = is_whole_game(record) ? record.named_gone : CardSet{};
  const durak::Marks marks{start.hidden(), gone, shown_at_start(record)};
  return heading_json(to_text(start.state(), record.names(), marks), record.rules(),
                      !start.state().stock.empty())
      .add("open_cards", !is_whole_game(record));
}

}  // namespace

Json review_json(const ReviewedGame& game, std::optional<Language> language) {
  const Record& record = game.record;
  const GameReview& review = game.review;
  const std::vector<std::size_t> places = places_of_moves(record);
  Json json = record_heading_json(record);
  const durak::Replay last = record.last();
  json.add("winners",
           Json::array(review.open.results, [&](const auto& scores) { return result_word(scores, last); }))
      .add("mistakes", Json::array(review.open.mistakes, [&](const Mistake& mistake) {
             return mistake_json(mistake, record.entries[places[mistake.number]], last, game.tells_lines());
           }));
  if (review.open.longest_defence && game.why) json.add("line", moves_json(*review.open.longest_defence));
  if (!review.chances.empty()) {
    const auto with_step = [&](const Decision& decision) {
      return decision_json(decision, record.names(), language).add("step", places[decision.number]);
    };
    const auto unjudged_json = [&](const durak::Unjudged& move) {
      Json fields = Json::object().add("number", move.number);
      return add_player(fields, move.player, record.names());
    };
    const auto chance_json = [](const durak::Chance& chance) {
      return Json::object().add("score", rounded(chance.score)).add("exact", chance.exact);
    };
    json.add("pack", record.rules().pack)
        .add("decisions", Json::array(review.decisions, with_step))
        .add("left_out", Json::array(review.left_out, unjudged_json))
        .add("chances", Json::array(review.chances, chance_json))
        .add("players", players_json(record, review));
    if (last.state().at_table()) json.add("chances_of", record.names()[review.charted]);
  }
  if (const auto scores = record.scores())
    json.add("scores", scores_json(scores, record.start.state().players_left()));
  if (record.resigned) json.add("resigned", record.names().word(*record.resigned));
  if (game.fault) add_error(json, *game.fault, language);
  if (game.slip) {
    const Message& text = game.slip->message();
    json.add("slip", Json::object()
                         .add("code", text.code())
                         .add("text", worded(text, language))
                         .add("input_line", game.slip->line()));
  }
  return json.add("complete", review.complete && !game.fault);
}

}  // namespace faceup::core::api
