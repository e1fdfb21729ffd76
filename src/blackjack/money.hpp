#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace faceup::core::blackjack {

// Billionths of the stake. Whole numbers, so that a million payouts of 6:5 do not drift.
using Money = std::int64_t;
inline constexpr Money kStake = 1'000'000'000;
// The longest shoe of nothing but naturals still fits at this payout.
inline constexpr Money kLargestPayout = 10'000 * kStake;

// In stakes. Up to nine million of them this is the double nearest to the exact decimal.
double in_stakes(Money money);

// The exact decimal, without needless zeros: "-0.5", "3".
std::string money_text(Money money);

// Reads a payout written as "1.2", "1,2", "6:5" or "6/5". Throws InputError for anything else, and for
// a payout that is too large or that nine decimal places cannot hold.
Money read_payout(std::string_view text);

}  // namespace faceup::core::blackjack
