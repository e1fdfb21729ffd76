#include "durak/notation/memory/fitting.hpp"

#include <algorithm>
#include <set>

#include "durak/rules/card_sets.hpp"

namespace faceup::core::durak {
namespace {

// A search in depth. It looks ahead, since most wrong guesses are cards that the record names later.
class Fitter {
 public:
  Fitter(std::span<const RecalledMove> moves, std::size_t tries, Random& random)
      : moves_(moves),
        tries_(tries),
        patient_tries_(tries / 8),
        random_(random),
        named_from_(moves.size() + 1),
        drawn_from_(moves.size() + 1) {
    for (std::size_t index = moves.size(); index-- > 0;) {
      const CardSet named = moves[index].named();
      named_from_[index] = named_from_[index + 1] | named;
      drawn_from_[index] = drawn_from_[index + 1] | (moves[index].is_draw() ? named : CardSet{});
    }
  }

  Fits run(const MoveReader& start, std::size_t wanted) {
    any_will_do_ = wanted == 1;
    wanted_ = wanted + (wanted > 1 ? 1 : 0);
    go_on(start, 0, {});
    fits_.are_all = !finished() && !has_skipped_;
    if (!fits_.are_all && fits_.found.size() > 1) {
      // Those differ in their last gaps alone, so each of the others gets a search of its own.
      while (fits_.found.size() > 1) fits_.found.pop_back();
      for (wanted_ = 2; wanted_ <= wanted && tried_ < tries_; ++wanted_) go_on(start, 0, {});
    }
    fits_.gave_up = fits_.found.empty() && tried_ >= tries_;
    fits_.tried = tried_;
    return std::move(fits_);
  }

 private:
  [[nodiscard]] bool finished() const { return fits_.found.size() >= wanted_ || tried_ >= tries_; }

  void go_on(MoveReader reader, std::size_t index, CardSet guessed) {
    for (;; ++index) {
      if (index > fits_.reached) fits_.error.reset();
      fits_.reached = std::max(fits_.reached, index);
      if (!(guessed & reader.now().gone() & named_from_[index]).empty()) return;
      if (index == moves_.size()) return fits_.found.push_back(reader);
      if (!moves_[index].gaps.empty()) break;
      if (!add(reader, moves_[index].move, index)) return;
    }
    // Guesses that have left the game seldom matter, so a long search takes one dead end for all its like.
    const Outlook outlook = outlook_of(reader.now().state(), index);
    if (tried_ > patient_tries_ && dead_ends_.contains(outlook)) {
      has_skipped_ = true;
      return;
    }
    const std::size_t found = fits_.found.size();
    fill(reader, moves_[index].move, index, 0, guessed, {});
    if (fits_.found.size() == found) dead_ends_.insert(outlook);
  }

  // `taken` are the guesses for the earlier gaps of this move.
  void fill(const MoveReader& reader, WrittenMove move, std::size_t index, std::size_t gap_index,
            CardSet guessed, CardSet taken) {
    const RecalledMove& recalled = moves_[index];
    if (gap_index == recalled.gaps.size()) {
      MoveReader next = reader;
      if (add(next, move, index)) go_on(std::move(next), index + 1, guessed | taken);
      return;
    }
    const RecalledMove::Gap& gap = recalled.gaps[gap_index];
    std::vector<Card> cards;
    for (const Card card : plausible(reader.now().state(), index, gap_index, taken)) cards.push_back(card);
    random_.shuffle(cards);
    if (any_will_do_) put_likeliest_first(cards, gap, reader.now().state(), guessed, index);
    for (const Card card : cards) {
      if (finished()) return;
      WrittenMove::Item& item = move.items[gap.item];
      (gap.is_target ? item.target.emplace() : item.card) = card;
      fill(reader, move, index, gap_index + 1, guessed, taken | CardSet{card});
    }
  }

  // The cards that nothing else lays claim to lead to a way soonest, and a trump is the hardest to cover.
  // A nameless target is most likely a card that had no name when it was played.
  void put_likeliest_first(std::vector<Card>& cards, const RecalledMove::Gap& gap, const GameState& state,
                           CardSet guessed, std::size_t index) const {
    const CardSet likely = gap.is_target ? guessed : state.hidden - named_from_[index];
    for (const CardSet first : {likely, likely - trumps_of(state.trump)})
      std::stable_partition(cards.begin(), cards.end(), [first](Card card) { return first.contains(card); });
  }

  // Only to save time: the reader has the last word.
  [[nodiscard]] CardSet plausible(const GameState& state, std::size_t index, std::size_t gap_index,
                                  CardSet taken) const {
    const RecalledMove& recalled = moves_[index];
    const RecalledMove::Gap& gap = recalled.gaps[gap_index];
    const WrittenMove& move = recalled.move;
    const CardSet others = recalled.named() | taken;
    CardSet cards = (gap.fits & (state.cards() | state.hidden)) - others - drawn_from_[index + 1];
    if (move.bare) return cards;
    if (gap.is_target) return cards & state.table.open();
    if (move.verb == Verb::kCover) {
      CardSet covers = state.table.open();
      for (const Card open : state.table.open()) covers |= covers_of(open, trumps_of(state.trump));
      return cards & covers;
    }
    // The order of like gaps makes no difference.
    const auto alike = [&gap](const RecalledMove::Gap& other) { return other.fits == gap.fits; };
    if (std::all_of(recalled.gaps.begin(), recalled.gaps.end(), alike)) {
      for (const Card card : taken) cards -= CardSet::from_bits((1ULL << card.index()) - 1);
    }
    if (move.verb == Verb::kThrow || move.verb == Verb::kTransfer)
      return cards & state.table.cards().whole_ranks();
    return move.verb == Verb::kLead && !move.or_throw && !others.empty() ? cards & others.whole_ranks()
                                                                         : cards;
  }

  bool add(MoveReader& reader, const WrittenMove& move, std::size_t index) {
    ++tried_;
    try {
      reader.add_move(move, *moves_[index].line);
    } catch (const InputError& error) {
      if (index == fits_.reached && !fits_.error && moves_[index].gaps.empty())
        fits_.error = error.at_line(moves_[index].line->number);
      return false;
    }
    return true;
  }

  using Outlook = std::array<std::uint64_t, kMostPlayers + 2>;
  static Outlook outlook_of(const GameState& state, std::size_t index) {
    Outlook outlook{index, state.table.cards().bits()};
    for (Seat seat = 0; seat < state.seats(); ++seat)
      outlook.at(seat + 2) = (state.hands.at(seat) - state.hidden).bits();
    return outlook;
  }

  std::span<const RecalledMove> moves_;
  std::size_t tries_, patient_tries_, tried_ = 0, wanted_ = 1;
  Random& random_;
  std::vector<CardSet> named_from_, drawn_from_;  // by the moves from each on
  std::set<Outlook> dead_ends_;
  bool has_skipped_ = false, any_will_do_ = false;
  Fits fits_;
};

}  // namespace

Fits fit(const MoveReader& start, std::span<const RecalledMove> moves, std::size_t wanted, std::size_t tries,
         Random& random) {
  return Fitter(moves, tries, random).run(start, wanted);
}

}  // namespace faceup::core::durak
