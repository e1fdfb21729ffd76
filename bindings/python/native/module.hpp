#pragma once

#include <pybind11/pybind11.h>

// The parts of faceup._native. _native.pyi lists what each adds.
namespace faceup::python {

void add_positions(pybind11::module_& native);
void add_searches(pybind11::module_& native);
void add_games(pybind11::module_& native);
void add_batches(pybind11::module_& native);

}  // namespace faceup::python
