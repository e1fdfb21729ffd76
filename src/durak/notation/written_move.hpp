#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cards/reader.hpp"
#include "durak/notation/seat_names.hpp"

// The first layer of reading moves: text to what it says, with no position at hand.
// What that means in a position, and whether it is legal there, is for read.hpp.
namespace faceup::core::durak {

struct WrittenMove {
  // A card, and for a cover the open card that the text lays it on, if it names one.
  struct Item {
    Card card;
    std::optional<Card> target{};
  };

  std::string_view text;     // from the verb to the last card, for messages
  std::optional<Verb> verb;  // none for "draw 7S 9C", which names cards drawn from the stock
  std::vector<Item> items{};
  std::string_view label{};  // the player, if the text names one
  bool or_throw = false;     // the verb of this lead is used for throws too, as "attack" is
  // There is no verb, as in "6S-7S 6C-7C 6H": each pair is an attack and its cover, and a lone card an
  // attack.
  bool bare = false;
  bool resigns = false;  // it has no verb either

  [[nodiscard]] CardSet cards() const;
};

// Removes the first move of `text`, with the number, round and player's name before it. `text` has no
// comment, and may hold several moves: call again while it `has_token`. The hands' `names` are
// known for what they are, whatever else they look like. Throws InputError.
WrittenMove take_move(std::string_view& text, CardReader& reader, const Names& names = {});

// The player that a word stands for: "first" to "sixth", "defender". The former means a hand of the
// record's first line, and the latter may mean one of the present round.
struct NamedPlayer {
  int place;
  bool by_order;  // "first", "second" and so on
};
std::optional<NamedPlayer> player_named(std::string_view label);

// Whether `text` is "Round 2" or its like, and no more.
bool is_round_heading(std::string_view text);

// Whether one of the first words of `text` is the verb of a move.
bool has_verb(std::string_view text);

// Removes a verb that cards may follow, if one begins `text`, with the words that lead up to them.
bool take_verb_of_cards(std::string_view& text);

// Removes what joins an open card to its cover, if that begins `text`: a dash, an arrow, "with".
bool take_cover_mark(std::string_view& text);

}  // namespace faceup::core::durak
