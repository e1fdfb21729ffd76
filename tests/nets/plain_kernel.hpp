#pragma once

#include <algorithm>

#include "cards/random.hpp"
#include "nets/kernel.hpp"

namespace faceup::core::nets {

// A network of one shape with random weights, which it works out a number at a time and by the kernel.
template <std::size_t Width, std::size_t Hidden, int InputShift, int OutputShift>
class Trial {
 public:
  // With `extreme`, every weight is the largest or the smallest that there is.
  void fill(Random& random, bool extreme) {
    const auto number = [&](int most) {
      return extreme ? (random.below(8) == 0 ? most : -most) * sign_
                     : static_cast<int>(random.below(2 * most + 1)) - most;
    };
    sign_ = -sign_;
    count_ = random.below(rows_.size() + 1);
    for (Row<Width>& row : rows_) row.fill([&](std::size_t /*unit*/) { return number(kMostByte); });
    for (std::int16_t& sum : start_) sum = static_cast<std::int16_t>(number(extreme ? INT16_MAX : 300));
    for (std::int8_t& weight : layer_.weights) weight = static_cast<std::int8_t>(number(kMostByte));
    for (std::int16_t& bias : layer_.bias) bias = static_cast<std::int16_t>(number(1000));
    for (std::int16_t& weight : last_) weight = static_cast<std::int16_t>(number(INT16_MAX));
  }

  struct Numbers {
    Sums<Width> sums;
    Sums<Hidden> hidden;
    std::int32_t output;

    friend bool operator==(const Numbers& a, const Numbers& b) {
      return std::equal(a.sums.begin(), a.sums.end(), b.sums.begin()) &&
             std::equal(a.hidden.begin(), a.hidden.end(), b.hidden.begin()) && a.output == b.output;
    }
  };

  template <class Form>
  Numbers operator()(Form /*form*/) const {
    const Sums<Width> sums = Kernel<Form>::add_rows(start_, [&](const auto& add) {
      for (std::size_t row = 0; row < count_; ++row) add(rows_[row]);
    });
    const Sums<Hidden> hidden = Kernel<Form>::feed(sums, layer_);
    return {sums, hidden, Kernel<Form>::output(hidden, last_)};
  }

  Numbers plain() {
    const auto divided = [](int number, int shift) { return (number + (1 << shift) / 2) >> shift; };
    Numbers numbers{start_, layer_.bias, 0};
    for (std::size_t unit = 0; unit < Width; ++unit) {
      for (std::size_t row = 0; row < count_; ++row)
        numbers.sums[unit] = static_cast<std::int16_t>(numbers.sums[unit] + rows_[row].get(unit));
    }
    std::int64_t output = 0;
    for (std::size_t unit = 0; unit < Hidden; ++unit) {
      int total = 0;
      for (std::size_t input = 0; input < Width; ++input) {
        total += std::clamp(divided(numbers.sums[input], InputShift), 0, kMostByte) * layer_.at(input, unit);
      }
      numbers.hidden[unit] = static_cast<std::int16_t>(numbers.hidden[unit] + divided(total, OutputShift));
      output += std::int64_t{std::max<std::int16_t>(numbers.hidden[unit], 0)} * last_[unit];
    }
    numbers.output = static_cast<std::int32_t>(output);
    return numbers;
  }

 private:
  std::array<Row<Width>, 60> rows_;
  Sums<Width> start_;
  Dense<Width, Hidden, InputShift, OutputShift> layer_;
  Sums<Hidden> last_;
  std::size_t count_ = 0;
  int sign_ = 1;
};

}  // namespace faceup::core::nets
