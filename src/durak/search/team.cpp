#include "durak/search/team.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

namespace faceup::core::durak::search {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 128;
// Below this, starting threads costs more than they save.
constexpr std::uint64_t kNodesAlone = 5000;
// The part of the memory that is kept for the assumptions about cycles, and the least that works well.
constexpr std::size_t kCycleShare = 32, kLeastCycleBytes = std::size_t{256} << 10;

// In less memory, a deal that is worth a lesson needs all of it for the table.
bool has_room_for_tutor(std::size_t memory_bytes) { return memory_bytes >= 16 * fitting::Tutor::kBytes; }

std::size_t table_bytes(std::size_t memory_bytes) {
  return memory_bytes - memory_bytes / kCycleShare -
         (has_room_for_tutor(memory_bytes) ? fitting::Tutor::kBytes : 0);
}

// Runs `action` however the scope is left.
template <class Action>
class AtExit {
 public:
  explicit AtExit(Action action) : action_(std::move(action)) {}
  AtExit(const AtExit&) = delete;
  AtExit& operator=(const AtExit&) = delete;
  ~AtExit() { action_(); }

 private:
  Action action_;
};

}  // namespace

Team::Team(std::size_t memory_bytes, Crew crew, fitting::Tutor::Plan lessons)
    : crew_(std::move(crew)),
      cycle_bytes_(std::max(kLeastCycleBytes, memory_bytes / kCycleShare / crew_.size)),
      table_(table_bytes(memory_bytes)),
      tutor_(lessons),
      room_for_tutor_(has_room_for_tutor(memory_bytes)) {
  searches_.emplace_back(table_, cycle_bytes_);
}

Choice Team::choose(std::span<const Option> options, const Setting& setting, Budget& budget) {
  stock_names_ = stocks_.names_for(setting);
  tutor_.attend(options, setting);
  Choice choice = choose_alone(options, setting, budget);
  while (!choice.numbers.solved() && !budget.exhausted()) {
    if (tutor_wants_turn()) tutor_.take_turn(options, setting, budget);
    choice = has_crew() ? choose_together(options, setting, budget) : choose_alone(options, setting, budget);
  }
  if (choice.numbers.solved()) table_.close_question();
  return choice;
}

void Team::take_offer() {
  if (!offer_) return;
  table_.raise_bound(table_bytes(offer_->memory_bytes));
  room_for_tutor_ = room_for_tutor_ || has_room_for_tutor(offer_->memory_bytes);
  crew_ = std::move(offer_->crew);
  offer_.reset();
}

Choice Team::choose_alone(std::span<const Option> options, const Setting& setting, Budget& budget) {
  const std::uint64_t start = budget.spent();
  searches_.front().estimate_with(tutor_.weights());
  const auto checkpoint = [&](std::uint64_t nodes, std::uint64_t stores) {
    table_.make_room(stores);
    tutor_.count_nodes(nodes);
    budget.spend(nodes);
    const bool wants_crew = has_crew() && budget.spent() - start > kNodesAlone;
    return wants_crew || tutor_wants_turn() ? 0 : std::min(budget.left(), kNodesBetweenChecks);
  };
  return searches_.front().choose(options, setting, stock_names_, std::cref(checkpoint));
}

// Every thread searches from the root, and they meet in the table. The budget belongs to the caller's
// thread, which also grows the table while the others search on.
Choice Team::choose_together(std::span<const Option> options, const Setting& setting, Budget& budget) {
  take_offer();
  while (static_cast<int>(searches_.size()) < crew_.size) searches_.emplace_back(table_, cycle_bytes_);
  for (Search& search : searches_) search.estimate_with(tutor_.weights());
  const auto busy = std::make_unique<BusyNodes>();
  const std::uint64_t allowed = budget.left();
  std::atomic<std::uint64_t> all_nodes = 0, all_stores = 0;
  std::atomic<bool> over = false;
  std::uint64_t booked = 0;
  const auto book = [&](std::uint64_t nodes) {
    table_.make_room(all_stores.exchange(0));
    tutor_.count_nodes(nodes - booked);
    budget.spend(nodes - std::exchange(booked, nodes));
  };

  std::vector<Choice> choices(searches_.size());
  const auto job = [&](int thread) {
    const AtExit stop_the_others([&over] { over = true; });
    const Search::Checkpoint checkpoint = [&](std::uint64_t nodes, std::uint64_t stores) -> std::uint64_t {
      const std::uint64_t spent = all_nodes += nodes;
      all_stores += stores;
      if (thread == 0) book(spent);
      if (spent >= allowed || (thread == 0 && (budget.exhausted() || offer_ || tutor_wants_turn())))
        over = true;
      return over ? 0 : std::min(allowed - spent, kNodesBetweenChecks);
    };
    while (!over && !choices[thread].numbers.solved())
      choices[thread] = searches_[thread].choose(options, setting, stock_names_, checkpoint, busy.get());
  };
  {
    table_.share();
    const AtExit unshare([this] { table_.unshare(); });
    crew_.run(crew_.size, job);
  }
  book(all_nodes);
  const auto solved = [](const Choice& choice) { return choice.numbers.solved(); };
  const auto answer = std::find_if(choices.begin(), choices.end(), solved);
  return answer != choices.end() ? *answer : choices.front();
}

}  // namespace faceup::core::durak::search
