#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "text/message.hpp"

// Reading and writing at the level of the system, whatever is behind the descriptor.
namespace faceup::cli {

// An open file, or none, which is closed at the end.
class Descriptor {
 public:
  // Takes what `open` returned.
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

// Whether `path` names the open file just now.
bool is_file_at(int descriptor, const char* path);

// Whether a read would now return at once, if only with an error. Waits up to `patience` for that.
bool wait_for_input(int descriptor, std::chrono::milliseconds patience);

// Returns 0, or the error.
int write_all(int descriptor, std::string_view bytes);

// Appends the whole of a regular file. Returns 0, or the error.
int read_all(int descriptor, std::string& bytes);

// Throws InputError, which names the file, unless `error` is 0.
void check_written(std::string_view path, int error);

// The system's error in words: the usual ones in the reader's language, and the rest in English.
core::Argument reason_for(int error);

// Whether a write may have to wait for another program.
bool has_reader(int descriptor);

// Waits until a pipe can take `bytes` in one piece, and enlarges it to that end. Returns at once where that
// cannot be had: above 1 MiB, for anything but a pipe, and on any system but Linux.
void wait_for_room(int descriptor, std::size_t bytes);

}  // namespace faceup::cli
