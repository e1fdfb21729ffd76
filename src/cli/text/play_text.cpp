#include "cli/text/play_text.hpp"

#include <algorithm>
#include <cmath>

#include "cli/text/columns.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/hints.hpp"
#include "messages/matches.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace api = core::api;
namespace durak = core::durak;
namespace msg = core::msg;
using core::Argument, core::CardSet, core::Message, durak::View;

// With `places` digits after the point.
Message decimal(double number, int places) {
  const auto unit = std::llround(std::pow(10, places));
  const auto units = std::llround(number * static_cast<double>(unit));
  return msg::decimal_fraction(units / unit, std::to_string(unit + units % unit).substr(1));
}

Message percent(double share) { return msg::percent(decimal(100 * share, 1)); }

Message own_hand(const View& view) {
  const Message task =
      view.role() == durak::Role::kAttacker ? msg::hint_you_attack() : msg::hint_you_defend();
  return msg::hint_with_remark(view.hand.empty() ? Argument(msg::no_cards()) : shown(view.hand), task);
}

Message other_hand(const View& view) {
  const CardSet known = api::certain_in_other_hand(view);
  const int hidden = view.opponent().size - known.size();
  if (view.opponent().size == 0) return msg::no_cards();
  Message text = hidden == 0 ? msg::hint_all_known(shown(known)) : msg::hint_some_known(shown(known), hidden);
  if (known.empty()) text = msg::hint_none_known(hidden);
  return view.taking ? msg::hint_with_remark(text, msg::task_takes()) : text;
}

Argument likeliest(const std::vector<durak::CardChance>& chances) {
  constexpr std::size_t kShown = 6;
  std::vector<Argument> cards;
  for (const durak::CardChance& card : chances) {
    // It is an estimate, so it is not rounded to a certainty.
    const long percents = std::clamp(std::lround(100 * card.chance), 1L, 99L);
    if (cards.size() < kShown)
      cards.emplace_back(msg::hint_card_chance(shown(card.card), msg::percent(percents)));
  }
  return joined(std::move(cards), ", ");
}

std::string heading(const api::Advice& advice, Voice voice) {
  const View& view = advice.mover.view;
  std::vector<Row> rows;
  const auto add = [&](const Message& label, const Argument& text) {
    rows.push_back({voice.say(label), text.in(voice.language, voice.style())});
  };
  add(msg::label_position(), short_view_line(view, voice.style()));
  add(msg::label_rules(), described(view.rules));
  add(msg::hint_label_own_hand(), own_hand(view));
  add(msg::hint_label_other_hand(), other_hand(view));
  if (!advice.chances.empty()) add(msg::hint_label_likeliest(), likeliest(advice.chances));
  if (!view.table.empty()) add(msg::label_table(), shown(view.table));
  if (const std::optional<core::Card> last = view.stock.front()) {
    add(msg::label_stock(), msg::hint_stock(view.stock_size, shown(*last)));
  }
  return columns(rows);
}

std::string score_text(const durak::ScoredMove& move, Voice voice) {
  if (!move.exact) return voice.say(msg::hint_estimate(percent(move.score)));
  if (move.score == 1) return voice.paint(voice.say(msg::hint_exact(msg::fate_win())), Ink::kGreen);
  if (move.score == 0) return voice.paint(voice.say(msg::hint_exact(msg::fate_loss())), Ink::kRed);
  return voice.paint(voice.say(msg::hint_exact(msg::fate_draw())), Ink::kYellow);
}

Message best_move(const api::Advice& advice) {
  const durak::ScoredMove& best = advice.moves.front();
  if (advice.exact && best.score == 0)
    return msg::best_move_loses(shown(best.move, advice.mover.view.taking));
  return (advice.complete ? msg::best_move
                          : msg::best_move_so_far)(shown(best.move, advice.mover.view.taking));
}

Argument side_name(const std::string& name) {
  if (core::is_digits(name)) return msg::match_level(name);
  return core::printable(name, 60);
}

std::string time_text(const api::TimeTaken& time, Voice voice) {
  const double each = time.seconds / static_cast<double>(std::max<std::uint64_t>(time.choices, 1));
  return voice.say(msg::match_time(decimal(time.seconds, 1), decimal(1000 * each, 2)));
}

// A # would start another comment, which might be taken for rules.
std::string comment(const Message& message) {
  std::string text = message.english();
  std::replace(text.begin(), text.end(), '#', '_');
  return "# " + text + '\n';
}

}  // namespace

std::string advice_text(const api::Advice& advice, Voice voice) {
  std::vector<Row> rows;
  bool estimates = !advice.chances.empty();
  for (const durak::ScoredMove& move : advice.moves) {
    rows.push_back({to_text(move.move, advice.mover.view.taking, voice.style()), score_text(move, voice)});
    estimates = estimates || !move.exact;
  }
  std::string text = heading(advice, voice) + '\n' + voice.paint(voice.say(best_move(advice)), Ink::kBold) +
                     "\n\n" + columns(rows, "  ");
  if (estimates) text += '\n' + voice.say(msg::hint_legend()) + '\n';
  if (!advice.complete) text += voice.say(msg::hint_cut_short()) + '\n';
  return voice.with_red_suits(text);
}

Message match_score(const api::MatchResult& result) {
  if (result.games() <= 2) return msg::match_score_alone(percent(result.score()), result.games());
  const double score = result.score(), margin = result.margin();
  return msg::match_score(percent(score), decimal(100 * margin, 1), result.games(),
                          percent(std::max(score - margin, 0.0)), percent(std::min(score + margin, 1.0)));
}

std::string match_text(const api::MatchPlan& plan, const api::MatchResult& result, const SideNames& names,
                       Voice voice) {
  std::vector<Row> rows{{voice.say(msg::match_player()), voice.say(msg::match_won()),
                         voice.say(msg::match_drawn()), voice.say(msg::match_lost()),
                         voice.say(msg::match_time_taken())}};
  for (const int side : {0, 1}) {
    rows.push_back({side_name(names.at(side)).in(voice.language, voice.style()),
                    std::to_string(side == 0 ? result.wins : result.losses), std::to_string(result.draws),
                    std::to_string(side == 0 ? result.losses : result.wins),
                    time_text(result.times.at(side), voice)});
  }
  const auto each_row = [&rows](const RowSink& sink) { std::for_each(rows.begin(), rows.end(), sink); };
  std::string text =
      columns({{voice.say(msg::label_rules()), voice.say(described(plan.rules))}}) + '\n' +
      columns("<>>>", each_row) + '\n' +
      voice.paint(voice.say(msg::match_verdict(side_name(names[0]), match_score(result))), Ink::kBold) + '\n';
  if (!result.complete) text += voice.line(msg::match_unfinished(result.games(), 2 * plan.deals));
  return text;
}

Message forfeit_notice(const api::Forfeiture& forfeiture, const SideNames& names) {
  return msg::forfeit_notice(side_name(names.at(forfeiture.side)), forfeiture.game, forfeiture.reason);
}

std::string match_record(const api::MatchGame& played, const SideNames& names) {
  const durak::Game& game = played.game;
  const auto name = [&](durak::Seat seat) { return side_name(names.at(played.side_at(seat))); };
  const durak::Seat first = game.start().attacker;
  std::string text = record_text(durak::record_of(game));
  text.insert(text.find('\n') + 1,
              comment(msg::record_players(played.seed, name(first), name(game.start().defender))));
  if (played.forfeiture) return text + comment(forfeit_notice(*played.forfeiture, names));
  const double score = game.scores().value().at(first);
  if (score == 0.5) return text + comment(msg::record_drawn());
  return text + comment(msg::record_won(score == 1 ? msg::player_first() : msg::player_second()));
}

}  // namespace faceup::cli
