#pragma once

#include <algorithm>
#include <cmath>

namespace faceup::core::durak {

// The standard errors that make a margin of 95% for a mean of so many numbers: close to Student's t.
inline double errors_for_95(double count) { return 1.96 + 2.4 / (count - 1); }

// The mean of some numbers, and how sure it is.
struct Series {
  double count = 0, sum = 0, squares = 0;

  void add(double value) { *this += {1, value, value * value}; }
  Series& operator+=(const Series& more) {
    return *this = {count + more.count, sum + more.sum, squares + more.squares};
  }

  [[nodiscard]] double mean() const { return count > 0 ? sum / count : 0; }
  // The standard error of the mean.
  [[nodiscard]] double error() const {
    return count > 1 ? std::sqrt(std::max(squares - sum * mean(), 0.0) / (count - 1) / count) : 0;
  }
  // That of its distance from the mean of other numbers.
  [[nodiscard]] double error_beside(const Series& other) const {
    return std::sqrt(error() * error() + other.error() * other.error());
  }
};

}  // namespace faceup::core::durak
