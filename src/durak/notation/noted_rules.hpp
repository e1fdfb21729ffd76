#pragma once

#include <optional>
#include <string_view>

#include "durak/notation/rule_names.hpp"

// Rules that a text brings along. What is meant as rules and cannot be read throws InputError, since the
// default rules would answer another question.
namespace faceup::core::durak {

// Those of a comment that starts with options: "--rules transfer --limit 4". Empty for any other.
std::optional<RuleChoice> read_rule_options(std::string_view comment);

// Those of "Rules: " and the name of a set, or what `described` gives, in any language. Empty for other text.
std::optional<RuleChoice> read_described_rules(std::string_view text);

}  // namespace faceup::core::durak
