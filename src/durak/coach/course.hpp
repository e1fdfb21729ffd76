#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "durak/player/rollout.hpp"

// What a player would notice of a move that is played out: what happens in its round, and what that leaves.
// "You" are seat 0, and "they" are all the others.
namespace faceup::core::durak {

enum class Event : std::uint8_t {
  kTrumpsSpent,
  kHigherTrumpSpent,
  kTrumpsGiven,
  kTheirTrumpsSpared,
  kHighCardsSpent,
  kHighCardsGiven,
  kLowCardsKept,
  kCardsKept,
  kTrumpsReturned,
  kTheirHighCardsSpared,
  kTheirLowCardsShed,
  kThrowsLetIn,
  kPairsSplit,
  kYouTake,
  kYouPickUp,
  kYouHold,
  kHeTakes,
  kHeHolds,
  kFaceUpMissed,
};
inline constexpr std::size_t kEvents = static_cast<std::size_t>(Event::kFaceUpMissed) + 1;

enum class Fact : std::uint8_t {
  kYourTrumps,
  kTheirTrumps,
  kYourHighTrumps,
  kBestTrump,
  kLead,
  kDefence,
  kYourCards,
  kTheirCards,
  kYourLowCards,
  kTheirLowCards,
  kYourHighCards,
  kTheirHighCards,
  kYourRanks,
  kYouOut,
  kOtherOut,
};
inline constexpr std::size_t kFacts = static_cast<std::size_t>(Fact::kOtherOut) + 1;

// When facts are counted: after the round, and later. That is at the end of the stock if it is near, and
// three rounds on if it is gone.
enum class Horizon : std::uint8_t { kRound, kLater };

struct Course {
  // How much of it happens, and with which of your cards.
  struct Amount {
    int count = 0;
    CardSet cards{};
  };

  std::array<Amount, kEvents> events{};
  std::array<std::array<int, kFacts>, 2> facts{};  // by horizon
  std::vector<Turn> line{};                        // from the first step on
};

Course follow(GameState layout, std::span<const Move> steps, Rollout& rollout, Random whims);

}  // namespace faceup::core::durak
