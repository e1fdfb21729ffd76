#include "fit/walker.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "durak/search/estimate.hpp"
#include "durak/search/quick_prover.hpp"
#include "durak/search/static_rules.hpp"
#include "durak/search/successors.hpp"
#include "fit/deals.hpp"

namespace faceup::fit {
namespace {

namespace durak = core::durak;
namespace search = durak::search;
using search::Node, search::Numbers, search::Phase, search::Verdict;

constexpr std::size_t kLongestWalk = 200;
constexpr float kTrustInWalk = 0.7F;                  // the lambda of temporal differences
constexpr int kStockPercent = 35, kStrayPercent = 7;  // of the deals, and of the moves
// Both are above the search's own bounds, since it also meets nodes that it takes for smaller than they are.
constexpr float kSmallProof = 2000, kQuickWork = 7;
// Beside a bare node, the time of one of the quick prover's steps, and of one move's key and estimate.
constexpr float kStepTime = 0.15F, kMoveTime = 0.4F;

// A node, as the player who moves to it sees it.
struct Option {
  Node node;
  bool same_mover = true;
  Numbers numbers;
  Outlook outlook;
};

// A node of a walk. Unless it is proved, its moves are a stretch of the walk's options.
struct Step {
  Option self;
  float time = 1;
  bool won = false;
  std::size_t first = 0, end = 0, walked = 0;
};

class Walker {
 public:
  Walker(const model::Weights<model::Large>& weights, std::uint64_t seed)
      : weights_(weights), random_(seed) {}

  void walk(std::vector<Sample>& samples) {
    const std::optional<Option> root = deal();
    if (!root) return;
    steps_.clear();
    options_.clear();
    for (Option next = *root; steps_.size() < kLongestWalk; next = options_[steps_.back().walked]) {
      steps_.push_back({next});
      Step& step = steps_.back();
      expand(step);
      if (step.won || step.first == step.end) break;
      step.walked = step.first + choose(moves_of(step));
    }
    for (std::size_t i = steps_.size(); i-- > 0;) {
      const Step& step = steps_[i];
      const Outlook target = add_up(step);
      if (i > 0) lean(options_[steps_[i - 1].walked].outlook, target.seen_by(step.self.same_mover));
      samples.emplace_back(step.self.node, setting_, target, i > 0 && is_small(steps_[i - 1].self));
    }
  }

 private:
  static bool is_small(const Option& option) {
    return option.node.stock == 0 && std::min(option.numbers.win, option.numbers.loss) < kSmallProof;
  }

  static void lean(Outlook& outlook, Outlook target) {
    outlook.chance += kTrustInWalk * (target.chance - outlook.chance);
    outlook.win_work += kTrustInWalk * (target.win_work - outlook.win_work);
    outlook.loss_work += kTrustInWalk * (target.loss_work - outlook.loss_work);
  }

  std::span<Option> moves_of(const Step& step) {
    return std::span(options_).subspan(step.first, step.end - step.first);
  }

  [[nodiscard]] Option rate(const Node& node, bool same_mover) const {
    const model::Prediction said = model::predict(weights_, node, setting_);
    const Outlook outlook{1 / (1 + std::exp(std::clamp(-said.odds, -15.0F, 15.0F))),
                          std::clamp(said.win_work, 0.0F, 60.0F), std::clamp(said.loss_work, 0.0F, 60.0F)};
    return {node, same_mover, search::numbers_of(said).seen_by(same_mover), outlook.seen_by(same_mover)};
  }

  std::optional<Option> deal() {
    const auto [rules, position] =
        chance(random_, kStockPercent) ? deal_with_stock(random_) : open_deal(random_);
    setting_ = search::make_setting(position, rules);
    const Node root = search::make_node(
        position, rules, chance(random_, 50) ? durak::Role::kAttacker : durak::Role::kDefender);
    return search::judge(root, setting_) == Verdict::kOpen ? std::optional(rate(root, true)) : std::nullopt;
  }

  // Finds the node won, or returns the attacks that are refuted.
  search::Cards prove_quickly(Step& step) {
    const Node& node = step.self.node;
    if (node.phase != Phase::kLead && node.phase != Phase::kThrow) return 0;
    const Outlook own = step.self.outlook.seen_by(step.self.same_mover);
    const bool likely_won = own.chance > 0.5F;
    if ((likely_won ? own.win_work : own.loss_work) > kQuickWork) return 0;
    const search::QuickResult result =
        (likely_won ? search::prove_attack : search::refute_attacks)(node, setting_);
    step.won = result.won;
    step.time += static_cast<float>(result.steps) * kStepTime;
    return result.refuted;
  }

  [[nodiscard]] Verdict judge(const Node& node) const {
    const auto repeats = [&node](const Step& step) { return step.self.node == node; };
    if (setting_.rules.transfers && std::any_of(steps_.begin(), steps_.end(), repeats))
      return node.prover_moves() ? Verdict::kLoss : Verdict::kWin;
    return search::judge(node, setting_);
  }

  void expand(Step& step) {
    step.first = step.end = options_.size();
    const search::Cards refuted = prove_quickly(step);
    const auto add = [&](const Node& child, bool same_mover) {
      const Verdict verdict = judge(child);
      if (verdict == Verdict::kOpen) options_.push_back({child, same_mover, {}, {}});
      return verdict != Verdict::kOpen && (verdict == Verdict::kWin) == same_mover;
    };
    step.won = step.won || search::any_successor(step.self.node, setting_, add, refuted);
    if (step.won) return;
    step.end = options_.size();
    for (Option& option : moves_of(step)) {
      option = rate(option.node, option.same_mover);
      step.time += kMoveTime;
    }
  }

  float uniform() { return static_cast<float>(random_.next() >> 40) * 0x1p-24F; }

  // The winner leans to short wins, and the loser to the moves that are hard to refute. But the search has
  // to estimate every move, so now and then any will do.
  std::size_t choose(std::span<const Option> moves) {
    if (chance(random_, kStrayPercent)) return random_.below(moves.size());
    const bool winning = uniform() < likeliest(moves).outlook.chance;
    std::size_t chosen = 0;
    double sum = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const double number = moves[i].numbers.win;
      const double weight = winning ? 1 / (number * number) : std::exp2(0.7F * moves[i].outlook.loss_work);
      sum += weight;
      if (uniform() * sum < weight) chosen = i;
    }
    return chosen;
  }

  static const Option& likeliest(std::span<const Option> moves) {
    return *std::max_element(moves.begin(), moves.end(), [](const Option& a, const Option& b) {
      return a.outlook.chance < b.outlook.chance;
    });
  }

  // A loss takes the refutations of all moves. A win takes the proof of the move that the search tries first,
  // and, as often as only the likeliest move wins, some work in vain and the proof of that.
  Outlook add_up(const Step& step) {
    const Outlook own = step.self.outlook.seen_by(step.self.same_mover);
    if (step.won) return {1, std::log2(step.time), own.loss_work};
    const std::span<const Option> moves = moves_of(step);
    if (moves.empty()) return {0, own.win_work, std::log2(step.time)};
    float loss = 0;
    for (const Option& move : moves) loss += std::exp2(move.outlook.loss_work);
    loss += step.time;
    const auto win_time = [](const Option& move) { return std::exp2(move.outlook.win_work); };
    const Option& safest = likeliest(moves);
    const Option& first = *std::min_element(moves.begin(), moves.end(), [](const Option& a, const Option& b) {
      return a.numbers.win < b.numbers.win;
    });
    const float in_vain = 1 - (first.outlook.chance + 1e-6F) / (safest.outlook.chance + 1e-6F);
    const float win = std::min(win_time(first) + in_vain * win_time(safest), 2 * win_time(safest));
    return {safest.outlook.chance, std::log2(step.time + win), std::log2(loss)};
  }

  const model::Weights<model::Large>& weights_;
  core::Random random_;
  search::Setting setting_;
  std::vector<Step> steps_;
  std::vector<Option> options_;
};

}  // namespace

std::vector<Sample> walk_proofs(const model::Weights<model::Large>& weights, std::uint64_t seed,
                                std::size_t count) {
  Walker walker(weights, seed);
  std::vector<Sample> samples;
  samples.reserve(count + kLongestWalk);
  while (samples.size() < count) walker.walk(samples);
  return samples;
}

}  // namespace faceup::fit
