#include <cstdint>
#include <string>

#include "python/native/convert.hpp"
#include "python/native/module.hpp"
#include "python/native/without_gil.hpp"

namespace faceup::python {
namespace {

using durak::Game, durak::Player, durak::View;

std::string ask(const View& view, const std::string& operation, const py::dict& given) {
  const Options options = options_of(given);
  return interruptible(
      [&](const Watcher& watcher, ReleasedGil&) { return view.call(operation, options, watcher); });
}

py::bytes legal_mask(const View& view) {
  const std::vector<std::uint8_t> mask = view.legal_mask();
  return {reinterpret_cast<const char*>(mask.data()), mask.size()};
}

py::list floats_of(const std::vector<double>& numbers) {
  return list_of(numbers, [](double number) { return py::float_(number); });
}

template <class GameOrView>
py::list history(const GameOrView& holder) {
  return list_of(holder.history(),
                 [](const durak::Turn& turn) { return py::make_tuple(turn.seat, to_string(turn.move)); });
}

// A name, or else a function from a View to the text of a move.
class Side {
 public:
  explicit Side(py::handle side) {
    if (PyCallable_Check(side.ptr()) != 0) {
      function_ = side;
    } else {
      name_ = text_of(side, "player");
    }
  }

  [[nodiscard]] Player player(ReleasedGil& released) const {
    if (!function_) return Player::named(name_);
    return Player::function([this, &released](const View& view) {
      return released.with_gil([&] { return view.read_move(text_of(function_(View(view)), "move")); });
    });
  }

 private:
  py::handle function_;
  std::string name_;
};

py::tuple match(py::handle first, py::handle second, const py::dict& given) {
  const Options options = options_of(given);
  const Side a(first), b(second);
  const durak::MatchResult result = interruptible([&](const Watcher& watcher, ReleasedGil& released) {
    return durak::match(a.player(released), b.player(released), options, watcher);
  });
  return py::make_tuple(result.games(), result.wins(), result.draws(), result.losses(), result.score(),
                        result.margin(), py::make_tuple(result.choices(0), result.choices(1)),
                        py::make_tuple(result.seconds(0), result.seconds(1)),
                        list_of(result.each_game(), [](const durak::GameResult& game) {
                          return py::make_tuple(game.seed, game.seat, floats_of(game.scores), game.record);
                        }));
}

}  // namespace

void add_games(py::module_& native) {
  py::class_<View>(native, "View")
      .def("call", ask)
      .def("text", [](const View& view) { return to_string(view); })
      .def("legal_moves", [](const View& view) { return texts_of(view.legal_moves()); })
      .def("legal_mask", legal_mask)
      .def("opponent_size", &View::opponent_size)
      .def("opponent_known", [](const View& view) { return texts_of(view.opponent_known()); })
      .def("cheapest", [](const View& view) { return to_string(cheapest(view)); })
      .def("sample", &View::sample)
      .def("history", history<View>)
      .def("seat", &View::seat)
      .def("save", &View::save)
      .def("equals", &View::operator==);
  py::class_<Game>(native, "Game")
      .def("copy", [](const Game& game) { return game; })
      .def("first", &Game::first)
      .def("to_move", &Game::to_move)
      .def("view", [](const Game& game, int seat) { return game.view(seat); })
      .def("legal_moves", [](const Game& game) { return texts_of(game.legal_moves()); })
      .def("players", &Game::players)
      .def("scores",
           [](const Game& game) { return floats_of(game.scores().value_or(std::vector<double>())); })
      .def("history", history<Game>)
      .def("state", &Game::state)
      .def("save", &Game::save)
      .def("position", &Game::position)
      .def("record", &Game::record)
      .def("play", [](Game& game, py::handle move, int seat) { game.play(text_of(move, "move"), seat); });

  native.def("read_view", [](py::handle text, const py::dict& rules) {
    return View(text_of(text, "view"), options_of(rules));
  });
  native.def("view_after", [](py::handle record, const py::dict& rules) {
    return View::after(text_of(record, "record"), options_of(rules));
  });
  native.def("new_game",
             [](std::uint64_t seed, const py::dict& rules) { return Game(seed, options_of(rules)); });
  native.def("shuffled_game", [](const py::dict& rules) { return Game::shuffled(options_of(rules)); });
  native.def("restored_game", [](py::handle saved) { return Game::restore(text_of(saved, "saved")); });
  native.def("restored_view", [](py::handle saved) { return View::restore(text_of(saved, "saved")); });
  native.def("game_from", [](const durak::Position& start, const py::dict& rules) {
    return Game(start, options_of(rules));
  });
  native.def("numbered_move", [](int number) { return to_string(durak::numbered_move(number)); });
  native.def("play_match", match);
  native.attr("move_numbers") = durak::kMoveNumbers;
}

}  // namespace faceup::python
