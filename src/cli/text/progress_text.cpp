#include "cli/text/progress_text.hpp"

#include <algorithm>
#include <cmath>

#include "cli/text/columns.hpp"
#include "cli/text/verdict_text.hpp"
#include "messages/coach.hpp"
#include "messages/hints.hpp"
#include "messages/reviews.hpp"
#include "text/numbers.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;
namespace msg = core::msg;

core::Message rate_of(const durak::Stretch& stretch) {
  return msg::percent(core::decimal(100 * stretch.lost_per_decision(), 2));
}

core::Message trend_of(const durak::Progress& progress) {
  const std::optional<durak::Trend> trend = progress.trend();
  if (!trend) return msg::progress_too_few_games();
  constexpr std::array kVerdicts{&msg::progress_unclear, &msg::progress_falling, &msg::progress_rising};
  return msg::progress_trend((*kVerdicts.at(static_cast<std::size_t>(trend->direction)))(),
                             rate_of(trend->earlier), trend->earlier.games, rate_of(trend->later),
                             trend->later.games);
}

// A bar for each stretch of games.
std::string stretches_text(const std::vector<durak::Stretch>& stretches, Voice voice) {
  constexpr double kWidth = 30;
  double most = 0.001;
  for (const durak::Stretch& stretch : stretches) most = std::max(most, stretch.lost_per_decision());
  std::vector<Row> rows;
  int games = 0;
  for (const durak::Stretch& stretch : stretches) {
    std::string numbers = std::to_string(games + 1), bar;
    games += stretch.games;
    if (stretch.games > 1) numbers += "–" + std::to_string(games);
    for (long left = std::lround(kWidth * stretch.lost_per_decision() / most); left > 0; --left) bar += "█";
    rows.push_back({numbers, voice.say(rate_of(stretch)), bar});
  }
  return '\n' + voice.line(msg::progress_by_games()) + columns(">>", rows, "  ");
}

std::string kinds_text(const std::vector<durak::KindTotal>& kinds, int games, Voice voice) {
  if (kinds.empty()) return '\n' + voice.line(msg::review_no_costly_choice());
  std::vector<Row> rows{
      {"", voice.say(msg::progress_column_times()), voice.say(msg::progress_column_lost()), "--kind"}};
  std::string examples;
  for (const durak::KindTotal& total : kinds) {
    const std::string title = voice.say((*total.kind->title)());
    rows.push_back({title, std::to_string(total.count),
                    voice.say(msg::percent(core::decimal(100 * total.lost / games, 1))),
                    std::string(total.kind->word)});
    const durak::Slip& slip = total.example.value();
    examples += '\n' + voice.paint(title, Ink::kBold) + '\n' +
                decision_text(slip.decision, place_of(slip), slip.names, voice);
  }
  return '\n' + voice.line(msg::progress_kinds()) + columns("<>>", rows, "  ") + examples + '\n' +
         voice.line(msg::progress_drill());
}

}  // namespace

core::Message place_of(const durak::Slip& slip) { return msg::progress_place(slip.source, slip.line); }

std::string progress_text(const durak::Progress& progress, const std::vector<durak::KindTotal>& kinds,
                          Voice voice) {
  const durak::Stretch total = progress.total();
  std::vector<Row> rows{
      {voice.say(msg::progress_label_games()), voice.say(msg::progress_games(total.games, total.decisions))},
      {voice.say(msg::progress_label_lost()), voice.say(msg::progress_lost(rate_of(total)))},
      {voice.say(msg::progress_label_trend()), voice.say(trend_of(progress))}};
  if (const auto level = progress.level()) {
    rows.push_back(
        {voice.say(msg::progress_label_level()),
         voice.say(msg::progress_level(core::decimal(level->likeliest, 1), core::decimal(level->least, 1),
                                       core::decimal(level->most, 1)))});
  }
  std::string text = columns(rows);
  if (progress.left_out() > 0) text += voice.line(msg::progress_left_out(progress.left_out()));
  if (total.games > 1) text += stretches_text(progress.stretches(), voice);
  return voice.with_red_suits(text + kinds_text(kinds, total.games, voice));
}

}  // namespace faceup::cli
