#include "cli/system/shell_words.hpp"

#include <array>
#include <utility>

#include "cli/system/environment.hpp"
#include "messages/matches.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;

bool escapes(char next, char quote) { return quote == 0 || (quote == '"' && (next == '"' || next == '\\')); }

std::string unquoted(std::string_view text) {
  using Marks = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : std::array<Marks, 3>{{{"«", "»"}, {"“", "”"}, {"‘", "’"}}}) {
    if (text.starts_with(open) && text.ends_with(close)) {
      return std::string(text.substr(open.size(), text.size() - open.size() - close.size()));
    }
  }
  // The apostrophe of a bare name is a part of it.
  const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with('"') || text.starts_with('\'') || has("/\"") || has("/'") || has("\\ ")) {
    std::vector<std::string> words = split_command(text);
    if (words.size() == 1) return std::move(words.front());
  }
  return std::string(text);
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (c == '\\' && at + 1 < command.size() && escapes(command[at + 1], quote)) {
      words.back() += command[++at];
    } else if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw core::InputError(msg::command_open_quote(core::quote(command)));
  if (words.empty()) throw core::InputError(msg::command_empty());
  return words;
}

std::string typed_path(std::string_view text) {
  std::string path = unquoted(text);
  const std::string_view home = environment("HOME");
  if (!home.empty() && (path == "~" || path.starts_with("~/"))) path.replace(0, 1, home);
  return path;
}

std::string pasteable_path(std::string_view path) {
  // It must not pass for an option, or for standard input.
  const std::string name = (path.starts_with('-') ? "./" : "") + std::string(path);
  const bool printable = core::printable(name, name.size()) == name;
  if (printable && name.find_first_of("$`\\\"!") == std::string::npos) return '"' + name + '"';
  std::string word = printable ? "'" : "$'";
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (printable) {
      word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    } else if (byte < ' ' || byte > '~' || c == '\'' || c == '\\' || c == '!') {
      word += '\\';
      for (const int shift : {6, 3, 0}) word += static_cast<char>('0' + (byte >> shift & 7));
    } else {
      word += c;
    }
  }
  return word + '\'';
}

}  // namespace faceup::cli
