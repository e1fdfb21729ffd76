#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "durak/game/scene.hpp"

namespace faceup::core::durak {

// What one player's moves suggest about his hand. All players can work it out. No clue is certain: he may
// have had his reasons.
class Evidence {
 public:
  enum class Kind : std::uint8_t {
    kTook,           // these cards would have covered
    kKeptAtTake,     // he could have added these to a take
    kKeptAtDiscard,  // or thrown these in
    kCheaperCover,   // he covered with a dearer card than these
    kCheaperLead,    // he led a dearer card than these
    kNoTransfer,     // these would have passed the attack on
    kLedRank,        // the only sign of holding a card: ranks are led from pairs
  };
  static constexpr int kKinds = 7, kMostClues = 16;

  struct Clue {
    Kind kind;
    CardSet cards;
    int drawn_since;  // any of these new cards may be one of `cards`
  };

  // He makes `move`, and had `room` for so many attacking cards.
  void note(const Scene& scene, const Move& move, int room);
  void note_draw(int cards) {
    drawn_ += cards;
    last_draw_ = static_cast<std::uint8_t>(cards);
  }

  // These trumps are seen for the first time, and in his hand.
  void note_trumps(CardSet trumps) { (drawn_ == 0 ? dealt_trumps_ : later_trumps_) |= trumps; }

  [[nodiscard]] int size() const { return std::min<int>(count_, kMostClues); }
  // The latest clue comes first.
  [[nodiscard]] Clue operator[](int age) const {
    const std::uint64_t bits = clues_[(count_ - 1 - age) % kMostClues];
    return {static_cast<Kind>(bits >> kKindShift & 7), CardSet::from_bits(bits & ((1ULL << kKindShift) - 1)),
            drawn_ - static_cast<int>(bits >> kDrawnShift)};
  }
  // How many cards he drew when the last round ended.
  [[nodiscard]] int last_draw() const { return last_draw_; }
  [[nodiscard]] int drawn() const { return drawn_; }
  // Those that he showed before he had drawn a card, and since.
  [[nodiscard]] CardSet dealt_trumps() const { return dealt_trumps_; }
  [[nodiscard]] CardSet later_trumps() const { return later_trumps_; }

  // To store it and read it back. Users keep what is stored, so a change of these fields or of a clue's bits
  // needs a new version there.
  template <class OfNumber, class OfCards>
  void for_each_field(const OfNumber& number, const OfCards& cards) {
    number(count_);
    for (std::size_t index = 0; index < std::min<std::size_t>(count_, kMostClues); ++index)
      number(clues_[index]);
    number(drawn_);
    number(last_draw_);
    cards(dealt_trumps_);
    cards(later_trumps_);
  }

  friend bool operator==(const Evidence&, const Evidence&) = default;

 private:
  // A clue is one word, since a search copies them at every step.
  static constexpr int kKindShift = kCardCount, kDrawnShift = kKindShift + 3;

  void add(Kind kind, CardSet cards);

  std::array<std::uint64_t, kMostClues> clues_{};
  CardSet dealt_trumps_, later_trumps_;
  std::uint32_t count_ = 0;
  std::uint8_t drawn_ = 0, last_draw_ = 0;
};

}  // namespace faceup::core::durak
