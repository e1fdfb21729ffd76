#include "durak/coach/counts.hpp"

#include <gtest/gtest.h>

#include "coach/games.hpp"
#include "durak/notation/read.hpp"

namespace faceup::core::durak {
namespace {

std::string remark(const char* view_text, const char* move) {
  const View view = read_view(view_text, {});
  const std::optional<Message> said =
      counted_remark(view, read_move(move, GameState(view).position(), view.rules));
  return said ? said->english() : "";
}

TEST(Counts, GiveTheChanceOfACoverAndOfAThrow) {
  // Two hidden cards out of 21, of which one will do.
  EXPECT_EQ(remark("H: KH 9S / 2? / stock 3? 9H # --pack 24", "lead KH"),
            "spends the last trump; the chance of a cover is 10% (1 of 21 unseen cards)");
  EXPECT_EQ(remark("H: 2? / KS TC / 9S / stock 3? 9H # --pack 24", "cover 9S-KS"),
            "the chance that he can throw that rank is 28% (3 of 20 unseen cards)");
  EXPECT_EQ(remark("H: 9S TC / ? KS / stock 3? 9H", "lead 9S"), "a cover is certain: he holds KS");
}

}  // namespace
}  // namespace faceup::core::durak
