#pragma once

#include <optional>

#include "api/operation.hpp"
#include "durak/coach/reviewer.hpp"

namespace faceup::core::api {

Operation durak_review();

struct ReviewRequest {
  durak::ReviewPlan plan{};
  engine::Limits limits{};
};

// Beside the limits.
OptionList review_options();
ReviewRequest read_review_request(const Arguments& arguments);

struct ReviewedGame {
  durak::Record record;
  durak::GameReview review{};
  bool why = false;               // it was asked for
  bool at_default_bound = false;  // kOpenStockNodes left it incomplete

  // Programs get the lines of an open problem only if they ask.
  [[nodiscard]] bool tells_lines() const { return why || is_whole_game(record); }
};

durak::ReviewHelp help_from(Context& context);
ReviewedGame review(durak::Record record, const ReviewRequest& request, Context& context);

// `language` is that of the decisions' reasons; without one they are as all JSON is.
Json review_json(const ReviewedGame& game, std::optional<Language> language = {});

}  // namespace faceup::core::api
