#pragma once

#include <optional>
#include <vector>

#include "durak/game/view.hpp"

namespace faceup::core::durak {

// One answer to what a view leaves open about the deal: which card lies face up, and which trump was the
// lowest in the hands.
struct Premise {
  double weight = 1;
  std::optional<Card> face_up{};  // if the view has forgotten it
  std::optional<Card> held{};     // the lowest trump, if it is unseen: the leader still has it
  CardSet undealt{};              // the unseen trumps below it, which a player can only have drawn
  BySeat<double> drawn{};         // the chance that a hidden card of that hand was drawn
};

// All that fit, weighed as if every layout were as likely as any other. The weights are exact until somebody
// draws. There is none if the cards contradict the rule of the first lead.
std::vector<Premise> premises_of(const View& view);

}  // namespace faceup::core::durak
