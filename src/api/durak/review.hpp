#pragma once

#include <optional>
#include <vector>

#include "api/operation.hpp"
#include "durak/coach/reviewer.hpp"

namespace faceup::core::api {

Operation durak_review();

// The bound on the search of an open problem with a stock, unless a limit is given. With ten cards in the
// stock it could take hours.
inline constexpr std::uint64_t kOpenStockNodes = 10'000'000;

struct ReviewRequest {
  durak::ReviewPlan plan{};
  engine::Limits limits{};
  // A person is told the reasons for the worst mistakes unasked, and of an open problem only what is proved.
  bool for_people = false;
};

// Beside the limits.
OptionList review_options();
ReviewRequest read_review_request(const Arguments& arguments);

struct ReviewedGame {
  durak::Record record;
  // Where no card is hidden, it has only its `open` part, and no chances.
  durak::GameReview review{};
  // Best play from the start, if the result stood from there on and reasons are wanted.
  std::optional<std::vector<durak::Move>> longest_defence{};
  bool at_default_bound = false;  // kOpenStockNodes left it incomplete
};

ReviewedGame review(durak::Record record, const ReviewRequest& request, Context& context);

// `language` is that of the decisions' reasons; without one they are as all JSON is.
Json review_json(const ReviewedGame& game, std::optional<Language> language = {});

}  // namespace faceup::core::api
