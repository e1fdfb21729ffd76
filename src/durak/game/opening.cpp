#include "durak/game/opening.hpp"

#include <algorithm>

#include "durak/game/state.hpp"
#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

// The trumps that a view has seen come into a hand from the deal or the stock.
struct Origins {
  CardSet dealt, dealt_or_drawn;
};

Origins origins_of(const View& view, Seat seat) {
  const Evidence& evidence = view.seen[seat].evidence;
  Origins origins{evidence.dealt_trumps(), evidence.later_trumps()};
  if (seat != 0) return origins;
  if (view.dealt_trumps) return {origins.dealt | *view.dealt_trumps, {}};
  (evidence.drawn() == 0 ? origins.dealt : origins.dealt_or_drawn) |=
      (view.hand - view.seen[0].shown) & trumps_of(view.trump);
  return origins;
}

// That the leader was dealt `lowest`, or that nobody was dealt a trump. Empty if that cannot be.
std::optional<Premise> premise_of(const View& view, Seat leader, std::optional<Card> lowest) {
  const CardSet unseen = view.unseen(), below = lowest ? lower_in_suit(*lowest) : trumps_of(view.trump);
  Premise premise{.undealt = below & unseen};
  int places = unseen.size();  // that could have an undealt card
  double dealt_places = 0;     // of the hidden ones in the hands
  for (Seat seat = 0; seat < view.seats(); ++seat) {
    const Origins origins = origins_of(view, seat);
    int draws = view.seen[seat].evidence.drawn();
    const auto drawn = [&] { return static_cast<double>(draws) / (view.rules.hand + draws); };
    const int surely_drawn = (origins.dealt_or_drawn & below).size();
    if (!(origins.dealt & below).empty() || surely_drawn > draws) return std::nullopt;
    for (int card = 0; card < surely_drawn; ++card, --draws) premise.weight *= drawn();
    premise.drawn[seat] = drawn();
    const int hidden = seat == 0 ? 0 : view.seen[seat].hidden();
    places -= std::max(hidden - draws, 0);
    dealt_places += hidden * (1 - drawn());
  }
  if (premise.undealt.size() > places) return std::nullopt;
  constexpr double kFewestPlaces = 0.1;  // the mean may leave none where there can be some
  for (int card = 0; card < premise.undealt.size(); ++card) {
    premise.weight *= std::max(unseen.size() - dealt_places - card, kFewestPlaces) / (unseen.size() - card);
  }

  const Origins leaders = origins_of(view, leader);
  if (!lowest || leaders.dealt.contains(*lowest)) return premise;
  premise.weight *= 1 - premise.drawn[leader];
  if (leaders.dealt_or_drawn.contains(*lowest)) return premise;
  if (!unseen.contains(*lowest) || leader == 0 || view.seen[leader].hidden() == 0) return std::nullopt;
  premise.held = lowest;
  premise.weight *= static_cast<double>(view.seen[leader].hidden()) / (unseen - below).size();
  return premise;
}

void add_premises(const View& view, std::optional<Card> face_up, std::vector<Premise>& premises) {
  const auto add = [&](const std::optional<Premise>& premise) {
    if (premise) premises.emplace_back(*premise).face_up = face_up;
  };
  if (!view.leader) return add(Premise{});
  for (const Card lowest : trumps_of(view.trump) & view.rules.cards())
    add(premise_of(view, *view.leader, lowest));
  add(premise_of(view, *view.leader, std::nullopt));
}

}  // namespace

std::vector<Premise> premises_of(const View& view) {
  std::vector<Premise> premises;
  if (!view.forgot_face_up()) {
    add_premises(view, std::nullopt, premises);
    return premises;
  }
  for (const Card face_up : view.possible_face_ups()) {
    View guess = view;
    guess.know_in_stock(0, face_up);
    add_premises(guess, face_up, premises);
  }
  return premises;
}

bool GameState::may_be_first_round() const {
  if (stock.size() != rules.pack - seats() * rules.hand || cards().size() != rules.pack) return false;
  int seen_in_hands = 0;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (out[seat] || hands[seat].size() > rules.hand) return false;
    seen_in_hands += (hands[seat] & shown).size();
  }
  // With no stock a take leaves no other trace. The last card of the deal is shown too.
  return !stock.empty() || seen_in_hands <= 1;
}

// Empty if transfers leave it open.
std::optional<Seat> GameState::first_attacker() const {
  const auto attacks_of = [this](Seat seat) {
    return rules.hand - hands[seat].size() - (seat == defender ? table.covered().size() : 0);
  };
  const CardSet attacks = table.open() | table.covered();
  int most_transfers = 0;
  for (const Card card : rules_in_force().transfers ? attacks : CardSet{}) {
    most_transfers = std::max(most_transfers, (attacks & CardSet::of_rank(card.rank())).size() - 1);
  }
  std::optional<Seat> found;
  // A defender who has laid an attacking card was in the chain of transfers.
  bool defender_fits = attacks_of(defender) <= 0;
  for (int back = 0; back <= most_transfers; ++back) {
    const Seat seat = counted_from(back % seats(), attacker);
    if (!table.empty() && attacks_of(seat) <= back / seats()) break;
    defender_fits = defender_fits || seat == defender;
    if (!defender_fits) continue;
    if (found && found != seat) return std::nullopt;
    found = seat;
  }
  return found;
}

void GameState::begin() {
  first_round = true;
  leader = rules.lead == FirstLead::kLowestTrump ? first_attacker() : std::nullopt;
  if (!leader) return;
  const CardSet trumps = trumps_of(trump);
  dealt_trumps = (cards() - stock.cards() - hidden) & trumps;
  // Whoever laid an attacking trump, the leader had one that is no higher.
  const CardSet attacks = table.open() | table.covered();
  evidence[*leader].note_trumps(attacks & trumps);
  evidence[defender].note_trumps((table.cards() - attacks) & trumps);
  for (Seat seat = 0; seat < seats(); ++seat) evidence[seat].note_trumps(hands[seat] & shown & trumps);
}

}  // namespace faceup::core::durak
