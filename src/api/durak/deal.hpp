#pragma once

#include "api/operation.hpp"
#include "durak/study/dealer.hpp"
#include "messages/help_options.hpp"

namespace faceup::core::api {

Operation durak_deal();

inline constexpr Option kDealSeed{"seed", "N", msg::help_seed};
inline constexpr Option kCards{"cards", "N1,N2", msg::help_cards};
inline constexpr Option kPack{"pack", "24|36|52", msg::help_pack};
inline constexpr Option kCount{"count", "N", msg::help_count, 1};
// The same where all are returned at once. So many take a few GiB.
inline constexpr Option kListCount{kCount.name, kCount.value, kCount.help, 0, 10'000'000};

// Those that `read_deal_plan` reads.
OptionList deal_plan_options();
durak::DealPlan read_deal_plan(const Arguments& arguments);

}  // namespace faceup::core::api
