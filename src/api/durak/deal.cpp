#include "api/durak/deal.hpp"

#include <algorithm>
#include <string>

#include "api/games/played_deals.hpp"
#include "cards/reader.hpp"
#include "durak/notation/state_text.hpp"
#include "messages/help_options.hpp"
#include "messages/help_summaries.hpp"
#include "messages/operations.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kStockSize{"stock", "N", msg::help_stock, 0, kCardCount - 2};
constexpr Option kDealTrump{"trump", "SUIT", msg::help_trump};

durak::Trump read_trump(std::string_view text) { return CardReader().trump(text); }

void read_hand_sizes(const Arguments& arguments, durak::DealPlan& plan) {
  const std::optional<std::string_view> given = arguments.text(kCards);
  if (!given) return;
  std::string text(*given);
  std::replace(text.begin(), text.end(), '\n', ' ');  // a list of two numbers
  std::string_view sizes = text;
  for (int* size : {&plan.attacker_cards, &plan.defender_cards}) {
    const std::uint64_t number = parse_whole_number(take_word(sizes)).value_or(0);
    if (number < 1 || number >= kCardCount) arguments.refuse(kCards, msg::two_hand_sizes());
    *size = static_cast<int>(number);
  }
  if (!trim(sizes).empty()) arguments.refuse(kCards, msg::two_hand_sizes());
}

Answer answer_deal(const Arguments& arguments, Context& context) {
  constexpr std::uint64_t kDealsBetweenLooks = 1024;
  const durak::DealPlan plan = read_deal_plan(arguments);
  AnyDealer dealer(arguments, plan);
  const std::uint64_t count = arguments.whole_number(kListCount).value_or(1);
  Json positions = Json::array();
  for (std::uint64_t dealt = 0; dealt < count; ++dealt) {
    context.set_items(dealt, count);
    if (dealt % kDealsBetweenLooks == 0 && !context.may_go_on()) break;
    const std::optional<durak::Position> position = dealer.next(context);
    if (!position) break;
    positions.push(position_line(*position, dealer.rules()));
  }
  return {Json::object().add("positions", positions), status_of(!context.stopped())};
}

}  // namespace

OptionList deal_plan_options() { return {kDealSeed, kCards, kStockSize, kPack, kDealTrump}; }

durak::DealPlan read_deal_plan(const Arguments& arguments) {
  durak::DealPlan plan;
  plan.seed = arguments.whole_number(kDealSeed).value_or(plan.seed);
  plan.trump = arguments.read(kDealTrump, read_trump);
  if (const auto pack = arguments.choice(kPack)) plan.pack = std::stoi(std::string(*pack));
  plan.stock = static_cast<int>(arguments.whole_number(kStockSize).value_or(0));
  read_hand_sizes(arguments, plan);
  return plan;
}

Operation durak_deal() {
  return {.name = "durak.deal",
          .summary = msg::summary_durak_deal,
          .options = OptionList{kListCount} + deal_plan_options() + played_options(),
          .run = answer_deal};
}

}  // namespace faceup::core::api
