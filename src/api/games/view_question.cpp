#include "api/games/view_question.hpp"

#include "api/durak/parts.hpp"
#include "api/games/turns.hpp"
#include "api/resources.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/print.hpp"
#include "messages/options.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

Json pairs_json(const durak::Table& table) {
  Json pairs = Json::array();
  for (const Card card : table.covered()) {
    pairs.push(Json::array().push(card_text(card)).push(card_text(table.cover_of(card))));
  }
  for (const Card card : table.open()) pairs.push(Json::array().push(card_text(card)).push(Json()));
  return pairs;
}

Answer answer_view_question(const Mover& mover, const Arguments& /*arguments*/, Context& /*context*/) {
  const durak::View& view = mover.view;
  const std::optional<Card> face_up = view.stock.front();
  const std::vector<durak::Move> legal = moves_on_turn(view);
  Json json = heading_json(mover)
                  .add("trump", view.trump ? Json(suit_text(*view.trump)) : Json())
                  .add("role", word_for(view.role()))
                  .add("cards", cards_json(view.hand))
                  .add("exposed", cards_json(view.seen[0].shown));
  if (view.at_table()) {
    json.add("name", mover.word(0))
        .add("attacking", mover.word(view.attacker))
        .add("defending", mover.word(view.defender))
        .add("others",
             Json::array(others_of(view), [&](durak::Seat seat) { return other_json(mover, seat); }));
  } else {
    json.add("opponent", view.opponent().size).add("opponent_known", cards_json(view.surely_held(1)));
  }
  return {
      json.add("table", pairs_json(view.table))
          .add("taking", view.taking)
          .add("stock", view.stock_size)
          .add("face_up", face_up ? Json(card_text(*face_up)) : Json())
          .add("discards", cards_json(view.gone))
          .add("unseen", cards_json(unplaced(view)))
          .add("legal", moves_json(legal))
          .add("legal_numbers", Json::array(legal, [](const durak::Move& move) { return number_of(move); }))};
}

}  // namespace

ViewQuestion parts_question() {
  return {.name = "durak.view",
          .summary = "Take a view apart, and list its legal moves",
          .answer = answer_view_question};
}

Operation durak_view() { return operation_of<parts_question>(); }

Answer ask(const ViewQuestion& question, const Arguments& arguments, Context& context) {
  const std::optional<durak::Record> record = read_record_so_far(arguments);
  if (!record) return question.answer(read_mover(arguments), arguments, context);
  if (const std::optional<Json> result = question.answers_finished ? finished_json(*record) : std::nullopt)
    return {*result};
  return question.answer(mover_after(*record), arguments, context);
}

Answer ask(std::string_view name, const Mover& mover, const Arguments& arguments, Context& context) {
  static const std::vector<ViewQuestion> kQuestions{parts_question(), hint_question(), choice_question(),
                                                    grade_question(), sample_question()};
  std::vector<Argument> names;
  for (const ViewQuestion& question : kQuestions) {
    if (question.name == name) {
      arguments.allow_only(question.options + OptionList{kThreads});
      return question.answer(mover, arguments, context);
    }
    names.emplace_back(question.name);
  }
  throw OptionError(msg::unknown_operation(quote(name), joined(names, ", ")));
}

}  // namespace faceup::core::api
