#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "cli/system/descriptor.hpp"

namespace faceup::cli {

// A new file that gets its name only once it is whole. Until then it has none, so that even a killed process
// leaves nothing. Where the system needs one, it is hidden, and `remove_abandoned_drafts` clears it away.
// Failures are thrown as InputError.
class Draft {
 public:
  // In the folder of `target`. Messages call it `name`.
  Draft(const std::filesystem::path& target, std::string name, std::string_view bytes);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  // If there is such a file.
  void copy_permissions_of(const std::filesystem::path& file) const;

  // False if the name is taken.
  [[nodiscard]] bool publish_as_new(const std::filesystem::path& target);
  // Takes the place and the permissions of the file, if there is one.
  void publish_over(const std::filesystem::path& target);
  // Waits until the disk has it.
  void sync() const;

  // The published file. Its `flock` is held until this is closed.
  [[nodiscard]] Descriptor release() { return std::move(file_); }

 private:
  bool open_nameless();
  // `create` makes a file of the given name, and returns 0 or the error.
  void take_hidden_name(const std::function<int(const char*)>& create);
  [[nodiscard]] int link_to(const char* target) const;

  std::filesystem::path folder_;
  std::string name_;
  Descriptor file_;
  std::filesystem::path hidden_name_;  // empty if it has none
};

// Those of processes that were killed.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace faceup::cli
