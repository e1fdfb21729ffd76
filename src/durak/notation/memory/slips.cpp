#include "durak/notation/memory/slips.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cards/print.hpp"
#include "durak/notation/memory/fitting.hpp"
#include "messages/memory.hpp"
#include "text/quote.hpp"

namespace faceup::core::durak {
namespace {

using RecalledList = std::vector<RecalledMove>;

// In moves: how far back a slip is sought, and how far a repair must carry unless the record ends first.
constexpr std::size_t kNearBefore = 8, kFarBefore = 60, kLeastGain = 6;
constexpr std::size_t kTriesARepair = 3000, kMostTries = 400'000;
constexpr int kMostPairsMissing = 4;

class Detective {
 public:
  Detective(const MoveReader& start, std::span<const RecalledMove> moves, std::size_t sound)
      : start_(start),
        moves_(moves.begin(),
               moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), sound + 4 * kFarBefore))),
        sound_(sound),
        fewest_left_(moves_.size() - std::min(moves_.size(), sound + kLeastGain) + 1) {}

  std::optional<InputError> run() {
    try_swapped_draws();
    try_wrong_cards(true);
    try_single_moves();
    try_missing_moves();
    try_missing_rounds();
    try_wrong_cards(false);
    try_extra_moves();
    return best_;
  }

 private:
  [[nodiscard]] std::size_t first_within(std::size_t moves) const { return sound_ - std::min(sound_, moves); }
  [[nodiscard]] std::size_t line_of(std::size_t index) const { return moves_[index].line->number; }
  [[nodiscard]] bool is_draw(std::size_t index) const { return moves_[index].is_draw(); }

  // Of equal repairs the first stays.
  void consider(const RecalledList& repaired, const Message& slip, std::size_t index) {
    if (fewest_left_ == 0 || tried_ >= kMostTries) return;
    Random random(1);
    const Fits fits = fit(start_, repaired, 1, kTriesARepair, random);
    tried_ += fits.tried;
    const std::size_t left =
        fits.found.empty() ? std::max<std::size_t>(repaired.size() - fits.reached, 1) : 0;
    if (left >= fewest_left_) return;
    fewest_left_ = left;
    best_ = InputError(slip, line_of(index));
  }

  [[nodiscard]] RecalledMove forgotten(Verb verb, std::size_t index) const {
    RecalledMove made{{{}, verb}, moves_[index].line};
    if (verb == Verb::kTake || verb == Verb::kDone) return made;
    made.move.items.emplace_back();
    made.gaps.push_back({0, false, kAnyCard});
    return made;
  }

  void consider_missing(const std::vector<Verb>& verbs, std::size_t index, const Message& slip) {
    RecalledList repaired = moves_;
    auto place = repaired.begin() + static_cast<std::ptrdiff_t>(index);
    for (const Verb verb : verbs) place = repaired.insert(place, forgotten(verb, index)) + 1;
    consider(repaired, slip, index);
  }

  void consider_extra(std::size_t index, const Message& slip) {
    RecalledList repaired = moves_;
    repaired.erase(repaired.begin() + static_cast<std::ptrdiff_t>(index));
    consider(repaired, slip, index);
  }

  void try_swapped_draws() {
    constexpr std::size_t kFarthestApart = 3;
    std::vector<std::size_t> draws;
    for (std::size_t index = first_within(kFarBefore); index < moves_.size(); ++index) {
      if (is_draw(index)) draws.push_back(index);
    }
    for (std::size_t apart = 1; apart <= kFarthestApart; ++apart) {
      for (std::size_t first = 0; first + apart < draws.size() && draws[first] <= sound_; ++first) {
        const std::size_t one = draws[first], other = draws[first + apart];
        RecalledList repaired = moves_;
        std::swap(repaired[one], repaired[other]);
        consider(repaired, msg::slip_swapped_draws(line_of(one), line_of(other)), one);
      }
    }
  }

  // A card of the last few moves, there or where it was named before.
  void try_wrong_cards(bool in_suit_alone) {
    CardSet suspects;
    for (std::size_t index = first_within(2); index <= sound_; ++index) suspects |= moves_[index].named();
    for (std::size_t index = sound_ + 1; index-- > first_within(2 * kFarBefore);) {
      // A wrong draw shows where the right card is played.
      const CardSet drawn = in_suit_alone ? suspects.whole_ranks() : kAnyCard;
      for (const Card card : moves_[index].named() & (is_draw(index) ? drawn : suspects)) {
        RecalledList repaired = moves_;
        repaired[index].forget(card, in_suit_alone ? CardSet::of_rank(card.rank()) : kAnyCard);
        // Its cover may name it again.
        for (std::size_t later = index + 1;
             later < std::min(moves_.size(), index + kNearBefore) && !is_draw(index); ++later) {
          const auto covers_it = [card](const WrittenMove::Item& item) { return item.target == card; };
          const std::vector<WrittenMove::Item>& items = repaired[later].move.items;
          if (std::any_of(items.begin(), items.end(), covers_it)) repaired[later].forget(card, kAnyCard);
        }
        consider(repaired, (in_suit_alone ? msg::slip_wrong_suit : msg::slip_wrong_card)(shown(card)), index);
      }
    }
  }

  void try_single_moves() {
    for (std::size_t index = sound_ + 1; index-- > first_within(kNearBefore);) {
      const std::string text = quote(moves_[index].move.text);
      RecalledList repaired = moves_;
      if (index + 1 < moves_.size()) {
        std::swap(repaired[index], repaired[index + 1]);
        consider(repaired, msg::slip_swapped_moves(text, quote(moves_[index + 1].move.text)), index);
      }
      if (index > 0 && moves_[index - 1].move.text == moves_[index].move.text)
        consider_extra(index, msg::slip_repeated_move(text));
    }
  }

  // Leaving out its last move would mend any record.
  void try_extra_moves() {
    for (std::size_t index = sound_ + 1; index-- > first_within(kNearBefore);) {
      if (index + kLeastGain <= moves_.size())
        consider_extra(index, msg::slip_extra_move(quote(moves_[index].move.text)));
    }
  }

  void try_missing_moves() {
    for (std::size_t index = sound_ + 1; index-- > first_within(kNearBefore);) {
      consider_missing({Verb::kTake}, index, msg::slip_missing_take());
      consider_missing({Verb::kCover}, index, msg::slip_missing_cover());
      consider_missing({Verb::kLead}, index, msg::slip_missing_attack());
      consider_missing({Verb::kThrow}, index, msg::slip_missing_attack());
    }
    for (std::size_t index = sound_ + 1; index-- > first_within(2 * kFarBefore);) {
      const std::optional<Verb> before = index > 0 ? moves_[index - 1].move.verb : std::nullopt;
      if (moves_[index].move.verb == Verb::kThrow && before == Verb::kCover)
        consider_missing({Verb::kThrow, Verb::kCover}, index, msg::slip_missing_pair());
      if (moves_[index].move.verb != Verb::kDone) continue;
      if (before == Verb::kCover)
        consider_missing({Verb::kThrow, Verb::kCover}, index, msg::slip_missing_pair());
      if (before != Verb::kCover) consider_missing({Verb::kThrow}, index, msg::slip_missing_attack());
    }
  }

  void try_missing_rounds() {
    for (std::size_t index = sound_ + 1; index-- > first_within(2 * kFarBefore);) {
      const WrittenMove& move = moves_[index].move;
      if (move.verb != Verb::kLead && !move.bare) continue;
      std::vector<Verb> round{Verb::kLead};
      for (int pairs = 1; pairs <= kMostPairsMissing; ++pairs) {
        for (const Verb answer : {Verb::kCover, Verb::kTake}) {
          std::vector<Verb> verbs = round;
          verbs.insert(verbs.end(), {answer, Verb::kDone});
          consider_missing(verbs, index, msg::slip_missing_round());
        }
        round.insert(round.end(), {Verb::kCover, Verb::kThrow});
      }
    }
  }

  const MoveReader& start_;
  RecalledList moves_;
  std::size_t sound_, fewest_left_, tried_ = 0;
  std::optional<InputError> best_;
};

}  // namespace

std::optional<InputError> likely_slip(const MoveReader& start, std::span<const RecalledMove> moves,
                                      std::size_t sound) {
  return Detective(start, moves, sound).run();
}

}  // namespace faceup::core::durak
