#include "durak/notation/memory/recall.hpp"

#include <algorithm>
#include <utility>

#include "durak/notation/memory/fitting.hpp"
#include "durak/notation/memory/slips.hpp"
#include "durak/notation/memory/versions.hpp"
#include "durak/notation/record_reader.hpp"
#include "durak/notation/whole_deal.hpp"
#include "messages/game_rules.hpp"
#include "messages/memory.hpp"
#include "text/quote.hpp"

namespace faceup::core::durak {
namespace {

constexpr std::size_t kVersions = 48, kTries = 60'000;
// Each version of a longer one would be kept, and no game is so long.
constexpr std::size_t kMostRecalledMoves = 1000;

bool has_gaps(std::span<const RecalledMove> moves) {
  return std::any_of(moves.begin(), moves.end(), [](const RecalledMove& move) { return !move.gaps.empty(); });
}

// How many of the moves fit.
std::size_t sound_moves(const MoveReader& start, std::span<const RecalledMove> moves, Random& random) {
  const Fits all = fit(start, moves, 1, kTries, random);
  if (!all.found.empty() || !has_gaps(moves)) return all.reached;
  // What follows a fault may have ruled out the right guesses.
  std::size_t sound = 0, unsound = moves.size();
  while (unsound - sound > 1) {
    const std::size_t middle = (sound + unsound) / 2;
    (fit(start, moves.first(middle), 1, kTries / 4, random).found.empty() ? unsound : sound) = middle;
  }
  return sound;
}

// `entries` were read from `moves`.
void mark_guesses(std::vector<Entry>& entries, std::span<const RecalledMove> moves) {
  CardSet unsure;
  for (Entry& entry : entries) {
    const RecalledMove& move = moves[entry.written];
    unsure = (unsure | entry.cards()) - move.named();
    entry.guessed = (entry.cards() | entry.targets()) & unsure;
    for (const RecalledMove::Gap& gap : move.gaps) {
      const CardSet nameless = (gap.is_target ? entry.targets() : entry.cards()) - move.named();
      entry.guessed |= nameless;
      const CardSet guesses = (nameless & gap.fits) - entry.suitless - entry.rankless;
      if (gap.fits == kAnyCard || guesses.empty()) continue;
      const Card card = guesses.lowest();
      (gap.fits == CardSet::of_rank(card.rank()) ? entry.suitless : entry.rankless).insert(card);
    }
  }
}

enum class Guesses : bool { kOne, kMany };

// Reads one game, and holds what its moves point into.
class Recaller {
 public:
  Recaller(const WrittenGame& game, const RuleChoice& choice, Guesses guesses)
      : game_(game),
        choice_(choice),
        guesses_(guesses),
        line_(first_line_of(game, choice, reader_, Audience::kMemory)),
        recalled_(game, line_.names, line_.state.trump, reader_) {
    // A card of the first line whose suit is forgotten is as good as drawn before the first move.
    for (const Rank rank : line_.suitless)
      moves_.push_back({{game.lines.front().text, std::nullopt, {{}}},
                        &game.lines.front(),
                        {{0, false, CardSet::of_rank(rank)}}});
    moves_.insert(moves_.end(), recalled_.all().begin(), recalled_.all().end());
  }

  [[nodiscard]] bool is_worth_trying() const { return moves_.size() <= kMostRecalledMoves; }

  Recollection run(Breaks breaks) {
    std::optional<Record> start;
    std::size_t sound = 0;
    for (Record& each : starts_of(line_, Audience::kReader)) {
      each.start = each.start.from_memory();
      const std::size_t count = sound_moves(reader_of_moves(game_, each, reader_), moves_, random_);
      if (!start || count > sound) start = each;
      sound = std::max(sound, count);
      if (sound == moves_.size()) break;
    }
    const MoveReader reader = reader_of_moves(game_, start.value(), reader_);
    Recollection found{read(*start, reader, std::span(moves_).first(sound)), recalled_.fault()};
    if (sound == moves_.size()) return found;
    const Fits broken = fit(reader, std::span(moves_).first(sound + 1), 1, kTries, random_);
    const RecalledMove& next = moves_[sound];
    const bool vague = broken.gave_up || !broken.found.empty();
    const InputError plain(vague ? msg::memory_too_vague() : msg::memory_nothing_fits(quote(next.move.text)),
                           next.line->number);
    found.fault = (broken.error && broken.reached == sound && !vague ? *broken.error : plain)
                      .written_in(reader_.style());
    if (vague || breaks == Breaks::kRefused || !is_whole_game(found.record)) return found;
    if (const std::optional<InputError> slip = likely_slip(reader, moves_, sound))
      found.slip = slip->written_in(reader_.style());
    return found;
  }

 private:
  Record read(Record record, const MoveReader& reader, std::span<const RecalledMove> moves) {
    const Fits fits = fit(reader, moves, guesses_ == Guesses::kOne ? 1 : kVersions, 4 * kTries, random_);
    if (fits.found.empty()) throw InputError(msg::memory_too_vague(), game_.lines.front().number);
    finish_reading(game_, choice_, fits.found.front(), record);
    if (guesses_ == Guesses::kOne) {
      mark_guesses(record.entries, moves);
      return record;
    }
    if (!has_gaps(moves) && !fits.found.front().now().has_left_out_cards()) return record;
    std::vector<Record> versions;
    Record guess = record;
    for (std::size_t made = 0; made < kVersions; ++made) {
      guess.entries = fits.found[made % fits.found.size()].entries();
      std::optional<Record> version = with_every_card(guess, random_);
      if (version && (versions.empty() || goes_alike(*version, versions.front())))
        versions.push_back(std::move(*version));
    }
    if (versions.empty()) throw InputError(msg::not_lowest_trump(), game_.lines.front().number);
    const bool are_all = fits.are_all && (versions.size() == kVersions || fits.found.size() == 1);
    take_versions(record, std::move(versions), are_all);
    return record;
  }

  // "Attack ?" may be a throw in one version, and begin a round in another.
  static bool goes_alike(const Record& one, const Record& other) {
    const auto steps_alike = [](const Move& a, const Move& b) {
      return a.verb == b.verb && a.cards.size() == b.cards.size();
    };
    return std::equal(one.entries.begin(), one.entries.end(), other.entries.begin(), other.entries.end(),
                      [&](const Entry& a, const Entry& b) {
                        return a.seat == b.seat && std::equal(a.steps.begin(), a.steps.end(), b.steps.begin(),
                                                              b.steps.end(), steps_alike);
                      });
  }

  const WrittenGame& game_;
  RuleChoice choice_;
  Guesses guesses_;
  CardReader reader_;
  FirstLine line_;
  RecalledMoves recalled_;
  std::vector<RecalledMove> moves_;
  Random random_{1};
};

Recollection recalled(const WrittenGame& game, const RuleChoice& choice, Breaks breaks, Guesses guesses) {
  try {
    return {record_of(game, choice)};
  } catch (const InputError&) {
    Recaller recaller(game, choice.over(game.rules), guesses);
    if (!recaller.is_worth_trying()) throw;
    Recollection found = recaller.run(breaks);
    // A problem with open cards has nothing to forget.
    if (!is_whole_game(found.record)) throw;
    if (found.fault && (breaks == Breaks::kRefused || found.record.moves().empty()))
      throw InputError(*found.fault);
    return found;
  }
}

}  // namespace

Recollection recall(const WrittenGame& game, const RuleChoice& choice, Breaks breaks) {
  return recalled(game, choice, breaks, Guesses::kMany);
}

Record recall_as_written(const WrittenGame& game, const RuleChoice& choice) {
  return recalled(game, choice, Breaks::kRefused, Guesses::kOne).record;
}

}  // namespace faceup::core::durak
