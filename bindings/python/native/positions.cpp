#include <string>

#include "python/native/convert.hpp"
#include "python/native/module.hpp"

namespace faceup::python {
namespace {

using durak::Position;

py::tuple rules_row(const Position& position) {
  const durak::Rules rules = position.rules();
  return py::make_tuple(rules.limit ? py::cast(*rules.limit) : py::none(),
                        rules.both_out == durak::BothOut::kDraw ? "draw" : "attacker", rules.transfers,
                        rules.hand);
}

// The rules that these options give, as any position has them.
py::tuple rules(const py::dict& options) {
  return rules_row(Position::finished(durak::Suit::kNone, {}, {}).with_rules(options_of(options)));
}

// Each card is its rank and the number of its suit.
std::vector<durak::Card> cards_of(const py::list& pairs) {
  std::vector<durak::Card> cards;
  for (const py::handle item : pairs) {
    const auto [rank, suit] = item.cast<std::pair<int, int>>();
    cards.push_back({rank, static_cast<durak::Suit>(suit)});
  }
  return cards;
}

Position finished(int trump, const py::list& attacker, const py::list& defender, const py::dict& rules) {
  return Position::finished(static_cast<durak::Suit>(trump), cards_of(attacker), cards_of(defender))
      .with_rules(options_of(rules));
}

py::list table(const Position& position) {
  return list_of(position.table(), [](const durak::Attack& attack) {
    return py::make_tuple(to_string(attack.card),
                          attack.cover ? py::cast(to_string(*attack.cover)) : py::none());
  });
}

py::handle outcome(const Position& position) {
  const std::optional<durak::Winner> winner = position.outcome();
  return winner ? word(*winner) : py::handle(Py_None);
}

}  // namespace

void add_positions(py::module_& native) {
  using durak::Role;
  using Self = const Position&;
  py::class_<Position>(native, "Position")
      .def("text", [](Self self) { return to_string(self); })
      .def("full_text", &Position::full_text)
      .def("rules", rules_row)
      .def("trump", [](Self self) { return to_string(self.trump()); })
      .def("attacker", [](Self self) { return texts_of(self.hand(Role::kAttacker)); })
      .def("defender", [](Self self) { return texts_of(self.hand(Role::kDefender)); })
      .def("stock", [](Self self) { return texts_of(self.stock()); })
      .def("table", table)
      .def("taking", &Position::taking)
      .def("to_move", [](Self self) { return word(self.to_move()); })
      .def("outcome", outcome)
      .def("legal_moves", [](Self self) { return texts_of(self.legal_moves()); })
      .def("swaps_roles",
           [](Self self, py::handle move) { return self.swaps_roles(self.read_move(text_of(move, "move"))); })
      .def("play",
           [](Self self, py::handle move) { return self.play(self.read_move(text_of(move, "move"))); })
      .def("equals", [](Self self, Self other) { return self == other; })
      .def("hash", &Position::hash);

  native.def("position", [](py::handle position, const py::dict& rules) {
    return position_of(position, options_of(rules));
  });
  native.def("finished", finished);
  native.def("rules", rules);
}

}  // namespace faceup::python
