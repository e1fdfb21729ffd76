#include "api/hosting/stored_view.hpp"

#include <optional>
#include <utility>

#include "cards/random.hpp"
#include "messages/hosting.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr std::string_view kStoredViewTitle = "faceup view 1";
constexpr std::uint64_t kEveryCard = durak::cards_of_pack(kCardCount).bits();

[[noreturn]] void refuse_stored_view() { throw InputError(msg::not_a_stored_view()); }

// Writes the values that pass through it, or else replaces them by those that it reads. So the two ways
// cannot come to differ.
class Tape {
 public:
  Tape() = default;
  explicit Tape(std::string_view numbers) : unread_(numbers) {}

  [[nodiscard]] const std::string& written() const { return written_; }

  template <class Value>
  void number(Value& value, std::uint64_t most) {
    auto bits = static_cast<std::uint64_t>(value);
    if (unread_) {
      const std::optional<std::uint64_t> read = parse_whole_number(take_word(*unread_));
      if (!read || *read > most) refuse_stored_view();
      bits = *read;
    } else {
      written_ += std::to_string(bits) + ' ';
    }
    checksum_ = Random(checksum_ ^ bits).next();
    value = static_cast<Value>(bits);
  }

  void pass(bool& flag) { number(flag, 1); }
  void pass(Suit& suit) { number(suit, kSuitCount - 1); }
  void pass(Card& card) {
    int index = card.index();
    number(index, kCardCount - 1);
    card = Card::from_index(index);
  }
  void pass(CardSet& cards) {
    std::uint64_t bits = cards.bits();
    number(bits, kEveryCard);
    cards = CardSet::from_bits(bits);
  }
  void pass(int& count) { number(count, kCardCount); }
  template <class Value>
  void pass(std::optional<Value>& value) {
    bool present = value.has_value();
    Value held = value.value_or(Value{});
    pass(present);
    if (present) pass(held);
    value = present ? std::optional(held) : std::nullopt;
  }

  void close() {
    const std::uint64_t due = checksum_;
    std::uint64_t found = due;
    number(found, UINT64_MAX);
    if (found != due || (unread_ && has_token(*unread_))) refuse_stored_view();
  }

 private:
  std::optional<std::string_view> unread_;
  std::string written_;
  std::uint64_t checksum_ = 0;
};

void pass_table(Tape& tape, durak::Table& table) {
  CardSet attacks = table.open() | table.covered();
  tape.pass(attacks);
  const durak::Table known = std::exchange(table, {});
  table.attack(attacks);
  for (const Card card : attacks) {
    std::optional<Card> cover;
    if (known.covered().contains(card)) cover = known.cover_of(card);
    tape.pass(cover);
    if (cover) table.cover(card, *cover);
  }
}

void pass_history(Tape& tape, std::vector<durak::Turn>& history, int last_seat) {
  constexpr std::uint64_t kLongest = 10'000'000;
  std::size_t size = history.size();
  tape.number(size, kLongest);
  for (std::size_t index = 0; index < size; ++index) {
    auto& [seat, move] = index < history.size() ? history[index] : history.emplace_back();
    tape.number(seat, last_seat);
    tape.number(move.verb, static_cast<std::uint64_t>(durak::Verb::kDone));
    tape.pass(move.cards);
    tape.pass(move.target);
  }
}

// The view must have its rules already.
void pass_all(Tape& tape, Mover& mover) {
  durak::View& view = mover.view;
  const int last_seat = view.seats() - 1;
  int seats = view.seats();
  tape.pass(seats);
  if (seats != view.seats()) refuse_stored_view();
  for (durak::Seat* const seat : {&mover.seat, &mover.own_seat, &view.attacker, &view.defender, &view.mover})
    tape.number(*seat, last_seat);
  tape.pass(view.trump);
  pass_table(tape, view.table);
  tape.pass(view.taking);
  tape.pass(view.first_round);
  tape.number(view.idle_rounds, INT32_MAX);
  tape.pass(view.leader);
  for (durak::Seat seat = 0; seat < seats; ++seat) {
    durak::SeenHand& seen = view.seen.at(seat);
    tape.pass(view.out.at(seat));
    tape.pass(view.passed.at(seat));
    tape.pass(seen.size);
    tape.pass(seen.shown);
    seen.evidence.for_each_field([&tape](auto& number) { tape.number(number, UINT64_MAX); },
                                 [&tape](CardSet& cards) { tape.pass(cards); });
  }
  tape.pass(view.stock_size);
  for (int place = 0; place < view.stock_size; ++place) tape.pass(view.stock.at(place));
  for (CardSet* const cards : {&view.hand, &view.stock_known, &view.gone}) tape.pass(*cards);
  tape.pass(view.dealt_trumps);
  pass_history(tape, mover.history, last_seat);
  tape.close();
}

durak::GameRules read_stored_rules(std::string_view line) {
  durak::RuleChoice choice;
  while (has_token(line)) {
    const std::string_view option = take_word(line);
    if (!choice.read(option, take_word(line))) refuse_stored_view();
  }
  return game_rules_of(choice);
}

}  // namespace

std::string stored_text(const Mover& mover) {
  std::string text = std::string(kStoredViewTitle) + '\n';
  for (const auto& [option, value] : options_of(mover.view.rules)) text.append(option) += ' ' + value + ' ';
  text += '\n';
  for (const std::string& name : mover.names.all()) text += name + '\n';
  Mover copy = mover;
  Tape tape;
  pass_all(tape, copy);
  return text + tape.written();
}

Mover restored_view(std::string_view text) {
  if (take_until(text, '\n') != kStoredViewTitle) refuse_stored_view();
  Mover mover;
  mover.view.rules = read_stored_rules(take_until(text, '\n'));
  for (int seat = 0; seat < mover.view.seats() && text.find('\n') != std::string_view::npos; ++seat) {
    const std::string_view name = take_until(text, '\n');
    name.empty() ? mover.names.add_absent() : mover.names.add(name);
  }
  const auto named = static_cast<int>(mover.names.all().size());
  if (named != mover.view.seats() && (named > 0 || mover.view.at_table())) refuse_stored_view();
  Tape tape(text);
  pass_all(tape, mover);
  return mover;
}

}  // namespace faceup::core::api
