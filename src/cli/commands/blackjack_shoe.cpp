#include <string>
#include <utility>
#include <variant>

#include "api/blackjack/deck.hpp"
#include "api/blackjack/rules.hpp"
#include "api/blackjack/shoe.hpp"
#include "api/resources.hpp"
#include "cards/deck_lines.hpp"
#include "cli/command.hpp"
#include "cli/stream.hpp"
#include "cli/text/blackjack_text.hpp"
#include "messages/commands.hpp"
#include "messages/help_details.hpp"
#include "messages/help_options.hpp"

namespace faceup::cli {
namespace {

namespace blackjack = core::blackjack;

constexpr Option kShoeFile{"file", "FILE", core::msg::help_shoe_file};

// What solving a shoe and writing its answer can take, at the most.
constexpr std::size_t kBytesPerCard = 128;

void require_one_source(const Arguments& arguments) {
  const bool shuffled = arguments.has(api::kDecks) || arguments.has(api::kShuffleSeed);
  const int sources =
      (shuffled ? 1 : 0) + (arguments.has(api::kDeck) ? 1 : 0) + (arguments.has(kShoeFile) ? 1 : 0);
  if (sources != 1) throw api::OptionError(core::msg::shoe_needs_one_source());
}

struct Settings {
  bool json;
  Voice voice;
  std::size_t memory_bytes;
};

// `line` is the shoe's in its file, if it has one.
Reply reply_to(blackjack::Shoe shoe, std::optional<std::size_t> line, const Settings& settings) {
  const std::size_t bytes = shoe.deck.size() * kBytesPerCard;
  auto write = [shoe = std::move(shoe), line, settings](const core::TextSink& sink) {
    if (settings.json) {
      api::write_shoe_json(shoe, sink);
    } else {
      if (line) sink(settings.voice.say(core::msg::shoe_of_line(*line)));
      write_shoe_text(shoe, settings.voice, sink);
    }
    if (settings.json || line) sink("\n");
  };
  // Ctrl-C can cut an answer that is written in pieces, so only one that does not fit is.
  if (bytes <= settings.memory_bytes) return {core::collected(std::cref(write))};
  return {.write_answer = std::move(write), .writer_bytes = bytes};
}

using ShoeItem = core::DeckLines::Item;

Status answer_file(Input& input, Session& session, const core::engine::Resources& resources,
                   const blackjack::Rules& rules, const Settings& settings) {
  const auto read = [&](ReplyBatch<ShoeItem>& batch) {
    core::DeckLines decks(input.lines());
    while (std::optional<ShoeItem> item = decks.next()) {
      const auto* deck = std::get_if<core::DeckLines::Deck>(&*item);
      if (deck != nullptr && blackjack::is_joker(deck->text)) break;
      const std::size_t size = deck != nullptr ? deck->text.size() : 0;
      batch.submit(std::move(*item), size, size * kBytesPerCard);
    }
  };
  const auto work = [&](const ShoeItem& item, core::engine::Worker&) -> Reply {
    if (const auto* error = std::get_if<core::InputError>(&item))
      return refusal(*error, input, session, settings.json);
    const auto& [deck, line] = std::get<core::DeckLines::Deck>(item);
    try {
      return reply_to(blackjack::solve_shoe(blackjack::read_deck(deck), rules), line, settings);
    } catch (const core::InputError& error) {
      return refusal(error.at_line(line), input, session, settings.json);
    }
  };
  return stream_replies<ShoeItem>(input, session, resources, read, work);
}

Status run_blackjack_shoe(const Arguments& arguments, Session& session) {
  const core::engine::Resources resources = api::read_resources(arguments);
  const blackjack::Rules rules = api::read_blackjack_rules(arguments);
  require_one_source(arguments);
  const Settings settings{arguments.flag(kJson), session.voice(), resources.memory_bytes};
  if (arguments.has(kShoeFile)) {
    Input input(arguments.text(kShoeFile), session, read_encoding(arguments));
    return answer_file(input, session, resources, rules, settings);
  }
  reply_to(api::solve_shoe(arguments), std::nullopt, settings).print_answer(session.output());
  return Status::kAnswered;
}

}  // namespace

Command blackjack_shoe() {
  const api::Operation operation = api::blackjack_shoe();
  return {
      .game = "blackjack",
      .name = "shoe",
      .summary = operation.summary,
      .details = &core::msg::details_blackjack_shoe,
      .examples = {{"faceup blackjack shoe 4A6A34Q5J455J639Q724"},
                   {"faceup blackjack shoe --decks 6 --seed 1 --natural-pays 6:5 --reserve 78"}},
      .operands = {{api::kDeck, true}},
      .options =
          OptionList{kShoeFile, kEncoding} + operation.options + OptionList{kJson} + api::resource_options(),
      .run = run_blackjack_shoe,
  };
}

}  // namespace faceup::cli
