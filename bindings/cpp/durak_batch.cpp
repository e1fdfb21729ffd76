#include "faceup/durak_batch.hpp"

#include "api/hosting/batch.hpp"
#include "api/resources.hpp"
#include "cpp/arguments.hpp"
#include "cpp/game_internals.hpp"
#include "durak/learning/observation.hpp"
#include "messages/options.hpp"

namespace faceup::durak {

namespace api = core::api;
using bindings::with_public_errors;

static_assert(kObservationVersion == inner::kObservationVersion &&
              kObservationSize == inner::kObservationSize);

std::vector<ObservationPart> observation_parts() {
  std::vector<ObservationPart> parts;
  parts.reserve(inner::kObservationParts.size());
  for (const auto& [name, size] : inner::kObservationParts)
    parts.push_back({name, inner::observation_start(name), size});
  return parts;
}

void observe(const View& view, float* observation) {
  inner::observe(GameInternals::of(view).mover.view,
                 std::span<float, kObservationSize>(observation, kObservationSize));
}

float reward_for(double score) { return api::reward_for(score); }

struct Batch::Data {
  api::Batch batch;
};

Batch::Batch(const Options& options) {
  with_public_errors([&] {
    data_ = std::make_unique<Data>(Data{api::Batch(bindings::arguments_of(options, api::Batch::options()))});
  });
}

Batch::Batch(const Batch& other) : data_(std::make_unique<Data>(*other.data_)) {}
Batch::~Batch() = default;

Batch& Batch::operator=(const Batch& other) {
  if (this != &other) *data_ = *other.data_;
  return *this;
}

std::size_t Batch::size() const { return data_->batch.size(); }
int Batch::players() const { return data_->batch.players(); }
std::vector<float> Batch::rewards_by_seat() const { return data_->batch.rewards_by_seat(); }

void Batch::reset(const Watcher& watcher) {
  api::Context context = api::thinking_context(api::Arguments(), bindings::watcher_of(watcher));
  data_->batch.reset(context);
}

void Batch::observe(float* observations, std::uint8_t* masks) const {
  with_public_errors([&] { data_->batch.observe(observations, masks); });
}

void Batch::step(const std::vector<std::int64_t>& actions, float* rewards, std::uint8_t* done,
                 const Watcher& watcher) {
  api::Context context = api::thinking_context(api::Arguments(), bindings::watcher_of(watcher));
  with_public_errors([&] { data_->batch.step(actions, rewards, done, context); });
}

std::vector<int> Batch::seats() const {
  return with_public_errors([&] {
    std::vector<int> movers(size());
    for (std::size_t index = 0; index < size(); ++index) movers[index] = data_->batch.game(index).now().mover;
    return movers;
  });
}

Game Batch::game(int index) const {
  return with_public_errors([&] {
    if (index < 0 || static_cast<std::size_t>(index) >= size())
      bindings::refuse("index", index, core::msg::a_whole_number(0, size() - 1));
    return GameInternals::make_game(data_->batch.game(index));
  });
}

}  // namespace faceup::durak
