#include "api/match/protocol.hpp"

#include <algorithm>
#include <optional>

#include "api/durak/parts.hpp"
#include "api/durak/rules.hpp"
#include "api/games/seats_json.hpp"
#include "durak/notation/print.hpp"
#include "durak/notation/replay.hpp"
#include "durak/notation/rule_names.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/player/hint.hpp"
#include "durak/player/player.hpp"
#include "messages/protocol.hpp"
#include "text/input_error.hpp"

namespace faceup::core::api {
namespace {

using durak::Move, durak::Turn, durak::View, durak::GameState;

void check_possible(const View& view) {
  if (const std::optional<Message> reason = why_impossible(view))
    throw InputError(msg::request_impossible(*reason));
}

void check_stated_cards(const BotRequest& request) {
  const View& view = request.view;
  check_dealable(view.rules);
  if (!view.rules.cards().contains(request.trump_card)) {
    throw InputError(msg::request_trump_not_in_pack(shown(request.trump_card), view.rules.pack));
  }
  const int cards = view.cards_in_play() + view.gone.size();
  if (cards != view.rules.pack) throw InputError(msg::request_miscounts(cards, view.rules.pack));
  // Whether it is the first round, whose limit may be the higher, is not known yet.
  View loose = view;
  loose.first_round = view.rules.first_round_limit > view.rules_in_force().limit;
  check_possible(loose);
}

std::optional<Message> follow(GameState& state, const Turn& turn) {
  const bool his = state.at_table() ? !why_not_for_him(state, turn, durak::Names::numbered(state.seats()))
                                    : state.player_of(turn.move.verb) == turn.seat;
  if (!his) return msg::history_wrong_seat(turn.seat);
  for (const Card card : turn.move.cards) {
    if (!state.place(card, turn.seat)) return msg::history_card_elsewhere(turn.seat, shown(card));
  }
  std::optional<Message> broken = why_illegal(state, turn);
  if (!broken) state.play(turn);
  return broken;
}

// The first field in which the stated view is not the one that the history leads to.
std::optional<std::string_view> differing_field(const View& stated, const View& followed) {
  if (stated.table != followed.table) return "table";
  if (stated.taking != followed.taking) return "taking";
  if (stated.at_table() && stated.attacker != followed.attacker) return "attacker";
  if (stated.role() != followed.role() || stated.mover != followed.mover) return "seat";
  if (stated.hand != followed.hand) return "hand";
  if (stated.stock_size != followed.stock_size) return "stock";
  if (stated.gone != followed.gone) return "discards";
  for (durak::Seat seat = 1; seat < stated.seats(); ++seat) {
    const durak::SeenHand &told = stated.seen.at(seat), &seen = followed.seen.at(seat);
    // A referee may add the cards that can be nowhere else.
    const bool deduced = followed.knows_all() && told.shown.contains_all(seen.shown);
    const bool alike = (told.shown == seen.shown || deduced) && told.size == seen.size &&
                       stated.out.at(seat) == followed.out.at(seat);
    if (!alike) return stated.at_table() ? "seats" : "opponent_known";
  }
  return std::nullopt;
}

View view_after_history(const BotRequest& request) {
  GameState state = unseen_deal(request.view.rules, request.trump_card, request.first);
  for (std::size_t index = 0; index < request.history.size(); ++index) {
    const Turn& turn = request.history[index];
    if (const std::optional<Message> fault = follow(state, turn)) {
      throw InputError(msg::history_fault(index + 1, shown(turn.move), *fault));
    }
  }
  for (const Card card : request.view.hand) {
    if (!state.place(card, request.seat)) break;  // the comparison tells
  }
  const View view = state.view(request.seat);
  if (const auto field = differing_field(request.view, view)) throw InputError(msg::history_differs(*field));
  return view;
}

View view_without_history(const BotRequest& request) {
  GameState state(request.view);
  if (!state.may_be_first_round()) return request.view;
  state.begin();
  state.dealt_trumps.reset();
  return state.view(0);
}

void check_legal(const std::vector<Move>& offered, const View& view) {
  if (offered.empty()) throw InputError(msg::request_offers_nothing());
  const std::vector<Move> legal = legal_moves(view);
  for (const Move& move : offered) {
    if (std::find(legal.begin(), legal.end(), move) == legal.end()) {
      throw InputError(msg::request_offers_illegal(shown(move)));
    }
  }
}

}  // namespace

BotRequest request_of(const durak::Game& game) {
  BotRequest request{game.view(),    game.now().mover,  game.start().attacker, game.start().shown.lowest(),
                     game.history(), game.legal_moves()};
  // A bot is not told which cards it was dealt, and a level plays the same as a bot.
  request.view.dealt_trumps.reset();
  // The rest of such a lead can still be thrown, and a bot may count on not being offered one.
  if (!request.view.rules.transfers) {
    std::erase_if(request.legal, [](const Move& move) { return move.cards.size() > 1; });
  }
  return request;
}

Json request_json(const BotRequest& request) {
  const View& view = request.view;
  Json json = Json::object().add("rules", view.rules.name());
  for (const durak::Rule& rule : durak::all_rules()) {
    if (rule.changed(view.rules) && rule.field != "players")
      json.add(rule.protocol, rule_json(rule, view.rules));
  }
  json.add("seat", request.seat)
      .add("first", request.first)
      .add("trump_card", card_text(request.trump_card))
      .add("hand", cards_json(view.hand));
  if (view.at_table()) {
    add_seats(json, view, request.seat);
  } else {
    json.add("opponent", view.opponent().size).add("opponent_known", cards_json(view.opponent().shown));
  }
  add_round(json, view, request.history);
  return json.add("legal", moves_json(request.legal));
}

View checked_view(const BotRequest& request) {
  check_stated_cards(request);
  // A referee that keeps no history still gets an answer, from the cards alone.
  const View view = request.history.empty() ? view_without_history(request) : view_after_history(request);
  check_possible(view);
  check_legal(request.legal, view);
  return view;
}

std::size_t answer_request(const BotRequest& request, int level, std::uint64_t seed, durak::Budget& budget) {
  const View view = checked_view(request);
  const std::vector<Move>& legal = request.legal;
  if (legal.size() == 1) return 0;
  auto chosen =
      std::find(legal.begin(), legal.end(), choose_move(view, durak::method_of(level), seed, budget));
  if (chosen == legal.end()) {
    // The referee has stricter rules than ours.
    const durak::Hint hint = durak::hint(view, level, seed, budget);
    for (auto next = hint.moves.begin(); chosen == legal.end(); ++next) {
      chosen = std::find(legal.begin(), legal.end(), next->move);
    }
  }
  return static_cast<std::size_t>(chosen - legal.begin());
}

}  // namespace faceup::core::api
