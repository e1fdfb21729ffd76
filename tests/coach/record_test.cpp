#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "coach/games.hpp"
#include "durak/notation/first_line.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"

namespace faceup::core::durak {
namespace {

// Before each move, whoever makes it.
std::vector<View> views_of(const Record& record, Seat player) {
  std::vector<View> views;
  Replay replay = record.start;
  for (const Entry& entry : record.entries) {
    if (entry.is_move()) views.push_back(replay.state().view(player));
    replay.apply(entry);
  }
  return views;
}

TEST(Record, ASeatHasTheSameViewsInAFullRecordAndInItsOwn) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Record played = random_game(seed);
    const CardStyle style = style_of(kLanguages.at(seed / 3 % kLanguages.size()));
    const Record full = read_record(record_text(played, style), {});
    ASSERT_EQ(record_text(full), record_text(played));
    for (const Seat player : {0, 1}) {
      const std::string text = record_text(seen_from(full, player), style);
      const Record seat = read_record(text, {});
      EXPECT_EQ(record_text(seat, style), text);
      EXPECT_TRUE(views_of(seat, player) == views_of(played, player)) << text;
      EXPECT_EQ(seat.last().state().scores(), full.last().state().scores());
    }
  }
}

TEST(View, ReadsBackFromItsText) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Record record = random_game(seed);
    for (View view : views_of(record, 1)) {
      ASSERT_FALSE(why_impossible(view));
      if (!view.on_turn() || !has_unknown_cards(to_text(view))) continue;
      view.seen[0].shown = {};
      view.seen[0].evidence = view.seen[1].evidence = {};
      const std::string text = view_line(view);
      // The text of a later round has none of the first one's rules.
      view.rules = view.rules_from_here();
      View read = read_view(text, {});
      read.seen[0].evidence = read.seen[1].evidence = {};
      read.leader = view.leader;
      read.dealt_trumps = view.dealt_trumps;
      ASSERT_TRUE(read == view) << text;
    }
  }
}

TEST(View, OfAsManyCardsAsTheSmallestPackNamesItsOwn) {
  for (const int pack : {24, 36}) {
    for (const char* text :
         {"H: 9S JS AD 9C TC QH / 6? / stock 11? KH", "H: 9S JS / 6? / stock 13? KH / gone AD AS"}) {
      RuleChoice choice;
      choice.read("pack", std::to_string(pack));
      const View view = read_view(text, choice);
      EXPECT_TRUE(read_view(view_line(view), {}) == view);
      const Record record = read_record(text, choice);
      EXPECT_EQ(read_record(record_text(record), {}).rules().pack, pack);
    }
  }
  // A six shows the pack.
  EXPECT_EQ(read_record("H: 9S JS AD 9C TC QH / 6? / stock 11? KH\nlead 9S\ncover 6H", {}).rules().pack, 36);
}

TEST(Rules, ReadBackFromTheirDescriptionAndTheirOptions) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    RuleChoice choice{kRuleSets.at(random.below(3))};
    const auto maybe = [&](const char* option, const std::string& value) {
      if (random.below(2) == 0) choice.read(option, value);
    };
    const auto limit = [&] { return random.below(4) == 0 ? "none" : std::to_string(1 + random.below(40)); };
    maybe("limit", limit());
    maybe("both-out", random.below(2) == 0 ? "draw" : "attacker");
    maybe("hand", std::to_string(1 + random.below(25)));
    maybe("first-limit", limit());
    maybe("pack", random.below(2) == 0 ? "24" : "52");
    maybe("players", std::to_string(2 + random.below(5)));
    maybe("throwers", "neighbours");
    maybe("lead", "lowest-trump");
    maybe("first-round-limit", limit());
    maybe("no-first-transfer", "1");
    const GameRules rules = game_rules_of(choice);
    const Language language = kLanguages.at(random.below(kLanguages.size()));
    const std::string row = msg::label_rules().in(language) + "  " + described(rules).in(language);
    for (const std::string& line : {row, "# " + row, full_rules_comment(rules)}) {
      const GameRules read = game_rules_of(read_noted_line(line).rules.value_or(RuleChoice{}));
      ASSERT_TRUE(read.name() == rules.name() && read == rules) << line;
    }
  }
}

TEST(View, WithoutUnknownCardsIsKnownWhole) {
  EXPECT_TRUE(read_view("D: 6S 9C / 7S KH / stock QC 2S 8D", {}).knows_all());
  EXPECT_FALSE(read_view("D: 6S 9C / 7S KH / stock ? 8D", {}).knows_all());
  EXPECT_EQ(to_text(read_view("h: 6s,7s / ? ? kd ? / stock 10? 9h", {})), "H: 6S 7S / 3? KD / stock 10? 9H");
}

template <typename Read>
std::string refusal(const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ' ' + error.what();
  }
  return "accepted";
}

TEST(View, ThatIsImpossibleGetsTheReason) {
  for (const auto& [text, reason] : std::vector<std::pair<const char*, const char*>>{
           {"H: 6S ? / 2? / stock 9H", "both hands"},
           {"H: 2? / 6S 7S / stock 9H", "player to move"},
           {"H: 6S / 2? / stock 9H ?", "face up"},
           {"H: 6H 7H 8H 9H TH JH QH KH AH / 2? / stock 2?", "every trump is elsewhere"},
           {"H: 6S / 2? / stock ? 9S", "no trump"},
           {"H: 2S / 2? / stock 9H", "has no 2S"},
           {"H: 6S / 6? / stock 29? 9H", "37 cards"},
           {"H: 6S / 6? / stock 9H / gone 29?", "37 cards"},
           {"H: 6S / 99999999999999999999999?", "too many"},
           {"H: 6S / 50? / stock 50? 9H", "from 0 to 36"},
           {"H: 6S / 2? 6S", "6S"},
           {"H: 6S / 2? / 7S-?", "table"},
           {"H: 6S / 0?", "game is over"},
           {"H: 6S / ??", "one unknown card, or"},
           {"H: 6S / ?? ?? KD", "one unknown card, or"},
           {"H: 6S / 6? 7?", "one count"},
           {"H: 6S / 3? KD ?", "one count"},
           {"H: 6S / 6? / stock 2? 3? 9H", "one count"},
           {"H: 6S / ?H 6?", "half known"},
           {"H: 6S / ?♥", "half known"},
           {"H: 6S / 5? KD?", "half known"},
           {"H: 9S JS AD 9C TC QH / 6? / stock 11? KH", "--pack 24"}}) {
    const char* const line = text;
    const std::string said = refusal([line] { read_view(line, {}); });
    EXPECT_NE(said.find(reason), std::string::npos) << text << ": " << said;
  }
}

TEST(Record, ThatCannotHaveHappenedGetsTheLineAndTheReason) {
  const std::string start = "H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H\nlead 6S\n";
  const std::string round = "cover 6S-8S\ndone\n";
  for (const auto& [moves, line, reason] : std::vector<std::tuple<std::string, char, const char*>>{
           {"cover 6S-7S", '3', "7S is in the other hand"},
           {"cover 6S-9H", '3', "9H is still in the stock"},
           {"cover 6S-2H", '3', "has no 2H"},
           {"lead 8D", '3', "must cover 6S"},
           {"cover 6S-8S\nthrow 8D", '4', "does not hold 8D"},
           {"cover 6S-8S\nthrow 6S", '4', "on the table"},
           {round + "lead 7D", '5', "a draw is missing"},
           {round + "draw KS KC", '5', "too many"},
           {round + "draw KS\ndraw KC", '6', "extra draw"},
           {round + "draw KS\ndraw KS", '6', "extra draw"},
           {round + "draw 8S", '5', "among the discards"},
           {round + "draw 7S", '5', "in that hand already"},
           {round + "draw KS\nlead 8S", '6', "among the discards"},
           {"cover 6S-9S\nthrow 9C\ntake\ndone\ndraw KS\nlead 7S", '7', "too few"},
           {"take\ndone\ndraw KS\nlead 6S", '6', "in the other hand"}}) {
    const std::string text = start + moves;
    const std::string said = refusal([&text] { read_record(text, {}); });
    EXPECT_EQ(said.front(), line) << moves << ": " << said;
    EXPECT_NE(said.find(reason), std::string::npos) << moves << ": " << said;
  }
}

TEST(Record, MayNameADrawBitByBitAndLeaveOutTheFaceUpCard) {
  const std::string text = "H: 6S 9C / 6? / stock 2? 9H\nlead 6S\ntake\ndraw KS\n";
  EXPECT_EQ(read_record(text, {}).last().to_draw(), 1);
  for (const char* rest : {"draw KC", "draw KC 9H", "draw 9H\ndraw KC"}) {
    EXPECT_EQ(cards_text(view_to_move(read_record(text + rest, {})).hand), "9C 9H KS KC");
  }
}

TEST(Record, HoldsToTheFirstLimitUntilADiscard) {
  const char* const text = "H: 6S 6C 6D 9C TC QH / 6? / stock 23? 9H\nlead 6S 6C 6D";
  EXPECT_EQ(refusal([&] { read_record(text, {}); }), "accepted");
  EXPECT_NE(refusal([&] { read_record(std::string("# --first-limit 2\n") + text, {}); }).find("limit is 2"),
            std::string::npos);
}

}  // namespace
}  // namespace faceup::core::durak
