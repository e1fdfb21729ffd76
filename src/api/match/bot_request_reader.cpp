#include "api/match/bot_request_reader.hpp"

#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <utility>

#include "cards/print.hpp"
#include "cards/reader.hpp"
#include "durak/notation/read.hpp"
#include "durak/notation/rule_names.hpp"
#include "messages/operations.hpp"
#include "messages/protocol.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::api {
namespace {

using Item = nlohmann::json;

// The parser would keep only the last of two fields with one name.
Item parse_request(std::string_view line) {
  std::vector<std::set<std::string>> keys;  // of each object that is open
  const auto note_key = [&keys](int /*depth*/, Item::parse_event_t event, const Item& item) {
    if (event == Item::parse_event_t::object_start) keys.emplace_back();
    if (event == Item::parse_event_t::object_end) keys.pop_back();
    if (event == Item::parse_event_t::key && !keys.back().insert(item.get<std::string>()).second) {
      throw InputError(msg::field_twice(printable(item.get<std::string>(), 40)));
    }
    return true;
  };
  Item request = Item::parse(line.begin(), line.end(), note_key, false);
  if (!request.is_object()) throw InputError(msg::request_not_json(quote(line)));
  return request;
}

// What `read` makes of a field. Its errors are given the field's name.
template <class Read>
auto read_field(const Item& object, const char* name, const Read& read) {
  if (!object.contains(name)) throw InputError(msg::field_missing(name));
  try {
    return read(object[name]);
  } catch (const InputError& error) {
    throw InputError(msg::field_unreadable(name, error.message()));
  }
}

const Item& expect(const Item& item, Item::value_t kind, const Phrase<0>& expected) {
  if (item.type() != kind) throw InputError(expected());
  return item;
}

const Item& list_of(const Item& item) { return expect(item, Item::value_t::array, msg::expected_list); }

const std::string& text_of(const Item& item, const Phrase<0>& expected) {
  return expect(item, Item::value_t::string, expected).get_ref<const std::string&>();
}

int number_up_to(const Item& item, int most) {
  if (!item.is_number_unsigned() || item.get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
    throw InputError(msg::expected_count(most));
  }
  return item.get<int>();
}

durak::Seat read_seat(const Item& object, const char* name, const durak::Scene& scene) {
  return read_field(object, name, [&](const Item& item) { return number_up_to(item, scene.seats() - 1); });
}

int count_of(const Item& item) { return number_up_to(item, kCardCount); }
bool flag_of(const Item& item) {
  return expect(item, Item::value_t::boolean, msg::expected_flag).get<bool>();
}

// Reads the cards of one request, each of which may be named once.
class Cards {
 public:
  Card take(const Item& item) {
    const Card card = read(item);
    if (seen_.contains(card)) throw InputError(msg::request_card_twice(shown(card)));
    seen_.insert(card);
    return card;
  }

  CardSet take_all(const Item& list) {
    CardSet cards;
    for (const Item& item : list_of(list)) cards.insert(take(item));
    return cards;
  }

  durak::Table take_table(const Item& list) {
    durak::Table table;
    for (const Item& pair : list_of(list)) {
      if (!pair.is_array() || pair.size() != 2) throw InputError(msg::expected_pair());
      const Card card = take(pair.front());
      table.attack({card});
      if (!pair.back().is_null()) table.cover(card, take(pair.back()));
    }
    return table;
  }

  Card read(const Item& item) { return reader_.card(text_of(item, msg::expected_card)); }

 private:
  CardReader reader_;
  CardSet seen_;
};

durak::GameRules read_rules(const Item& request) {
  durak::RuleChoice choice;
  const auto read = [&](std::string_view field, std::string_view option, bool may_be_none) {
    read_field(request, std::string(field).c_str(), [&](const Item& value) {
      if (value.is_null() && may_be_none) return choice.read(option, "none");
      if (value.is_string()) return choice.read(option, value.get<std::string>());
      return choice.read(option, value.is_primitive() ? value.dump() : "");
    });
  };
  read("rules", "rules", false);
  for (const durak::Rule& rule : durak::all_rules()) {
    if (request.contains(std::string(rule.protocol)))
      read(rule.protocol, rule.option, rule.spelling.forms.ends_with("none"));
  }
  if (request.contains("seats") && (!request.contains("opponent") || game_rules_of(choice).players > 2)) {
    const std::size_t seats =
        read_field(request, "seats", [](const Item& list) { return list_of(list).size(); });
    const bool fits = seats >= 2 && seats <= durak::kMostPlayers &&
                      (!choice.has("players") || game_rules_of(choice).players == static_cast<int>(seats));
    if (!fits) throw InputError(msg::field_unreadable("seats", msg::expected_seats(durak::kMostPlayers)));
    choice.read("players", std::to_string(seats));
  }
  return game_rules_of(choice);
}

void read_seats(const Item& object, BotRequest& request, Cards& cards) {
  durak::View& view = request.view;
  read_field(object, "seats", [&](const Item& list) {
    for (durak::Seat seat = 0; seat < view.seats(); ++seat) {
      const Item& item = list.at(seat);
      if (!item.is_object()) throw InputError(msg::expected_seats(durak::kMostPlayers));
      const durak::Seat place = view.counted_from(request.seat, seat);
      Cards own;  // the bot's are in "hand" too
      durak::SeenHand& seen = view.seen.at(place);
      seen = {read_field(item, "cards", count_of), read_field(item, "known", [&](const Item& known) {
                return (place == 0 ? own : cards).take_all(known);
              })};
      view.out.at(place) = read_field(item, "out", flag_of);
      const bool fits = place == 0 ? seen.size == view.hand.size() && view.hand.contains_all(seen.shown)
                                   : seen.size == 0 || !view.out.at(place);
      if (!fits) throw InputError(msg::seat_contradicts(seat));
    }
  });
}

void read_roles(const Item& object, BotRequest& request) {
  durak::View& view = request.view;
  if (!view.at_table()) {
    if (view.first_asked() != 0) std::swap(view.attacker, view.defender);
    return;
  }
  view.attacker = view.counted_from(request.seat, read_seat(object, "attacker", view));
  view.defender = view.counted_from(request.seat, read_seat(object, "defender", view));
  if (view.out.at(view.attacker) || view.attacker == view.defender ||
      view.after(view.attacker) != view.defender) {
    throw InputError(msg::request_impossible(msg::defender_not_next()));
  }
  view.mover = view.first_asked();
  if (view.asks_throwers() && view.may_throw(0)) view.ask(0);
  if (!view.on_turn()) throw InputError(msg::request_impossible(msg::seat_not_asked(request.seat)));
}

void read_cards(const Item& object, BotRequest& request) {
  Cards cards;
  const auto set_of = [&cards](const Item& list) { return cards.take_all(list); };
  durak::View& view = request.view;
  request.trump_card = read_field(object, "trump_card", [&](const Item& item) { return cards.read(item); });
  view.trump = request.trump_card.suit();
  view.hand = read_field(object, "hand", set_of);
  view.seen[0] = {view.hand.size(), view.hand & CardSet{request.trump_card}};
  if (view.at_table()) {
    read_seats(object, request, cards);
  } else {
    view.seen[1] = {read_field(object, "opponent", count_of), read_field(object, "opponent_known", set_of)};
  }
  view.stock_size = read_field(object, "stock", count_of);
  if (view.stock_size > 0) view.know_in_stock(0, request.trump_card);
  view.table = read_field(object, "table", [&](const Item& list) { return cards.take_table(list); });
  view.taking = read_field(object, "taking", flag_of);
  view.gone = read_field(object, "discards", set_of);
}

}  // namespace

BotRequest BotRequestReader::read(std::string_view line) {
  if (line.size() > kMostBytes) throw InputError(msg::request_too_long(kMostBytes));
  const Item object = parse_request(line);
  const durak::Scene scene{read_rules(object)};
  BotRequest request{{scene}, read_seat(object, "seat", scene), read_seat(object, "first", scene)};
  read_cards(object, request);
  read_roles(object, request);

  const auto read_move = [this](const Item& item) { return move_of(text_of(item, msg::expected_move)); };
  read_field(object, "history", [&](const Item& list) {
    for (const Item& turn : list_of(list)) {
      expect(turn, Item::value_t::object, msg::expected_turn);
      request.history.push_back({read_seat(turn, "seat", scene), read_field(turn, "move", read_move)});
    }
  });
  offered_.clear();
  read_field(object, "legal", [&](const Item& list) {
    for (const Item& move : list_of(list)) {
      request.legal.push_back(read_move(move));
      offered_.push_back(move.get<std::string>());
    }
  });
  return request;
}

durak::Move BotRequestReader::move_of(const std::string& text) {
  constexpr std::size_t kMostRemembered = 4096, kLongestMove = 100;
  if (const auto known = moves_.find(text); known != moves_.end()) return known->second;
  // The text may be given back as the answer, which has to be one line.
  if (text.size() > kLongestMove || text.find_first_of("\r\n") != std::string::npos) {
    throw InputError(msg::expected_move());
  }
  CardReader reader;
  const std::vector<durak::Move> steps = durak::read_steps(text, reader);
  if (steps.size() > 1) throw InputError(msg::not_a_single_move(quote(text)));
  if (moves_.size() < kMostRemembered) moves_.emplace(text, steps.front());
  return steps.front();
}

}  // namespace faceup::core::api
