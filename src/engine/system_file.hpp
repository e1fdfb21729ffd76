#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The kernel's small files of text. No stream parses them: it would follow the host program's locale, in
// which a space may join two numbers into one.
namespace faceup::core::engine {

// None if the file cannot be read.
std::vector<std::string> lines_of(const std::string& path);

// The one at `index` of those that spaces part; empty if there are fewer.
std::string_view field_of(std::string_view line, std::size_t index);

// That field of the first line, if it has digits alone.
std::optional<std::uint64_t> number_in(const std::string& path, std::size_t index = 0);

}  // namespace faceup::core::engine
