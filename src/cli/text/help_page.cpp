#include "cli/text/help_page.hpp"

#include <array>

#include "api/errors.hpp"
#include "cli/language.hpp"
#include "messages/help_pages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace faceup::cli {
namespace {

namespace msg = core::msg;
using core::Language;

// The word for what an option takes. Letters such as N, and choices that are typed as they stand, stay.
std::string value_word(const Option& option, Language language) {
  constexpr std::array kWords{&msg::value_file, &msg::value_dir,  &msg::value_name,     &msg::value_seconds,
                              &msg::value_mib,  &msg::value_suit, &msg::value_position, &msg::value_view,
                              &msg::value_deck, &msg::value_word};
  for (const auto* word : kWords) {
    if (word->in(Language::kEnglish) == option.value) return std::string(word->in(language));
  }
  return std::string(option.value);
}

// A page, written from the top down.
class HelpPage {
 public:
  // `operands` is the end of the usage line.
  HelpPage(Language language, api::Help summary, const std::string& path, const std::string& operands)
      : language_(language) {
    line(summary.in(language));
    line(msg::heading_usage(path + " [" + msg::value_options().in(language) + ']' + operands).in(language));
  }

  void paragraph(const core::Phrase<0>& phrase) {
    line("");
    line(phrase.in(language_));
  }

  void row(std::string_view name, api::Help help) {
    constexpr std::size_t kWidth = 26;
    const std::size_t width = core::count_characters(name);
    text_.append("  ").append(name).append(width < kWidth ? kWidth - width + 2 : 2, ' ');
    line(help.in(language_));
  }

  void begin_options() {
    paragraph(msg::heading_options);
    row("-h,--help", msg::help_help);
  }

  void examples(const std::vector<Example>& examples) {
    paragraph(examples.size() == 1 ? msg::heading_example : msg::heading_examples);
    for (const Example& example : examples) {
      const std::string text = std::string(example.text) + language_and_output(example);
      for (std::string_view rest = text; !rest.empty();) {
        const std::string_view next = core::take_until(rest, '\n');
        if (!next.empty()) text_ += "  ";
        line(next);
      }
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void line(std::string_view text) { text_.append(text) += '\n'; }

  // With --lang, the example prints what is shown under any locale.
  [[nodiscard]] std::string language_and_output(const Example& example) const {
    if (example.output == nullptr) return "";
    const bool all_english = language_ == Language::kEnglish && locale_language() == Language::kEnglish;
    const std::string code(core::kLanguageCodes.at(static_cast<std::size_t>(language_)));
    return (all_english ? "" : " --lang " + code) + '\n' + example.output({language_});
  }

  Language language_;
  std::string text_;
};

std::string command_operand(Language language) { return " [" + msg::value_command().in(language) + ']'; }

}  // namespace

std::string top_help(const std::vector<Command>& commands, Language language) {
  HelpPage page(language, msg::summary_faceup, "faceup", command_operand(language));
  page.begin_options();
  page.row("--version", msg::help_version);
  page.paragraph(msg::heading_commands);
  std::vector<Example> examples;
  for (const Game& game : all_games()) {
    page.row(game.name, game.summary);
    examples.push_back(game.example);
  }
  for (const Command& command : commands) {
    if (command.game.empty()) page.row(command.name, command.summary);
  }
  page.examples(examples);
  page.paragraph(msg::details_faceup);
  return page.text();
}

std::string game_help(const Game& game, const std::vector<Command>& commands, Language language) {
  HelpPage page(language, game.summary, "faceup " + std::string(game.name), command_operand(language));
  page.begin_options();
  page.paragraph(msg::heading_commands);
  for (const Command& command : commands) {
    if (command.game == game.name) page.row(command.name, command.summary);
  }
  page.examples({game.example});
  return page.text();
}

std::string command_help(const Command& command, Language language) {
  std::string operands;
  for (const Operand& operand : command.operands) {
    operands += " [" + value_word(operand.option, language) + (operand.takes_rest ? "...]" : "]");
  }
  const std::string game = command.game.empty() ? "" : std::string(command.game) + ' ';
  const std::string path = "faceup " + game + std::string(command.name);
  HelpPage page(language, command.summary, path, operands);
  if (!command.operands.empty()) page.paragraph(msg::heading_operands);
  for (const Operand& operand : command.operands) {
    page.row(value_word(operand.option, language) + (operand.takes_rest ? " ..." : ""), operand.option.help);
  }
  page.begin_options();
  for (const Option& option : command.options + OptionList{api::kLang}) {
    page.row(option_names(option) + (option.is_flag() ? "" : ' ' + value_word(option, language)),
             option.help);
  }
  page.paragraph(*command.details);
  page.examples(command.examples);
  return page.text();
}

}  // namespace faceup::cli
