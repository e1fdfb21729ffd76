#include "durak/coach/closer_look.hpp"

#include <algorithm>
#include <cmath>

#include "durak/coach/layouts.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/rollout.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kBatch = 32, kLeastToSettle = 96, kMostLooks = 40'000;
// A grade is beyond doubt so many standard errors from its bounds, and as sure as it need be at this error.
constexpr double kSettledBy = 2.8, kFinestError = 0.002;
// A rival leaves when it is unlikely to be better than the best of them by this much.
constexpr double kBehindBy = 2, kLeastEdge = 0.003;

// The options' results so far. All that still run have met the same layouts.
class Standings {
 public:
  Standings(std::size_t options, const View& view)
      : view_(view),
        sums_(options),
        squares_(options, std::vector<double>(options)),
        running_(options, true) {}

  [[nodiscard]] std::size_t layouts() const { return layouts_; }
  [[nodiscard]] bool running(std::size_t option) const { return running_[option]; }
  [[nodiscard]] double score(std::size_t option) const { return honest(sums_[option] / count(), view_); }

  void add(const std::vector<double>& results) {
    ++layouts_;
    for (std::size_t one = 0; one < results.size(); ++one) {
      sums_[one] += results[one];
      for (std::size_t other = 0; other < one; ++other)
        squares_[one][other] += (results[one] - results[other]) * (results[one] - results[other]);
    }
  }

  // Of the difference. One large one is imagined, since many equal results do not show that all are.
  [[nodiscard]] double error(std::size_t one, std::size_t other) const {
    constexpr double kImagined = 0.1;
    const double sum = sums_[one] - sums_[other],
                 squares = squares_[std::max(one, other)][std::min(one, other)];
    return one == other ? 0 : std::sqrt(std::max(squares - sum * sum / count(), 0.0) + kImagined) / count();
  }

  // The played one, if it has no rival.
  [[nodiscard]] std::size_t best_rival() const {
    std::size_t best = 0;
    for (std::size_t rival = 1; rival < sums_.size(); ++rival) {
      if (running_[rival] && (best == 0 || sums_[rival] > sums_[best])) best = rival;
    }
    return best;
  }

  void drop_laggards() {
    const std::size_t best = best_rival();
    for (std::size_t rival = 1; rival < sums_.size(); ++rival) {
      if (rival != best && score(rival) - score(best) + kBehindBy * error(rival, best) < kLeastEdge)
        running_[rival] = false;
    }
  }

  [[nodiscard]] bool settled() const {
    double least = -1, most = -1;
    for (std::size_t rival = 1; rival < sums_.size(); ++rival) {
      if (!running_[rival]) continue;
      const double loss = score(rival) - score(0), doubt = error(rival, 0);
      const double reach = doubt > kFinestError ? kSettledBy * doubt : 0;
      least = std::max(least, loss - reach);
      most = std::max(most, loss + reach);
    }
    return std::none_of(kLeastLoss.begin(), kLeastLoss.end(),
                        [&](double bound) { return least < bound && bound <= most; });
  }

 private:
  [[nodiscard]] double count() const { return static_cast<double>(layouts_); }

  const View& view_;
  std::size_t layouts_ = 0;
  std::vector<double> sums_;
  std::vector<std::vector<double>> squares_;  // of the differences to each earlier option
  std::vector<bool> running_;
};

}  // namespace

Verdict look_closer(const std::vector<View>& views, const std::vector<std::vector<Move>>& options,
                    std::uint64_t seed, std::uint64_t nodes, Budget& budget) {
  FreshLayouts layouts(views, seed, budget);
  Rollout& rollout = layouts.rollout();
  Standings standings(options.size(), views.front());
  std::vector<double> results(options.size());
  const std::uint64_t spent_before = budget.spent();
  for (bool more = true; more;) {
    const std::uint64_t steps_before = rollout.steps();
    for (std::size_t made = 0; made < kBatch; ++made) {
      const GameState layout = layouts.next();
      const std::uint64_t whims = layouts.whims();
      for (std::size_t option = 0; option < options.size(); ++option) {
        if (standings.running(option))
          results[option] = rollout.remembered_result(layout, options[option], option, whims);
      }
      standings.add(results);
    }
    budget.spend(2 * kBatch + rollout.steps() - steps_before);
    const bool begun = standings.layouts() >= kLeastToSettle;
    if (begun) standings.drop_laggards();
    more = !(begun && standings.settled()) && standings.layouts() < kMostLooks &&
           budget.spent() - spent_before < nodes && !budget.exhausted();
  }
  const std::size_t rival = standings.best_rival(),
                    best = standings.score(rival) > standings.score(0) ? rival : 0;
  return {options[best], standings.score(0), standings.score(best), standings.error(rival, 0)};
}

}  // namespace faceup::core::durak
