#include "durak/coach/recorded_choices.hpp"

#include <algorithm>
#include <utility>

#include "durak/player/thinking.hpp"

namespace faceup::core::durak {
namespace {

constexpr int kMostUnknownCards = 2;  // of a hand that is still judged
constexpr std::size_t kMostGuesses = 16;

// Cards thrown at once are so many steps, and so are the passes that end a round.
std::vector<Turn> single_turns(const Entry& entry, const GameState& state) {
  if (entry.steps.empty() || entry.steps.front().verb != Verb::kThrow) return entry.turns(state);
  std::vector<Turn> turns;
  for (const Card card : entry.steps.front().cards) turns.push_back({entry.seat, {Verb::kThrow, {card}}});
  return turns;
}

// Every step of every player, without a view where he had no choice. A card thrown while the defender is to
// move is no choice among legal moves. A thrower who does not wait for the others is judged as if they had
// passed.
std::vector<Decision> steps_in(const Record& record, const Replay& shown) {
  std::vector<Decision> steps;
  Replay replay = record.start;
  std::size_t number = 0;
  for (const Entry& entry : record.entries) {
    number += entry.is_move() ? 1 : 0;
    const std::vector<Turn> turns = single_turns(entry, replay.state());
    for (const Turn& turn : turns) {
      GameState state = replay.state();
      const auto& [player, move] = turn;
      if (state.asks_throwers() && player != state.mover) state.ask(player);
      Decision& step = steps.emplace_back(
          Decision{{}, number, player, &turn == &turns.front(), &turn == &turns.back(), {{}, {move}}});
      if (player == state.mover && shown.shows_hand_of(player) && state.legal_moves().size() > 1)
        step.choice.views = {state.view(player)};
      replay.play(turn, {});
    }
    if (!entry.is_move()) replay.apply(entry);
  }
  return steps;
}

bool knows_alike(const View& one, const View& other) {
  return one.hand == other.hand && one.gone == other.gone &&
         std::equal(one.seen.begin(), one.seen.end(), other.seen.begin(),
                    [](const SeenHand& a, const SeenHand& b) { return a.shown == b.shown; });
}

// Gives a step the views that it has in other versions of the game. False if they differ too much.
bool add_guesses(Decision& step, const std::vector<const Decision*>& others, bool all_that_fit) {
  Choice& choice = step.choice;
  const auto as_free = [&](const Decision* other) {
    return other->choice.views.empty() == choice.views.empty();
  };
  if (!std::all_of(others.begin(), others.end(), as_free)) return false;
  if (choice.views.empty()) return true;
  bool alike = all_that_fit || !known_duel(step.view());
  for (const Decision* const other : others) {
    if (other->move() != step.move() || other->view().table != step.view().table) return false;
    alike = alike && knows_alike(step.view(), other->view());
    choice.views.push_back(other->view());
  }
  if (step.view().hand.size() - choice.sure_view().hand.size() > kMostUnknownCards) return false;
  // Those that differ come first, so that the few which are kept leave no card looking sure.
  std::vector<View> guesses = std::exchange(choice.views, {choice.view()});
  for (std::size_t index = 0; index < guesses.size() && !alike; ++index) {
    const View sure = choice.sure_view();
    choice.views.push_back(guesses[index]);
    if (choice.views.size() > kMostGuesses && choice.sure_view() == sure) choice.views.pop_back();
  }
  return true;
}

std::vector<Decision> steps_from_memory(const Record& record, std::vector<Unjudged>& left_out) {
  std::vector<std::vector<Decision>> versions;
  versions.reserve(record.versions.size());
  for (const Record& version : record.versions) versions.push_back(steps_in(version, record.start));
  std::vector<Decision> steps = versions.front();
  for (std::size_t index = 0; index < steps.size(); ++index) {
    std::vector<const Decision*> others;
    others.reserve(versions.size());
    for (const std::vector<Decision>& version : versions) others.push_back(&version.at(index));
    Decision& step = steps[index];
    if (add_guesses(step, others, record.has_all_versions)) continue;
    step.choice = {{}, {Move{}}};
    const Unjudged move{step.number, step.player};
    if (left_out.empty() || left_out.back() != move) left_out.push_back(move);
  }
  return steps;
}

// Where all is known, each step in turn is proved on its own.
bool goes_on(const RecordedChoice& earlier, const Decision& step) {
  const Verb verb = step.move().verb;
  const Choice& choice = earlier.choice;
  const auto holds_it = [&step](const View& view) { return view.hand.contains_all(step.move().cards); };
  return (verb == Verb::kCover || verb == Verb::kThrow) && verb == choice.steps.back().verb &&
         step.player == earlier.player() && std::all_of(choice.views.begin(), choice.views.end(), holds_it) &&
         (step.choice.views.empty() || choice.guessed() || !known_duel(choice.view()));
}

}  // namespace

void RecordedChoice::settle(const Verdict& found) {
  verdict = found;
  const CardSet due = cards_of(found.better);
  const auto strays = [&](const Move& step) { return !due.contains_all(step.cards); };
  std::vector<Move> played = choice.steps, better = found.better;
  auto bearer = static_cast<std::size_t>(std::find_if(played.begin(), played.end(), strays) - played.begin());
  // The steps before it must be those of the better choice, card for card.
  const auto is_better = [&](const Move& step) {
    return std::find(better.begin(), better.end(), step) != better.end();
  };
  if (bearer >= decisions.size() ||
      !std::all_of(played.begin(), played.begin() + static_cast<std::ptrdiff_t>(bearer), is_better))
    bearer = 0;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    Decision& decision = decisions[index];
    const double score = index < bearer ? found.best_score : found.score;
    if (index != bearer) static_cast<Verdict&>(decision) = {{decision.move()}, score, score};
    if (index >= bearer) continue;
    std::erase(played, decision.move());
    std::erase(better, decision.move());
  }
  if (better.empty()) better = {Move{played.front().verb == Verb::kCover ? Verb::kTake : Verb::kDone}};
  // Both begin with one card: then the better one begins with another, or else he names the card too many.
  if (found.lost() > 0 && better.front() == played.front()) {
    const auto other = std::find_if(better.begin(), better.end(), [&](const Move& step) {
      return step.verb == played.front().verb && step != played.front();
    });
    if (other != better.end()) std::iter_swap(better.begin(), other);
    if (other == better.end()) std::stable_partition(played.begin(), played.end(), strays);
  }
  Decision& decision = decisions[bearer];
  static_cast<Verdict&>(decision) = found;
  decision.better = better;
  decision.choice.steps = played;
}

RecordedChoices choices_in(const Record& record) {
  RecordedChoices found;
  bool follows = false;  // the last step was of the last choice
  for (const Decision& step :
       record.versions.empty() ? steps_in(record, record.start) : steps_from_memory(record, found.left_out)) {
    const bool free = !step.choice.views.empty();
    follows = follows && goes_on(found.judged.back(), step);
    if (follows) {
      found.judged.back().choice.steps.push_back(step.move());
      if (free) found.judged.back().decisions.push_back(step);
    } else if (free) {
      found.judged.push_back({step.choice, {step}});
      follows = true;
    }
  }
  return found;
}

}  // namespace faceup::core::durak
