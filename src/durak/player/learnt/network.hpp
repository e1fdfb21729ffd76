#pragma once

#include <array>
#include <string_view>

#include "durak/game/scene.hpp"
#include "durak/player/learnt/shapes.hpp"
#include "nets/layers.hpp"
#include "nets/weight_file.hpp"

// The networks of shapes.hpp in whole numbers.
namespace faceup::core::durak::learnt {

// A 1 is stored as this: in a row or a sum, in an input or a weight of a dense layer, and in the output's
// weight.
inline constexpr int kSumScale = 128, kInputScale = 32, kWeightScale = 256, kOutputScale = 2048;
inline constexpr int kInputShift = 2, kOutputShift = 6;
static_assert(kSumScale >> kInputShift == kInputScale &&
              kInputScale * kWeightScale >> kOutputShift == kSumScale);

template <class Shape>
struct Network {
  struct Upper {
    nets::Sums<Shape::kWidth> bias;
    nets::Dense<Shape::kWidth, Shape::kHidden, kInputShift, kOutputShift> first;
    nets::Dense<Shape::kHidden, Shape::kItemWidth, kInputShift, kOutputShift> second;
    nets::Sums<Shape::kItemWidth> output;
  };
  // What all items of a subject share.
  struct Context {
    nets::Sums<Shape::kItemWidth> sums;
    int head;
  };

  std::array<nets::Row<Shape::kWidth>, Shape::kFeatures> rows;
  std::array<nets::Row<Shape::kItemWidth>, Shape::kItemFeatures> item_rows;
  std::array<Upper, Shape::kHeads> upper;

  [[nodiscard]] Context read(const Subject& subject) const;
  [[nodiscard]] float rate(const Context& context, const Features& item) const;
};

// Those `ForTwo` or `ForTables`, which have a file each.
template <class Game>
struct Networks {
  static constexpr std::string_view kName = Game::kName;

  Network<typename Game::Policy> policy;
  Network<typename Game::Critic> critic;
  Network<typename Game::Belief> belief;
};

// The networks that a player asks: the shipped ones, unless training has put others in their place.
class Mind {
 public:
  Mind() = default;
  explicit Mind(const Networks<ForTwo>& two) : two_(&two) {}
  explicit Mind(const Networks<ForTables>& tables) : tables_(&tables) {}

  // Calls `question` with the networks for that many players.
  template <class Question>
  auto ask(const Scene& scene, const Question& question) const {
    return scene.two_left() ? question(or_shipped(two_)) : question(or_shipped(tables_));
  }

 private:
  template <class Some>
  static const Some& or_shipped(const Some* networks) {
    return networks != nullptr ? *networks : nets::shipped<Some>();
  }

  const Networks<ForTwo>* two_ = nullptr;
  const Networks<ForTables>* tables_ = nullptr;
};

}  // namespace faceup::core::durak::learnt
