#include "fit/writer.hpp"

#include <cstddef>

namespace faceup::fit {
namespace {

namespace model = core::durak::search::model;

template <class Array>
void write_array(const Array& numbers, std::size_t line_length, std::ostream& out) {
  out << "{{\n";
  for (std::size_t i = 0; i < numbers.size(); ++i)
    out << int{numbers[i]} << ((i + 1) % line_length == 0 ? ",\n" : ",");
  out << "}},";
}

}  // namespace

template <class Net>
void write_weights(const model::Weights<Net>& weights, std::ostream& out) {
  out << "// Written by scripts/fit.\n";
  write_array(weights.rows, Net::kWidth, out);
  out << "{{\n";
  for (const model::Head<Net>& head : weights.heads) {
    out << '{';
    write_array(head.input_bias, Net::kWidth, out);
    write_array(head.hidden, 2 * Net::kHidden, out);
    write_array(head.hidden_bias, Net::kHidden, out);
    write_array(head.output, Net::kHidden, out);
    write_array(head.output_bias, model::kOutputs, out);
    out << "},\n";
  }
  out << "}}\n";
}

template void write_weights(const model::Weights<model::Small>&, std::ostream&);
template void write_weights(const model::Weights<model::Large>&, std::ostream&);

}  // namespace faceup::fit
