#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "durak/search/key.hpp"
#include "durak/search/numbers.hpp"

namespace faceup::core::durak::search {

// Remembers the numbers of nodes under their whole keys: it may forget, but is never wrong. It starts
// small and grows in place, a block at a time, so it never holds more than its bound.
//
// A bucket has three slots. Keys with a stock are longer: they go into the first two, and while one is
// there, the last slot lends its room to the names of their stocks.
class NodeTable {
 public:
  explicit NodeTable(std::size_t most_bytes);

  // Not while the table is shared.
  void raise_bound(std::size_t most_bytes);

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket(hash)); }

  // A lock waits until no other core has a copy of its line, so the line is claimed well before a store.
  void prefetch_for_store(std::uint64_t hash) const {
#if defined(__x86_64__)
    // The compiler would use this only with a flag. Processors that lack it pass it over.
    if (shared_) asm("prefetchw %0" : : "m"(bucket(hash)));
#else
    if (shared_) __builtin_prefetch(&bucket(hash), 1);
#endif
  }

  [[nodiscard]] std::optional<Numbers> find(const Key& key, std::uint64_t hash) const {
    Bucket& found = bucket(hash);
    // Most keys are absent, and a miss is never wrong: so that much is seen without the lock.
    if (shared_ && !found.may_hold(key)) return std::nullopt;
    const Lock lock(found, shared_);
    for (int slot = 0; slot < kSlots; ++slot) {
      if (found.holds(slot, key)) return Numbers{unpack(found.win[slot]), unpack(found.loss[slot])};
    }
    return std::nullopt;
  }

  // `work` is the number of nodes that went into the result. A full bucket gives up its cheapest entry.
  void store(const Key& key, std::uint64_t hash, Numbers numbers, std::uint64_t work);

  // What an entry counts for in the `stores` below.
  static int room_for(const Key& key) { return key.stock != 0 ? 2 : 1; }
  // Books the stores of a search, and grows if they call for it.
  void make_room(std::uint64_t stores);
  // A question is answered. Its entries stay, but give way to newer ones and call for no more growth.
  void close_question();

  // While the table is shared, any number of threads may find and store, and one of them may make room.
  void share();
  void unshare() { shared_ = false; }

 private:
  static constexpr int kSlots = 3, kLastSlot = kSlots - 1;
  // A fuller table costs hardly a node, and fresh memory is dear.
  static constexpr int kStoresABucket = 2;
  static constexpr int kWorthBits = 5, kMostWorth = (1 << kWorthBits) - 1, kAges = 8;
  static constexpr int kBlockBits = 15;  // 2 MiB, a huge page
  static constexpr std::size_t kBlockSize = std::size_t{1} << kBlockBits;

  // Half of a key. It may be read while it is written, and costs no more than a plain number.
  class Word {
   public:
    // NOLINTNEXTLINE(google-explicit-constructor): it stands for the number
    operator std::uint64_t() const { return bits_.load(std::memory_order_relaxed); }
    void set(std::uint64_t bits) { bits_.store(bits, std::memory_order_relaxed); }

   private:
    std::atomic<std::uint64_t> bits_{0};
  };

  // What a slot holds beside its key.
  struct Value {
    std::uint16_t win, loss;
    std::uint8_t worth;
  };

  // One cache line.
  struct alignas(64) Bucket {
    // Names never pass for a key, in whose second word some of the top twelve bits are set.
    std::array<std::array<Word, 2>, kSlots> words{};
    std::array<std::uint16_t, kSlots> win{}, loss{};
    std::array<std::uint8_t, kSlots> worth{};  // the age, above the logarithm of the work; 0 if empty
    std::atomic<bool> locked{false};

    [[nodiscard]] bool has_stock(int slot) const {
      return (words[slot][1] & Key::kWithStock) == Key::kWithStock;
    }
    [[nodiscard]] bool lends_last_slot() const { return has_stock(0) || has_stock(1); }
    [[nodiscard]] bool may_hold(const Key& key) const {
      return std::any_of(words.begin(), words.end(),
                         [&key](const auto& slot) { return slot[0] == key.first && slot[1] == key.second; });
    }
    [[nodiscard]] bool holds(int slot, const Key& key) const {
      return words[slot][0] == key.first && words[slot][1] == key.second &&
             (key.stock == 0 || (slot != kLastSlot && words[kLastSlot][slot] == key.stock));
    }
    [[nodiscard]] Key key(int slot) const {
      return {words[slot][0], words[slot][1], has_stock(slot) ? words[kLastSlot][slot] : StockName{0}};
    }
    [[nodiscard]] Value value(int slot) const { return {win[slot], loss[slot], worth[slot]}; }
    void set(int slot, const Key& key, Value value) {
      words[slot][0].set(key.first);
      words[slot][1].set(key.second);
      if (key.stock != 0) words[kLastSlot][slot].set(key.stock);
      win[slot] = value.win;
      loss[slot] = value.loss;
      worth[slot] = value.worth;
    }
  };

  class Lock {
   public:
    Lock(Bucket& bucket, bool needed) : flag_(needed ? &bucket.locked : nullptr) {
      while (flag_ != nullptr && flag_->exchange(true, std::memory_order_acquire)) {
      }
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (flag_ != nullptr) flag_->store(false, std::memory_order_release);
    }

   private:
    std::atomic<bool>* flag_;
  };

  // The number of buckets, and the bits of a hash that choose one. They change together.
  struct alignas(8) Extent {
    std::uint32_t size, mask;
  };

  struct FreeBlock {
    std::size_t bytes;
    void operator()(Bucket* block) const;
  };
  using Block = std::unique_ptr<Bucket, FreeBlock>;

  // The upper half of a float keeps kNever as it is, and turns nothing else into it.
  static std::uint16_t pack(float number) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return static_cast<std::uint16_t>((bits + 0x8000) >> 16);
  }
  static float unpack(std::uint16_t half) {
    const std::uint32_t bits = std::uint32_t{half} << 16;
    float number = 0;
    std::memcpy(&number, &bits, sizeof number);
    return number;
  }

  // Linear hashing: a bucket that does not exist yet is still part of the one that it will split from.
  [[nodiscard]] std::size_t index(std::uint64_t hash) const {
    const Extent extent = extent_.load(std::memory_order_acquire);
    const std::size_t wide = hash & extent.mask;
    return wide < extent.size ? wide : wide & extent.mask >> 1;
  }
  [[nodiscard]] std::size_t size() const { return extent_.load(std::memory_order_relaxed).size; }
  [[nodiscard]] Bucket& at(std::size_t index) const {
    return blocks_[index >> kBlockBits].get()[index & (kBlockSize - 1)];
  }
  [[nodiscard]] Bucket& bucket(std::uint64_t hash) const { return at(index(hash)); }

  static Block allocate(std::size_t buckets);
  [[nodiscard]] int cheapest(const Bucket& bucket, int slots) const;
  int vacate(Bucket& bucket, const Key& key) const;
  void put(Bucket& bucket, const Key& key, Value value);
  void grow();
  void resize(std::size_t size);
  void rehome(Bucket& old);

  std::vector<Block> blocks_;
  std::atomic<Extent> extent_{};
  std::size_t most_ = 0;  // buckets
  std::uint64_t recent_stores_ = 0, stores_of_age_ = 0;
  int age_ = 0;
  bool shared_ = false;
};

}  // namespace faceup::core::durak::search
