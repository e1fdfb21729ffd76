#pragma once

#include <optional>

#include "api/operation.hpp"
#include "durak/coach/reviewer.hpp"
#include "durak/notation/memory/recall.hpp"

namespace faceup::core::api {

Operation durak_review();

struct ReviewRequest {
  durak::ReviewPlan plan{};
  engine::Limits limits{};
};

// Beside the limits. The command line always reviews a record so far.
OptionList review_options(bool with_so_far = true);
ReviewRequest read_review_request(const Arguments& arguments);

struct ReviewedGame : durak::Recollection {
  durak::GameReview review{};
  bool why = false;               // it was asked for
  bool at_default_bound = false;  // kOpenStockNodes left it incomplete

  // Programs get the lines of an open problem only if they ask.
  [[nodiscard]] bool tells_lines() const { return why || is_whole_game(record); }
};

durak::ReviewHelp help_from(Context& context);
ReviewedGame review(durak::Recollection game, const ReviewRequest& request, Context& context);
// For a library: the only game of a text, by `review_options`. Throws InputError, for one that breaks off too
// unless they ask for its review so far.
ReviewedGame review(std::string_view text, const Arguments& arguments, const ReviewRequest& request,
                    Context& context);

// `language` is that of the decisions' reasons; without one they are as all JSON is.
Json review_json(const ReviewedGame& game, std::optional<Language> language = {});

}  // namespace faceup::core::api
