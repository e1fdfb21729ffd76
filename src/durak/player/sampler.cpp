#include "durak/player/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "durak/player/learnt/opinions.hpp"

namespace faceup::core::durak {
namespace {

// Scales the weights in turn until each card lies somewhere and each place is full, after Sinkhorn.
void balance(CardWeights& chances, CardSet cards, const BySeat<int>& places) {
  constexpr int kTurns = 200;
  constexpr double kCloseEnough = 1e-7;
  double misfit = 1;
  for (int turn = 0; turn < kTurns && misfit > kCloseEnough; ++turn) {
    misfit = 0;
    for (Seat seat = 0; seat < kMostPlayers; ++seat) {
      double total = 0;
      for (const Card card : cards) total += chances[seat][card.index()];
      for (const Card card : total > 0 ? cards : CardSet{})
        chances[seat][card.index()] *= places[seat] / total;
    }
    for (const Card card : cards) {
      double total = 0;
      for (const auto& of_seat : chances) total += of_seat[card.index()];
      for (auto& of_seat : chances) of_seat[card.index()] /= total;
      misfit = std::max(misfit, std::abs(total - 1));
    }
  }
}

}  // namespace

Sampler::Sampler(const View& view, Belief belief)
    : Sampler(view, belief == Belief::kLearnt ? learnt::card_weights(view) : even_weights()) {}

Sampler::Sampler(const View& view, const CardWeights& weights) : view_(view), weights_(weights) {
  std::vector<Premise> premises = premises_of(view);
  if (premises.empty()) {
    // A hand that a record has only worked out tells nothing of the deal.
    View plain = view;
    plain.leader.reset();
    premises = premises_of(plain);
  }
  double total = 0;
  for (const Premise& premise : premises) total += premise.weight;
  cases_.reserve(premises.size());
  for (const Premise& premise : premises) cases_.emplace_back(case_of(premise)).premise.weight /= total;
}

Sampler::Case Sampler::case_of(const Premise& premise) const {
  Case made{premise, view_.unseen(), {}};
  for (const std::optional<Card> placed : {premise.face_up, premise.held}) {
    if (placed) made.cards.erase(*placed);
  }
  made.places[0] = made.cards.size();
  for (Seat seat = 1; seat < view_.seats(); ++seat) {
    made.places[seat] = view_.seen[seat].hidden() - int{premise.held && seat == view_.leader};
    made.places[0] -= made.places[seat];
  }
  for (Seat seat = 1; seat < view_.seats() && !made.first_odds; ++seat) {
    if (made.places[seat] > 0) made.first_odds = odds_of(made, seat, made.cards);
  }
  return made;
}

double Sampler::weight(const Case& each, Seat seat, Card card) const {
  constexpr double kNever = 1e-12;  // weights must be positive
  const bool undealt = seat != 0 && each.premise.undealt.contains(card);
  return weights_[seat][card.index()] * (undealt ? std::max(each.premise.drawn[seat], kNever) : 1);
}

// A card that he does not pick must go to a later place, so it counts by how much better it fits him.
HandOdds Sampler::odds_of(const Case& each, Seat seat, CardSet cards) const {
  const int later_places = cards.size() - each.places[seat];
  std::vector<double> weights;
  weights.reserve(cards.size());
  for (const Card card : cards) {
    double later = each.places[0];
    for (Seat next = seat + 1; next < view_.seats(); ++next)
      later += each.places[next] * weight(each, next, card);
    weights.push_back(later_places == 0 ? 1 : weight(each, seat, card) / (later / later_places));
  }
  return {std::move(weights), each.places[seat]};
}

const Sampler::Case& Sampler::pick(Random& random) const {
  double left = cases_.size() == 1 ? 0 : random_fraction(random);
  for (const Case& each : cases_) {
    left -= each.premise.weight;
    if (left < 0) return each;
  }
  return cases_.back();
}

Sampler::Order Sampler::order(Random& random) const {
  const Case& each = pick(random);
  Order order{};
  std::size_t laid = 0;
  CardSet rest = each.cards;
  for (Seat seat = 1; seat < view_.seats(); ++seat) {
    if (each.premise.held && seat == view_.leader) order[laid++] = *each.premise.held;
    if (each.places[seat] == 0) continue;
    const bool first = each.first_odds && rest == each.cards;
    const HandOdds::Held held =
        first ? each.first_odds->sample(random) : odds_of(each, seat, rest).sample(random);
    std::size_t index = 0;
    for (const Card card : CardSet(rest)) {
      if (!held[index++]) continue;
      order[laid++] = card;
      rest.erase(card);
    }
  }
  if (each.premise.face_up) order[laid++] = *each.premise.face_up;
  const std::size_t placed = laid;
  for (const Card card : rest) order[laid++] = card;
  random.shuffle(std::span(order).subspan(placed, laid - placed));
  return order;
}

// For one hidden hand they are exact.
CardWeights Sampler::chances_in(const Case& each) const {
  CardWeights chances{};
  for (Seat seat = 0; seat < view_.seats(); ++seat) {
    if (seat != 0 && each.first_odds && each.places[0] + each.places[seat] == each.cards.size()) {
      const std::vector<double> exact = each.first_odds->chances();
      auto next = exact.begin();
      for (const Card card : each.cards) chances[seat][card.index()] = *next++;
      return chances;
    }
    for (const Card card : each.cards)
      chances[seat][card.index()] = each.places[seat] * weight(each, seat, card);
  }
  balance(chances, each.cards, each.places);
  return chances;
}

BySeat<std::vector<CardChance>> Sampler::chances() const {
  BySeat<std::vector<CardChance>> all;
  for (Seat seat = 1; seat < view_.seats(); ++seat) {
    for (const Card card : view_.unseen()) all[seat].push_back({card});
  }
  for (const Case& each : cases_) {
    const CardWeights chances = chances_in(each);
    for (Seat seat = 1; seat < view_.seats(); ++seat) {
      for (CardChance& one : all[seat]) {
        const bool held = seat == view_.leader && one.card == each.premise.held;
        one.chance += each.premise.weight * (held ? 1 : chances[seat][one.card.index()]);
      }
    }
  }
  return all;
}

}  // namespace faceup::core::durak
