#include "cli/games/saved_game.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "durak/notation/memory/recall.hpp"
#include "durak/notation/record_reader.hpp"
#include "durak/notation/whole_deal.hpp"
#include "messages/sitting.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace durak = core::durak;

// Users keep these files, so it must never change.
constexpr std::string_view kMark = "# faceup durak play";

// A text, parted round the options that follow its mark.
struct Marked {
  std::string_view before, after;
  Arguments options{api::Spelling::kCommandLine};
};

std::optional<Marked> find_mark(std::string_view text) {
  std::size_t at = text.rfind('\n' + std::string(kMark)) + 1;  // 0 if there is none
  if (!text.substr(at).starts_with(kMark)) return std::nullopt;
  at += kMark.size();
  Marked marked{text.substr(0, at), text.substr(at)};
  const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
  for (std::string_view line = text.substr(at, end - at);;) {
    const std::string_view name = core::take_word(line);
    if (!name.starts_with("--")) return marked;
    marked.options.set(name.substr(2), std::string(core::take_word(line)));
    marked.after = text.substr(end - line.size());
  }
}

std::string with_options(std::string_view text, std::string_view options) {
  const std::optional<Marked> marked = find_mark(text);
  if (marked) return std::string(marked->before).append(options).append(marked->after);
  std::string_view moves = text;
  while (!moves.empty() && core::content(core::take_until(moves, '\n')).empty()) {
  }
  return std::string(core::taken(text, moves)).append(kMark).append(options).append("\n").append(moves);
}

std::string options_of(const api::Sitting& sitting) {
  constexpr durak::BySeat<const char*> kPlaces{"first", "second", "third", "fourth", "fifth", "sixth"};
  const api::Sitting::Setting& setting = sitting.setting();
  std::string side = kPlaces.at(setting.person);
  // Another hand may have that for its name.
  if (sitting.record().player_called(side) != setting.person) side = sitting.names()[0];
  return " --level " + std::to_string(setting.level) + " --seed " + std::to_string(setting.seed) +
         " --side " + side;
}

// How many of the record's entries a text of its deal has. Empty if it has others, or other rules.
std::optional<std::size_t> entries_in(std::string_view text, const durak::Record& record,
                                      const durak::RuleChoice& choice = {}) {
  try {
    const durak::Record read = durak::read_record(text, choice);
    const auto alike = [](const durak::Entry& a, const durak::Entry& b) { return a.steps == b.steps; };
    const bool ends_alike =
        !read.resigned || (read.resigned == record.resigned && read.entries.size() == record.entries.size());
    if (read.rules() == record.rules() && ends_alike && read.entries.size() <= record.entries.size() &&
        std::equal(read.entries.begin(), read.entries.end(), record.entries.begin(), alike)) {
      return read.entries.size();
    }
    return std::nullopt;
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

// The most lines of `text` that are a beginning of the record, and then the rest of that.
std::optional<std::string> continued(std::string_view text, const durak::Record& record) {
  for (; !text.empty(); text = text.substr(0, text.substr(0, text.size() - 1).rfind('\n') + 1)) {
    const std::optional<std::size_t> written = entries_in(text, record);
    if (!written) continue;
    std::string whole(text);
    for (std::size_t index = *written; index < record.entries.size(); ++index) {
      const durak::Entry& entry = record.entries[index];
      whole += named_text(entry, to_text(entry), record.names()) + "  # " + std::to_string(index + 1) + '\n';
    }
    if (entries_in(whole, record) != record.entries.size()) continue;
    const std::optional<std::string> resignation = resignation_text(record);
    return resignation && !durak::read_record(whole, {}).resigned ? whole + *resignation + '\n' : whole;
  }
  return std::nullopt;
}

// One seat's record, or one from memory, with a deal that fits it.
SavedGame made_whole(std::string_view text, const durak::RuleChoice& choice) {
  core::LineReader lines(text);
  const auto [record, fault, slip] = recall(durak::only_game(lines), choice, durak::Breaks::kKeptSoFar);
  core::Random random(1);
  std::optional<durak::Record> whole =
      record.versions.empty() ? with_every_card(record, random) : record.versions.front();
  if (!whole) throw core::InputError(core::msg::play_needs_full_record());
  return {std::move(*whole), {}, {}, !record.start.shows_every_card(), fault};
}

SavedGame read_game(std::string text, const durak::RuleChoice& choice, bool from_a_choice) {
  std::optional<Arguments> options;
  if (const std::optional<Marked> marked = find_mark(text)) options = marked->options;
  if (from_a_choice && !options) return made_whole(text, choice);
  durak::Record record = durak::read_record(text, options ? durak::RuleChoice{} : choice);
  if (!record.start.shows_every_card()) throw core::InputError(core::msg::play_needs_full_record());
  if (!entries_in(text, record, choice)) {
    throw core::InputError(core::msg::play_rules_are_fixed(options_text(record.rules())), 1);
  }
  // The rules that only the command line gave must be saved too.
  if (!entries_in(text, record)) text.insert(0, "# " + options_text(record.rules()) + '\n');
  return {std::move(record), GameText(std::move(text)), std::move(options)};
}

}  // namespace

const std::string& GameText::update(const api::Sitting& sitting) {
  const durak::Record& record = sitting.record();
  std::optional<std::string> text = continued(text_, record);
  if (!text) text = continued(first_line(record) + '\n', record);
  text_ = with_options(text ? *text : record_text(record), options_of(sitting));
  return text_;
}

bool continues(std::string_view newer, std::string_view older) {
  const auto without_options = [](std::string_view text) {
    return find_mark(text) ? with_options(text, "") : std::string(text);
  };
  return without_options(newer).starts_with(without_options(older));
}

SavedGame load_game(std::string_view path, const durak::RuleChoice& choice, std::string_view encoding,
                    bool from_a_choice, Session& session) {
  Input input(path, session, encoding);
  try {
    std::string text;
    while (const std::optional<std::string_view> line = input.lines().next()) {
      text.append(*line) += '\n';
      if (text.size() > core::kMaxLineBytes) throw core::InputError(core::msg::play_file_too_long());
    }
    SavedGame game = read_game(std::move(text), choice, from_a_choice);
    if (game.fault) session.output().complain(input.locate(session.say(*game.fault), game.fault->line()));
    return game;
  } catch (const core::InputError& error) {
    input.fail(error);
  }
}

}  // namespace faceup::cli
