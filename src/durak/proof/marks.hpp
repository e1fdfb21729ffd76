#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "durak/rules/identity.hpp"
#include "durak/rules/position_in_line.hpp"

namespace faceup::core::durak::proof {

// Where a strategy stands: a position, and the role that the strategy's owner has in it.
struct Place {
  // `at_start` is the owner's role in the claim's position.
  Place(const PositionInLine& game, Role at_start)
      : position(game.position()), owner(game.renamed(at_start)) {}

  IdentityInGame position;
  Role owner;
};

enum class Mark : std::uint8_t { kNew, kEntered, kFinished };

// A mark for every place of one game, in a hash table of whole keys.
class Marks {
 public:
  // Whoever does not know `seed` cannot write a proof whose keys collide.
  explicit Marks(std::uint64_t seed) : seed_(seed) {}

  [[nodiscard]] Mark get(const Place& place) const;
  // `mark` is not kNew.
  void set(const Place& place, Mark mark);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return slots_ * (sizeof(IdentityInGame) + 1); }

 private:
  // The table grows a part at a time, so that it never needs room for two copies of itself.
  struct Part {
    std::vector<IdentityInGame> keys{};
    // For each slot, its mark and six bits of its key's hash. These stay in the cache when the keys do not.
    std::vector<std::uint8_t> tags{};
    std::size_t used = 0;
  };
  static constexpr std::size_t kParts = 64;

  static std::size_t part_of(const Place& place, std::uint64_t hash);
  // The slot that holds the key, or else the empty one where it belongs.
  static std::size_t find(const Part& part, const IdentityInGame& key, std::uint64_t hash);
  void grow(Part& part);

  std::uint64_t seed_;
  std::array<Part, kParts> parts_{};
  std::size_t size_ = 0, slots_ = 0;
};

}  // namespace faceup::core::durak::proof
