#include "api/coach/pupil.hpp"

#include <utility>

#include "api/durak/review.hpp"
#include "api/errors.hpp"
#include "api/games/game_options.hpp"
#include "messages/coach.hpp"
#include "messages/help_summaries.hpp"
#include "text/quote.hpp"

namespace faceup::core::api {
namespace {

constexpr Option kRecords{"records", "TEXT", "Records of games, one after another, the oldest first"};
constexpr Option kPlayer{"player", "NAME", msg::help_player};
constexpr Option kDrillCount{"count", "N", msg::help_drill_count, 1, 1000};
constexpr Option kKind{"kind", "WORD", msg::help_kind};
constexpr std::uint64_t kUsualDrillCount = 10;

const durak::Kind* read_kind(const Arguments& arguments) {
  const std::optional<std::string_view> word = arguments.text(kKind);
  if (!word) return nullptr;
  std::vector<std::string_view> words;
  for (const durak::Kind* const kind : durak::all_kinds()) {
    if (kind->word == word) return kind;
    words.push_back(kind->word);
  }
  arguments.refuse(kKind, any_of(words));
}

template <Pupil::Purpose Purpose>
Answer answer_for_pupil(const Arguments& arguments, Context& context) {
  Pupil pupil(arguments, Purpose);
  LineReader lines(arguments.required(kRecords));
  durak::GameSplitter games(lines);
  std::optional<InputError> first_fault;
  Json errors = Json::array();
  for (std::optional<durak::WrittenGame> game; !context.stopped() && (game = games.next());) {
    std::optional<InputError> fault;
    try {
      fault = pupil.add(*game, "", context);
    } catch (const InputError& error) {
      fault = error;
    }
    if (fault) errors.push(error_json(*fault, pupil.language()));
    if (!first_fault) first_fault = fault;
  }
  if (pupil.progress().total().games == 0 && first_fault) throw InputError(*first_fault);
  if (!context.stopped()) pupil.check_any();
  Json json = Purpose == Pupil::Purpose::kDrill ? drill_json(pupil, context) : progress_json(pupil, context);
  return {json.add("errors", errors), status_of(!context.stopped())};
}

}  // namespace

Pupil::Pupil(const Arguments& arguments, Purpose purpose)
    : rules_(read_game_rule_choice(arguments)),
      name_(arguments.text(kPlayer)),
      language_(read_reasons_language(arguments)),
      care_{read_level(arguments, kAdvisingLevel), read_seed(arguments)},
      progress_(
          purpose == Purpose::kDrill ? arguments.whole_number(kDrillCount).value_or(kUsualDrillCount) : 0,
          read_kind(arguments)) {}

std::optional<InputError> Pupil::add(const durak::WrittenGame& game, const std::string& source,
                                     Context& context) {
  ++given_;
  durak::Recollection found = recall(game, rules_, durak::Breaks::kRefused);
  const std::size_t line = found.record.line_number;
  const std::optional<durak::Seat> seat =
      name_ ? found.record.player_called(*name_) : person_of(found.record);
  if (!seat) return InputError(name_ ? msg::pupil_absent(quote(*name_)) : msg::pupil_unmarked(), line);
  if (!found.record.start.shows_hand_of(*seat)) return InputError(msg::pupil_hidden(), line);
  const durak::ReviewPlan plan{
      .level = care_.level, .seed = care_.seed, .only = seat, .depth = durak::ReviewPlan::Depth::kDecisions};
  const ReviewedGame reviewed = review(std::move(found), {plan}, context);
  if (reviewed.review.complete) progress_.add(reviewed.review, reviewed.record, source);
  return std::nullopt;
}

void Pupil::check_any() const {
  if (progress_.total().games == 0) throw InputError(msg::pupil_no_games());
}

durak::Slip Pupil::explained(durak::Slip slip, Context& context) const {
  durak::Budget budget = context.budget({});
  slip.decision.reasons = explain(slip.decision.choice, slip.decision, slip.names, care_, budget);
  return slip;
}

std::vector<durak::KindTotal> Pupil::kinds(Context& context) const {
  std::vector<durak::KindTotal> all = progress_.kinds();
  for (durak::KindTotal& total : all) total.example = explained(total.example.value(), context);
  return all;
}

OptionList pupil_options(Pupil::Purpose purpose) {
  const OptionList own = purpose == Pupil::Purpose::kDrill ? OptionList{kDrillCount, kKind} : OptionList{};
  return OptionList{kPlayer} + own + OptionList{kAdviceLevel, kPlaySeed} + game_rule_options();
}

Operation durak_progress() {
  return {.name = "durak.progress",
          .summary = msg::summary_durak_progress,
          .input = kRecords,
          .options = pupil_options(Pupil::Purpose::kProgress),
          .run = answer_for_pupil<Pupil::Purpose::kProgress>};
}

Operation durak_drill() {
  return {.name = "durak.drill",
          .summary = msg::summary_durak_drill,
          .input = kRecords,
          .options = pupil_options(Pupil::Purpose::kDrill),
          .run = answer_for_pupil<Pupil::Purpose::kDrill>};
}

}  // namespace faceup::core::api
