#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "durak/coach/verdict.hpp"
#include "durak/game/state.hpp"
#include "durak/notation/seat_names.hpp"
#include "text/message.hpp"

// Why a move is worse than another: a difference between the two, measured in the same layouts.
namespace faceup::core::durak {

struct Reason {
  struct Numbers {
    double played, better;
    double worth;  // the part of a win that it accounts for
  };
  // How the two moves may go on, in a layout that is made up unless the player knows every card.
  struct Example {
    GameState layout;
    std::vector<Turn> line, better_line;
  };

  std::string_view code;  // programs may rely on it
  Message text;
  std::optional<Numbers> numbers{};
  std::optional<Example> example{};
  std::optional<Message> plain_text{};  // without the example, if that is made up
};

struct Explanation {
  std::vector<Reason> reasons;  // the weightiest first
  Reason::Example example;      // the one that they tell of, or else a typical one
};

// For a verdict with a loss. It comes from the choice's views alone, whose seats have these `names`.
Explanation explanation_of(const Choice& choice, const Verdict& verdict, const Names& names, const Care& care,
                           Budget& budget);
inline std::vector<Reason> explain(const Choice& choice, const Verdict& verdict, const Names& names,
                                   const Care& care, Budget& budget) {
  return explanation_of(choice, verdict, names, care, budget).reasons;
}

// While a game goes on, made-up cards might be taken for a look at the real ones.
void drop_made_up_examples(std::vector<Reason>& reasons);

// All in one text. Empty if there are none.
std::optional<Message> text_of(const std::vector<Reason>& reasons);

// For a Message: "throw 7S 7D", or "cover 6S-8S 6H-9H". A pass after such cards goes without saying.
Argument shown(const std::vector<Move>& steps, bool taking);

}  // namespace faceup::core::durak
