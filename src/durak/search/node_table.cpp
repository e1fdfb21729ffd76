#include "durak/search/node_table.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

#include "durak/search/blocks.hpp"

namespace faceup::core::durak::search {
namespace {

constexpr std::size_t kFirstSize = 64, kLeastBound = 1024;  // buckets
constexpr std::size_t kMostBuckets = std::size_t{1} << 31;  // a hash has 32 bits

}  // namespace

void NodeTable::FreeBlock::operator()(Bucket* block) const { free_block(block, bytes); }

NodeTable::Block NodeTable::allocate(std::size_t buckets) {
  const std::size_t bytes = buckets * sizeof(Bucket);
  Block block(static_cast<Bucket*>(allocate_block(bytes)), {bytes});
  if (block) std::uninitialized_default_construct_n(block.get(), buckets);
  return block;
}

NodeTable::NodeTable(std::size_t most_bytes) {
  raise_bound(most_bytes);
  resize(kFirstSize);
  blocks_.push_back(allocate(kFirstSize));
  if (!blocks_.front()) throw std::bad_alloc();
}

void NodeTable::raise_bound(std::size_t most_bytes) {
  most_ = std::max(most_, std::clamp(most_bytes / sizeof(Bucket), kLeastBound, kMostBuckets));
  if (most_ > kBlockSize) most_ -= most_ % kBlockSize;
}

inline int NodeTable::cheapest(const Bucket& bucket, int slots) const {
  constexpr int kLossByAge = 4;
  int chosen = 0, least = kMostWorth + 1;
  for (int slot = 0; slot < slots; ++slot) {
    const int worth = bucket.worth[slot] & kMostWorth;
    const int age = (age_ - (bucket.worth[slot] >> kWorthBits)) & (kAges - 1);
    const int value = worth == 0 ? -kLossByAge * kAges : worth - kLossByAge * age;
    chosen = value < least ? slot : chosen;
    least = std::min(least, value);
  }
  return chosen;
}

// The slot for a key that the bucket does not hold.
inline int NodeTable::vacate(Bucket& bucket, const Key& key) const {
  if (bucket.lends_last_slot()) return cheapest(bucket, kLastSlot);
  const int slot = cheapest(bucket, kSlots);
  if (key.stock == 0) return slot;
  bucket.set(slot, bucket.key(kLastSlot), bucket.value(kLastSlot));
  bucket.set(kLastSlot, {}, {});
  return cheapest(bucket, kLastSlot);
}

inline void NodeTable::put(Bucket& bucket, const Key& key, Value value) {
  const Lock lock(bucket, shared_);
  int chosen = 0;
  while (chosen < kSlots && !bucket.holds(chosen, key)) ++chosen;
  if (chosen < kSlots) {
    // Another thread, or another path in a cycle, may have been quicker.
    if (Numbers{unpack(bucket.win[chosen]), unpack(bucket.loss[chosen])}.solved()) return;
    const int worth = std::max(value.worth & kMostWorth, bucket.worth[chosen] & kMostWorth);
    value.worth = static_cast<std::uint8_t>((value.worth & ~kMostWorth) | worth);
  } else {
    chosen = vacate(bucket, key);
  }
  bucket.set(chosen, key, value);
}

void NodeTable::store(const Key& key, std::uint64_t hash, Numbers numbers, std::uint64_t work) {
  const int worth = std::min(static_cast<int>(std::bit_width(work | 1)), kMostWorth);
  put(bucket(hash), key,
      {pack(numbers.win), pack(numbers.loss), static_cast<std::uint8_t>(age_ << kWorthBits | worth)});
}

void NodeTable::make_room(std::uint64_t stores) {
  recent_stores_ += stores;
  stores_of_age_ += stores;
  while (size() < most_ && recent_stores_ > size() * kStoresABucket) grow();
}

void NodeTable::close_question() {
  recent_stores_ = 0;
  if (stores_of_age_ < size()) return;
  stores_of_age_ = 0;
  age_ = (age_ + 1) % kAges;
}

// From here on nothing that other threads read may move: neither the first block, nor the list of blocks.
void NodeTable::share() {
  while (size() < std::min(most_, kBlockSize)) grow();
  blocks_.resize(std::max(blocks_.size(), most_ / kBlockSize));
  shared_ = true;
}

// Takes a small step, so that no limit or interrupt waits for it. If the system has no more memory to
// give, the table simply stays at the size that it has reached.
void NodeTable::grow() {
  const std::size_t old_size = size();
  const bool small = old_size < kBlockSize;
  const std::size_t new_size = small ? std::min({old_size * 8, kBlockSize, most_}) : old_size + kBlockSize;
  Block block = allocate(small ? new_size : kBlockSize);
  if (!block) {
    most_ = old_size;
    return;
  }
  const std::size_t place = old_size / kBlockSize;
  if (place == blocks_.size()) blocks_.emplace_back();
  std::swap(blocks_[place], block);
  resize(new_size);
  for (std::size_t i = 0; i < std::min(old_size, kBlockSize); ++i)
    rehome(small ? block.get()[i] : at(old_size - std::bit_floor(old_size) + i));
}

void NodeTable::resize(std::size_t size) {
  extent_.store({static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(std::bit_ceil(size) - 1)},
                std::memory_order_release);
}

// Moves out the entries that now belong elsewhere. Until then other threads miss them, and a store that was
// under way may leave one behind: both only forget.
void NodeTable::rehome(Bucket& old) {
  const Lock lock(old, shared_);
  for (int slot = 0; slot < kSlots; ++slot) {
    if (old.worth[slot] == 0) continue;
    const Key key = old.key(slot);
    Bucket& home = bucket(key.hash());
    if (&home == &old) continue;
    put(home, key, old.value(slot));
    old.set(slot, {}, {});
  }
}

}  // namespace faceup::core::durak::search
