#include "durak/search/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "durak/search/static_rules.hpp"

namespace faceup::core::durak::search {
namespace {

// A proof number is the expected work of the proof, made larger by the doubt that there is one.
constexpr float kWorkWeight = 1.1F;
constexpr float kDoubtWeight = 2.25F;
// The large network takes some five times as long as the small one. Above this number, that is a few per cent
// of the proof.
constexpr float kWorthCare = 1000;
// Where nothing else is known of a node, the small network will do up to so many cards.
constexpr int kFewCards = 12;

// Roughly 2 to the power of `x`: exact at whole numbers, and straight between them.
float power_of_two(float x) {
  const auto bits = static_cast<std::int32_t>((std::clamp(x, 0.0F, 80.0F) + 127) * 0x1p23F);
  float result = 0;
  std::memcpy(&result, &bits, sizeof result);
  return result;
}

}  // namespace

bool deserves_care(const Node& node, Numbers numbers) {
  return node.stock != 0 || std::min(numbers.win, numbers.loss) > kWorthCare;
}

Numbers numbers_of(model::Prediction prediction) {
  // The doubt is -log(chance): the odds against, if any, and a rest that fades as the odds grow.
  const float nearness = std::max(0.0F, 1 - std::abs(prediction.odds) / 4);
  const float rest = 0.7F * nearness * nearness * nearness;
  return {power_of_two(kWorkWeight * prediction.win_work +
                       kDoubtWeight * (std::max(0.0F, -prediction.odds) + rest)),
          power_of_two(kWorkWeight * prediction.loss_work +
                       kDoubtWeight * (std::max(0.0F, prediction.odds) + rest))};
}

Numbers estimate(const Node& node, const Setting& setting, bool with_care,
                 const model::Weights<model::Large>& large) {
  return numbers_of(with_care ? model::predict(large, node, setting)
                              : model::predict(model::shipped<model::Small>(), node, setting));
}

Numbers first_numbers(const Node& node, const Setting& setting) {
  const Verdict verdict = judge(node, setting);
  if (verdict != Verdict::kOpen) return Numbers::proved(verdict == Verdict::kWin, 1);
  return estimate(node, setting,
                  node.stock != 0 || count(node.attacker | node.defender | node.table) > kFewCards);
}

}  // namespace faceup::core::durak::search
