#pragma once

#include <pybind11/pybind11.h>

#include <optional>
#include <string_view>
#include <vector>

#include "faceup/faceup.hpp"

// Between Python's values and the library's. This layer sees the public C++ API alone. A wrong type is a
// TypeError, and a wrong value a ValueError. Results cross as tuples of plain values or as JSON, from which
// the Python files build the public classes.
namespace faceup::python {

namespace py = pybind11;

// Of a str or bytes, and valid while that lives.
std::string_view text_of(py::handle text, std::string_view name);

// Each value is a str or bytes.
Options options_of(const py::dict& options);

// Text or a faceup.durak.Position, under what `rules` says.
durak::Position position_of(py::handle position, const Options& rules);

// Raises faceup.InputError, with `place` before the message.
void set_error(const InputError& error, const std::string& place = "");

template <class Item, class Convert>
py::list list_of(const std::vector<Item>& items, const Convert& convert) {
  py::list list(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) list[i] = convert(items[i]);
  return list;
}

template <class Item>
py::list texts_of(const std::vector<Item>& items) {
  return list_of(items, [](const Item& item) { return py::str(to_string(item)); });
}

// One string object for each word, however many results name it.
py::handle word(durak::Winner winner);
inline py::handle word(durak::Role role) { return word(static_cast<durak::Winner>(role)); }

}  // namespace faceup::python
