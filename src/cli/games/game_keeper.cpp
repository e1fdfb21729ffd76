#include "cli/games/game_keeper.hpp"

#include "cli/system/shell_words.hpp"
#include "messages/sitting.hpp"

namespace faceup::cli {

namespace msg = core::msg;

void GameKeeper::write(GameFile& file, const api::Sitting& sitting) {
  file.write(text_.update(sitting), [this](const std::string& copy) {
    session_.output().write(session_.voice().line(msg::play_kept_copy(pasteable_path(copy))));
  });
  saved_ = true;
}

void GameKeeper::keep_in(WholeFile file, GameFile::Holds holds, const api::Sitting& sitting) {
  if (file_ && file_->is_at(file)) return write(*file_, sitting);
  GameFile other(std::move(file), holds);
  write(other, sitting);
  file_ = std::move(other);
}

void GameKeeper::send(const WholeFile& stream, const api::Sitting& sitting) {
  const std::string& text = text_.update(sitting);
  if (stream.is_standard_output()) return session_.output().write(text);
  stream.write(text);
}

void GameKeeper::save(const api::Sitting& sitting) {
  try {
    if (file_) write(*file_, sitting);
  } catch (const core::InputError& error) {
    saved_ = false;
    session_.output().complain(session_.say(error));
  }
}

// Nothing is printed before the writes: after a hang-up, printing fails.
bool GameKeeper::finish(const api::Sitting& sitting) {
  Output& output = session_.output();
  if (!saved_) save(sitting);
  bool kept = saved_;
  try {
    if (stream_) send(*stream_, sitting);
  } catch (const core::InputError& error) {
    kept = false;
    output.complain(session_.say(error));
  }
  if (file_ && saved_) {
    const auto& farewell = sitting.result() ? msg::play_saved : msg::play_resume;
    output.write(session_.voice().line(farewell(pasteable_path(file_->name()))));
  } else if (!kept) {
    output.write(session_.voice().line(msg::play_not_saved()) + text_.update(sitting));
  }
  output.flush();
  return kept;
}

}  // namespace faceup::cli
