// The page has no threads. So each of its workers does parts of a review, and one puts them together.
#include "api/durak/review.hpp"

#include <algorithm>
#include <any>
#include <cstring>
#include <memory>
#include <string>

#include "api/durak/inputs.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "api/games/turns.hpp"
#include "durak/game/move_numbers.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kReasonsIn{"reasons_in", kLang.value, "The language of the reasons"};
constexpr Option kPart{"part", "N", "Do only this part, from 0, and tell how many `parts` there are"};
constexpr Option kFound{"found", "TEXT", "That field of the answers for parts, one after another"};

struct Unfinished {
  std::string question;
  std::shared_ptr<durak::Reviewer> reviewer;
};

// That of the call before, if it asked the same.
durak::Reviewer& reviewer_for(const durak::Record& record, const durak::ReviewPlan& plan, std::any& kept) {
  const std::string question =
      record_text(record) + std::to_string(plan.level) + ' ' + std::to_string(plan.seed);
  auto* const earlier = std::any_cast<Unfinished>(&kept);
  if (earlier != nullptr && earlier->question == question) return *earlier->reviewer;
  return *kept.emplace<Unfinished>(Unfinished{question, std::make_shared<durak::Reviewer>(record, plan)})
              .reviewer;
}

// Whole numbers, with the bits of each score, so that nothing is rounded.
std::string findings_text(std::size_t index, const durak::Verdict& verdict) {
  std::string text;
  const auto add = [&text](std::uint64_t number) { text += std::to_string(number) + ' '; };
  add(index);
  add(verdict.better.size());
  for (const durak::Move& step : verdict.better) add(number_of(step).value());
  add(int{verdict.solved} + int{verdict.exact});
  for (const double score : {verdict.score, verdict.best_score, verdict.error}) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &score, sizeof bits);
    add(bits);
  }
  return text;
}

void read_findings(std::string_view text, durak::Reviewer& reviewer) {
  const auto take = [&text] { return parse_whole_number(take_word(text)).value(); };
  while (has_token(text)) {
    durak::RecordedChoice& choice = reviewer.choice(take());
    durak::Verdict verdict{std::vector<durak::Move>(take())};
    for (durak::Move& step : verdict.better) step = move_of_number(static_cast<int>(take()));
    const std::uint64_t proofs = take();
    verdict.solved = proofs > 0;
    verdict.exact = proofs > 1;
    for (double* const score : {&verdict.score, &verdict.best_score, &verdict.error}) {
      const std::uint64_t bits = take();
      std::memcpy(score, &bits, sizeof bits);
    }
    if (!choice.verdict) choice.settle(verdict);
  }
}

Answer review_in_parts(const Arguments& arguments, Context& context) {
  const durak::Record record =
      durak::read_record(arguments.required(kRecord), read_game_rule_choice(arguments));
  durak::Reviewer& reviewer = reviewer_for(record, read_review_request(arguments).plan, context.unfinished());
  durak::Budget budget = context.budget({});
  if (const std::optional<std::uint64_t> part = arguments.whole_number(kPart)) {
    std::string found;
    if (*part < reviewer.parts()) {
      reviewer.judge_part(*part, budget);
      for (const std::size_t index : reviewer.choices_in_part(*part))
        found += findings_text(index, reviewer.choice(index).verdict.value());
    }
    return {Json::object().add("parts", std::max<std::size_t>(reviewer.parts(), 1)).add(kFound.name, found)};
  }
  read_findings(arguments.text(kFound).value_or(""), reviewer);
  const Language language =
      language_of(arguments.choice(kReasonsIn).value_or("en")).value_or(Language::kEnglish);
  return {review_json({{record}, reviewer.finish(budget, help_from(context))}, language)};
}

}  // namespace

Operation board_review() {
  return {.name = "board.review",
          .summary = "Review a game, or a part of it",
          .input = kRecord,
          .options = OptionList{kAdviceLevel, kPlaySeed, kReasonsIn, kPart, kFound} + game_rule_options(),
          .run = review_in_parts};
}

}  // namespace faceup::core::api
