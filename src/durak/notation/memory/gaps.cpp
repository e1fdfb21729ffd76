#include "durak/notation/memory/gaps.hpp"

#include <algorithm>

#include "cards/print.hpp"
#include "durak/rules/card_sets.hpp"
#include "messages/memory.hpp"
#include "text/quote.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// A stretch of a line that stands for so many cards, each one of `fits`.
struct Blank {
  std::string_view text;
  CardSet fits;
  int count = 1;
};

// Removes "?", "?S", "2?", "7", "7?" or "trump". A number before ? counts cards if it is too low for a rank.
std::optional<Blank> take_blank(std::string_view& text, Trump trump, bool after_card) {
  static const Vocabulary kTrump{"trump a_trump козыр|ь|ем|я|ём kozır||la"};
  constexpr Rank kMostCounted = 5;
  const std::string_view start = skip_gaps(text);
  std::string_view rest = start;
  Blank blank{{}, kAnyCard};
  if (rest.starts_with('?')) {
    // Right after a card it is a remark on the move.
    if (after_card && start.size() == text.size()) return std::nullopt;
    rest.remove_prefix(1);
    std::string_view word = leading_word(rest);
    const std::size_t size = word.size();
    if (const Sign sign = take_sign(word); sign.suit && word.empty()) {
      blank.fits = CardSet::of_suit(*sign.suit);
      rest.remove_prefix(size);
    }
  } else if (kTrump.take(rest)) {
    if (starts_with_card(rest)) return std::nullopt;
    blank.fits = trumps_of(trump);
  } else if (const std::optional<Rank> rank = take_bare_rank(rest)) {
    const bool numbers_a_move =
        rest.starts_with(':') || (after_card && has_token(rest.substr(rest.empty() ? 0 : 1)) &&
                                  (rest.starts_with('.') || rest.starts_with(')')));
    if (numbers_a_move) return std::nullopt;
    const bool counts = rest.starts_with('?') && *rank <= kMostCounted;
    blank = counts ? Blank{{}, kAnyCard, *rank} : Blank{{}, CardSet::of_rank(*rank)};
    if (rest.starts_with('?')) rest.remove_prefix(1);
  } else {
    return std::nullopt;
  }
  blank.text = taken(start, rest);
  text = rest;
  return blank;
}

// They stand where a card could: after a verb, a card, or what joins two cards. `named` gets the real ones.
std::vector<Blank> blanks_in(std::string_view line, Trump trump, CardSet& named) {
  std::vector<Blank> blanks;
  bool due = false, after_card = false;
  // "Ход 4." counts a move, and leads no four.
  if (const std::size_t stop = line.find('.'); stop != std::string_view::npos &&
                                               has_token(line.substr(stop + 1)) &&
                                               is_round_heading(line.substr(0, stop + 1)))
    line.remove_prefix(stop);
  for (std::string_view rest = line; has_token(rest);) {
    std::string_view ahead = rest;
    std::optional<Blank> blank = take_blank(ahead, trump, after_card);
    // Without a verb it may still begin a pair.
    if (std::string_view beyond = ahead;
        blank && !due && !(take_cover_mark(beyond) && !has_verb(first_token(beyond))))
      blank.reset();
    if (blank) {
      blanks.push_back(*blank);
      rest = ahead;
      due = after_card = true;
    } else if (starts_with_card(rest)) {
      named.insert(CardReader().take(rest));
      due = after_card = true;
    } else if (take_verb_of_cards(rest) || (after_card && take_cover_mark(rest))) {
      due = true;
      after_card = false;
    } else {
      due = take_token(rest) == ":" && due;
      after_card = false;
    }
  }
  return blanks;
}

// It suits any spelling of the other cards.
std::string neutral_text(Card card) {
  return ' ' + std::to_string(card.rank()) + std::string(suit_text(card.suit(), CardStyle::kSymbols)) + ' ';
}

}  // namespace

CardSet RecalledMove::named() const {
  CardSet cards;
  for (std::size_t index = 0; index < move.items.size(); ++index) {
    const auto has_gap = [&](bool target) {
      return std::any_of(gaps.begin(), gaps.end(),
                         [&](const Gap& gap) { return gap.item == index && gap.is_target == target; });
    };
    const WrittenMove::Item& item = move.items[index];
    if (!has_gap(false)) cards.insert(item.card);
    if (item.target && !has_gap(true)) cards.insert(*item.target);
  }
  return cards;
}

void RecalledMove::forget(Card card, CardSet fits) {
  if (!named().contains(card)) return;
  for (std::size_t index = 0; index < move.items.size(); ++index) {
    const WrittenMove::Item& item = move.items[index];
    if (item.card != card && item.target != card) continue;
    const bool is_idle = !move.verb || move.verb == Verb::kTake;
    if (!is_idle || fits != kAnyCard) return gaps.push_back({index, item.card != card, fits});
    // A draw or a take need not name every card.
    move.items.erase(move.items.begin() + static_cast<std::ptrdiff_t>(index));
    for (Gap& gap : gaps) gap.item -= gap.item > index ? 1 : 0;
    return;
  }
}

RecalledMoves::RecalledMoves(const WrittenGame& game, const Names& names, Trump trump, CardReader& reader)
    : fault_(game.fault) {
  try {
    for (auto line = game.lines.begin() + 1; line != game.lines.end(); ++line)
      at_line(line->number, [&] { add_line(*line, names, trump, reader); });
  } catch (const InputError& error) {
    fault_ = error.written_in(reader.style());
  }
}

// The usual reader gets the line with a card in each blank, and one that the line does not name.
void RecalledMoves::add_line(const WrittenGame::Line& line, const Names& names, Trump trump,
                             CardReader& reader) {
  CardSet named;
  const std::vector<Blank> blanks = blanks_in(line.text, trump, named);
  struct StandIn {
    std::size_t offset;
    Card card;
    CardSet fits;
  };
  std::vector<StandIn> stand_ins;
  std::string& filled = texts_.emplace_back();
  std::string_view rest = line.text;
  CardSet spare;
  // The ten is left out, since its digits would clash with a T.
  const CardSet usable = kAnyCard - named - CardSet::of_rank(kTen);
  for (const Blank& blank : blanks) {
    if (usable.empty()) throw InputError(msg::memory_too_vague());
    filled += rest.substr(0, static_cast<std::size_t>(blank.text.data() - rest.data()));
    rest.remove_prefix(static_cast<std::size_t>(blank.text.data() - rest.data()) + blank.text.size());
    for (int made = 0; made < blank.count; ++made) {
      if (spare.empty()) spare = usable;
      stand_ins.push_back({filled.size(), spare.lowest(), blank.fits});
      filled += neutral_text(spare.lowest());
      spare.erase(spare.lowest());
    }
  }
  filled += rest;

  auto next = stand_ins.begin();
  for (std::string_view text = filled; has_token(text);) {
    RecalledMove recalled{{}, &line};
    try {
      recalled.move = take_move(text, reader, names);
    } catch (const InputError&) {
      if (blanks.empty()) throw;
      throw InputError(msg::memory_unreadable(quote(line.text)));
    }
    for (; next != stand_ins.end() && next->offset + 1 < filled.size() - text.size(); ++next) {
      recalled.forget(next->card, next->fits);
      recalled.move.text = trim(line.text);
    }
    moves_.push_back(recalled);
  }
}

}  // namespace faceup::core::durak
