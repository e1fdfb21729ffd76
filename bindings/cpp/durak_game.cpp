#include "faceup/durak_game.hpp"

#include "api/games/turns.hpp"
#include "api/games/view_question.hpp"
#include "api/hosting/hosted_game.hpp"
#include "api/hosting/stored_view.hpp"
#include "api/resources.hpp"
#include "cards/print.hpp"
#include "cpp/arguments.hpp"
#include "cpp/game_internals.hpp"
#include "durak/game/move_numbers.hpp"
#include "durak/notation/view_text.hpp"
#include "durak/player/sampler.hpp"
#include "messages/options.hpp"
#include "messages/turns.hpp"

namespace faceup::durak {
namespace {

namespace api = core::api;
namespace msg = core::msg;
using bindings::with_public_errors;

static_assert(kCardNumbers == core::kCardCount && kMoveNumbers == inner::kMoveNumbers);

api::Arguments rule_arguments(const Options& rules) {
  return bindings::arguments_of(rules, api::game_rule_options());
}

inner::RuleChoice game_choice_of(const Options& rules) {
  return api::read_game_rule_choice(rule_arguments(rules));
}

Options public_options(const inner::GameRules& rules) {
  Options options;
  for (const auto& [option, value] : options_of(rules)) {
    options.emplace_back(api::spelled(option, api::Spelling::kField), value);
  }
  return options;
}

const inner::View& known(const View& view) { return GameInternals::of(view).mover.view; }

const inner::View& of_two(const inner::View& view) {
  with_public_errors([&] { api::check_two_players(view); });
  return view;
}

Position public_position(const inner::GameState& state) {
  if (!state.two_left()) with_public_errors([&] { api::check_two_players(state); });
  return Internals::make(state.position(), state.rules_in_force());
}

std::vector<Turn> public_turns(const std::vector<inner::Turn>& history) {
  std::vector<Turn> turns;
  turns.reserve(history.size());
  for (const inner::Turn& turn : history) turns.push_back({turn.seat, Internals::make(turn.move)});
  return turns;
}

}  // namespace

int number_of(Card card) {
  return with_public_errors([&] { return checked(card).index(); });
}

int number_of(const Move& move) { return number_of(Internals::of(move)).value_or(-1); }

Card numbered_card(int number) {
  return with_public_errors([&] {
    if (number < 0 || number >= kCardNumbers) {
      bindings::refuse("number", number, msg::a_whole_number(0, kCardNumbers - 1));
    }
    return public_card(core::Card::from_index(number));
  });
}

Move numbered_move(int number) {
  return with_public_errors([&] { return Internals::make(api::move_of_number(number)); });
}

View::View(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

View::View(std::string_view text, const Options& rules)
    : View(with_public_errors(
          [&] { return GameInternals::make<View>(api::mover_of_view(text, game_choice_of(rules))); })) {}

View View::after(std::string_view record, const Options& rules) {
  return with_public_errors([&] {
    return GameInternals::make<View>(api::mover_after(inner::read_record(record, game_choice_of(rules))));
  });
}

View View::restore(std::string_view saved) {
  return with_public_errors([&] { return GameInternals::make<View>(api::restored_view(saved)); });
}

std::string View::save() const { return api::stored_text(data_->mover); }
std::vector<Turn> View::history() const { return public_turns(data_->mover.history); }
int View::seat() const { return data_->mover.own_seat; }
Options View::rules() const { return public_options(known(*this).rules); }
Suit View::trump() const { return public_trump(known(*this).trump); }
Role View::role() const { return static_cast<Role>(known(*this).role()); }
std::vector<Card> View::hand() const { return public_cards(known(*this).hand); }
std::vector<Card> View::exposed() const { return public_cards(known(*this).seen[0].shown); }
int View::opponent_size() const { return of_two(known(*this)).opponent().size; }
std::vector<Card> View::opponent_known() const { return public_cards(of_two(known(*this)).surely_held(1)); }
std::vector<Attack> View::table() const { return public_table(known(*this).table); }
bool View::taking() const { return known(*this).taking; }
int View::stock_size() const { return known(*this).stock_size; }
std::vector<Card> View::discards() const { return public_cards(known(*this).gone); }
std::vector<Move> View::legal_moves() const { return public_moves(api::moves_on_turn(known(*this))); }
bool View::operator==(const View& other) const { return known(*this) == known(other); }

std::vector<Other> View::others() const {
  const inner::View& view = known(*this);
  const inner::Names& names = data_->mover.names;
  std::vector<Other> others;
  for (const inner::Seat seat : api::others_of(view)) {
    others.push_back({names.empty() ? "" : names[seat], view.seen.at(seat).size,
                      public_cards(view.surely_held(seat)), seat == view.attacker, seat == view.defender});
  }
  return others;
}

std::optional<Card> View::face_up() const {
  const std::optional<core::Card> card = known(*this).stock.front();
  return card ? std::optional(public_card(*card)) : std::nullopt;
}

std::vector<Card> View::unseen() const { return public_cards(api::unplaced(known(*this))); }

std::vector<std::uint8_t> View::legal_mask() const {
  std::vector<std::uint8_t> mask(kMoveNumbers);
  api::fill_legal_mask(known(*this), mask.data());
  return mask;
}

Move View::read_move(std::string_view text) const {
  return with_public_errors([&] { return Internals::make(api::checked_move(known(*this), text)); });
}

Position View::sample(std::uint64_t seed, bool even) const {
  using Belief = inner::Sampler::Belief;
  core::Random random(seed);
  const inner::Sampler sampler(known(*this), even ? Belief::kEven : Belief::kLearnt);
  return public_position(sampler.sample(random));
}

std::string View::call(std::string_view operation, const Options& options, const Watcher& watcher) const {
  return with_public_errors([&] {
    const api::Arguments arguments = bindings::arguments_of(options);
    api::Context context = api::thinking_context(arguments, bindings::watcher_of(watcher));
    return api::ask(operation, data_->mover, arguments, context).json.text();
  });
}

std::string to_string(const View& view) {
  return view_line(known(view), GameInternals::of(view).mover.names);
}

Game::Game(std::unique_ptr<Data> data) : data_(std::move(data)) {}

Game Game::shuffled(const Options& rules) { return Game(api::secret_seed(), rules); }

Game Game::restore(std::string_view saved) {
  return with_public_errors([&] { return GameInternals::make_game(api::restored_game(saved)); });
}

Game::Game(std::uint64_t seed, const Options& rules) {
  const inner::GameRules named =
      with_public_errors([&] { return api::read_dealing_rules(rule_arguments(rules)); });
  data_ = std::make_unique<Data>(Data{inner::Game(named, seed)});
}

Game::Game(const Position& start, const Options& rules) {
  with_public_errors([&] {
    const inner::Problem problem = unfinished(start);
    inner::RuleChoice own = inner::RuleChoice::exactly(problem.rules);
    own.set = problem.rules;
    const inner::GameRules named = game_rules_of(game_choice_of(rules).over(own));
    if (const core::CardSet strangers = problem.position.cards() - named.cards(); !strangers.empty()) {
      throw core::InputError(msg::start_outside_pack(shown(strangers), named.pack));
    }
    inner::GameState state(problem.position, named);
    api::check_two_players(state);
    data_ = std::make_unique<Data>(Data{inner::Game(state)});
    state.shown |= state.cards();
    if (state.first_round) state.begin();
    if (const std::optional<core::Message> reason = why_impossible(state.view(0)))
      throw core::InputError(*reason);
  });
}

Game::Game(const Game& other) : data_(std::make_unique<Data>(*other.data_)) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (this != &other) *data_ = *other.data_;
  return *this;
}

Options Game::rules() const { return public_options(data_->game.now().rules); }
int Game::players() const { return data_->game.now().seats(); }
int Game::first() const { return data_->game.start().attacker; }
int Game::to_move() const { return data_->game.now().mover; }
View Game::view() const { return view(to_move()); }
std::vector<Move> Game::legal_moves() const { return public_moves(data_->game.legal_moves()); }
std::string Game::record() const { return record_text(inner::record_of(data_->game)); }

std::optional<double> Game::score() const {
  const std::optional<inner::Scores> scores = data_->game.scores();
  return scores ? std::optional(scores->front()) : std::nullopt;
}

std::optional<std::vector<double>> Game::scores() const {
  const std::optional<inner::Scores> scores = data_->game.scores();
  return scores ? std::optional(std::vector(scores->begin(), scores->begin() + players())) : std::nullopt;
}

View Game::view(int seat) const {
  return with_public_errors([&] {
    api::check_seat(data_->game, seat);
    return GameInternals::make<View>(api::mover_in_game(data_->game, seat));
  });
}

std::string Game::state(int seat) const {
  return with_public_errors([&] { return api::seat_json(data_->game, seat).text(); });
}

std::string Game::save() const { return api::saved_text(data_->game); }
std::vector<Turn> Game::history() const { return public_turns(data_->game.history()); }
Position Game::position() const { return public_position(data_->game.now()); }

void Game::play(const Move& move) {
  with_public_errors([&] { api::play_checked(data_->game, Internals::of(move)); });
}

void Game::play(std::string_view move) {
  with_public_errors([&] { api::play_checked(data_->game, move); });
}

void Game::play(const Move& move, int seat) {
  with_public_errors([&] { api::play_as(data_->game, seat, Internals::of(move)); });
}

void Game::play(std::string_view move, int seat) {
  with_public_errors([&] { api::play_as(data_->game, seat, move); });
}

}  // namespace faceup::durak
