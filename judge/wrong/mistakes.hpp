// Every wrong solution of "Fool's Game" that is kept: each tries too few moves, or has one thing wrong.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pack.hpp"

namespace wrong {

// The four decisions. `add` is the throw after a take.
enum class Step { lead, throw_in, cover, add };

struct Round {
  Cards attacker = 0, defender = 0;
  Cards attacks = 0, covers = 0;  // the table
  Cards open = 0;                 // of `attacks`
  Cards led = 0;                  // the first of `attacks`
  Cards last = 0;                 // the latest cover
  bool first_attacks = true;
  int number = 1;
};

// A move is a subset of `options`. The empty one is "done" or "take".
struct Choice {
  const Pack& pack;
  const Round& round;
  Cards options;
  int most;  // cards in a move

  Cards plain() const { return options & ~pack.trumps; }
  Cards suit(Cards move) const { return options & pack.same_suit[first(move)]; }
  Cards ranks(Cards move) const { return options & pack.of_ranks(move); }
  bool fullest(Cards move) const { return size(move) == std::min(most, size(options)); }
  bool beatable(Cards move) const { return (pack.covers(first(move)) & round.defender) != 0; }
};

// Whether a solution tries a move. One that would try no move at all tries them all.
using Habit = std::function<bool(const Choice&, Cards)>;

enum class Slip {
  both_out_defender,   // who wins if both hands empty
  both_out_first,      //
  both_out_second,     //
  no_room_limit,       // more cards may be open than the defender holds
  room_plus_one,       //
  room_minus_one,      //
  room_before_covers,  // the defender's hand is counted as it was when the round began
  round_limit,         // `amount` attacking cards a round
  cover_ranks_unused,  // covers add no ranks to those that can be thrown
  add_any_rank,        //
  attacker_stays,      // also after a discard
  covered_discarded,   // a take picks up the open cards alone
  covers_discarded,    // a take picks up the attacking cards alone
  added_discarded,     // cards thrown after a take are lost
  hand_limit,          // a hand has room for `amount` cards
  no_trumps,           //
  any_trump_covers,    // also a higher trump
  trump_needs_rank,    // a trump covers lower ranks alone
  any_suit_covers,     //
  ace_low,             //
  // From here on an answer depends on the order of the search.
  key_without_turn,   // results are stored by the two players' hands, whoever attacks
  key_without_table,  // results within a round are stored by the hands alone
  depth_limit,        // after `amount` rounds the smaller hand wins
};
constexpr int kSlips = static_cast<int>(Slip::depth_limit) + 1;

struct Mistake {
  std::string name;
  std::array<int, kSlips> amounts{};  // by Slip; 0 for one that is not made
  std::array<Habit, 4> habits{};      // by Step
  bool at_once = false;               // leads and throws may have several cards
};

inline const Mistake kRight{"right"};

inline Mistake with_slip(const std::string& name, Slip slip, int amount = 1) {
  Mistake mistake{name};
  mistake.amounts[static_cast<int>(slip)] = amount;
  return mistake;
}

// A solution that makes both.
inline Mistake operator+(Mistake one, const Mistake& other) {
  one.name += '+' + other.name;
  one.at_once |= other.at_once;
  for (int slip = 0; slip < kSlips; ++slip)
    one.amounts[slip] = std::max(one.amounts[slip], other.amounts[slip]);
  for (std::size_t step = 0; step < one.habits.size(); ++step) {
    const Habit mine = one.habits[step];
    const Habit theirs = other.habits[step];
    if (!theirs) continue;
    one.habits[step] = mine ? [=](const Choice& c, Cards m) { return mine(c, m) && theirs(c, m); } : theirs;
  }
  return one;
}

using Habits = std::vector<std::pair<std::string, Habit>>;
using C = const Choice&;

inline const std::array<std::pair<Step, std::string>, 4> kSteps = {
    {{Step::lead, "lead"}, {Step::throw_in, "throw"}, {Step::cover, "cover"}, {Step::add, "add"}}};

inline Mistake with_habit(const std::string& name, std::initializer_list<Step> steps, const Habit& habit) {
  Mistake mistake{name};
  for (const Step step : steps) mistake.habits[static_cast<int>(step)] = habit;
  return mistake;
}

// Whether no other card of the deal lies between `move` and a lower option of its suit.
inline bool continues_run(C c, Cards move) {
  const Cards in_play = c.round.attacker | c.round.defender | c.round.attacks | c.round.covers;
  return (dearest(in_play & c.pack.same_suit[first(move)] & (move - 1)) & c.options) != 0;
}

template <class Test>
bool each(Cards cards, Test test) {
  for (; cards != 0; cards &= cards - 1) {
    if (!test(cheapest(cards))) return false;
  }
  return true;
}

inline bool in_largest_rank(C c, Cards move) {
  return each(c.options, [&](Cards card) { return size(c.ranks(card)) <= size(c.ranks(move)); });
}

// Which single cards are tried, at any step.
inline Habits card_habits() {
  return {
      {"cheapest", [](C c, Cards m) { return m == cheapest(c.options); }},
      {"two-cheapest", [](C c, Cards m) { return within(m, cheapest(c.options, 2)); }},
      {"three-cheapest", [](C c, Cards m) { return within(m, cheapest(c.options, 3)); }},
      {"dearest", [](C c, Cards m) { return m == dearest(c.options); }},
      {"not-dearest", [](C c, Cards m) { return m != dearest(c.options) || m == c.options; }},
      {"cheapest-or-dearest",
       [](C c, Cards m) { return m == cheapest(c.options) || m == dearest(c.options); }},
      {"four-cheapest", [](C c, Cards m) { return within(m, cheapest(c.options, 4)); }},
      {"two-dearest", [](C c, Cards m) { return size(c.options & ~(m - 1)) <= 2; }},
      {"end-ranks",
       [](C c, Cards m) {
         const Cards higher = c.options & c.pack.higher[first(m)];
         return higher == 0 || (higher | c.ranks(m)) == c.options;
       }},
      {"dearest-of-rank", [](C c, Cards m) { return m == dearest(c.ranks(m)); }},
      {"lowest-of-suit-or-paired",
       [](C c, Cards m) { return m == cheapest(c.suit(m)) || size(c.ranks(m)) > 1; }},
      {"lowest-rank", [](C c, Cards m) { return within(c.options, c.pack.higher[first(m)] | c.ranks(m)); }},
      {"largest-rank", in_largest_rank},
      {"lowest-of-suit", [](C c, Cards m) { return m == cheapest(c.suit(m)); }},
      {"two-lowest-of-suit", [](C c, Cards m) { return within(m, cheapest(c.suit(m), 2)); }},
      {"highest-of-suit", [](C c, Cards m) { return m == dearest(c.suit(m)); }},
      {"ends-of-suit", [](C c, Cards m) { return m == cheapest(c.suit(m)) || m == dearest(c.suit(m)); }},
      {"lowest-of-run", [](C c, Cards m) { return !continues_run(c, m); }},
      {"one-of-rank", [](C c, Cards m) { return m == cheapest(c.ranks(m)); }},
      {"trumps-last", [](C c, Cards m) { return c.plain() == 0 || within(m, c.plain()); }},
      {"trumps-first", [](C c, Cards m) { return c.plain() == c.options || !within(m, c.plain()); }},
      {"lowest-trump", [](C c, Cards m) { return within(m, c.plain()) || m == cheapest(c.suit(m)); }},
      {"lowest-plain", [](C c, Cards m) { return !within(m, c.plain()) || m == cheapest(c.plain()); }},
  };
}

inline Habits attack_habits() {
  return {
      {"one-plain-of-rank", [](C c, Cards m) { return !within(m, c.plain()) || m == cheapest(c.ranks(m)); }},
      {"cheapest-or-unbeatable", [](C c, Cards m) { return m == cheapest(c.options) || !c.beatable(m); }},
      {"lowest-of-suit-or-unbeatable",
       [](C c, Cards m) { return m == cheapest(c.suit(m)) || !c.beatable(m); }},
      {"unbeatable", [](C c, Cards m) { return !c.beatable(m); }},
      {"beatable", [](C c, Cards m) { return c.beatable(m); }},
  };
}

inline Habits cover_habits() {
  return {
      {"always", [](C, Cards m) { return m != 0; }},
      {"always-cheapest", [](C c, Cards m) { return m == cheapest(c.options); }},
      {"always-once-begun", [](C c, Cards m) { return m != 0 || c.round.covers == 0; }},
      {"always-after-two", [](C c, Cards m) { return m != 0 || size(c.round.covers) < 2; }},
      {"always-the-lead", [](C c, Cards m) { return m != 0 || c.round.covers != 0; }},
      {"always-if-plain", [](C c, Cards m) { return m != 0 || c.plain() == 0; }},
      {"always-if-trump", [](C c, Cards m) { return m != 0 || c.plain() == c.options; }},
      {"always-with-two-left", [](C c, Cards m) { return m != 0 || size(c.round.defender) > 2; }},
      {"always-if-safe",
       [](C c, Cards m) { return m != 0 || within(c.options, c.pack.of_ranks(c.round.attacker)); }},
      {"cheapest-or-safe",
       [](C c, Cards m) { return within(m, cheapest(c.options)) || !within(m, c.ranks(c.round.attacker)); }},
      {"lowest-of-suit-or-table-rank",
       [](C c, Cards m) {
         return within(m, c.ranks(c.round.attacks | c.round.covers)) || m == cheapest(c.suit(m));
       }},
      {"not-with-last-card", [](C c, Cards m) { return m != c.round.defender; }},
      {"no-new-rank",
       [](C c, Cards m) { return (c.pack.of_ranks(m) & c.round.attacker) == 0 || m == c.options; }},
  };
}

// For throws, both after covers and after a take.
inline Habits throw_habits() {
  return {
      {"never", [](C, Cards m) { return m == 0; }},
      {"always", [](C, Cards m) { return m != 0; }},
      {"always-if-plain", [](C c, Cards m) { return m != 0 || c.plain() == 0; }},
      {"no-trumps", [](C c, Cards m) { return within(m, c.plain()); }},
      {"trumps-to-go-out", [](C c, Cards m) { return within(m, c.plain()) || m == c.round.attacker; }},
      {"not-last-card", [](C c, Cards m) { return m != c.round.attacker; }},
      {"attack-ranks", [](C c, Cards m) { return within(m, c.ranks(c.round.attacks)); }},
      {"cover-ranks", [](C c, Cards m) { return within(m, c.ranks(c.round.covers)); }},
      {"latest-ranks", [](C c, Cards m) { return within(m, c.ranks(c.round.last | c.round.open)); }},
      {"before-third-cover", [](C c, Cards m) { return m == 0 || size(c.round.covers) < 3; }},
      {"led-rank", [](C c, Cards m) { return within(m, c.ranks(c.round.led)); }},
      {"not-at-last-card", [](C c, Cards m) { return m == 0 || size(c.round.defender) > 1; }},
      {"before-second-cover", [](C c, Cards m) { return m == 0 || size(c.round.covers) < 2; }},
  };
}

inline bool is_cheapest(C c, Cards move) { return move == cheapest(c.options, size(move)); }
inline bool is_dearest(C c, Cards move) { return is_cheapest(c, c.options & ~move); }

// Which sets of cards are tried.
inline Habits set_habits() {
  return {
      {"all", [](C c, Cards m) { return c.fullest(m); }},
      {"all-cheapest", [](C c, Cards m) { return c.fullest(m) && is_cheapest(c, m); }},
      {"all-or-nothing", [](C c, Cards m) { return m == 0 || c.fullest(m); }},
      {"all-cheapest-or-nothing", [](C c, Cards m) { return m == 0 || (c.fullest(m) && is_cheapest(c, m)); }},
      {"all-plain", [](C c, Cards m) { return within(cheapest(c.plain(), c.most), m); }},
      {"all-plain-or-nothing", [](C c, Cards m) { return m == 0 || within(cheapest(c.plain(), c.most), m); }},
      {"whole-ranks", [](C c, Cards m) { return m == c.ranks(m) || c.fullest(m); }},
  };
}

// These lose nothing after covers, where cards may come one by one.
inline Habits add_habits() {
  return {
      {"one", [](C, Cards m) { return size(m) <= 1; }},
      {"two", [](C, Cards m) { return size(m) <= 2; }},
      {"three", [](C, Cards m) { return size(m) <= 3; }},
      {"one-or-all", [](C c, Cards m) { return size(m) <= 1 || c.fullest(m); }},
      {"two-or-all", [](C c, Cards m) { return size(m) <= 2 || c.fullest(m); }},
      {"keep-one-at-most",
       [](C c, Cards m) { return m == 0 || size(m) + 1 >= std::min(c.most, size(c.options)); }},
      {"one-rank", [](C c, Cards m) { return within(m, c.ranks(cheapest(m))); }},
      {"cheapest-first", is_cheapest},
      {"dearest-first", is_dearest},
      {"from-either-end", [](C c, Cards m) { return is_cheapest(c, m) || is_dearest(c, m); }},
      {"trumps-last", [](C c, Cards m) { return within(m, c.plain()) || within(c.plain(), m); }},
      {"lowest-ranks-first",
       [](C c, Cards m) {
         return each(m, [&](Cards card) {
           return within(c.options & ~c.pack.higher[first(card)] & ~c.ranks(card), m);
         });
       }},
      {"cheapest-of-each-rank",
       [](C c, Cards m) {
         return each(m, [&](Cards card) { return within(c.ranks(card) & (card - 1), m); });
       }},
      {"one-of-each-rank",
       [](C c, Cards m) { return each(m, [&](Cards card) { return (c.ranks(card) & m) == card; }); }},
      {"one-or-whole-ranks", [](C c, Cards m) { return size(m) <= 1 || m == c.ranks(m); }},
      {"one-or-cheapest-first", [](C c, Cards m) { return size(m) <= 1 || is_cheapest(c, m); }},
      {"all-plain-or-all-or-nothing", [](C c, Cards m) { return m == 0 || m == c.plain() || c.fullest(m); }},
      {"never-all", [](C c, Cards m) { return m != c.options; }},
      {"only-after-covers", [](C c, Cards m) { return m == 0 || c.round.covers != 0; }},
      {"only-before-covers", [](C c, Cards m) { return m == 0 || c.round.covers == 0; }},
  };
}

inline std::vector<Mistake> slips() {
  return {
      with_slip("both-out-defender", Slip::both_out_defender),
      with_slip("both-out-first", Slip::both_out_first),
      with_slip("both-out-second", Slip::both_out_second),
      with_slip("no-room-limit", Slip::no_room_limit),
      with_slip("room-plus-one", Slip::room_plus_one),
      with_slip("room-minus-one", Slip::room_minus_one),
      with_slip("room-before-covers", Slip::room_before_covers),
      with_slip("three-a-round", Slip::round_limit, 3),
      with_slip("four-a-round", Slip::round_limit, 4),
      with_slip("five-a-round", Slip::round_limit, 5),
      with_slip("cover-ranks-unused", Slip::cover_ranks_unused),
      with_slip("add-any-rank", Slip::add_any_rank),
      with_slip("attacker-stays", Slip::attacker_stays),
      with_slip("covered-discarded", Slip::covered_discarded),
      with_slip("covers-discarded", Slip::covers_discarded),
      with_slip("added-discarded", Slip::added_discarded),
      with_slip("hand-of-six", Slip::hand_limit, 6),
      with_slip("hand-of-eight", Slip::hand_limit, 8),
      with_slip("no-trumps", Slip::no_trumps),
      with_slip("any-trump-covers", Slip::any_trump_covers),
      with_slip("trump-needs-rank", Slip::trump_needs_rank),
      with_slip("any-suit-covers", Slip::any_suit_covers),
      with_slip("ace-low", Slip::ace_low),
      with_slip("key-without-turn", Slip::key_without_turn),
      with_slip("key-without-table", Slip::key_without_table),
      with_slip("six-rounds-deep", Slip::depth_limit, 6),
      with_slip("nine-rounds-deep", Slip::depth_limit, 9),
  };
}

inline std::vector<Mistake> mistakes() {
  std::vector<Mistake> all = slips();
  const auto keep = [&](const std::string& prefix, std::initializer_list<Step> steps, const Habits& habits) {
    for (const auto& [name, habit] : habits) all.push_back(with_habit(prefix + name, steps, habit));
  };
  const auto or_pass = [](Habits habits) {
    for (auto& entry : habits)
      entry.second = [card = entry.second](C c, Cards m) { return m == 0 || card(c, m); };
    return habits;
  };
  for (const Habits& habits : {or_pass(card_habits()), or_pass(attack_habits())}) {
    keep("lead-", {Step::lead}, habits);
    keep("throw-", {Step::throw_in}, habits);
  }
  keep("cover-", {Step::cover}, or_pass(card_habits()));
  keep("cover-", {Step::cover}, cover_habits());
  keep("throw-", {Step::throw_in}, throw_habits());
  keep("throw-and-add-", {Step::throw_in, Step::add}, throw_habits());
  for (const Habits& habits : {throw_habits(), set_habits(), add_habits()}) keep("add-", {Step::add}, habits);

  // These two are right: a last card can as well be led, and the other case leaves no room to add.
  std::erase_if(all, [](const Mistake& m) {
    return m.name == "add-not-last-card" || m.name == "add-not-at-last-card";
  });

  const std::size_t one_by_one = all.size();
  keep("lead-", {Step::lead}, {{"whole-rank", [](C c, Cards m) { return m == c.ranks(m) || c.fullest(m); }}});
  keep("throw-", {Step::throw_in}, set_habits());
  keep("throw-and-add-", {Step::throw_in, Step::add}, set_habits());
  for (std::size_t i = one_by_one; i < all.size(); ++i) all[i].at_once = true;
  return all;
}

// Among `count` options it never plays those of `pattern`. The name gets an x for each, from the cheapest.
inline Mistake overlooking(std::string name, Step step, int count, Cards pattern) {
  for (int i = 0; i < count; ++i) name += (pattern & bit(i)) != 0 ? 'x' : 'o';
  return with_habit(name, {step}, [=](C c, Cards move) {
    if (size(c.options) != count) return true;
    Cards played = 0;
    for (; move != 0; move &= move - 1) played |= bit(size(c.options & (cheapest(move) - 1)));
    return played != pattern;
  });
}

// Solutions that overlook just one narrow kind of move. A deal that exposes one is won by that move alone,
// and so is likely to expose the mistakes that nobody has listed.
inline std::vector<Mistake> blind_spots() {
  std::vector<Mistake> all;
  for (const auto& [step, step_name] : kSteps) {
    const int most_options = step == Step::lead ? 6 : 4;
    for (int count = 1; count <= most_options; ++count) {
      for (Cards pattern = 0; pattern < bit(count); ++pattern) {
        if (step != Step::add && size(pattern) > 1) continue;
        if (step == Step::lead && (pattern == 0 || count == 1)) continue;
        all.push_back(overlooking("unusual-" + step_name + '-', step, count, pattern));
      }
    }
  }
  return all;
}

// The same for moves late in a round, by whether they spend a trump.
inline std::vector<Mistake> late_blind_spots() {
  std::vector<Mistake> all;
  for (const auto& [step, step_name] : kSteps) {
    for (int covers = 1; covers <= 4 && step != Step::lead; ++covers) {
      const std::string name = "unusual-" + step_name + "-after-" + std::to_string(covers);
      const auto keep = [&, at = step](const std::string& kind, bool (*is)(C, Cards)) {
        all.push_back(with_habit(name + kind, {at},
                                 [=](C c, Cards m) { return size(c.round.covers) != covers || !is(c, m); }));
      };
      keep("-none", [](C, Cards m) { return m == 0; });
      keep("-plain", [](C c, Cards m) { return m != 0 && within(m, c.plain()); });
      keep("-trump", [](C c, Cards m) { return !within(m, c.plain()); });
    }
  }
  return all;
}

}  // namespace wrong
