#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/system/descriptor.hpp"
#include "cli/system/whole_file.hpp"

namespace faceup::cli {

// The file of a game that is being played. One sitting at a time has it, and whatever a write would remove
// from it is first copied to NAME.~1~ or the next free number. Failures are thrown as InputError.
class GameFile {
 public:
  // Whose game the file holds at the start, if it is there. Another's is copied whatever it is.
  enum class Holds : std::uint8_t { kThisGame, kAnother };

  // `file` must be no stream.
  GameFile(WholeFile file, Holds holds) : file_(std::move(file)), holds_(holds) {}

  [[nodiscard]] const std::string& name() const { return file_.name(); }
  [[nodiscard]] bool is_at(const WholeFile& other) const;

  // `copied` is told the name of a copy.
  void write(const std::string& text, const std::function<void(const std::string&)>& copied);

 private:
  bool claim();
  [[nodiscard]] std::string copy(std::string_view bytes) const;

  WholeFile file_;
  Holds holds_;
  Descriptor locked_;
  std::string last_copied_;
};

}  // namespace faceup::cli
