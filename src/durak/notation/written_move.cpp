#include "durak/notation/written_move.hpp"

#include "messages/notation.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/utf8.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

// In the order of Verb, and then drawing and resigning.
constexpr int kDrawing = 6, kResigning = 7;
const Vocabulary& verbs() {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): a group takes several lines.
  static const Vocabulary kVerbs{
      "lead||s|ing led attack||s|ed|ing "
      "ход||ит|ил|ила|или|ите|ить|им|ишь хожу поход|ил|ила|или сход|ил|ила|или заход||ит захожу зашёл "
      "зашл|а|и "
      "пошёл пошл|а|и атак|а|ую|ует|уете|овал|овала "
      "gediş gedir||əm getdi||m hücum",
      "throw||s|ing|n threw throw_in throws_in throwing_in threw_in throwin add||s|ed toss||es|ed "
      "подкин|ул|ула|ули|у|ет|уть|ь подкидыва|ю|ет|ете|л|ла|ть подкид подброс||ил|ила|или|ить "
      "подбрасыва|ю|ет "
      "подброшу докин|ул|ула|ули|у|уть докидыва|ю|ет кин|ул|ула кида|ю|ет добав|ил|ила|ляю|ляет вдогонку "
      "at atır||am atdı||m atmaq",
      "cover||s|ed|ing beat||s|en|ing defend||s|ed "
      "бью бьёт||е бил||а|и бить побью побьёт побил||а|и побить отбил||а|и|ся|ась отбить "
      "отбива|ю|ет|юсь|ется "
      "кро|ю|ет крыл||а покрыл||а|и покро|ю|ет покрыва|ю|ет покрыть накрыл||а "
      "vur vurur||am vurdu||m vurmaq",
      "transfer||s|red|ring перевод||ит|ите|ить перевожу перевёл перевел|а|и перевед|у|ёт перевести "
      "ötür ötürür||əm ötürdü||m ötürmək",
      "take||s|n taking took pick_up picks_up picked_up picking_up pickup "
      "беру берёт||е брать взял||а|и взять взято возьм|у|ёт забрал||а|и забира|ю|ет заберу принял||а|и "
      "принима|ю|ет götür götürür||əm götürdü||m götürmək",
      "done pass||es|ed discard enough бито бита биты отбой пас||ую|ует всё хватит "
      "bitdi bu_qədər pas bəsdir",
      "draw||s|n drew добор добрал||а|и добира|ю|ет çək çəkir||əm çəkdi||m",
      "resign||s|ed give_up gives_up gave_up сдаюсь сдаётся сдался сдалась сдаться təslim təslim_oluram "
      "təslim_oldu"};
  // NOLINTEND(bugprone-suspicious-missing-comma)
  return kVerbs;
}

bool take_mark(std::string_view& text, std::string_view marks) {
  std::string_view rest = text;
  const std::string_view token = take_token(rest);
  if (token.size() != 1 || marks.find(token) == std::string_view::npos) return false;
  text = rest;
  return true;
}

bool take_dash(std::string_view& text) {
  std::string_view rest = skip_gaps(text);
  if (rest.empty() || !is_dash(take_character(rest))) return false;
  text = rest;
  return true;
}

// Removes "4." or "4)". Only where a line begins may the number be bare: elsewhere it may have lost its suit.
bool take_number(std::string_view& text, bool bare_too) {
  std::string_view rest = text;
  if (!is_digits(take_token(rest))) return false;
  if (!rest.starts_with(')') && !take_mark(rest, ".:") && (!bare_too || starts_with_card(text))) return false;
  text = rest;
  return true;
}

// Removes "Round 2", or "Move 4:", whose first word is a verb in Russian.
bool take_counter(std::string_view& text) {
  static const Vocabulary kCounters{"round кон раунд əl", "move ход заход gediş"};
  std::string_view rest = text;
  const std::optional<int> counter = kCounters.take(rest);
  if (!counter || !take_number(rest, *counter == 0)) return false;
  text = rest;
  return true;
}

// Removes a player as faceup's listings name him, or a pronoun.
bool take_known_player(std::string_view& text) {
  static const Vocabulary kPlayers{
      "first second first_player second_player attacker defender you opponent i he she faceup "
      "первый второй первый_игрок второй_игрок я ты вы он||а соперник "
      "birinci ikinci birinci_oyunçu ikinci_oyunçu mən siz rəqib"};
  std::string_view rest = text;
  if (!kPlayers.take(rest)) return false;
  take_mark(rest, ":");
  text = rest;
  return true;
}

// Removes a name of up to `most` tokens, and its colon. Nothing that could be part of a move passes for one.
bool take_name(std::string_view& text, int most) {
  std::string_view rest = text;
  for (int count = 0; count < most && has_token(rest); ++count) {
    if (std::string_view ahead = rest; starts_with_card(rest) || verbs().take(ahead)) return false;
    take_token(rest);
    // As in "Player 2:".
    if (is_digits(first_token(rest)) && !starts_with_card(rest)) take_token(rest);
    if (!take_mark(rest, ":")) continue;
    text = rest;
    return true;
  }
  return false;
}

bool starts_with_capital(std::string_view text) {
  const char32_t first = take_character(text);
  return lower_case(first) != first ||
         std::u32string_view(U"ƏİÖÜÇŞĞ").find(first) != std::u32string_view::npos;
}

// Removes a name without a colon, if it has capitals and the verb follows: "Player2", "Anna Petrova".
bool take_capitalised_name(std::string_view& text) {
  // These begin a sentence, and say that the move was not made.
  static const Vocabulary kNoNames{
      "no not never nobody dont didnt doesnt cant cannot couldnt wont undo cancel may might maybe can could "
      "must "
      "should would will if to without "
      "не нет ни никто нельзя нечем без отмена отменить надо нужно можно мог||ла могу может если "
      "yox heç əgər bəlkə gərək"};
  std::string_view rest = text;
  for (int words = 0; words < 3 && has_token(rest) && !starts_with_card(rest); ++words) {
    if (std::string_view ahead = rest; verbs().take(ahead) || kNoNames.has(first_token(rest))) return false;
    if (!starts_with_capital(take_token(rest))) return false;
    if (is_digits(first_token(rest)) && !starts_with_card(rest)) take_token(rest);
    if (std::string_view ahead = rest; !verbs().take(ahead)) continue;
    text = rest;
    return true;
  }
  return false;
}

// Whether an attacking card and its cover begin `text`.
bool starts_with_pair(std::string_view text, CardReader reader) {
  if (!starts_with_card(text)) return false;
  reader.take(text);
  return take_cover_mark(text) && starts_with_card(text);
}

// Removes the longest of `names` that begins `text` and has a colon or a verb after it, and returns it.
std::optional<std::string_view> take_hand_name(std::string_view& text, const Names& names) {
  std::optional<std::string_view> found;
  std::string_view after;
  // A name may begin with a bracket or a quote.
  for (const std::string_view start : {trim(text), skip_gaps(text)}) {
    for (const std::string& name : names.all()) {
      if (name.size() <= found.value_or("").size() ||
          !equal_ignoring_case(start.substr(0, name.size()), name))
        continue;
      std::string_view rest = start.substr(name.size());
      std::string_view ahead = rest;
      if (!take_mark(rest, ":") && !(leading_word(rest).empty() && verbs().take(ahead))) continue;
      found = start.substr(0, name.size());
      after = rest;
    }
  }
  if (found) text.remove_prefix(static_cast<std::size_t>(after.data() - text.data()));
  return found;
}

// Removes all that may stand before a verb, and returns the player's name in it. After another move it is
// strict, so as not to swallow a mistyped card.
std::string_view skip_preamble(std::string_view& text, bool starts_line, const Names& names) {
  constexpr int kLongestName = 5, kMostParts = 12;
  std::string_view label;
  for (int parts = 0; parts < kMostParts; ++parts) {
    if (const std::optional<std::string_view> name = take_hand_name(text, names)) return *name;
    if (take_mark(text, ".!?/|*") || take_dash(text) || take_counter(text) ||
        take_number(text, starts_line && parts < 2)) {
      continue;
    }
    const std::string_view start = skip_gaps(text);
    if (!take_name(text, starts_line ? kLongestName : 1) && !take_known_player(text) &&
        !(starts_line && take_capitalised_name(text))) {
      break;
    }
    label = taken(start, text);
    label = trim(label.substr(0, label.find(':')));
  }
  return label;
}

// Whether the cards of a move end here. If so, `text` is left at the next move, or at its end.
bool take_end_of_move(std::string_view& text, CardReader& reader, const Names& names) {
  std::string_view rest = text;
  while (take_mark(rest, ".!?")) {
  }
  if (!has_token(rest)) {
    text = {};
    return true;
  }
  if (std::string_view ahead = text; starts_with_card(text) && !take_hand_name(ahead, names)) return false;
  std::string_view next = rest;
  const bool named = names.find(skip_preamble(next, false, names)).has_value();
  if (std::string_view ahead = next; !verbs().take(ahead) && !(named && starts_with_card(next))) return false;
  if (!named) reader.note_word(trim(taken(text, next)));
  text = rest;
  return true;
}

// Removes a word that only leads up to a card: "хожу с шестёрки пик", "beat with the ace of clubs".
void skip_fillers(std::string_view& text) {
  static const Vocabulary kFillers{"with the card||s с со карт|а|у|ы|ой|ами"};
  for (int count = 0; count < 2 && !starts_with_card(text); ++count) kFillers.take(text);
}

// Removes the "on" of "8S on 6S". It is also the Azerbaijani ten.
bool take_onto(std::string_view& text) {
  static const Vocabulary kOnto{"on onto over на"};
  return !starts_with_card(text) && kOnto.take(text);
}

WrittenMove::Item take_cover(std::string_view& text, CardReader& reader, CardSet& seen, const Names& names) {
  const Card first = reader.take(text, seen);
  std::string_view rest = text;
  const bool onto = take_onto(rest);
  const bool joined = onto || take_cover_mark(rest) || take_mark(rest, "/");
  skip_fillers(rest);
  // A dash or a slash may also part two moves.
  if (std::string_view ahead = text;
      !joined || (!starts_with_card(rest) && take_end_of_move(ahead, reader, names))) {
    return {first};
  }
  if (!has_token(rest)) throw InputError(msg::stray_dash(quote(trim(text))));
  text = rest;
  const Card second = reader.take(text, seen);
  return onto ? WrittenMove::Item{first, second} : WrittenMove::Item{second, first};
}

}  // namespace

CardSet WrittenMove::cards() const {
  CardSet all;
  for (const Item& item : items) all.insert(item.card);
  return all;
}

WrittenMove take_move(std::string_view& text, CardReader& reader, const Names& names) {
  const std::string_view whole = text;
  const std::string_view label = skip_preamble(text, true, names);
  const std::string_view start = skip_gaps(text);
  const bool bare = starts_with_pair(text, reader);
  const std::optional<int> verb = bare ? static_cast<int>(Verb::kCover) : verbs().take(text);
  if (!verb) throw InputError(msg::not_a_verb(quote(has_token(text) ? first_token(text) : trim(whole))));
  const std::string_view word = taken(start, text);
  // The alphabet of a hand's name says nothing of the cards.
  reader.note_word(names.find(label) ? word : trim(taken(whole, text)));
  WrittenMove move{word, *verb >= kDrawing ? std::nullopt : std::optional(static_cast<Verb>(*verb))};
  static const Vocabulary kOnlyLeads{"lead||s|ing led"};
  move.label = label;
  move.or_throw = move.verb == Verb::kLead && !kOnlyLeads.has(word);
  move.bare = bare;
  move.resigns = *verb == kResigning;
  take_mark(text, ":");
  CardSet seen;
  while (!take_end_of_move(text, reader, names)) {
    if (move.items.empty() && (move.verb == Verb::kDone || move.verb == Verb::kTake) &&
        starts_with_pair(text, reader)) {
      break;
    }
    const bool cardless =
        move.resigns || move.verb == Verb::kDone || (move.verb == Verb::kTake && !starts_with_card(text));
    if (cardless) throw InputError(msg::verb_takes_nothing(quote(trim(start)), quote(word)));
    skip_fillers(text);
    move.items.push_back(move.verb == Verb::kCover ? take_cover(text, reader, seen, names)
                                                   : WrittenMove::Item{reader.take(text, seen)});
    move.text = taken(start, text);
  }
  if (move.items.empty() && !move.resigns && move.verb != Verb::kTake && move.verb != Verb::kDone) {
    const auto& fault = move.verb == Verb::kCover ? msg::cover_needs_pair : msg::verb_needs_cards;
    throw InputError(fault(quote(move.text), quote(word)));
  }
  return move;
}

std::optional<NamedPlayer> player_named(std::string_view label) {
  static const Vocabulary kNames{"first first_player первый первый_игрок birinci birinci_oyunçu",
                                 "second second_player второй второй_игрок ikinci ikinci_oyunçu",
                                 "third третий üçüncü",
                                 "fourth четвёртый dördüncü",
                                 "fifth пятый beşinci",
                                 "sixth шестой altıncı",
                                 "attacker",
                                 "defender"};
  const std::optional<int> name = kNames.take(label);
  if (!name || has_token(label)) return std::nullopt;
  return NamedPlayer{*name % kMostPlayers, *name < kMostPlayers};
}

bool is_round_heading(std::string_view text) { return take_counter(text) && skip_gaps(text).empty(); }

bool take_verb_of_cards(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> verb = verbs().take(rest);
  if (!verb || verb == static_cast<int>(Verb::kDone) || verb == kResigning) return false;
  skip_fillers(rest);
  text = rest;
  return true;
}

bool has_verb(std::string_view text) {
  constexpr std::size_t kLongestPreamble = 400;
  for (text = text.substr(0, kLongestPreamble); has_token(text);) {
    if (verbs().take(text)) return true;
    take_token(text);
  }
  return false;
}

bool take_cover_mark(std::string_view& text) {
  static const Vocabulary kMarks{"> → x × with by using картой сверху üstündə"};
  if (take_dash(text)) {
    if (text.starts_with('>')) text.remove_prefix(1);
    return true;
  }
  return has_token(text) && !starts_with_card(text) && kMarks.take(text);
}

}  // namespace faceup::core::durak
