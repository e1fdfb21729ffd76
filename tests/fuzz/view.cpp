// Whatever is read as a view prints and reads back, fits valid positions, and gets a legal move.
#include <algorithm>

#include "durak/notation/record.hpp"
#include "durak/notation/validity.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/player/player.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void try_input(std::string_view line) {
  const View view = read_view(line, {});
  const std::string printed = to_text(view) + "  # " + options_text(view.rules);
  fuzz::require(to_text(fuzz::must_read([&] { return read_view(printed, {}); })) == to_text(view));

  const std::vector<Move> legal = legal_moves(view);
  Random random(line.size());
  const Position sampled = Sampler(view, Sampler::Belief::kLearnt).sample(random).position();
  fuzz::require(!why_impossible(sampled, view.rules_in_force()));
  fuzz::require(sampled.hand(view.role()) == view.hand &&
                legal_moves(sampled, view.rules_in_force()) == legal);

  Budget budget(1);
  const Move move = choose_move(view, method_of(3), 1, budget);
  fuzz::require(std::find(legal.begin(), legal.end(), move) != legal.end());
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
