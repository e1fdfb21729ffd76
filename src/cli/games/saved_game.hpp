#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "api/games/sitting.hpp"
#include "cli/command.hpp"
#include "messages/help_options.hpp"

// The text that `durak play` saves: a full record, with the options that go on with it in a comment.
namespace faceup::cli {

inline constexpr Option kSide{"side", "NAME", core::msg::help_side};

// It stays as its owner wrote it, with his notes and his spelling, as far as the game is still the same.
class GameText {
 public:
  GameText() = default;
  explicit GameText(std::string text) : text_(std::move(text)) {}

  // Adds the moves that are new, and cuts those that were taken back.
  const std::string& update(const api::Sitting& sitting);

 private:
  std::string text_;
};

// Whether `newer` has every move and note of `older`.
bool continues(std::string_view newer, std::string_view older);

struct SavedGame {
  core::durak::Record record;
  GameText text;
  std::optional<Arguments> options;         // empty for a record that `play` did not write
  bool made_up = false;                     // the cards that it hid are guesses
  std::optional<core::InputError> fault{};  // where the record breaks off
};

// Refuses a `choice` that would change the rules of a game that `play` wrote. To play on from a choice,
// any record will do that can be reviewed.
SavedGame load_game(std::string_view path, const core::durak::RuleChoice& choice, std::string_view encoding,
                    bool from_a_choice, Session& session);

}  // namespace faceup::cli
