#include "durak/notation/whole_deal.hpp"

#include <algorithm>
#include <vector>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

// What becomes of the hidden places of a deal, each of which is known by the card that stands in there.
struct Passage {
  Seat seat;
  Card card;
  enum class What : std::uint8_t {
    kFills,    // he is about to draw
    kReaches,  // the place `card` comes into his hand
    kDrawn,    // `card` lay in one of those that he has just drawn
    kPlayed,   // or in any that he holds
  } what;
};

std::vector<Passage> passages_in(const Record& record) {
  const GameState& start = record.start.state();
  std::vector<Passage> passages;
  for (Seat seat = 0; seat < start.seats(); ++seat) {
    for (const Card place : start.hands.at(seat) & start.hidden)
      passages.push_back({seat, place, Passage::What::kReaches});
  }
  Replay replay = record.start;
  int depth = 0;
  for (const Entry& entry : record.entries) {
    const CardSet hidden = replay.state().hidden, stock = replay.state().stock.cards();
    replay.apply(entry);
    for (const Card card : hidden - replay.state().hidden)
      passages.push_back(
          {entry.seat, card, entry.is_move() ? Passage::What::kPlayed : Passage::What::kDrawn});
    if (replay.state().stock.size() == stock.size()) continue;
    for (const Seat seat : replay.drawers()) {
      passages.push_back({seat, {}, Passage::What::kFills});
      for (int count = (replay.state().hands.at(seat) & stock).size(); count > 0; --count) {
        const Card place = start.stock[depth++];
        if (start.hidden.contains(place)) passages.push_back({seat, place, Passage::What::kReaches});
      }
    }
  }
  return passages;
}

GameState random_deal(GameState start, const std::vector<Passage>& passages, Random& random) {
  BySeat<std::vector<Card>> held;
  BySeat<std::size_t> fresh{};  // the last of those
  std::vector<Card> places, cards;
  CardSet open_places = start.hidden, open_cards = start.hidden;
  for (const auto& [seat, card, what] : passages) {
    std::vector<Card>& his = held.at(seat);
    if (what == Passage::What::kFills) {
      fresh.at(seat) = 0;
      continue;
    }
    if (what == Passage::What::kReaches) {
      his.push_back(card);
      ++fresh.at(seat);
      continue;
    }
    const std::size_t among = what == Passage::What::kDrawn ? fresh.at(seat)-- : his.size();
    const auto place = his.end() - 1 - static_cast<std::ptrdiff_t>(random.below(among));
    open_places.erase(places.emplace_back(*place));
    open_cards.erase(cards.emplace_back(card));
    his.erase(place);
  }
  const std::size_t placed = cards.size();
  for (const Card place : open_places) places.push_back(place);
  for (const Card card : open_cards) cards.push_back(card);
  random.shuffle(std::span(cards).subspan(placed));
  start.rearrange(places, cards);
  start.hidden = {};
  if (start.first_round) start.begin();
  return start;
}

bool is_possible(const GameState& deal) {
  const CardSet trumps = trumps_of(deal.trump), dealt = (deal.cards() - deal.stock.cards()) & trumps;
  const Seat leader = deal.leader.value_or(0);
  return !deal.leader || dealt.empty() || deal.holder_of(dealt.lowest()).value_or(leader) == leader;
}

}  // namespace

std::optional<Record> with_every_card(const Record& record, Random& random) {
  constexpr int kMostDeals = 500;
  const GameState& start = record.start.state();
  const std::vector<Passage> passages = passages_in(record);
  const bool forgot_face_up =
      start.trump && !start.stock.empty() && start.hidden.contains(start.stock.last());
  for (int tries = 0; tries < kMostDeals; ++tries) {
    const GameState deal = random_deal(start, passages, random);
    if (!is_possible(deal) || (forgot_face_up && deal.stock.last().suit() != start.trump)) continue;
    Record whole{Replay(deal, record.names()), record.moves(), record.named_gone, person_of(record)};
    for (Entry& entry : whole.entries) entry.guessed = entry.suitless = {};
    whole.resigned = record.resigned;
    return whole;
  }
  return std::nullopt;
}

}  // namespace faceup::core::durak
