"""What an app needs to host a game, and games and views on their way to other processes."""

import json
import pickle
import random
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import faceup
import pytest
from faceup import durak
from faceup.durak import Game, View

CARD = re.compile(r"\b[2-9TJQKA][SCDH]\b")
RULES = [
    {},
    {"rules": "transfer", "pack": 24, "lead": "any"},
    {"rules": "contest", "pack": 52, "hand": 3, "first_limit": 2},
    {"players": 3, "first_round_limit": 2},
    {"players": 4, "rules": "transfer", "pack": 24, "throwers": "neighbours", "no_first_transfer": True},
    {"players": 5, "pack": 52, "lead": "any"},
    {"players": 6},
]


def moments(game, seed):
    """The game after each move, mostly of `cheapest`."""
    rng = random.Random(seed)
    yield game
    while game.scores is None:
        game.play(rng.choice(game.legal_moves()) if rng.random() < 0.2 else durak.cheapest(game.view()))
        yield game


def facts(view):
    return view, view.history, view.seat, str(view)


def all_of(game):
    seats = range(game.players)
    return [facts(game.view(seat)) for seat in seats], [game.state(seat) for seat in seats], game.record()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_game_and_its_views_are_the_same_after_a_pickle(rules, seed):
    for game in moments(Game(seed, **rules), seed):
        assert all_of(pickle.loads(pickle.dumps(game))) == all_of(game)
        view = game.view(len(game.history) % game.players)
        assert facts(pickle.loads(pickle.dumps(view))) == facts(view)
        assert (view.history, view.seat) == (game.history, len(game.history) % game.players)


@pytest.mark.parametrize("rules", RULES[:3], ids=str)
def test_so_is_a_game_from_any_position(rules):
    house = {name: value for name, value in rules.items() if name in ("pack", "first_limit")}
    for number, dealt in enumerate(moments(Game(5, **rules), 5)):
        if dealt.scores is None:
            game = Game.from_position(dealt.position(), **house)
            for _ in zip(range(number % 7 + 1), moments(game, number)):
                assert all_of(Game.restore(game.save())) == all_of(game)


@pytest.mark.parametrize(
    "text",
    [
        "H: 5? KD / 7S AD 9C TC QH AH / 8S / stock 4?",
        "none: 6C 7S / 6S 6H  # --rules contest",
        "H: Аня: 5? / Bob B: 4? KD / me: 7S 8D 9C JC QH AH / 6S-8S / shown QH / turn me  # --players 5",
    ],
)
def test_a_view_from_a_text_is_pickled_too_and_a_damaged_one_is_refused(text):
    view = View(text)
    assert facts(pickle.loads(pickle.dumps(view))) == (view, [], view.seat, str(view))
    saved = view.__getstate__()
    for damaged in (saved[:-9], saved.replace("view 1", "view 2"), saved.replace(" 0 ", " 1 ", 1), "6S"):
        with pytest.raises(faceup.InputError, match="no stored view"):
            View.__new__(View).__setstate__(damaged)


def test_stored_games_and_views_still_open():
    stored = Path(__file__).with_name("games-1.pickle").read_bytes()
    for game, view, state in pickle.loads(stored):
        assert (game.state(view.seat), facts(game.view(view.seat))) == (state, facts(view))
        assert len(view.history) == 25


def test_workers_get_games_and_views():
    game = next(each for each in moments(Game(3, players=3), 3) if len(each.history) == 12)
    with ProcessPoolExecutor(1) as pool:
        assert pool.submit(durak.choose, game.view()).result() == durak.choose(game.view())
        assert pool.submit(Game.state, game, 2).result() == game.state(2)


def test_a_view_after_a_record_and_in_a_match_has_its_history():
    game = next(each for each in moments(Game(4, players=4), 4) if len(each.history) == 20)
    view = View.after(game.save())
    assert (view, view.history, view.seat) == (game.view(), game.history, game.to_move)
    seen = []
    result = durak.match(lambda view: seen.append(view) or durak.cheapest(view), 1, 1, each_game=True)
    last = Game.restore(result.each_game[-1].record)
    assert seen[-1].history == last.history[: len(seen[-1].history)] != []
    assert seen[-1].seat == result.each_game[-1].seat


@pytest.mark.parametrize("players", [2, 3])
def test_a_match_gives_each_game(players):
    result = durak.match(2, "cheapest", 4, each_game=True, threads=2, players=players)
    assert [each.seat for each in result.each_game] == list(range(players)) * 4
    assert sum(each.score for each in result.each_game) == pytest.approx(result.score * result.games)
    for each in result.each_game:
        again = Game(each.seed, players=players)
        for seat, move in Game.restore(each.record).history:
            again.play(move, seat=seat)
        assert (again.scores, again.save()) == (each.scores, each.record)
    by_name = faceup.call("durak.match", a=2, b="cheapest", deals=4, players=players, each_game=True)
    assert [each["record"] for each in by_name["each_game"]] == [each.record for each in result.each_game]
    assert durak.match(1, 1, 1).each_game == ()


def twin(game, seat, rng):
    """The same game, but for the places of the cards that this seat has not seen."""
    state = game.state(seat)
    seen = set(CARD.findall(json.dumps(state)))
    unseen = sorted({card for card in CARD.findall(game.save()) if card not in seen})
    # The lowest trump that was dealt must stay so.
    unseen = [card for card in unseen if card[1] != state["trump"] or "lead" not in state["rules"]]
    swaps = dict(zip(unseen, rng.sample(unseen, len(unseen))))
    return CARD.sub(lambda found: swaps.get(found[0], found[0]), game.save())


def refusal(work, *arguments, **options):
    with pytest.raises(faceup.InputError) as raised:
        work(*arguments, **options)
    return raised.value.code, raised.value.messages


def error_of_record(record):
    try:
        faceup.call("durak.replay", record=record)
    except faceup.InputError as error:
        return error.messages
    return None


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_no_state_and_no_error_depends_on_a_hidden_card(rules):
    rng, twins = random.Random(1), 0
    for game in moments(Game(7, **rules), 7):
        seat = game.to_move if rng.random() < 0.6 else rng.randrange(game.players)
        saved = twin(game, seat, rng)
        other, state = Game.restore(saved), game.state(seat)
        twins += saved != game.save()
        assert other.state(seat) == state
        assert pickle.dumps(other.view(seat)) == pickle.dumps(game.view(seat))
        target = next((card for card, cover in state["table"] if not cover), "6S")
        for card in rng.sample([card for card in durak.CARDS if card not in state["hand"]], 6):
            for move in (f"lead {card}", f"throw {card}", f"cover {target}-{card}", f"transfer {card}"):
                assert refusal(game.play, move, seat=seat) == refusal(other.play, move, seat=seat)
                assert refusal(game.play, move, seat=seat) == refusal(
                    faceup.call, "game.play", game=saved, seat=seat, move=move
                )
                if seat == game.to_move:
                    errors = [error_of_record(f"{text}seat{seat}: {move}") for text in (game.save(), saved)]
                    # In a record a lead also ends the round, and so may be of a card that he then draws.
                    assert errors[0] == errors[1] or (None in errors and move.startswith("lead"))
    assert twins > 5


def test_a_move_out_of_turn_is_refused_even_if_it_is_the_movers():
    game = Game(1)
    assert refusal(game.play, game.legal_moves()[0], seat=1 - game.to_move)[0] == "not_your_turn"
    assert (game.history, game.state(1 - game.to_move)["legal"]) == ([], [])


def test_a_deal_without_a_seed_is_a_new_one_and_names_none():
    deals = [Game.shuffled(players=3).save() for _ in range(5)]
    deals += [faceup.call("game.deal", players=3)["game"] for _ in range(5)]
    assert len(set(deals)) == 10
    assert "seed" not in deals[0] + json.dumps(Game(123456).state(0))
    assert "123456" not in json.dumps(Game(123456).state(0))


def test_a_whole_game_by_operations_alone():
    now, game = faceup.call("game.deal", seed=9, players=3), Game(9, players=3)
    while now["to_move"] is not None:
        assert faceup.call("game.state", game=now["game"], seat=1) == game.state(1)
        chosen = faceup.call("durak.choose", record=now["game"], level=3)
        assert chosen["move"] == durak.choose(game.view(), 3)
        move = chosen["number"] if len(game.history) % 2 else chosen["move"]
        now = faceup.call("game.play", game=now["game"], seat=now["to_move"], move=move)
        game.play(move)
    assert now == faceup.call("game.restore", game=game.save())
    assert now["scores"] == game.scores == game.state(0)["scores"]
    for operation in ("durak.choose", "durak.hint"):
        assert faceup.call(operation, record=now["game"])["finished"]
    assert refusal(faceup.call, "game.play", game=now["game"], seat=0, move="done")[0] == "game_over"
    assert durak.review(now["game"], level=1).complete


@pytest.mark.parametrize(
    ("saved", "code"),
    [
        ("H: 6S 7S AD 9C TC QH / 6? / stock 23? 9H", "saved_game_hides_cards"),
        (Game(1).save() + "resign", "saved_game_resigned"),
        (Game(1).save() + "lead 2S", "illegal_move_of"),
        ("", "empty_record"),
    ],
)
def test_what_cannot_be_restored(saved, code):
    assert refusal(Game.restore, saved)[0] == code
