#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "durak/rules/game_rules.hpp"
#include "text/message.hpp"

// Every rule that can be changed. Options, comments, the `Rules` line, links, JSON, the protocol, the
// libraries and the board's controls all come from these rows.
namespace faceup::core::durak {

// How a rule's value is written. The value itself is a number, whatever its field's type.
struct RuleSpelling {
  std::string_view forms;              // as --help shows them: "N|none", or nothing for a switch
  int (*read)(std::string_view text);  // takes any letter case, and throws InputError
  std::string (*write)(int value);
};

struct Rule {
  enum class Scope : std::uint8_t {
    kSet,        // each named set has its own value
    kStock,      // it matters in a position with a stock
    kWholeGame,  // or only from the deal on
    kHouse,      // the same, and answers name it only where it is changed
  };

  std::string_view field;     // in JSON and the libraries
  std::string_view option;    // after "--", and in a link
  std::string_view protocol;  // in a bot's request
  Scope scope;
  RuleSpelling spelling;
  std::string_view offered;  // the values that the board has a control for: "5|6"
  const Phrase<0>* help;
  std::optional<int> (*get)(const GameRules&);  // empty where it follows from another rule
  void (*set)(GameRules&, int);
  Message (*described)(int);

  [[nodiscard]] bool is_switch() const { return spelling.forms.empty(); }
  [[nodiscard]] bool of_whole_games() const { return scope >= Scope::kWholeGame; }
  [[nodiscard]] std::string text(const GameRules& rules) const { return spelling.write(get(rules).value()); }
  // Whether it is not as in the set that the rules started from.
  [[nodiscard]] bool changed(const GameRules& rules) const;
};

// A number, or "none".
std::string limit_text(int limit);

// In the order in which they are set and told.
std::span<const Rule> all_rules();

}  // namespace faceup::core::durak
