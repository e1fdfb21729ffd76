#pragma once

#include <string_view>
#include <vector>

#include "durak/coach/verdict.hpp"
#include "text/message.hpp"

// The sorts of slip, by what was played and what was better.
namespace faceup::core::durak {

struct Kind {
  std::string_view word;  // programs may rely on it
  const Phrase<0>* title;
};

const std::vector<const Kind*>& all_kinds();

// One of those, for a verdict that has a grade.
const Kind& kind_of(const Choice& choice, const Verdict& verdict);

}  // namespace faceup::core::durak
