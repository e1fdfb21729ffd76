"""`env.Batch` is held to games that are played one by one, and its observations to their views."""

import re
import subprocess
import sys
import threading

import numpy as np
import pytest
from faceup import InputError, durak
from faceup.durak import env
from harness import PATIENCE, ROOT


def any_legal(masks, random):
    return np.array([random.choice(np.flatnonzero(mask)) for mask in masks])


def plain_parts(game, seat):
    """An observation by the words of the manual."""
    state, view, count = game.state(seat), game.view(seat), game.players

    def cards(some):
        return [float(card in some) for card in durak.CARDS]

    def seats(number_of):
        return [float(number_of((seat + place) % count)) if place < count else 0 for place in range(6)]

    table = state["table"]
    known = [state["seats"][(seat + place) % count]["known"] if place < count else [] for place in range(6)]
    placed = {view.face_up, *view.hand, *view.discards}.union(*table, *known)
    return {
        "hand": cards(view.hand),
        "open": cards([card for card, cover in table if not cover]),
        "covered": cards([card for card, cover in table if cover]),
        "covers": cards([cover for _, cover in table]),
        "discards": cards(view.discards),
        "unseen": cards(set(durak.CARDS[-view.pack :]) - placed),
        "trumps": cards([card for card in durak.CARDS if card.suit == view.trump]),
        "face_up": cards([view.face_up]),
        "known": [number for some in known for number in cards(some)],
        "sizes": seats(lambda each: state["seats"][each]["cards"] / 52),
        "playing": seats(lambda each: not state["seats"][each]["out"]),
        **{role: seats(state[role].__eq__) for role in ("attacker", "defender", "to_move")},
        "stock": [view.stock_size / 52],
        "room": [
            min(6 - len(table), state["seats"][state["defender"]]["cards"] - sum(not c for _, c in table))
            / 52
        ],
        "taking": [view.taking],
        "transfers": [view.rules.transfers],
    }


def test_the_layout_is_that_of_the_manual():
    manual = (ROOT / "docs/learning.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \| (\d+) \|", manual, re.MULTILINE)
    assert {name: slice(int(at), int(at) + int(size)) for name, at, size in rows} == env.LAYOUT
    assert (env.OBSERVATION_VERSION, env.OBSERVATION_SIZE) == (1, 769)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 3, "rules": "transfer", "pack": 24},
        {"players": 6},
        {"players": 2, "opponent": "self", "pack": 24},
        {"players": 4, "opponent": "self", "pack": 24},
    ],
    ids=str,
)
def test_a_batch_plays_as_games_do(options):
    batch, random = env.Batch(3, 5, **options), np.random.default_rng(1)
    alone, ended = options.get("opponent") == "self", 0
    observations, masks = batch.reset()
    for _ in range(150):
        games, seats = [batch.game(index) for index in range(3)], batch.seats
        for game, seat, observation, mask in zip(games, seats, observations, masks):
            assert (seat, mask.tobytes()) == (game.to_move, game.view().legal_mask())
            assert np.array_equal(observation, env.observe(game.view()))
            for name, numbers in plain_parts(game, game.to_move).items():
                assert np.allclose(observation[env.LAYOUT[name]], numbers), name
        actions = any_legal(masks, random)
        observations, masks, rewards, done = batch.step(actions)
        for index, (game, seat) in enumerate(zip(games, seats.tolist())):
            game.play(actions[index])
            while not (alone or game.scores or game.to_move == seat or game.state(0)["seats"][seat]["out"]):
                game.play(durak.cheapest(game.view()))
            over = bool(game.scores) or (not alone and game.to_move != seat)
            due = [over * (2 * score - 1) for score in game.scores or [1] * game.players]
            due = [reward * (alone or each == seat) for each, reward in enumerate(due)]
            assert (done[index], rewards[index]) == (over, pytest.approx(due[seat]))
            assert batch.rewards_by_seat[index] == pytest.approx(due)
            assert (batch.game(index).save() == game.save()) != over
            ended += over
    assert ended > 2


def test_the_passes_and_the_first_round_are_observed():
    game = durak.Game(1, players=4)
    for move in (durak.cheapest(game.view()), "take", "done"):
        game.play(move)
    observation = env.observe(game.view(game.first))
    assert observation[env.LAYOUT["passed"]].tolist() == [1, 0, 0, 0, 0, 0]
    assert observation[env.LAYOUT["first_round"]] == 1
    game.play("done")
    game.play("done")
    observation = env.observe(game.view())
    assert not observation[env.LAYOUT["passed"]].any()
    assert observation[env.LAYOUT["first_round"]] == 0


def mean_reward(opponent, seed=1):
    batch, results = env.Batch(30, seed, opponent=opponent), []
    batch.reset()
    while len(results) < 150:
        actions = [durak.move_number(durak.cheapest(batch.game(index).view())) for index in range(30)]
        _, _, rewards, done = batch.step(actions)
        results += rewards[done].tolist()
    return np.mean(results)


def test_a_level_is_the_stronger_opponent_and_a_seed_repeats():
    assert mean_reward(3) == mean_reward("3") < -0.3 < mean_reward("cheapest") != mean_reward("cheapest", 2)


@pytest.mark.parametrize("bad", [-1, 0, 444, 3148, 2**40, durak.move_number("lead 2S")])
def test_an_illegal_action_names_its_game_and_changes_nothing(bad):
    batch, twin = env.Batch(4, opponent="self"), env.Batch(4, opponent="self")
    actions = batch.reset()[1].argmax(axis=1)
    twin.reset()
    with pytest.raises(InputError, match=f"game 2, action {bad}: "):
        batch.step([*actions[:2], bad, actions[3]])
    assert all(map(np.array_equal, batch.step(actions), twin.step(actions)))


@pytest.mark.parametrize(
    ("error", "reason", "call"),
    [
        (InputError, "count", lambda: env.Batch(0)),
        (InputError, "opponent", lambda: env.Batch(1, opponent=6)),
        (InputError, "players", lambda: env.Batch(1, players=7)),
        (TypeError, "packs", lambda: env.Batch(1, packs=24)),
        (InputError, "reset", lambda: env.Batch(1).step([0])),
        (TypeError, "whole numbers", lambda: env.Batch(1).step([0.5])),
        (InputError, "expected 2", lambda: [(batch := env.Batch(2)).reset(), batch.step([0])]),
    ],
)
def test_refusals(error, reason, call):
    with pytest.raises(error, match=reason):
        call()


def test_arrays_are_new_ones_and_the_gil_is_free_meanwhile():
    batch = env.Batch(300, opponent=4)
    observations, masks = batch.reset()
    kept = observations.copy()
    thread = threading.Thread(target=batch.step, args=[masks.argmax(axis=1)])
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so this thread runs only where the other lets go
    try:
        thread.start()
        ran_meanwhile = thread.is_alive()
    finally:
        sys.setswitchinterval(interval)
    thread.join()
    assert ran_meanwhile
    assert np.array_equal(kept, observations)
    assert not np.array_equal(kept, batch.observe()[0])


def test_the_example_learns():
    command = [sys.executable, "-X", "utf8", ROOT / "examples/python/learner.py", "2000"]
    printed = subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE)
    before, after = map(float, re.findall(r"([\d.]+)%", printed))
    assert after > before + 25
