#include "api/games/typed_move.hpp"

#include "durak/game/state.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/read.hpp"
#include "messages/notation.hpp"
#include "messages/sitting.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Role, durak::Verb;

std::vector<Move> read_with_verb(std::string_view line, const durak::View& now) {
  CardReader reader;
  std::string_view rest = line;
  const durak::WrittenMove written = durak::take_move(rest, reader);
  if (has_token(rest)) throw InputError(msg::more_than_one_move(quote(line)));
  if (!written.verb) throw InputError(msg::play_not_understood(quote(line)));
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

std::vector<Move> read_cards(std::string_view line, const durak::View& now) {
  const auto read_as = [&](Verb verb) {
    CardReader reader;
    std::string_view first = line;
    reader.take(first);
    return read_with_verb(std::string(word_for(verb, reader.style())).append(" ").append(line), now);
  };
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

}  // namespace

std::vector<Move> read_typed_move(std::string_view line, const durak::View& view) {
  std::string_view rest = line;
  if (const std::optional<Rank> rank = take_bare_rank(rest); rank && !has_token(rest)) {
    CardSet cards;
    for (const Move& move : legal_moves(view)) cards |= move.cards & CardSet::of_rank(*rank);
    if (cards.size() == 1) return read_cards(card_text(cards.lowest(), CardStyle::kSymbols), view);
    throw InputError(cards.empty() ? msg::play_no_such_rank(quote(line))
                                   : msg::play_which_card(shown(cards)));
  }
  if (starts_with_card(line)) return read_cards(line, view);
  if (!durak::has_verb(line)) throw InputError(msg::play_not_understood(quote(line)));
  return read_with_verb(line, view);
}

}  // namespace faceup::core::api
