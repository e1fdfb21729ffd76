#include "durak/search/fitting/tutor.hpp"

#include <algorithm>
#include <new>
#include <vector>

#include "durak/search/estimate.hpp"
#include "durak/search/fitting/learner.hpp"
#include "durak/search/fitting/walker.hpp"

namespace faceup::core::durak::search::fitting {
namespace {

constexpr std::size_t kSamplesARound = 1 << 15;
// What a sample takes, in the time of nodes: to walk to it, and to learn it.
constexpr std::uint64_t kNodesToWalk = 6, kNodesToLearn = 4;
constexpr float kFullPace = 0.6F, kShareToWarmUp = 0.1F;

// With a stock the numbers are too high, since many lines meet in the same endings.
bool looks_hard(std::span<const Option> options, const Setting& setting, float hard_number) {
  Numbers all{kNever, 0};
  for (const Option& option : options) {
    if (option.node.stock != 0) return false;
    const Numbers numbers = first_numbers(option.node, setting).seen_by(option.same_mover);
    all = {std::min(all.win, numbers.win), all.loss + numbers.loss};
  }
  return std::min(all.win, all.loss) >= hard_number;
}

}  // namespace

// Rounds of walks and of learning from them, in steps of some milliseconds.
class Tutor::Lesson {
 public:
  explicit Lesson(std::uint64_t length) : length_(length) { samples_.reserve(kSamplesARound + kLongestWalk); }

  [[nodiscard]] bool over() const { return learnt_ >= length_; }
  [[nodiscard]] const model::Weights<model::Large>& weights() const { return learner_.rounded(); }

  // Returns what the step took, in the time of nodes.
  std::uint64_t step(std::span<const Option> options, const Setting& setting) {
    return samples_.size() < std::min<std::uint64_t>(kSamplesARound, length_) ? walk(options, setting)
                                                                              : learn();
  }

 private:
  std::uint64_t walk(std::span<const Option> options, const Setting& setting) {
    const std::size_t before = samples_.size();
    walk_proof(options[random_.below(options.size())].node, setting, weights(), random_, samples_);
    return 1 + kNodesToWalk * (samples_.size() - before);
  }

  std::uint64_t learn() {
    const std::size_t batches = Learner<model::Large>::batches(samples_), size = samples_.size() / batches;
    const float done =
        (static_cast<float>(learnt_) + 0.5F * static_cast<float>(size)) / static_cast<float>(length_);
    learner_.learn(samples_, batch_, kFullPace * std::max(0.0F, std::min(done / kShareToWarmUp, 1 - done)));
    learnt_ += size;
    if (++batch_ == batches) {
      batch_ = 0;
      samples_.clear();
    }
    return kNodesToLearn * size;
  }

  std::uint64_t length_, learnt_ = 0;  // in samples
  Learner<model::Large> learner_{model::shipped<model::Large>()};
  Random random_{1};
  std::vector<Sample> samples_;
  std::size_t batch_ = 0;
};

Tutor::Tutor(Plan plan) : plan_(plan) {}
Tutor::~Tutor() = default;

void Tutor::attend(std::span<const Option> options, const Setting& setting) {
  if (options.empty()) return;
  const Node& node = options.front().node;
  const Subject subject{node.attacker | node.defender | node.table, setting.stock[node.stock], setting.rules};
  if (subject == subject_) return;
  subject_ = subject;
  nodes_ = 0;
  next_turn_ = plan_.nodes_if_hard;
  lesson_.reset();
}

void Tutor::take_turn(std::span<const Option> options, const Setting& setting, Budget& budget) {
  if (!lesson_ && nodes_ < plan_.nodes_otherwise && !looks_hard(options, setting, plan_.hard_number)) {
    next_turn_ = plan_.nodes_otherwise;
    return;
  }
  try {
    if (!lesson_) lesson_ = std::make_unique<Lesson>(plan_.samples);
  } catch (const std::bad_alloc&) {
    next_turn_ = Budget::kUnlimited;  // the search can do without
    return;
  }
  while (!lesson_->over() && !budget.exhausted()) budget.spend(lesson_->step(options, setting));
  if (lesson_->over()) next_turn_ = Budget::kUnlimited;
}

const model::Weights<model::Large>& Tutor::weights() const {
  return lesson_ ? lesson_->weights() : model::shipped<model::Large>();
}

}  // namespace faceup::core::durak::search::fitting
