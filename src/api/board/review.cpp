// The page has no threads. So each of its workers does parts of a review, and one puts them together.
#include "api/durak/review.hpp"

#include <algorithm>
#include <any>
#include <memory>
#include <numeric>
#include <string>
#include <utility>

#include "api/board/coach_json.hpp"
#include "api/board/game.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "api/games/game_options.hpp"
#include "api/games/turns.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/record_reader.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

using durak::Decision, durak::Record, durak::Seat;

constexpr Option kPart{"part", "N", "Do only this part, from 0, and tell how many `parts` there are"};
constexpr Option kFound{"found", "TEXT", "That field of the answers for parts, one after another"};

// For the start and each move of the record, how many of the page's moves and draws lead to it.
std::vector<std::size_t> plies_of(const Record& record) {
  std::vector<std::size_t> plies(1);
  auto entry = record.entries.begin();
  std::size_t ply = 0;
  for (const BoardMove& move : board_moves(record)) {
    ++ply;
    for (std::size_t done = 0; done < move.size(); ++entry) {
      done = entry->after_passes ? move.size() : done + 1;
      if (entry->is_move()) plies.push_back(ply);
    }
  }
  return plies;
}

durak::ReviewPlan plan_for(const Record& record, const Arguments& arguments) {
  durak::ReviewPlan plan = read_review_request(arguments).plan;
  plan.depth = durak::ReviewPlan::Depth::kFigures;
  // The choices of all would take a phone minutes.
  if (record.start.state().at_table()) plan.only = record.person;
  return plan;
}

class ReviewInParts {
 public:
  // The record's person is the user.
  ReviewInParts(Record record, std::vector<std::size_t> plies, const Arguments& arguments)
      : record_(std::move(record)),
        you_(record_.person.value()),
        plies_(std::move(plies)),
        reviewer_(record_, plan_for(record_, arguments)),
        order_(reviewer_.parts()) {
    std::iota(order_.begin(), order_.end(), 0);
    // He waits for his own slips.
    std::stable_partition(order_.begin(), order_.end(), [this](std::size_t part) {
      const std::vector<std::size_t>& choices = reviewer_.choices_in_part(part);
      return choices.empty() || reviewer_.choice(choices.front()).player() == you_;
    });
  }

  Json part_json(std::size_t number, durak::Budget& budget) {
    std::string found;
    Json slips = Json::array();
    if (number < order_.size()) {
      reviewer_.judge_part(order_[number], budget);
      for (const std::size_t index : reviewer_.choices_in_part(order_[number])) {
        put_verdict(found, index);
        add_slips(slips, index, budget);
      }
    }
    return Json::object()
        .add("parts", std::max<std::size_t>(order_.size(), 1))
        .add(kFound.name, found)
        .add("slips", slips);
  }

  Json figures_json(std::string_view found, Context& context) {
    while (has_token(found)) take_verdict(found);
    durak::Budget budget = context.budget({});
    durak::GameReview review = reviewer_.finish(budget, help_from(context));
    Json chances = Json::array(), players = Json::object();
    for (std::size_t played = 0; played < review.chances.size(); ++played) {
      const auto& [score, exact] = review.chances[played];
      chances.push(Json::object()
                       .add("ply", plies_.at(played))
                       .add("score", rounded(review.charted == you_ ? score : 1 - score))
                       .add("exact", exact));
    }
    for (Seat seat = 0; seat < record_.rules().players; ++seat) {
      if (!record_.start.shows_hand_of(seat) || (seat != you_ && record_.start.state().at_table())) continue;
      const durak::Tally tally = review.tally(seat);
      players.add(seat_words()[seat],
                  Json::object().add("lost", rounded(tally.lost)).add("luck", rounded(tally.luck)));
    }
    std::erase_if(review.decisions, [this](const Decision& decision) { return decision.player != you_; });
    std::erase_if(review.left_out, [this](const durak::Unjudged& move) { return move.player != you_; });
    return Json::object()
        .add("chances", chances)
        .add("players", players)
        .add("decisions", review.decisions.size())
        .add("left_out", review.left_out.size())
        .add("totals", totals_text(totals_of(review.decisions)));
  }

 private:
  void add_slips(Json& slips, std::size_t index, durak::Budget& budget) {
    const Seat player = reviewer_.choice(index).player();
    const durak::Names names = record_.names().from_seat(player);
    // His decisions are counted from 0.
    std::size_t count = 0;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      if (reviewer_.choice(earlier).player() == player) count += reviewer_.choice(earlier).decisions.size();
    }
    for (const Decision& decision : reviewer_.choice(index).decisions) {
      if (decision.grade()) {
        const durak::Explanation explanation =
            explanation_of(decision.choice, decision, names, reviewer_.care_for(player), budget);
        slips.push(lesson_json(decision, explanation, names)
                       .add("decision", count)
                       .add("ply", plies_.at(decision.number) - 1));
      }
      ++count;
    }
  }

  void put_verdict(std::string& text, std::size_t index) {
    const durak::Verdict& verdict = reviewer_.choice(index).verdict.value();
    put_number(text, index);
    put_number(text, verdict.better.size());
    for (const durak::Move& step : verdict.better) put_number(text, number_of(step).value());
    put_number(text, int{verdict.solved} + int{verdict.exact});
    for (const double score : {verdict.score, verdict.best_score, verdict.error}) put_score(text, score);
  }

  void take_verdict(std::string_view& text) {
    durak::RecordedChoice& choice = reviewer_.choice(take_number(text));
    durak::Verdict verdict{std::vector<durak::Move>(take_number(text))};
    for (durak::Move& step : verdict.better) step = move_of_number(static_cast<int>(take_number(text)));
    const std::uint64_t proofs = take_number(text);
    verdict.solved = proofs > 0;
    verdict.exact = proofs > 1;
    for (double* const score : {&verdict.score, &verdict.best_score, &verdict.error})
      *score = take_score(text);
    if (!choice.verdict) choice.settle(verdict);
  }

  Record record_;
  Seat you_;
  std::vector<std::size_t> plies_;
  durak::Reviewer reviewer_;
  std::vector<std::size_t> order_;  // of the reviewer's parts
};

struct Unfinished {
  std::string question;
  std::shared_ptr<ReviewInParts> review;
};

// That of the call before, if it asked the same.
ReviewInParts& review_for(const Arguments& arguments, std::any& kept) {
  const std::string_view text = arguments.required(kRecord);
  const durak::RuleChoice choice = read_game_rule_choice(arguments);
  std::string question(text);
  for (const Option& option : OptionList{kYou, kAdviceLevel, kPlaySeed} + game_rule_options())
    question.append("\n").append(arguments.text(option).value_or(""));
  auto* const earlier = std::any_cast<Unfinished>(&kept);
  if (earlier != nullptr && earlier->question == question) return *earlier->review;

  LineReader lines(text);
  const durak::WrittenGame game = durak::only_game(lines);
  Record record = recall(game, choice, durak::Breaks::kRefused).record;
  record.person = read_you(arguments);
  auto review = std::make_shared<ReviewInParts>(std::move(record), plies_of(recall_as_written(game, choice)),
                                                arguments);
  return *kept.emplace<Unfinished>(Unfinished{question, std::move(review)}).review;
}

Answer review_in_parts(const Arguments& arguments, Context& context) {
  ReviewInParts& review = review_for(arguments, context.unfinished());
  const std::optional<std::uint64_t> part = arguments.whole_number(kPart);
  if (!part) return {review.figures_json(arguments.text(kFound).value_or(""), context)};
  durak::Budget budget = context.budget({});
  return {review.part_json(*part, budget)};
}

}  // namespace

Operation board_review() {
  return {.name = "board.review",
          .summary = "Find the slips in a part of a game, or the figures of the whole",
          .input = kRecord,
          .options = OptionList{kYou, kAdviceLevel, kPlaySeed, kPart, kFound} + game_rule_options(),
          .run = review_in_parts};
}

}  // namespace faceup::core::api
