#pragma once

#include <array>
#include <span>
#include <string_view>

#include "durak/game/view.hpp"

// A view as numbers from 0 to 1, for other people's networks. They are trained on it, so any change of the
// layout needs a new version. docs/learning.md explains each part.
namespace faceup::core::durak {

inline constexpr int kObservationVersion = 1;

struct ObservationPart {
  std::string_view name;
  int size;
};

// In their order. A card has the place of its number, and a seat is counted from the view's own.
inline constexpr std::array<ObservationPart, 20> kObservationParts{{
    {"hand", kCardCount},
    {"open", kCardCount},
    {"covered", kCardCount},
    {"covers", kCardCount},
    {"discards", kCardCount},
    {"unseen", kCardCount},
    {"trumps", kCardCount},
    {"face_up", kCardCount},
    {"known", kMostPlayers* kCardCount},
    {"sizes", kMostPlayers},
    {"playing", kMostPlayers},
    {"passed", kMostPlayers},
    {"attacker", kMostPlayers},
    {"defender", kMostPlayers},
    {"to_move", kMostPlayers},
    {"stock", 1},
    {"room", 1},
    {"taking", 1},
    {"transfers", 1},
    {"first_round", 1},
}};

// Of a part's first number. For any other name it is the size of the whole.
constexpr int observation_start(std::string_view name) {
  int start = 0;
  for (const ObservationPart& part : kObservationParts) {
    if (part.name == name) break;
    start += part.size;
  }
  return start;
}

inline constexpr int kObservationSize = observation_start("");

void observe(const View& view, std::span<float, kObservationSize> numbers);

}  // namespace faceup::core::durak
