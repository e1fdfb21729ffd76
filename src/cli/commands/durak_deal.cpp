#include <cstdint>

#include "api/durak/deal.hpp"
#include "api/durak/rules.hpp"
#include "api/errors.hpp"
#include "api/games/played_deals.hpp"
#include "cli/command.hpp"
#include "durak/notation/deal_reader.hpp"
#include "durak/notation/state_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

constexpr Option kContest{"contest", "", core::msg::help_contest};

Status run_durak_deal(const Arguments& arguments, Session& session) {
  const durak::DealPlan plan = api::read_deal_plan(arguments);
  const std::uint64_t count = arguments.whole_number(api::kCount).value_or(1);
  const bool contest = arguments.flag(kContest);
  if (contest && plan.trump && !*plan.trump) throw api::OptionError(msg::contest_needs_trump());
  if (contest && plan.stock > 0) throw api::OptionError(msg::not_with_contest("--stock"));
  if (contest && arguments.has(api::kLang)) throw api::OptionError(msg::not_with_contest("--lang"));
  // The locale has no say: a seed gives the same bytes everywhere.
  const core::CardStyle style = arguments.has(api::kLang) ? session.voice().style() : core::CardStyle::kAscii;

  api::AnyDealer dealer(arguments, plan);
  // A contestant's program reads no comment, so the format has one only for rules that were asked for.
  const durak::GameRules rules = dealer.rules().of_positions();
  const bool names_rules = (api::read_rule_choice(arguments).set || rules != durak::kClassicRules) &&
                           rules != durak::kContestRules;
  const auto text_of = [&](const durak::Position& deal) {
    if (!contest) return position_line(deal, dealer.rules(), style) + '\n';
    std::string text = durak::deal_text(deal);
    return names_rules ? text.insert(text.find('\n'), durak::full_rules_comment(rules)) : text;
  };
  api::Context context = session.context({.threads = 1});
  for (std::uint64_t dealt = 0; dealt < count; ++dealt) {
    context.set_items(dealt, count);
    const std::optional<durak::Position> deal = dealer.next(context);
    if (deal) session.output().write(text_of(*deal));
    if (dealer.played()) session.output().flush();
    session.stop_if_interrupted();
  }
  return Status::kAnswered;
}

}  // namespace

Command durak_deal() {
  const api::Operation operation = api::durak_deal();
  return {
      .game = "durak",
      .name = "deal",
      .summary = operation.summary,
      .details = &core::msg::details_durak_deal,
      .examples =
          {{"faceup durak deal --seed 7 --count 100 --cards 4,5 | faceup durak solve --json --file -"}},
      .options =
          OptionList{api::kCount} + api::deal_plan_options() + OptionList{kContest} + api::played_options(),
      .run = run_durak_deal,
  };
}

}  // namespace faceup::cli
