#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/json/json.hpp"
#include "durak/coach/reasons.hpp"

// What the coach says of a choice, the same in every answer. `names` are those of the seats of its view.
// `language` is that of the reasons; without one they are as all JSON is.
namespace faceup::core::api {

std::string worded(const Message& text, std::optional<Language> language);

Json reasons_json(const std::vector<durak::Reason>& reasons, const durak::Names& names,
                  std::optional<Language> language);

// As its player knew it, as far as that is sure.
std::string view_text(const durak::Choice& choice, const durak::Names& names);

// Adds the fields from `move` to `reasons`.
Json& add_verdict(Json& json, const durak::Choice& choice, const durak::Verdict& verdict,
                  const std::vector<durak::Reason>& reasons, const durak::Names& names,
                  std::optional<Language> language);

}  // namespace faceup::core::api
