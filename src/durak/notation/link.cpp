#include "durak/notation/link.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "durak/notation/record.hpp"
#include "durak/notation/rule_names.hpp"
#include "messages/notation.hpp"
#include "text/input_error.hpp"
#include "text/quote.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kLongestLink = std::size_t{1} << 20;

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned byte = 0;
    if (digits.size() < 2 ||
        std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2) {
      throw InputError(msg::damaged_link(quote(text.substr(at))));
    }
    decoded += static_cast<char>(byte);
    at += 2;
  }
  return decoded;
}

// A comma parts the moves, unless it is within a name that the `position` has.
std::vector<std::string> split_moves(std::string_view text, std::string_view position) {
  std::vector<std::string> moves;
  for (bool in_name = false; !text.empty();) {
    std::string& move = in_name ? moves.back().append(",") : moves.emplace_back();
    move += take_until(text, ',');
    const std::size_t colon = text.find(':');
    in_name = colon != std::string_view::npos &&
              position.find(',' + std::string(text.substr(0, colon + 1))) != std::string_view::npos;
  }
  return moves;
}

// A side line is the number of moves that it shares with the game, and then its own.
std::vector<std::string> side_line(std::vector<std::string> game, std::string_view text,
                                   std::string_view position) {
  const std::optional<std::uint64_t> shared = parse_whole_number(take_until(text, ','));
  if (!shared || *shared > game.size()) throw InputError(msg::damaged_link(quote(text)));
  game.resize(static_cast<std::size_t>(*shared));
  const std::vector<std::string> own = split_moves(text, position);
  game.insert(game.end(), own.begin(), own.end());
  return game;
}

// Adds to `choice` what goes without saying in a deal.
std::string dealt_position(std::string_view seed_text, RuleChoice& choice) {
  const std::optional<std::uint64_t> seed = parse_whole_number(seed_text);
  if (!seed) throw InputError(msg::damaged_link(quote(seed_text)));
  const GameRules rules = dealing_rules_of(choice);
  if (!choice.has("lead")) choice.read("lead", "lowest-trump");
  return start_text(record_of(Game(rules, *seed)));
}

}  // namespace

bool is_link(std::string_view address, std::string_view fields) {
  constexpr std::size_t kAbsent = std::string_view::npos;
  const auto names_a_game = [](std::string_view field) {
    return field.starts_with("position=") || field.starts_with("deal=");
  };
  std::string_view rest = fields.substr(0, fields.find(' '));
  while (!rest.empty() && !names_a_game(rest)) take_until(rest, '&');
  address = skip_gaps(address);
  return !rest.empty() && (address.find(' ') == kAbsent || address.ends_with(".html"));
}

Link read_link(std::string_view fields) {
  if (fields.size() > kLongestLink) throw InputError(msg::link_too_long());
  // A link may stand in brackets or quotes, or end a sentence.
  fields = trim(fields);
  fields = fields.substr(0, fields.find_last_not_of(")]>\"'.") + 1);
  Link link;
  std::map<std::string_view, std::string> values;
  std::vector<std::string> side_lines;
  while (!fields.empty()) {
    std::string_view field = take_until(fields, '&');
    const std::string_view name = take_until(field, '=');
    const std::string value = percent_decoded(field);
    if (name == "tried" || name == "suggested") side_lines.push_back(value);
    if (values.emplace(name, value).second) link.rules.read(name, value);
  }
  link.position = values.contains("deal") ? dealt_position(values["deal"], link.rules)
                                          : std::string(content(values["position"]));
  // The board names every pack but the usual one.
  if (link.position.find('?') != std::string::npos && !link.rules.has("pack"))
    link.rules.read("pack", std::to_string(kUsualPack));
  if (!has_token(link.position)) throw InputError(msg::link_without_position());

  std::vector<std::string>& moves = link.line.moves = split_moves(values["moves"], link.position);
  if (const std::uint64_t line = parse_whole_number(values["line"]).value_or(0); line > 0) {
    if (line > side_lines.size()) throw InputError(msg::damaged_link(quote("line=" + values["line"])));
    moves = side_line(moves, side_lines[static_cast<std::size_t>(line - 1)], link.position);
  }
  const std::uint64_t all = moves.size();
  link.line.shown = static_cast<std::size_t>(std::min(parse_whole_number(values["ply"]).value_or(all), all));
  return link;
}

}  // namespace faceup::core::durak
