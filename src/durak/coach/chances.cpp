#include "durak/coach/chances.hpp"

#include <algorithm>
#include <optional>

#include "durak/play/hint.hpp"
#include "durak/play/learnt/opinions.hpp"

namespace faceup::core::durak {
namespace {

// What is sure at one point, or else what an onlooker would guess between two rounds, if the record lets him
// look.
std::optional<Chance> chance_at(const Replay& replay, Winner open_winner) {
  const Layout& layout = replay.layout();
  if (const std::optional<Winner> result = layout.outcome()) {
    return Chance{score_of(Role::kAttacker, *result), true};
  }
  // A win with open cards is sure only for a player who knows them.
  const auto knows = [&](Role player) { return replay.view(player).knows_all(); };
  if (open_winner != Winner::kUnknown && knows(Role::kAttacker) && knows(Role::kDefender)) {
    return Chance{score_of(Role::kAttacker, open_winner), true};
  }
  if (replay.recorder() || !layout.position().table.empty()) return std::nullopt;
  return Chance{std::clamp(learnt::expected_score(layout, Role::kAttacker), kLeastDoubt, 1 - kLeastDoubt)};
}

}  // namespace

std::vector<Chance> chances_over(const GameRecord& record, const std::vector<Decision>& decisions,
                                 const std::vector<Winner>& winners) {
  Replay replay = record.start;
  std::vector<std::optional<Chance>> known{chance_at(replay, winners.front())};
  for (const Entry& entry : record.entries) {
    replay.apply(entry);
    if (entry.is_move()) known.emplace_back();
    known.back() = chance_at(replay, winners[known.size() - 1]);
  }

  // Elsewhere the latest estimate stands. The recorder's are his scores; an onlooker's follows their losses.
  std::vector<Chance> chances;
  const auto for_first = [](const Decision& decision, double score) {
    return std::clamp(decision.player == Role::kAttacker ? score : 1 - score, kLeastDoubt, 1 - kLeastDoubt);
  };
  double latest = decisions.empty() ? 0.5 : for_first(decisions.front(), decisions.front().best_score);
  auto next = decisions.begin();
  for (std::size_t played = 0; played < known.size(); ++played) {
    const bool own = record.start.recorder().has_value();
    if (own && next != decisions.end() && next->number == played + 1) {
      latest = for_first(*next, next->best_score);
    }
    for (; next != decisions.end() && next->number <= played; ++next) {
      const double after = for_first(*next, next->score);
      latest = own ? after : latest + after - for_first(*next, next->best_score);
    }
    latest = std::clamp(known[played].value_or(Chance{latest}).score, kLeastDoubt, 1 - kLeastDoubt);
    chances.push_back(known[played].value_or(Chance{latest}));
  }
  return chances;
}

}  // namespace faceup::core::durak
