#include "durak/study/ratings.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "durak/rules/position_in_line.hpp"
#include "durak/search/allowance.hpp"
#include "durak/search/share_out.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::uint64_t kFirstTurn = 1 << 14;  // nodes for each open question; doubled on every pass

std::uint64_t open_questions(const Ratings& ratings) {
  const auto is_open = [](const Rating& rating) { return rating.winner == Winner::kUnknown; };
  return std::count_if(ratings.moves.begin(), ratings.moves.end(), is_open) +
         (ratings.winner == Winner::kUnknown ? 1 : 0);
}

// A position is worth its best move, which tells something in both directions.
void infer(Ratings& ratings, Role mover) {
  const auto some_move = [&](Winner winner) {
    return std::any_of(ratings.moves.begin(), ratings.moves.end(),
                       [&](const Rating& rating) { return rating.winner == winner; });
  };
  const Winner loss = as_winner(other(mover));
  if (some_move(as_winner(mover))) {
    ratings.winner = as_winner(mover);
  } else if (!some_move(Winner::kUnknown)) {
    ratings.winner = some_move(Winner::kDraw) ? Winner::kDraw : loss;
  } else if (ratings.winner == loss) {
    for (Rating& rating : ratings.moves) rating.winner = loss;
  }
}

// Without transfers the rest of a lead can still be thrown, whatever the reply. So a lead is never better
// than a part of it.
void infer_among_leads(std::vector<Rating>& moves, const Rating& known) {
  if (known.move.verb != Verb::kLead) return;
  for (Rating& rating : moves) {
    const bool is_part = known.move.cards.contains_all(rating.move.cards);
    const bool has_it = rating.move.cards.contains_all(known.move.cards);
    if (known.winner == Winner::kAttacker ? is_part : known.winner == Winner::kDefender && has_it) {
      rating.winner = known.winner;
    }
  }
}

template <class Enough>
void rate_until(const Enough& enough, Solver& solver, const Position& position, const Rules& rules,
                Ratings& ratings, Budget& budget) {
  if (ratings.complete()) return;
  infer(ratings, position.to_move());
  for (std::uint64_t turn = kFirstTurn; !enough() && !budget.exhausted();) {
    const std::uint64_t share = std::clamp<std::uint64_t>(budget.left() / open_questions(ratings), 1, turn);
    if (ratings.winner == Winner::kUnknown) {
      ratings.winner =
          with_allowance(budget, share, [&](Budget& part) { return solver.solve(position, rules, part); });
      infer(ratings, position.to_move());
    }
    for (Rating& rating : ratings.moves) {
      if (rating.winner != Winner::kUnknown || enough()) continue;
      rating.winner = with_allowance(budget, share, [&](Budget& part) {
        return rate_move(solver, position, rules, rating.move, part, ratings.winner);
      });
      if (!rules.transfers) infer_among_leads(ratings.moves, rating);
      infer(ratings, position.to_move());
    }
    turn = std::min(turn, Budget::kUnlimited / 2) * 2;
    budget.spend(1);  // so that a limit ends the loop, however the solver counts
  }
}

}  // namespace

Winner rate_move(Solver& solver, const Position& position, const Rules& rules, const Move& move,
                 Budget& budget, Winner position_winner) {
  PositionInLine game(position, rules);
  game.play(move);
  if (position_winner != Winner::kDraw) return game.renamed(solver.solve(game.position(), rules, budget));
  // No move wins a drawn position, so one question is enough.
  const Role opponent = other(position.to_move());
  const std::optional<bool> loses = solver.wins(game.position(), rules, game.renamed(opponent), budget);
  if (!loses) return Winner::kUnknown;
  return *loses ? as_winner(opponent) : Winner::kDraw;
}

Ratings Ratings::blank(const Position& position, const Rules& rules) {
  Ratings ratings{outcome(position, rules).value_or(Winner::kUnknown)};
  for (const Move& move : legal_moves(position, rules)) ratings.moves.push_back({move});
  return ratings;
}

bool Ratings::complete() const { return open_questions(*this) == 0; }

void rate(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings, Budget& budget) {
  rate_until([&] { return ratings.complete(); }, solver, position, rules, ratings, budget);
}

void rate_apart(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings,
                std::uint64_t nodes_together, Budget& budget) {
  with_allowance(budget, nodes_together, [&](Budget& part) { rate(solver, position, rules, ratings, part); });
  if (ratings.complete() || budget.exhausted()) return;

  struct Question {
    Rating* rating;
    Solver solver;
  };
  std::vector<Question> open;
  const std::size_t bytes = budget.memory_bytes() / open_questions(ratings);
  for (Rating& rating : ratings.moves) open.push_back({&rating, Solver(bytes)});
  const auto is_answered = [](const Question& each) { return each.rating->winner != Winner::kUnknown; };
  for (std::uint64_t turn = nodes_together; !ratings.complete() && !budget.exhausted();
       turn = std::min(turn, Budget::kUnlimited / 2) * 2) {
    std::erase_if(open, is_answered);
    const std::uint64_t share = std::clamp<std::uint64_t>(budget.left() / open.size(), 1, turn);
    const auto ask = [&](std::size_t index, Budget& own) {
      Question& question = open[index];
      question.rating->winner = with_allowance(own, share, [&](Budget& part) {
        return rate_move(question.solver, position, rules, question.rating->move, part, ratings.winner);
      });
    };
    share_out({open.size(), open.size(), ask}, budget);
    for (Question& question : open) {
      if (!is_answered(question)) continue;
      const Winner before = ratings.winner;
      if (!rules.transfers) infer_among_leads(ratings.moves, *question.rating);
      infer(ratings, position.to_move());
      if (before != ratings.winner && question.rating->winner == ratings.winner)
        std::swap(solver, question.solver);
    }
    budget.spend(1);
  }
}

void rate_for_winner(Solver& solver, const Position& position, const Rules& rules, Ratings& ratings,
                     Budget& budget) {
  rate_until([&] { return ratings.winner != Winner::kUnknown; }, solver, position, rules, ratings, budget);
}

}  // namespace faceup::core::durak
