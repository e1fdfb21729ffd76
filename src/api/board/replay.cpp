// Every position and move of a game, for the page.
#include "api/games/replay.hpp"

#include <set>
#include <string>

#include "api/board/offers.hpp"
#include "api/durak/inputs.hpp"
#include "api/games/game_options.hpp"
#include "api/operation.hpp"
#include "durak/notation/memory/recall.hpp"
#include "durak/notation/record_reader.hpp"

namespace faceup::core::api {
namespace {

using durak::Entry, durak::GameState, durak::Record, durak::Replay, durak::Seat;

constexpr Option kFirstStep{"from", "N", "Leave out so many steps, and the moves that lead to them"};
constexpr Option kLinked{"linked", "", "The moves are a link's, in which `done` is one player's pass"};

// Follows a record, and knows how much of it is a guess.
class Follower {
 public:
  explicit Follower(const Record& record) : record_(record), now_(record.start) { note_position(); }

  [[nodiscard]] const Replay& now() const { return has_moved_ ? now_ : record_.start; }

  void play(const BoardMove& move) {
    for (const Entry& entry : move) {
      const CardSet named = (entry.cards() | entry.targets()) - entry.guessed;
      guessed_ = (guessed_ - named) | (entry.cards() & entry.guessed) | doubts_after(entry);
      now_.apply(entry);
      gave_up_draw_ = !entry.is_move() && entry.drawn.empty();
      from_memory_ = from_memory_ || gave_up_draw_ || !entry.guessed.empty() || now_.has_left_out_cards();
    }
    has_moved_ = true;
    repeated_ = false;
    if (move.front().is_move()) note_position();
  }

  // `scores` are those of a game that ends here.
  [[nodiscard]] Json step(const std::optional<durak::Scores>& scores) const {
    const GameState& state = now_.state();
    const CardSet hidden = guessed_.empty() ? now_.hidden() : state.hidden | guessed_;
    const bool draws = now_.to_draw() > 0 && !gave_up_draw_ && has_moved_ && !scores;
    const Seat player = draws ? now_.drawer() : state.mover;
    std::vector<BoardMove> offers;
    if (!scores) {
      offers = draws ? draws_on_offer(player, hidden)
                     : moves_on_offer(state, hidden, guessed_, !record_.start.shows_every_card());
    }
    const Json legal =
        Json::array(offers, [this](const BoardMove& move) { return board_move_json(move, record_, now_); });
    const std::optional<Seat> seat = scores ? std::nullopt : advised(hidden);
    Json json = step_json(record_, now(), {player, legal}, hidden, seat_words());
    if (!state.at_table()) json.add("defending", seat_words()[state.defender]);
    return json.add("fools", scores ? fools_json(*scores) : Json())
        .add("draws", draws)
        .add("advised", seat ? Json(seat_words()[*seat]) : Json())
        .add("from_memory", from_memory_)
        .add("repeated", repeated_ && !scores);
  }

 private:
  // Among three or more the rules themselves end a game that goes round.
  void note_position() { repeated_ = now_.state().two_left() && !seen_.insert(repetition_key(now_)).second; }

  // A forgotten card may have been any that its player was known to hold, and that fits the move. The user
  // would have named those, if his hand has an unknown one.
  [[nodiscard]] CardSet doubts_after(const Entry& entry) const {
    const GameState& state = now_.state();
    const CardSet hidden = state.hidden | guessed_, hand = state.hands.at(entry.seat);
    const bool has_own_gap = now_.shows_hand_of(entry.seat) && !(hand & hidden).empty();
    if (!entry.is_move() || (entry.cards() & entry.guessed).empty() || has_own_gap) return {};
    CardSet fitting;
    for (const BoardMove& offer : moves_on_offer(state, hidden, guessed_, true)) {
      const Entry& other = offer.front();
      if (other.seat == entry.seat && other.steps.front().verb == entry.steps.front().verb)
        fitting |= other.cards();
    }
    return (fitting & hand) - entry.cards();
  }

  // Whose choice a hint would be about. From memory it has only the position's text to go by.
  [[nodiscard]] std::optional<Seat> advised(CardSet hidden) const {
    const std::optional<GameState> state = now_.next_choice();
    if (!state || !((state->hands.at(state->mover) | state->table.cards()) & hidden).empty())
      return std::nullopt;
    return from_memory_ && state->mover != now_.state().mover ? std::nullopt : std::optional(state->mover);
  }

  [[nodiscard]] Json fools_json(const durak::Scores& scores) const {
    Json fools = Json::array();
    for (Seat seat = 0; seat < now_.state().seats(); ++seat) {
      if (scores.at(seat) < 1) fools.push(seat_words()[seat]);
    }
    return fools;
  }

  const Record& record_;
  Replay now_;
  CardSet guessed_;  // the cards that only a guess has put where they are
  std::set<std::string> seen_;
  bool has_moved_ = false, gave_up_draw_ = false, repeated_ = false;
  bool from_memory_ = now_.to_draw() > 0;
};

Json resignation_json(const Record& record, Seat seat) {
  Record resigned{record.start};
  resigned.resigned = seat;
  return Json::object()
      .add("text", resignation_text(resigned))
      .add("by", seat_words()[seat])
      .add("verb", "resign")
      .add("cards", Json::array())
      .add("targets", Json::array());
}

Json players_of(const Record& record) {
  Json players = Json::array();
  for (Seat seat = 0; seat < record.start.state().players_left(); ++seat) {
    players.push(Json::object()
                     .add("seat", seat_words()[seat])
                     .add("name", record.names().empty() ? "" : record.names()[seat])
                     .add("resignation", resignation_json(record, seat)));
  }
  return players;
}

Answer answer_board_replay(const Arguments& arguments, Context& /*context*/) {
  LineReader lines(arguments.required(kRecord));
  durak::WrittenGame game = durak::only_game(lines);
  for (durak::WrittenGame::Line& line : game.lines) line.in_turn = line.in_turn || arguments.flag(kLinked);
  const Record record = recall_as_written(game, read_game_rule_choice(arguments));
  const std::uint64_t first = arguments.whole_number(kFirstStep).value_or(0);

  Follower follower(record);
  Json steps = Json::array(), moves = Json::array();
  if (first == 0) steps.push(follower.step(record.start.state().scores()));
  std::uint64_t count = 0;
  for (const BoardMove& move : board_moves(record)) {
    const bool wanted = ++count >= first;
    if (wanted) moves.push(board_move_json(move, record, follower.now()));
    follower.play(move);
    if (wanted) steps.push(follower.step(follower.now().state().scores()));
  }
  if (record.resigned) {
    moves.push(resignation_json(record, *record.resigned));
    steps.push(follower.step(record.scores()));
  }
  return {Json::object()
              .add("rules", rule_options_json(record.rules()))
              .add("players", players_of(record))
              .add("open_cards", !is_whole_game(record))
              .add("record", board_record_text(record))
              .add("steps", steps)
              .add("moves", moves)};
}

}  // namespace

Operation board_replay() {
  return {.name = "board.replay",
          .summary = "Take every position and move of a record apart, also of one from memory",
          .input = kRecord,
          .options = OptionList{kFirstStep, kLinked} + game_rule_options(),
          .run = answer_board_replay};
}

}  // namespace faceup::core::api
