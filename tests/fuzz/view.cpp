// Whatever is read as a view prints and reads back, fits valid positions, and gets a legal move.
#include <algorithm>

#include "api/games/views.hpp"
#include "api/hosting/stored_view.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/player/player.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void try_input(std::string_view line) {
  const api::Mover mover = api::mover_of_view(line, {});
  const View& view = mover.view;
  const std::string text = to_text(view, mover.names);
  const api::Mover read = fuzz::must_read([&, rules = view.rules_from_here()] {
    return api::mover_of_view(text + full_rules_comment(rules, true), {});
  });
  fuzz::require(to_text(read.view, read.names) == text);
  fuzz::require(fuzz::must_read([&] { return api::restored_view(stored_text(mover)); }).view == view);

  const std::vector<Move> legal = legal_moves(view);
  Random random(line.size());
  const GameState sampled = Sampler(view, Sampler::Belief::kLearnt).sample(random);
  fuzz::require(!why_impossible(sampled.view(0)));
  fuzz::require(sampled.hands[0] == view.hand && sampled.legal_moves() == legal);

  Budget budget(1);
  const Move move = choose_move(view, method_of(3), 1, budget);
  fuzz::require(std::find(legal.begin(), legal.end(), move) != legal.end());
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
