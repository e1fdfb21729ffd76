#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "python/native/convert.hpp"
#include "python/native/module.hpp"
#include "python/native/without_gil.hpp"

namespace faceup::python {
namespace {

// The Python side makes every array contiguous and of the right type. Its size is checked here all the same.
template <class Item>
Item* items_of(const py::buffer_info& array, std::size_t count) {
  if (static_cast<std::size_t>(array.size * array.itemsize) != count * sizeof(Item))
    throw py::value_error("an array has the wrong size");
  return static_cast<Item*>(array.ptr);
}

// The memory of some arrays. Once Python has let go of them it serves again, since pages that are new from
// the system would cost more than the games.
class Block {
 public:
  using Spares = std::vector<std::vector<float>>;

  // Only with the GIL.
  Block(std::shared_ptr<Spares> spares, std::size_t floats) : spares_(std::move(spares)) {
    if (!spares_->empty()) {
      numbers_ = std::move(spares_->back());
      spares_->pop_back();
    }
    numbers_.resize(floats);
    spares_->reserve(kMostSpares);
  }
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block() {
    if (spares_->size() < kMostSpares) spares_->push_back(std::move(numbers_));
  }

  float* data() { return numbers_.data(); }
  py::buffer_info buffer() { return {data(), static_cast<py::ssize_t>(numbers_.size())}; }

 private:
  static constexpr std::size_t kMostSpares = 2;

  std::shared_ptr<Spares> spares_;
  std::vector<float> numbers_;
};

// Python threads take turns at it.
class SharedBatch {
 public:
  explicit SharedBatch(const py::dict& options) : batch_(options_of(options)) {}

  // Runs `work(batch, watcher)` without the GIL, which the thread whose turn it is may need.
  template <class Work>
  auto use(const Work& work) {
    return interruptible([&](const Watcher& watcher, ReleasedGil& /*released*/) {
      const std::lock_guard turn(mutex_);
      return work(batch_, watcher);
    });
  }
  template <class Work>
  void run(const Work& work) {
    use([&](durak::Batch& batch, const Watcher& watcher) {
      work(batch, watcher);
      return true;
    });
  }

  [[nodiscard]] std::size_t size() const { return batch_.size(); }

  // The observations, and the masks.
  py::tuple observe() {
    static_assert(durak::kMoveNumbers % sizeof(float) == 0);
    auto numbers = std::make_unique<Block>(spare_observations_, size() * durak::kObservationSize);
    auto masks = std::make_unique<Block>(spare_masks_, size() * durak::kMoveNumbers / sizeof(float));
    run([&](const durak::Batch& batch, const Watcher&) {
      batch.observe(numbers->data(), reinterpret_cast<std::uint8_t*>(masks->data()));
    });
    return py::make_tuple(std::move(numbers), std::move(masks));
  }

 private:
  std::shared_ptr<Block::Spares> spare_observations_ = std::make_shared<Block::Spares>();
  std::shared_ptr<Block::Spares> spare_masks_ = std::make_shared<Block::Spares>();
  durak::Batch batch_;
  std::mutex mutex_;
};

void step_all(SharedBatch& shared, const py::buffer& actions, const py::buffer& rewards,
              const py::buffer& done) {
  const py::buffer_info given = actions.request(), first = rewards.request(true), second = done.request(true);
  const auto count = static_cast<std::size_t>(given.size);
  const auto* const numbers = items_of<std::int64_t>(given, count);
  const std::vector<std::int64_t> moves(numbers, numbers + count);
  auto* const gains = items_of<float>(first, shared.size());
  auto* const ends = items_of<std::uint8_t>(second, shared.size());
  shared.run([&](durak::Batch& batch, const Watcher& watcher) { batch.step(moves, gains, ends, watcher); });
}

py::list seats_to_move(SharedBatch& shared) {
  return list_of(shared.use([](const durak::Batch& batch, const Watcher&) { return batch.seats(); }),
                 [](int seat) { return py::int_(seat); });
}

py::bytes rewards_by_seat(SharedBatch& shared) {
  const std::vector<float> rewards =
      shared.use([](const durak::Batch& batch, const Watcher&) { return batch.rewards_by_seat(); });
  return {reinterpret_cast<const char*>(rewards.data()), rewards.size() * sizeof(float)};
}

}  // namespace

void add_batches(py::module_& native) {
  py::class_<Block>(native, "_Block", py::buffer_protocol()).def_buffer(&Block::buffer);
  py::class_<SharedBatch>(native, "Batch")
      .def(py::init<const py::dict&>())
      .def("reset",
           [](SharedBatch& shared) {
             shared.run([](durak::Batch& batch, const Watcher& watcher) { batch.reset(watcher); });
           })
      .def("observe", &SharedBatch::observe)
      .def("step", step_all)
      .def("seats", seats_to_move)
      .def("rewards_by_seat", rewards_by_seat)
      .def("game", [](SharedBatch& shared, int index) {
        return shared.use([index](const durak::Batch& batch, const Watcher&) { return batch.game(index); });
      });
  native.def("observation_parts", [] {
    return list_of(durak::observation_parts(), [](const durak::ObservationPart& part) {
      return py::make_tuple(part.name, part.start, part.size);
    });
  });
  native.def("observe", [](const durak::View& view, const py::buffer& observation) {
    observe(view, items_of<float>(observation.request(true), durak::kObservationSize));
  });
  native.def("reward_for", durak::reward_for);
  native.attr("observation_version") = durak::kObservationVersion;
}

}  // namespace faceup::python
