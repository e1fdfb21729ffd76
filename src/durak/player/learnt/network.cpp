#include "durak/player/learnt/network.hpp"

#include "nets/kernel.hpp"

namespace faceup::core::durak::learnt {
namespace {

template <class Rows>
auto rows_of(const Features& features, const Rows& rows) {
  return [&](const auto& add) {
    for (const int feature : features) add(rows[feature]);
  };
}

}  // namespace

template <class Shape>
typename Network<Shape>::Context Network<Shape>::read(const Subject& subject) const {
  return nets::with_best_form([&]<class Form>(Form) {
    using Kernel = nets::Kernel<Form>;
    const Upper& head = upper[subject.head];
    const auto wide = Kernel::add_rows(head.bias, rows_of(subject.features, rows));
    return Context{Kernel::feed(Kernel::feed(wide, head.first), head.second), subject.head};
  });
}

template <class Shape>
float Network<Shape>::rate(const Context& context, const Features& item) const {
  const std::int32_t sum = nets::with_best_form([&]<class Form>(Form) {
    using Kernel = nets::Kernel<Form>;
    return Kernel::output(Kernel::add_rows(context.sums, rows_of(item, item_rows)),
                          upper[context.head].output);
  });
  return static_cast<float>(sum) / (kSumScale * kOutputScale);
}

template struct Network<ForTwo::Policy>;
template struct Network<ForTwo::Critic>;
template struct Network<ForTwo::Belief>;
template struct Network<ForTables::Policy>;
template struct Network<ForTables::Critic>;
template struct Network<ForTables::Belief>;

}  // namespace faceup::core::durak::learnt
