#pragma once

#include "api/operation.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/study/analysis.hpp"

namespace faceup::core::api {

Operation durak_solve();

durak::Request read_solve_request(const Arguments& arguments);

// Whether it is so early in a game of 36 cards or more that a search is not likely to end.
inline bool is_out_of_reach(const durak::Position& position) {
  constexpr int kManyCards = 30, kLongStock = 16;
  return position.cards().size() >= kManyCards && position.stock.size() >= kLongStock;
}

struct Solution {
  durak::Analysis analysis;
  durak::GameRules rules;
  double seconds = 0;
};

// Takes a solver, not a context, so that each thread of a batch can bring its own.
Solution solve(durak::Solver& solver, const durak::Problem& problem, durak::Request request,
               durak::Budget budget);

Json solution_json(const Solution& solution);

}  // namespace faceup::core::api
