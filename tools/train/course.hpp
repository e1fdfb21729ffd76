#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>

namespace faceup::train {

// A whole run of training, `ForTwo` or `ForTables`. Its files in `folder` begin with that name:
// - NAME.checkpoint, from which a stopped run goes on;
// - NAME.tsv, the learning curve;
// - NAME.bin if the new weights win the match against the shipped ones, and else NAME.rejected.
struct Course {
  std::filesystem::path folder{};
  std::uint64_t games = 0;
  int threads = 1;
  bool anew = false;  // from nothing, and not from the shipped weights
  int match_deals = 100'000;

  // Returns whether the new weights won.
  template <class Game>
  bool run(std::ostream& log) const;
};

}  // namespace faceup::train
