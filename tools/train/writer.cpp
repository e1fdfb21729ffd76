#include "train/writer.hpp"

#include <stdexcept>

#include "durak/player/learnt/stored_rows.hpp"

namespace faceup::train {
namespace {

using learnt::StoredRows;

// No finer than a network's sums, so that a row that training never used is all zeros.
constexpr int kLeastStep = 64;

std::string stored_row(std::span<const float> row) {
  constexpr float kSteps = 1 << StoredRows::kStepBits;
  float largest = 0;
  for (const float weight : row) largest = std::max(largest, std::abs(weight));
  const int step = std::max(kLeastStep, static_cast<int>(std::ceil(largest * kSteps / 127)));
  if (step > 0xFFFF) throw std::runtime_error("a weight is too large to store");
  std::string bytes{static_cast<char>(step), static_cast<char>(step >> 8)};
  for (const float weight : row) {
    bytes += static_cast<char>(std::lround(weight * kSteps / static_cast<float>(step)));
  }
  return bytes;
}

template <class Shape>
void add_rows(std::string& bytes, const Weights<Shape>& weights) {
  const auto add_all = [&bytes](const auto& rows) {
    for (const auto& row : rows) bytes += stored_row(row);
  };
  add_all(weights.rows);
  add_all(weights.item_rows);
  for (const auto& upper : weights.upper) {
    bytes += stored_row(upper.bias);
    add_all(upper.first.rows);
    bytes += stored_row(upper.first.bias);
    add_all(upper.second.rows);
    bytes += stored_row(upper.second.bias);
    bytes += stored_row(upper.output);
  }
}

}  // namespace

std::string stored_rows(const Student& student) {
  std::string bytes;
  add_rows(bytes, student.policy.weights);
  add_rows(bytes, student.critic.weights);
  add_rows(bytes, student.belief.weights);
  return bytes;
}

}  // namespace faceup::train
