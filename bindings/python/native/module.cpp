#include "python/native/module.hpp"

#include <exception>
#include <utility>

#include "python/native/convert.hpp"

namespace {

void translate(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const faceup::InputError& error) {
    faceup::python::set_error(error);
  }
}

}  // namespace

PYBIND11_MODULE(_native, native) {
  if (const char* reason = faceup::why_processor_is_too_old()) throw pybind11::import_error(reason);
  native.doc() = "The compiled part of faceup. Nothing here is public.";
  native.attr("version") = faceup::version();
  pybind11::register_local_exception_translator(translate);
  faceup::python::add_positions(native);
  faceup::python::add_searches(native);
  faceup::python::add_games(native);
  faceup::python::add_batches(native);
}
