#include "durak/notation/written_position.hpp"

#include <algorithm>
#include <vector>

#include "cards/print.hpp"
#include "durak/notation/written_move.hpp"
#include "messages/notation.hpp"
#include "messages/tables.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::string_view kSlashes = "/|";
constexpr std::size_t kAbsent = std::string_view::npos;

enum class Keyword : std::uint8_t { kTaking, kStock, kGone, kShown, kTurn, kTable };

const Vocabulary& keywords() {
  static const Vocabulary kKeywords{"taking take||s беру берёт взял||а götürür||əm",
                                    "stock talon deck колода в_колоде dəstə",
                                    "gone discard||s бито бита отбой çıxanlar",
                                    "shown показан|ы|а|о göstərilən||lər",
                                    "turn очередь növbə",
                                    "table стол masa"};
  return kKeywords;
}

// Removes the keyword that begins a section, if one does.
std::optional<Keyword> take_keyword(std::string_view& section, CardReader& reader) {
  if (starts_with_card(section)) return std::nullopt;
  const std::string_view start = section;
  const std::optional<int> keyword = keywords().take(section);
  if (!keyword) return std::nullopt;
  reader.note_word(taken(start, section));
  if (first_token(section) == ":") take_token(section);
  return static_cast<Keyword>(*keyword);
}

// faceup's own reports put a label before a position. It is theirs, so its alphabet says nothing of the
// cards.
std::string_view without_label(std::string_view text) {
  static const Vocabulary kLabel{"position позиция mövqe"};
  if (text.find(':') > 3 && kLabel.take(text) && first_token(text) == ":") take_token(text);
  return text;
}

// Whether the slash at `at` of a table stands between two cards, and touches both: "6S/8S".
bool joins_pair(std::string_view table, std::size_t at) {
  const std::string_view before = table.substr(0, at), after = table.substr(at + 1);
  return table[at] == '/' && starts_with_card(before) && !before.ends_with(' ') && !after.starts_with(' ') &&
         starts_with_card(after);
}

bool take_slash(std::string_view& text) {
  if (!text.starts_with('/')) return false;
  text.remove_prefix(1);
  return true;
}

// `index` counts from 0 at the section after the hands.
void add_section(WrittenPosition& position, std::string_view section, int index, CardReader& reader) {
  std::string_view rest = section;
  const std::optional<Keyword> keyword = take_keyword(rest, reader);
  if (keyword.value_or(Keyword::kTable) == Keyword::kTable && index == 0) {
    position.table = trim(rest);
    return;
  }
  if (!has_token(section)) throw InputError(msg::slash_after_table());
  if (!keyword || keyword == Keyword::kTable || (keyword == Keyword::kTaking && has_token(rest))) {
    throw InputError(msg::unknown_section(quote(section)));
  }
  std::string_view& cards = keyword == Keyword::kStock   ? position.stock
                            : keyword == Keyword::kShown ? position.shown
                            : keyword == Keyword::kTurn  ? position.turn
                                                         : position.gone;
  if (keyword == Keyword::kTaking ? position.taking : !cards.empty()) {
    throw InputError(msg::repeated_section(quote(section)));
  }
  if (keyword == Keyword::kTaking) {
    position.taking = true;
  } else {
    cards = trim(rest);
  }
}

bool is_keyword(std::string_view name) { return keywords().take(name) && !has_token(name); }

// Whether a section is written "NAME: CARDS".
bool is_named_hand(std::string_view section) {
  const std::size_t colon = section.find(':');
  return colon != kAbsent && !is_keyword(section.substr(0, colon));
}

void add_hand(WrittenPosition& position, std::string_view section, bool named) {
  if (position.hand_count == kMostPlayers) throw InputError(msg::too_many_hands(kMostPlayers));
  if (named) {
    if (section.find(':') == kAbsent) throw InputError(msg::hand_without_name(quote(trim(section))));
    const std::string_view name = trim(take_until(section, ':'));
    if (is_keyword(name)) throw InputError(msg::name_is_keyword(quote(name)));
    position.names.add(name);
  }
  position.hands.at(position.hand_count++) = trim(section);
}

bool is_trump(std::string_view text) {
  try {
    CardReader().trump(trim(text));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// Where "H: me: 6S" has the colon after its trump, if a name follows that. "Trump: H: 6S" has none.
std::size_t colon_before_name(std::string_view head) {
  const std::size_t last = head.rfind(':');
  const std::size_t colon = last == kAbsent ? kAbsent : head.substr(0, last).rfind(':');
  return colon != kAbsent && is_trump(head.substr(0, colon)) ? colon : kAbsent;
}

}  // namespace

WrittenPosition split_position(std::string_view text, CardReader& reader) {
  std::string_view rest = without_label(text);
  const std::size_t slash = rest.find_first_of(kSlashes);
  const std::size_t colon = rest.substr(0, slash).rfind(':');
  if (slash == kAbsent || colon == kAbsent) throw InputError(msg::not_a_position(quote(text)));
  WrittenPosition position;
  const std::string_view head = rest.substr(0, slash);
  rest.remove_prefix(slash);
  const auto next_section = [&rest] { return rest.substr(1, rest.find_first_of(kSlashes, 1) - 1); };
  std::size_t trump_end = colon_before_name(head);
  const bool named =
      (trump_end != kAbsent && !is_trump(head.substr(0, colon))) || is_named_hand(next_section());
  if (!named || trump_end == kAbsent) trump_end = colon;
  position.trump = trim(head.substr(0, trump_end));
  if (named && !is_trump(position.trump)) throw InputError(msg::not_a_position(quote(text)));
  add_hand(position, head.substr(trump_end + 1), named);
  const auto take_section = [&](bool is_table = false) {
    std::size_t end = rest.find_first_of(kSlashes, 1);
    while (is_table && end != kAbsent && joins_pair(rest.substr(1), end - 1))
      end = rest.find_first_of(kSlashes, end + 1);
    const std::string_view section = rest.substr(1, end - 1);
    rest.remove_prefix(section.size() + 1);
    return trim(section);
  };
  add_hand(position, take_section(), named);
  while (!rest.empty() && is_named_hand(next_section())) {
    if (!named) throw InputError(msg::hand_without_name(quote(position.hands[0])));
    add_hand(position, take_section(), true);
  }
  for (int index = 0; !rest.empty(); ++index) add_section(position, take_section(index == 0), index, reader);
  return position;
}

bool looks_like_position(std::string_view text) {
  const std::size_t slash = text.find_first_of(kSlashes);
  // A name may be a verb too.
  const std::string_view head = text.substr(0, slash);
  if (slash == kAbsent || !has_verb(head)) return slash != kAbsent;
  const std::string_view second = text.substr(slash + 1, text.find_first_of(kSlashes, slash + 1) - slash - 1);
  return colon_before_name(without_label(head)) != kAbsent && is_named_hand(second) &&
         !has_verb(head.substr(head.rfind(':'))) && !has_verb(second.substr(second.find(':')));
}

CardSet read_shown(std::string_view text, CardReader& reader, CardSet held) {
  CardSet seen;
  const CardSet cards = reader.cards(text, seen);
  if (!held.contains_all(cards)) throw InputError(msg::shown_in_no_hand(shown(cards - held)));
  return cards;
}

Table read_table(std::string_view text, CardReader& reader, CardSet& seen) {
  const std::string_view whole = text;
  // Brackets are passed over, so a list of pairs would lose its covers.
  const bool nested = text.find("[[") != kAbsent || text.find("[(") != kAbsent;
  const auto take_card = [&] {
    std::string_view ahead = text;
    if (!has_token(text) || take_cover_mark(ahead)) throw InputError(msg::stray_dash(quote(whole)));
    return reader.take(text, seen);
  };
  Table table;
  while (has_token(text)) {
    const Card card = take_card();
    table.attack({card});
    if (take_slash(text)) {
      // As in "6S 6C/8C 8S".
      if (table.covered().empty() && table.open().size() > 1 && text.find('/') == kAbsent &&
          count_words(text) > 1) {
        throw InputError(msg::table_in_two_lists(quote(whole)));
      }
      table.cover(card, take_card());
    } else if (take_cover_mark(text)) {
      table.cover(card, take_card());
    }
  }
  if (nested && table.open().size() > 1) throw InputError(msg::pairs_without_dashes(quote(whole)));
  return table;
}

Stock read_stock(std::string_view text, CardReader& reader, CardSet& seen) {
  std::vector<Card> cards;
  while (has_token(text)) cards.push_back(reader.take(text, seen));
  Stock stock;
  std::for_each(cards.rbegin(), cards.rend(), [&](Card card) { stock.put_on_top(card); });
  return stock;
}

}  // namespace faceup::core::durak
