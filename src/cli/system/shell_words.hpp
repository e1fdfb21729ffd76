#pragma once

#include <string>
#include <string_view>
#include <vector>

// Words as people write them for a shell, read and written. No shell is run.
namespace faceup::cli {

// The words of a command. Quotes and backslashes group them as in a shell, and nothing else is special.
// Throws InputError for an open quote, and for a command without a word.
std::vector<std::string> split_command(std::string_view command);

// The one path that `text` is: bare, with spaces or not, or quoted as for a shell or by a word processor.
// A leading ~/ is the home folder. Throws InputError for an open quote.
std::string typed_path(std::string_view text);

// A word that can be pasted into a command as this file's name, whatever the name holds.
std::string pasteable_path(std::string_view path);

}  // namespace faceup::cli
