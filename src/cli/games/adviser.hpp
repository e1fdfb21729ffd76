#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/coach/grade.hpp"
#include "api/games/sitting.hpp"
#include "cli/session.hpp"

namespace faceup::cli {

// The coach beside a person who plays. Its answers are whole lines, made from what he knows.
class Adviser {
 public:
  // All must outlive this.
  Adviser(const core::api::Sitting& sitting, Session& session, core::api::Context& context,
          const core::engine::Limits& limits)
      : sitting_(sitting), session_(session), context_(context), limits_(limits) {}

  // These need his turn.
  std::string hint(bool why, bool counts);
  // Throws InputError.
  std::string why_not(std::string_view typed_move);
  // For a mistake or worse, which it then holds back.
  std::optional<std::string> warning(const std::vector<core::durak::Move>& steps);

  // The move that he was warned of, until it is dropped.
  [[nodiscard]] std::optional<std::vector<core::durak::Move>> held_back() const;
  [[nodiscard]] std::string why_held_back() const;
  void drop_held_back() { held_back_.reset(); }

  std::string review();

 private:
  struct Warned {
    std::vector<core::durak::Move> steps;
    core::api::GradedMove graded;
  };

  core::durak::Budget budget();
  core::api::GradedMove grade(const std::vector<core::durak::Move>& steps);

  const core::api::Sitting& sitting_;
  Session& session_;
  core::api::Context& context_;
  const core::engine::Limits& limits_;
  std::optional<Warned> held_back_;
};

}  // namespace faceup::cli
