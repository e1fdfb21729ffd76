#include "cli/games/game_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "cli/games/saved_game.hpp"
#include "cli/system/draft.hpp"
#include "messages/sitting.hpp"
#include "text/quote.hpp"

namespace faceup::cli {

bool GameFile::is_at(const WholeFile& other) const {
  return is_file_at(locked_.number(), other.path().c_str());
}

// The draft is locked before it has the name, so no other sitting can come between two writes.
void GameFile::write(const std::string& text, const std::function<void(const std::string&)>& copied) {
  while (!claim()) {
    Draft first(file_.path(), name(), text);
    first.sync();
    if (!first.publish_as_new(file_.path())) continue;
    locked_ = first.release();
    holds_ = Holds::kThisGame;
  }
  // It is read anew, since its owner may have written in it meanwhile.
  std::string held;
  check_written(name(), read_all(locked_.number(), held));
  const bool goes_on = holds_ == Holds::kThisGame && continues(text, held);
  if (!goes_on && !continues(last_copied_, held)) {
    copied(copy(held));
    last_copied_ = held;
  }
  holds_ = Holds::kThisGame;
  if (held == text) return;
  Draft draft(file_.path(), name(), text);
  draft.publish_over(file_.path());
  locked_ = draft.release();
}

// Locks the file that has the name now. False if there is none.
bool GameFile::claim() {
  while (!is_file_at(locked_.number(), file_.path().c_str())) {
    Descriptor file(open(file_.path().c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC));
    if (!file && errno == ENOENT) return false;
    check_written(name(), file ? 0 : errno);
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw core::InputError(core::msg::play_file_in_use(core::printable(name(), 300)));
    }
    locked_ = std::move(file);
  }
  return true;
}

std::string GameFile::copy(std::string_view bytes) const {
  Draft draft(name(), name(), bytes);
  draft.copy_permissions_of(file_.path());
  draft.sync();
  for (int number = 1;; ++number) {
    std::string free_name = name() + ".~" + std::to_string(number) + '~';
    if (draft.publish_as_new(free_name)) return free_name;
  }
}

}  // namespace faceup::cli
