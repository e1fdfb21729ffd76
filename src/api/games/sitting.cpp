#include "api/games/sitting.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "durak/player/player.hpp"
#include "messages/notation.hpp"
#include "messages/sitting.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Role, durak::Verb;

// The move that is made for a person. Against one other he is shown the card that he must take, and leads his
// last himself. At a table so many turns are forced that he is spared them all.
std::optional<Move> move_unasked(const durak::GameState& state) {
  const std::vector<Move> moves = state.legal_moves();
  const bool spared = moves.size() == 1 && (state.at_table() || moves.front().verb == Verb::kDone);
  return spared ? std::optional(moves.front()) : std::nullopt;
}

// The cards of the legal moves that have the rank `word`; empty if it is no rank.
std::optional<CardSet> playable_of_rank(std::string_view word, const durak::View& view) {
  const std::string some_card = std::string(word) + "♠";
  if (count_words(word) != 1 || starts_with_card(word) || !starts_with_card(some_card)) return std::nullopt;
  CardSet playable;
  for (const Move& move : legal_moves(view)) playable |= move.cards;
  return playable & CardSet::of_rank(CardReader().card(some_card).rank());
}

}  // namespace

Sitting::Sitting(durak::Record record, const Setting& setting)
    : record_(std::move(record)), setting_(setting), now_(record_.last()) {
  if (now_.state().at_table()) record_.person = setting.person;
}

std::optional<Move> Sitting::next_move(durak::Budget& budget) const {
  if (persons_turn()) return move_unasked(now_.state());
  return choose_whole_move(now_.state().view(now_.state().mover), durak::method_of(setting_.level),
                           setting_.seed, budget);
}

std::vector<Move> Sitting::read_move(std::string_view line) const {
  if (const std::optional<CardSet> cards = playable_of_rank(line, view())) {
    if (cards->size() == 1) return read_cards(card_text(cards->lowest(), CardStyle::kSymbols));
    throw InputError(cards->empty() ? msg::play_no_such_rank(quote(line))
                                    : msg::play_which_card(shown(*cards)));
  }
  if (starts_with_card(line)) return read_cards(line);
  if (!durak::has_verb(line)) throw InputError(msg::play_not_understood(quote(line)));
  return read_with_verb(line);
}

std::vector<Move> Sitting::read_cards(std::string_view line) const {
  const auto read_as = [&](Verb verb) {
    CardReader reader;
    std::string_view first = line;
    reader.take(first);
    return read_with_verb(std::string(word_for(verb, reader.style())).append(" ").append(line));
  };
  const durak::View now = view();
  if (now.role() == Role::kAttacker) return read_as(now.table.empty() ? Verb::kLead : Verb::kThrow);

  const auto tried = [&](Verb verb) {
    try {
      return read_as(verb);
    } catch (const InputError&) {
      return std::vector<Move>{};
    }
  };
  std::vector<Move> transfer = tried(Verb::kTransfer);
  if (transfer.empty()) return read_as(Verb::kCover);
  const std::vector<Move> cover = tried(Verb::kCover);
  if (cover.empty()) return transfer;
  throw InputError(msg::play_cover_or_transfer(shown(cover.front()), shown(transfer.front())));
}

std::vector<Move> Sitting::read_with_verb(std::string_view line) const {
  CardReader reader;
  std::string_view rest = line;
  const durak::WrittenMove written = durak::take_move(rest, reader);
  if (has_token(rest)) throw InputError(msg::more_than_one_move(quote(line)));
  if (!written.verb) throw InputError(msg::play_not_understood(quote(line)));
  const durak::View now = view();
  if (role_of(*written.verb) != now.role()) {
    throw InputError(now.role() == Role::kAttacker ? msg::play_you_attack() : msg::play_you_defend());
  }
  // Made-up cards fill the hidden places, so no reason can depend on the true ones.
  durak::Position position = durak::GameState(now).position_for(0);
  std::vector<Move> steps = steps_of(written, position);
  for (const Move& step : steps) {
    if (const CardSet missing = step.cards - now.hand; !missing.empty()) {
      throw InputError(msg::play_not_yours(shown(missing)));
    }
    position = play_checked(position, now.rules_in_force(), step, written.text);
  }
  return steps;
}

void Sitting::play(const std::vector<Move>& steps) {
  record_.entries.push_back({now_.state().player_of(steps.front().verb), steps});
  now_.apply(record_.entries.back());
}

std::optional<durak::Entry> Sitting::take_back() {
  std::optional<std::size_t> last_choice;
  durak::Replay replay = record_.start;
  for (std::size_t index = 0; index < record_.entries.size(); ++index) {
    const durak::GameState& state = replay.state();
    if (state.mover == setting_.person && !move_unasked(state)) last_choice = index;
    replay.apply(record_.entries[index]);
  }
  if (!last_choice) return std::nullopt;
  durak::Entry undone = record_.entries[*last_choice];
  record_.entries.resize(*last_choice);
  now_ = record_.last();
  return undone;
}

}  // namespace faceup::core::api
