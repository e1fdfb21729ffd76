#include "api/games/played_deals.hpp"

#include "api/games/game_options.hpp"
#include "durak/player/player.hpp"
#include "messages/dealing.hpp"
#include "messages/help_options.hpp"
#include "messages/matches.hpp"

#include <algorithm>

namespace faceup::core::api {
namespace {

constexpr Option kPlayed{"played", "", msg::help_played};
constexpr int kUsualLevel = 3;
constexpr int kPatience = 2000;  // games in a row

OptionList options_of_games() {
  OptionList options = OptionList{kLevel.with_help(msg::help_played_level)} + game_rule_options();
  // Any deal has a pack.
  std::erase_if(options, [](const Option& option) { return option.name == kPack.name; });
  return options;
}

void refuse_options_of_games(const Arguments& arguments) {
  for (const Option& option : options_of_games()) {
    if (arguments.has(option)) {
      throw OptionError(msg::only_with_played(arguments.name(option), arguments.name(kPlayed)));
    }
  }
}

// Throws InputError for sizes with which no round can start.
void check_reachable(const durak::DealPlan& plan, const durak::GameRules& rules) {
  const int hand = rules.hand, attacker = plan.attacker_cards, defender = plan.defender_cards;
  const int gone = rules.pack - attacker - defender - plan.stock;
  if (gone < 0) throw InputError(msg::played_too_many_cards(rules.pack - gone, rules.pack));
  if (plan.stock > 0 && std::min(attacker, defender) < hand)
    throw InputError(msg::played_hand_unfilled(hand));
  if (gone % 2 != 0) throw InputError(msg::played_odd_discards(gone));
}

}  // namespace

OptionList played_options() { return OptionList{kPlayed} + options_of_games(); }

std::optional<PlayedDealer> PlayedDealer::read(const Arguments& arguments, const durak::DealPlan& plan) {
  if (!arguments.flag(kPlayed)) {
    refuse_options_of_games(arguments);
    return std::nullopt;
  }
  const durak::GameRules rules = read_dealing_rules(arguments);
  if (plan.trump && !*plan.trump) throw OptionError(msg::played_needs_trump());
  if (plan.stock > 0 && rules.players > 2) throw InputError(msg::played_table_has_no_stock());
  const int dealt_stock = rules.pack - 2 * rules.hand;
  if (plan.stock > dealt_stock) throw InputError(msg::played_stock_too_large(plan.stock, dealt_stock));
  if (arguments.has(kCards)) check_reachable(plan, rules);
  return PlayedDealer(plan, arguments.has(kCards), rules, read_level(arguments, kUsualLevel));
}

std::optional<durak::Position> PlayedDealer::next(Context& context) {
  for (int tried = 0; tried < kPatience; ++tried) {
    for (durak::Game game = deal(); !game.scores() && game.now().stock.size() >= plan_.stock;) {
      if (!context.may_go_on()) return std::nullopt;
      if (game.now().two_left() && fits(game.now().position())) return game.now().position();
      durak::Budget budget = context.budget({});
      game.play(choose_move(game.view(), method_, plan_.seed, budget));
    }
  }
  throw InputError(msg::played_ran_dry(kPatience));
}

durak::Game PlayedDealer::deal() {
  for (;;) {
    durak::Game game(rules_, seeds_.next());
    if (!plan_.trump || game.start().trump == *plan_.trump) return game;
  }
}

bool PlayedDealer::fits(const durak::Position& position) const {
  const bool hands =
      position.attacker.size() == plan_.attacker_cards && position.defender.size() == plan_.defender_cards;
  return position.table.empty() && position.stock.size() == plan_.stock && (hands || !sized_);
}

}  // namespace faceup::core::api
