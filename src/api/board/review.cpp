#include "api/durak/review.hpp"

#include <any>
#include <string>

#include "api/durak/inputs.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kReasonsIn{"reasons_in", kLang.value, "The language of the reasons"};
constexpr std::uint64_t kSliceNodes = 40'000;

struct Unfinished {
  std::string question;
  durak::Reviewer reviewer;
};

// That of the call before, if it asked the same.
durak::Reviewer& reviewer_for(const durak::Record& record, const durak::ReviewPlan& plan, std::any& kept) {
  const std::string question =
      record_text(record) + std::to_string(plan.level) + ' ' + std::to_string(plan.seed);
  auto* const earlier = std::any_cast<Unfinished>(&kept);
  if (earlier != nullptr && earlier->question == question) return earlier->reviewer;
  return kept.emplace<Unfinished>(Unfinished{question, {record, plan}}).reviewer;
}

Answer review_a_slice(const Arguments& arguments, Context& context) {
  const durak::Record record =
      durak::read_record(arguments.required(kRecord), read_game_rule_choice(arguments));
  const Language language =
      language_of(arguments.choice(kReasonsIn).value_or("en")).value_or(Language::kEnglish);
  durak::Reviewer& reviewer = reviewer_for(record, read_review_request(arguments).plan, context.unfinished());
  durak::Budget budget = context.budget({});
  while (!reviewer.finished() && !budget.exhausted() && budget.spent() < kSliceNodes)
    reviewer.advance(budget);
  return {review_json({record, reviewer.review()}, language)
              .add("steps_done", reviewer.steps_done())
              .add("steps", reviewer.steps()),
          status_of(reviewer.finished())};
}

}  // namespace

Operation board_review() {
  return {.name = "board.review",
          .summary = "Review a little more of a whole game at each call",
          .input = kRecord,
          .options = OptionList{kAdviceLevel, kPlaySeed, kReasonsIn} + game_rule_options(),
          .run = review_a_slice};
}

}  // namespace faceup::core::api
