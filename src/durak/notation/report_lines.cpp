#include "durak/notation/report_lines.hpp"

#include <algorithm>
#include <array>

#include "durak/notation/written_move.hpp"
#include "messages/durak.hpp"
#include "messages/reasons.hpp"
#include "messages/reviews.hpp"
#include "text/words.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::array kRemarks{&msg::verdict_first.entry,
                              &msg::verdict_second.entry,
                              &msg::verdict_draw.entry,
                              &msg::verdict_unknown.entry,
                              &msg::best_move.entry,
                              &msg::best_move_so_far.entry,
                              &msg::best_move_loses.entry,
                              &msg::title_best_play.entry,
                              &msg::title_game.entry,
                              &msg::ending_draw.entry,
                              &msg::ending_both_out.entry,
                              &msg::ending_win.entry,
                              &msg::ending_repeats.entry,
                              &msg::ending_unknown.entry,
                              &msg::ending_of_record.entry,
                              &msg::review_incomplete.entry,
                              &msg::review_clean.entry,
                              &msg::review_no_costly_choice.entry,
                              &msg::review_more_choices.entry,
                              &msg::review_won.entry,
                              &msg::review_drawn.entry,
                              &msg::review_fool.entry,
                              &msg::review_fools.entry,
                              &msg::review_unfinished.entry,
                              &msg::review_sealed.entry,
                              &msg::review_resigned.entry,
                              &msg::review_with_open_cards.entry,
                              &msg::review_with_hidden_cards.entry};
// Stored reports have the first three titles of the totals.
constexpr std::array kAsides{
    &msg::title_first_moves.entry,     &msg::title_second_moves.entry, &msg::title_mistake.entry,
    &msg::title_lost_from_start.entry, &msg::summary_title.entry,      &msg::review_choice.entry,
    &msg::review_choice_proved.entry,  &msg::review_luck.entry,        &msg::review_luck_of_seat.entry,
    &msg::review_luck_at_table.entry,  &msg::review_totals.entry,      &msg::review_totals_at_table.entry,
    &msg::review_from_memory.entry,    &msg::review_chart.entry};
constexpr std::array kLabels{&msg::label_trump, &msg::label_first_player, &msg::label_second_player,
                             &msg::label_table, &msg::label_stock};

// Whether `line` is `pattern` with something for each placeholder.
bool matches(std::string_view line, std::string_view pattern) {
  const std::string_view head = pattern.substr(0, pattern.find('{'));
  if (head.size() == pattern.size()) return line == pattern;
  if (!line.starts_with(head)) return false;
  line.remove_prefix(head.size());
  for (pattern.remove_prefix(head.size()); !pattern.empty();) {
    pattern.remove_prefix(pattern.find('}') + 1);
    const std::string_view piece = pattern.substr(0, pattern.find('{'));
    if (piece.size() == pattern.size()) return line.ends_with(piece);
    const std::size_t at = line.find(piece);
    if (at == std::string_view::npos) return false;
    line.remove_prefix(at + piece.size());
    pattern.remove_prefix(piece.size());
  }
  return true;
}

template <std::size_t Size>
bool is_among(std::string_view line, const std::array<const CatalogueEntry*, Size>& entries) {
  return std::any_of(entries.begin(), entries.end(), [&](const CatalogueEntry* entry) {
    return std::any_of(entry->texts.begin(), entry->texts.end(),
                       [&](std::string_view text) { return matches(line, text); });
  });
}

// A row of the heading has two spaces or more after its label.
bool is_heading_row(std::string_view line) {
  const std::size_t gap = line.find("  ");
  if (gap == std::string_view::npos) return false;
  return std::any_of(kLabels.begin(), kLabels.end(), [&](const Phrase<0>* label) {
    const auto& texts = label->entry.texts;
    return std::find(texts.begin(), texts.end(), line.substr(0, gap)) != texts.end();
  });
}

}  // namespace

ReportLine kind_of_report_line(std::string_view line) {
  line = trim(line);
  if (is_among(line, std::array{&msg::review_game_title.entry})) return ReportLine::kTitleOfGame;
  if (is_among(line, kAsides)) return ReportLine::kTitleOfAside;
  const bool row = is_heading_row(line) && !has_verb(line.substr(0, line.find('('))) &&
                   line.find_first_of("/|") == std::string_view::npos;
  return row || is_among(line, kRemarks) ? ReportLine::kRemark : ReportLine::kNone;
}

}  // namespace faceup::core::durak
