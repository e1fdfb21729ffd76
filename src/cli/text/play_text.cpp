#include "cli/text/play_text.hpp"

#include <algorithm>
#include <cmath>

#include "cli/text/columns.hpp"
#include "cli/text/game_review_text.hpp"
#include "cli/text/table_text.hpp"
#include "cli/text/verdict_text.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/view_text.hpp"
#include "messages/durak.hpp"
#include "messages/hints.hpp"
#include "messages/matches.hpp"
#include "messages/words.hpp"
#include "text/numbers.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace api = core::api;
namespace durak = core::durak;
namespace msg = core::msg;
using core::Argument, core::CardSet, core::decimal, core::Message, durak::View;

Message percent(double share) { return msg::percent(decimal(100 * share, 1)); }

Message own_hand(const View& view) {
  const Message task = view.attacker == 0   ? msg::hint_you_attack()
                       : view.defender == 0 ? msg::hint_you_defend()
                                            : msg::hint_you_throw();
  return msg::hint_with_remark(view.hand.empty() ? Argument(msg::no_cards()) : shown(view.hand), task);
}

Message other_hand(const View& view, durak::Seat seat) {
  const CardSet known = view.surely_held(seat);
  const int hidden = view.seen.at(seat).size - known.size();
  Message text = hidden == 0 ? msg::hint_all_known(shown(known)) : msg::hint_some_known(shown(known), hidden);
  if (known.empty()) text = hidden == 0 ? msg::no_cards() : msg::hint_none_known(hidden);
  const std::optional<Message> task = view.at_table() || view.taking ? task_of(view, seat) : std::nullopt;
  return task ? msg::hint_with_remark(text, *task) : text;
}

constexpr std::size_t kLikeliestShown = 6;

Argument likeliest(const std::vector<durak::CardChance>& chances) {
  std::vector<Argument> cards;
  for (const durak::CardChance& card : chances) {
    if (card.chance == 0) break;
    if (cards.size() < kLikeliestShown)
      cards.emplace_back(msg::hint_card_chance(shown(card.card), core::estimated_percent(card.chance)));
  }
  return joined(std::move(cards), ", ");
}

std::string heading(const api::Advice& advice, Voice voice) {
  const View& view = advice.mover.view;
  const durak::Names& names = advice.mover.names;
  std::vector<Row> rows;
  const auto add = [&](const Argument& label, const Argument& text) {
    rows.push_back({label.in(voice.language, voice.style()), text.in(voice.language, voice.style())});
  };
  add(msg::label_position(), short_view_line(view, names, voice.style()));
  add(msg::label_rules(), described(view.rules));
  add(msg::hint_label_own_hand(), own_hand(view));
  for (const durak::Seat seat : api::others_of(view)) {
    add(names.empty() ? Argument(msg::hint_label_other_hand()) : names[seat], other_hand(view, seat));
    const std::vector<durak::CardChance>& chances = advice.chances.at(seat);
    // A few out of many equals would mislead.
    if (chances.empty() ||
        (chances.size() > kLikeliestShown && chances.front().chance == chances[kLikeliestShown].chance))
      continue;
    add(msg::hint_label_likeliest(), likeliest(chances));
  }
  if (!view.table.empty()) add(msg::label_table(), shown(view.table));
  if (const std::optional<core::Card> last = view.stock.front()) {
    add(msg::label_stock(), msg::hint_stock(view.stock_size, shown(*last)));
  } else if (view.stock_size > 0) {
    add(msg::label_stock(), msg::cards_count(view.stock_size));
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
  bool estimates = !advice.chances[1].empty();
  for (const durak::ScoredMove& move : advice.moves) {
    rows.push_back({to_text(move.move, advice.mover.view.taking, voice.style()), score_text(move, voice)});
    estimates = estimates || !move.exact;
  }
  std::string text = heading(advice, voice) + '\n' + voice.paint(voice.say(best_move(advice)), Ink::kBold) +
                     "\n\n" + with_reasons(columns(rows, "  "), advice.reasons, voice);
  if (estimates)
    text += '\n' +
            voice.say(advice.mover.view.two_left() ? msg::hint_legend() : msg::hint_legend_at_table()) + '\n';
  if (!advice.complete) text += voice.say(msg::hint_cut_short()) + '\n';
  return voice.with_red_suits(text);
}

Message match_score(const api::MatchPlan& plan, const api::MatchResult& result) {
  const double score = plan.rules.players > 2 ? 1 - result.score() : result.score();
  if (result.deals < 2) return msg::match_score_alone(percent(score), result.games());
  const double margin = result.margin();
  return msg::match_score(percent(score), decimal(100 * margin, 1), result.games(),
                          percent(std::max(score - margin, 0.0)), percent(std::min(score + margin, 1.0)));
}

std::string match_text(const api::MatchPlan& plan, const api::MatchResult& result, const SideNames& names,
                       Voice voice) {
  const bool table = plan.rules.players > 2;
  std::vector<Row> rows{
      {voice.say(msg::match_player()), voice.say(table ? msg::match_safe() : msg::match_won()),
       voice.say(table ? msg::match_shared() : msg::match_drawn()),
       voice.say(table ? msg::match_fool() : msg::match_lost()), voice.say(msg::match_time_taken())}};
  for (const int side : {0, 1}) {
    rows.push_back({side_name(names.at(side)).in(voice.language, voice.style()),
                    std::to_string(side == 0 ? result.wins : result.losses), std::to_string(result.draws),
                    std::to_string(side == 0 ? result.losses : result.wins),
                    time_text(result.times.at(side), voice)});
  }
  // The others' results are not the mirror of his.
  if (table) std::fill_n(rows.back().begin() + 1, 3, "");
  const Message score = match_score(plan, result);
  const Message verdict =
      table ? msg::match_fool_verdict(side_name(names[0]), score, percent(1.0 / plan.rules.players))
            : msg::match_verdict(side_name(names[0]), score);
  std::string text = columns({{voice.say(msg::label_rules()), voice.say(described_deal(plan.rules))}}) +
                     '\n' + columns("<>>>", rows) + '\n' + voice.paint(voice.say(verdict), Ink::kBold) + '\n';
  if (!result.complete) text += voice.line(msg::match_unfinished(result.games(), plan.games_in(plan.deals)));
  return text;
}

Message forfeit_notice(const api::Forfeiture& forfeiture, const SideNames& names) {
  return msg::forfeit_notice(side_name(names.at(forfeiture.side)), forfeiture.game, forfeiture.reason);
}

std::string match_record(const api::MatchGame& played, const SideNames& names) {
  const durak::Game& game = played.game;
  const auto name = [&](durak::Seat seat) { return side_name(names.at(played.side_at(seat))); };
  const durak::Seat first = game.start().attacker;
  const durak::Record record = durak::record_of(game);
  const durak::Names seats = durak::Names::numbered(game.start().seats());
  const Message players =
      seats.empty()
          ? msg::record_players(played.seed, name(first), name(game.start().defender))
          : msg::record_table(played.seed, seats[played.seat], side_name(names[0]), side_name(names[1]));
  std::string text = record_text(record);
  text.insert(text.find('\n') + 1, comment(players));
  if (played.forfeiture) return text + comment(forfeit_notice(*played.forfeiture, names));
  if (!seats.empty())
    return text + comment(fools_notice(game.scores().value(), seats, game.history().size()));
  const double score = game.scores().value().at(first);
  if (score == 0.5) return text + comment(msg::record_drawn());
  return text + comment(msg::record_won(score == 1 ? msg::player_first() : msg::player_second()));
}

}  // namespace faceup::cli
