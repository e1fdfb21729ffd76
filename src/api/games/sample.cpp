#include "api/games/view_question.hpp"
#include "durak/notation/state_text.hpp"
#include "durak/player/sampler.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kEven{"even", "", "Make all layouts equally likely, whatever the play so far suggests"};

Answer answer_sample(const Mover& mover, const Arguments& arguments, Context& context) {
  using Belief = durak::Sampler::Belief;
  constexpr std::uint64_t kLayoutsBetweenLooks = 1024;
  const std::uint64_t count = arguments.whole_number(kListCount).value_or(1);
  Random random(read_seed(arguments));
  const durak::Sampler sampler(mover.view, arguments.flag(kEven) ? Belief::kEven : Belief::kLearnt);
  Json positions = Json::array();
  for (std::uint64_t made = 0; made < count; ++made) {
    context.set_items(made, count);
    if (made % kLayoutsBetweenLooks == 0 && !context.may_go_on()) break;
    const durak::GameState layout = sampler.sample(random);
    positions.push(layout.at_table() ? to_text(layout, mover.names) + rules_comment(layout.rules_from_here())
                                     : position_line(layout.position(), layout.rules));
  }
  return {heading_json(mover).add("positions", positions), status_of(!context.stopped())};
}

}  // namespace

ViewQuestion sample_question() {
  return {.name = "durak.sample",
          .summary = "Make up positions that fit a view",
          .options = {kListCount, kPlaySeed, kEven},
          .answer = answer_sample};
}

Operation durak_sample() { return operation_of<sample_question>(); }

}  // namespace faceup::core::api
