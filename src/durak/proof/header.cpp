#include "durak/proof/header.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>
#include <vector>

#include "durak/notation/validity.hpp"
#include "messages/checker.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

namespace faceup::core::durak::proof {
namespace {

constexpr std::string_view kSignature = "faceup durak proof ";
constexpr std::string_view kRanks = "23456789TJQKA", kSuits = "SCDH";
// Each list is in the order of the values that it names.
constexpr std::array<std::string_view, 3> kSets{"contest", "classic", "transfer"};
constexpr std::array<std::string_view, 2> kBothOuts{"draw", "attacker"}, kNoYes{"no", "yes"};
constexpr std::array<std::string_view, 3> kWinners{"attacker", "defender", "draw"};
constexpr std::array<std::string_view, 5> kTrumps{"S:", "C:", "D:", "H:", "none:"};

std::string spelled(Card card) { return {kRanks[card.rank() - kTwo], kSuits[static_cast<int>(card.suit())]}; }

std::string spelled(const Position& position) {
  // A new field needs a new version.
  const auto& [trump, attacker, defender, table, taking, stock] = position;
  std::string text(kTrumps[trump ? static_cast<int>(*trump) : kSuitCount]);
  for (const Card card : attacker) text += ' ' + spelled(card);
  text += " /";
  for (const Card card : defender) text += ' ' + spelled(card);
  if (!table.empty()) text += " /";
  for (const Card card : table.covered()) text += ' ' + spelled(card) + '-' + spelled(table.cover_of(card));
  for (const Card card : table.open()) text += ' ' + spelled(card);
  if (taking) text += " / taking";
  if (!stock.empty()) text += " / stock";
  for (int depth = 0; depth < stock.size(); ++depth) text += ' ' + spelled(stock[depth]);
  return text;
}

template <std::size_t kSize>
std::size_t index_in(const std::array<std::string_view, kSize>& words, std::string_view word) {
  const auto found = std::find(words.begin(), words.end(), word);
  if (found != words.end()) return found - words.begin();
  throw InputError(msg::proof_bad_value(quote(word), joined({words.begin(), words.end()}, ", ")));
}

int count_in(std::string_view word) {
  int count = 0;
  std::from_chars(word.data(), word.data() + word.size(), count);
  if (count < 1 || count > kCardCount) throw InputError(msg::proof_bad_value(quote(word), "1-52"));
  return count;
}

Card card_in(std::string_view word, CardSet& seen) {
  const std::size_t rank = word.size() == 2 ? kRanks.find(word[0]) : std::string_view::npos;
  if (rank == std::string_view::npos || kSuits.find(word[1]) == std::string_view::npos)
    throw InputError(msg::proof_bad_card(quote(word)));
  const Card card(kTwo + static_cast<int>(rank), static_cast<Suit>(kSuits.find(word[1])));
  if (seen.contains(card)) throw InputError(msg::proof_repeated_card(quote(word)));
  seen.insert(card);
  return card;
}

std::string_view take_until(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// It lets a wrong order of words pass, which the comparison with the one spelling then finds.
Position position_in(std::string_view text) {
  Position position;
  if (const std::size_t trump = index_in(kTrumps, take_until(' ', text)); trump < kSuitCount)
    position.trump = static_cast<Suit>(trump);
  CardSet seen;
  std::vector<Card> stock;
  bool in_stock = false;
  for (int slashes = 0; !text.empty();) {
    std::string_view word = take_until(' ', text);
    if (word == "/") {
      ++slashes;
    } else if (word == "taking" || word == "stock") {
      (word == "taking" ? position.taking : in_stock) = true;
    } else if (in_stock) {
      stock.push_back(card_in(word, seen));
    } else if (slashes < 2) {
      (slashes == 0 ? position.attacker : position.defender).insert(card_in(word, seen));
    } else {
      const Card card = card_in(take_until('-', word), seen);
      position.table.attack({card});
      if (!word.empty()) position.table.cover(card, card_in(word, seen));
    }
  }
  for (; !stock.empty(); stock.pop_back()) position.stock.put_on_top(stock.back());
  return position;
}

// The header's lines, and all of them so far.
class HeaderLines {
 public:
  explicit HeaderLines(const std::function<std::string()>& source) : source_(source) {}

  std::string next() {
    std::string line = source_();
    text_ += line;
    if (!text_.starts_with(kSignature)) throw InputError(msg::proof_foreign_file(quote(line)));
    if (line.find('\r') != std::string::npos) throw InputError(msg::proof_line_ends());
    if (!line.ends_with('\n')) throw InputError(msg::proof_header_cut_off(quote(line)));
    line.pop_back();
    return line;
  }

  // What follows `key` and a space on the next line.
  std::string value_of(const std::string& key) {
    const std::string line = next();
    if (!line.starts_with(key + ' ')) throw InputError(msg::proof_missing_field(quote(line), quote(key)));
    return line.substr(key.size() + 1);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  const std::function<std::string()>& source_;
  std::string text_;
};

GameRules read_rules(HeaderLines& lines, bool lists_all) {
  const std::string_view name = kSets[index_in(kSets, lines.value_of("rules"))];
  const std::string limit = lines.value_of("limit");
  const Rules first{limit == "none" ? Rules::kNoLimit : count_in(limit),
                    static_cast<BothOut>(index_in(kBothOuts, lines.value_of("both-out"))),
                    name == "transfer"};
  GameRules set{first, name == kContestSet.name()};
  if (!lists_all) return set;
  // The name is shown to people as what was proved, so it must not mislead.
  if ((index_in(kNoYes, lines.value_of("transfers")) == 1) != first.transfers)
    throw InputError(msg::proof_misnamed_rules(quote(name)));
  set.hand = count_in(lines.value_of("hand"));
  return set;
}

}  // namespace

std::string header_text(const Claim& claim) {
  // A new rule needs a new version.
  const auto& [limit, both_out, transfers, hand] = claim.rules.plain();
  const bool has_stock = !claim.position.stock.empty();
  std::string text = std::string(kSignature).append(has_stock ? "2" : "1");
  text.append("\nrules ").append(claim.rules.name());
  text.append("\nlimit ").append(limit == Rules::kNoLimit ? "none" : std::to_string(limit));
  text.append("\nboth-out ").append(kBothOuts[static_cast<int>(both_out)]);
  if (has_stock) {
    text.append("\ntransfers ").append(kNoYes[transfers ? 1 : 0]);
    text.append("\nhand ").append(std::to_string(std::min(hand, kCardCount)));
  }
  text.append("\nposition ").append(spelled(claim.position));
  text.append("\nwinner ").append(kWinners.at(static_cast<int>(claim.winner)));
  return text + '\n';
}

Claim read_header(const std::function<std::string()>& next_line) {
  HeaderLines lines(next_line);
  const std::string version = lines.next().substr(kSignature.size());
  if (version != "1" && version != "2") throw InputError(msg::proof_unknown_version(quote(version)));
  Claim claim;
  claim.rules = read_rules(lines, version == "2");
  const std::string position = lines.value_of("position");
  claim.position = position_in(position);
  if (const auto reason = why_impossible(claim.position, claim.rules))
    throw InputError(msg::proof_impossible_position(quote(position), *reason));
  claim.winner = static_cast<Winner>(index_in(kWinners, lines.value_of("winner")));
  if (lines.text() != header_text(claim)) throw InputError(msg::proof_other_spelling());
  return claim;
}

}  // namespace faceup::core::durak::proof
