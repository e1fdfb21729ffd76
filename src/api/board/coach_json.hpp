#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "api/json/json.hpp"
#include "durak/coach/progress.hpp"

// What the page keeps of the coach's work. It is stored, so its texts are in every language.
namespace faceup::core::api {

// The fields that a slip and a graded move share.
Json judgement_json(const durak::Verdict& verdict, const std::vector<durak::Reason>& reasons,
                    std::string_view player);

// A decision with a grade, with all that a lesson on it needs. `names` are those of the seats of its view.
Json lesson_json(const durak::Decision& decision, const durak::Explanation& explanation,
                 const durak::Names& names);

// The page only hands these back.
std::string totals_text(const durak::GameTotals& totals);
durak::GameTotals read_totals(std::string_view text);

// Whole numbers, with a space after each. Of a score they have the bits, so that nothing is rounded.
void put_number(std::string& text, std::uint64_t number);
void put_score(std::string& text, double score);
std::uint64_t take_number(std::string_view& text);
double take_score(std::string_view& text);

}  // namespace faceup::core::api
