#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/input.hpp"

// What a person types at a game or a drill.
namespace faceup::cli {

enum class Word : std::uint8_t {
  kHint,
  kUndo,
  kCards,
  kSave,
  kReview,
  kHelp,
  kQuit,
  kYes,
  kNo,
  kSkip,
  kWhy,
  kMoves,
  kResign,
  kTutor,
  kFrom,
  kHide,
  kShow,
};

// Removes the command that begins `line`, if one does and all that follows may be for it.
std::optional<Word> take_command(std::string_view& line);

// Standard input, with a prompt if that is a terminal.
class Keyboard {
 public:
  explicit Keyboard(Session& session);

  [[nodiscard]] bool is_terminal() const { return prompts_; }
  // Trimmed. Empty at the end of the input.
  std::optional<std::string_view> next_line();

 private:
  Session& session_;
  Input input_;
  bool prompts_;
};

}  // namespace faceup::cli
