#pragma once

#include <array>
#include <cstdint>

#include "durak/player/learnt/shapes.hpp"
#include "durak/player/learnt/stored_rows.hpp"

// The networks of shapes.hpp in integers, so that every machine plays alike.
namespace faceup::core::durak::learnt {

template <class Shape>
class Network {
 public:
  // What all items of a subject share.
  struct Context {
    alignas(32) std::array<std::int16_t, Shape::kItemWidth> sums;
    int head;
  };

  explicit Network(StoredRows& stored);

  [[nodiscard]] Context read(const Subject& subject) const;
  [[nodiscard]] float rate(const Context& context, const Features& item) const;

 private:
  template <int Size>
  struct alignas(32) Row : std::array<std::int16_t, Size> {};
  template <int Inputs, int Outputs>
  struct Dense {
    std::array<Row<Inputs>, Outputs> by_output;
    Row<Outputs> bias;
  };
  struct Upper {
    Row<Shape::kWidth> bias;
    Dense<Shape::kWidth, Shape::kHidden> first;
    Dense<Shape::kHidden, Shape::kItemWidth> second;
    Row<Shape::kItemWidth> output;
  };

  std::array<Row<Shape::kWidth>, Shape::kFeatures> rows_;
  std::array<Row<Shape::kItemWidth>, Shape::kItemFeatures> item_rows_;
  std::array<Upper, Shape::kHeads> upper_;
};

struct Networks {
  explicit Networks(StoredRows stored) : policy(stored), critic(stored), belief(stored) { stored.finish(); }

  Network<PolicyShape> policy;
  Network<CriticShape> critic;
  Network<BeliefShape> belief;
};

// Those that come with faceup. The first call unpacks them, in a few milliseconds.
const Networks& shipped_networks();

}  // namespace faceup::core::durak::learnt
