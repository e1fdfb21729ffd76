#include <cstdint>
#include <memory>
#include <string>

#include "python/native/convert.hpp"
#include "python/native/module.hpp"
#include "python/native/without_gil.hpp"

namespace faceup::python {
namespace {

using durak::Analysis, durak::Limits, durak::Position, durak::Solver;

durak::Request request_of(const py::tuple& flags) {
  return {py::bool_(flags[0]), py::bool_(flags[1]), py::bool_(flags[2]), py::bool_(flags[3])};
}

template <class Number>
std::optional<Number> optional_of(py::handle value) {
  return value.is_none() ? std::nullopt : std::optional(value.cast<Number>());
}

// Runs `work(limits)` without the GIL, under limits that Ctrl-C ends.
template <class Work>
auto search(const py::tuple& bounds, const Work& work) {
  Limits limits{optional_of<double>(bounds[0]), optional_of<std::uint64_t>(bounds[1])};
  return without_gil([&](ReleasedGil& released) {
    limits.stop = [&released] { return released.interrupted(); };
    return work(limits);
  });
}

py::object analysis_row(const Analysis& analysis, durak::Request request) {
  const auto rating_row = [](const durak::Rating& rating) {
    return py::make_tuple(to_string(rating.move), word(rating.winner),
                          rating.refutation ? py::object(texts_of(*rating.refutation)) : py::none());
  };
  const py::object nothing = py::none();
  return py::make_tuple(
      word(analysis.winner), word(analysis.to_move), analysis.complete, analysis.nodes, analysis.seconds,
      analysis.best ? py::cast(to_string(*analysis.best)) : nothing,
      request.moves || request.why ? py::object(list_of(analysis.moves, rating_row)) : nothing,
      request.line || request.why ? py::object(texts_of(analysis.line)) : nothing);
}

// A null `solver` stands for a new one.
py::object solve(Solver* solver, py::handle text, const py::dict& rules, const py::tuple& flags,
                 const py::tuple& bounds) {
  const Position position = position_of(text, options_of(rules));
  const durak::Request request = request_of(flags);
  const Analysis analysis = search(bounds, [&](const Limits& limits) {
    return solver == nullptr ? durak::solve(position, request, limits)
                             : solver->solve(position, request, limits);
  });
  return analysis_row(analysis, request);
}

std::vector<Position> positions_of(const py::list& items, const Options& rules) {
  std::vector<Position> positions;
  positions.reserve(items.size());
  const auto place = [&] { return "positions[" + std::to_string(positions.size()) + "]: "; };
  try {
    for (const py::handle item : items) {
      positions.push_back(position_of(item, rules));
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
  } catch (const InputError& error) {
    set_error(error, place());
    throw py::error_already_set();
  } catch (const py::type_error& error) {
    throw py::type_error(place() + error.what());
  }
  return positions;
}

py::list solve_many(Solver& solver, const py::list& items, const py::dict& rules, const py::tuple& flags,
                    const py::tuple& bounds) {
  const std::vector<Position> positions = positions_of(items, options_of(rules));
  const durak::Request request = request_of(flags);
  const std::vector<Analysis> answers =
      search(bounds, [&](const Limits& limits) { return solver.solve_many(positions, request, limits); });
  return list_of(answers, [&](const Analysis& analysis) { return analysis_row(analysis, request); });
}

py::list deals(const py::dict& given) {
  const Options options = options_of(given);
  return list_of(without_gil([&](ReleasedGil& /*released*/) { return durak::deals_with(options); }),
                 [](const Position& position) { return py::cast(position); });
}

// Whether the Python function `watch` asks for a stop. If it raises, the error stays set and stops too.
bool asks_to_stop(py::handle watch, std::uint64_t nodes, std::uint64_t done, std::uint64_t total) {
  try {
    return !watch.is_none() && py::bool_(watch(nodes, done, total));
  } catch (py::error_already_set& error) {
    error.restore();
    return true;
  }
}

// A null `solver` stands for a new one.
std::string run(Solver* solver, py::handle operation, const py::dict& given, py::handle watch) {
  const std::string_view name = text_of(operation, "operation");
  const Options options = options_of(given);
  return without_gil([&](ReleasedGil& released) {
    const Watcher watcher = [&](std::uint64_t nodes, std::uint64_t done, std::uint64_t total) {
      return released.interrupted([&] { return asks_to_stop(watch, nodes, done, total); });
    };
    return solver == nullptr ? call(name, options, watcher) : solver->call(name, options, watcher);
  });
}

std::unique_ptr<Solver> new_solver(py::handle threads, std::size_t memory) {
  return std::make_unique<Solver>(durak::Resources{optional_of<int>(threads), memory});
}

}  // namespace

void add_searches(py::module_& native) {
  py::class_<Solver>(native, "Solver").def(py::init(&new_solver)).def("solve_many", solve_many);
  native.def("solve", solve);
  native.def("deals", deals);
  native.def("call", run);
}

}  // namespace faceup::python
