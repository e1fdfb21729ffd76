"""Games, views, hints and matches."""

import copy
import dataclasses
import json
import os
import pickle
import random
import signal
import subprocess
import threading

import pytest
from faceup import durak
from faceup.durak import Game, Rules, View
from harness import FACEUP

DEFENCE = "H: 5? KD / 7S AD 9C TC QH AH / 8S / stock 3? 9H / gone 6S 6C"


def command(*arguments):
    return json.loads(subprocess.check_output([FACEUP, "durak", *arguments, "--json"]))


@pytest.mark.parametrize(
    "rules", [{}, {"rules": "transfer", "pack": 24}, {"rules": Rules(hand=4), "pack": 52, "first_limit": 2}]
)
def test_a_view_accounts_for_every_card_and_hides_the_rest(rules):
    game = Game(seed=2, **rules)
    while game.score is None:
        view, truth = game.view(), game.position()
        other = truth.defender if view.role == "attacker" else truth.attacker
        table = [card for pair in view.table for card in pair if card]
        placed = [*view.hand, *view.opponent_known, *table, *view.discards, *filter(None, [view.face_up])]
        assert sorted(placed + list(view.unseen)) == sorted(durak.CARDS[-view.pack :])
        assert set(view.opponent_known) <= set(other)
        assert (view.opponent_size, view.stock_size, view.table) == (
            len(other),
            len(truth.stock),
            truth.table,
        )
        numbers = sorted(map(durak.move_number, game.legal_moves()))
        assert [number for number, legal in enumerate(view.legal_mask()) if legal] == numbers
        game.play(durak.move_number(durak.cheapest(view)))
    assert game.score in (0, 0.5, 1)
    assert game.history[0][0] == game.first


def test_play_changes_the_game_and_not_its_copies_or_views():
    game = Game(seed=1, rules="classic")
    copies, view = [game.copy(), copy.copy(game), copy.deepcopy(game)], game.view()
    game.play(durak.hint(view, 1).best)
    assert game.to_move == 1 - game.first
    assert all(other.view() == view and other.history == [] for other in copies)
    assert View.after(game.record()) == game.view() != view
    with pytest.raises(ValueError, match="out of turn"):
        game.play(f"throw {view.hand[0]}")
    assert len(game.history) == 1


def test_samples_fit_the_view_and_can_be_played_on():
    view = View(DEFENCE)
    samples = [view.sample(seed) for seed in range(10)]
    assert samples[3] == view.sample(3)
    assert len(set(samples)) == 10
    for sample in samples:
        assert (sample.defender, sample.stock[-1], len(sample.stock)) == (view.hand, "9H", 4)
        assert "KD" in sample.attacker
        assert not set(view.discards) & {*sample.attacker, *sample.stock}
        assert Game.from_position(sample).legal_moves() == view.legal_moves()


def test_a_hint_is_the_command_lines():
    ours, theirs = (
        dataclasses.asdict(durak.hint(DEFENCE, 2, seed=9)),
        command("hint", DEFENCE, "--level=2", "--seed=9"),
    )
    theirs["opponent_chances"] = {each["card"]: each["chance"] for each in theirs["opponent_chances"]}
    assert ours == {field: theirs[field] for field in ours}


def test_a_function_plays_the_match_of_the_command_line():
    threads = set()

    def level_two(view):
        threads.add(threading.current_thread())
        return durak.choose(view, 2, seed=5)

    ours = durak.match(level_two, 1, 3, seed=5, rules="transfer", threads=4)
    theirs = command("match", "2", "1", "--deals=3", "--seed=5", "--rules=transfer")
    assert (ours.score, ours.margin, ours.choices[0]) == (
        theirs["score"],
        theirs["margin"],
        theirs["time"]["a"]["choices"],
    )
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt()])
def test_what_a_player_raises_reaches_the_caller(error):
    def player(view):
        raise error

    with pytest.raises(type(error)) as raised:
        durak.match("cheapest", player)
    assert raised.value is error


def test_a_match_of_levels_frees_the_gil_and_answers_ctrl_c(request):
    # A run in the background starts with SIGINT ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    timer = threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        durak.match(1, 1, 10**9, threads=2)
    timer.join()


@pytest.mark.parametrize(
    ("error", "reason", "call"),
    [
        (ValueError, "lead 2S", lambda: durak.match(lambda view: "lead 2S", 1)),
        (TypeError, "move", lambda: durak.match(lambda view: None, 1)),
        (ValueError, "no level", lambda: durak.match(6, 1)),
        (ValueError, "no player", lambda: durak.match("ls", 1)),
        (TypeError, "player", lambda: durak.match(None, 1)),
        (ValueError, "seed", lambda: Game(-1)),
        (ValueError, "pack", lambda: Game(pack=40)),
        (ValueError, "seat", lambda: Game().view(2)),
        (ValueError, "not to move", lambda: durak.hint(Game().view(1 - Game().to_move))),
        (TypeError, "'packs'", lambda: Game(packs=24)),
        (TypeError, "view", lambda: durak.hint(Game())),
        (ValueError, "level", lambda: durak.choose(DEFENCE, 0)),
        (ValueError, "2S", lambda: View("H: 2S / 6?")),
        (ValueError, "444", lambda: Game().play(444)),
        (ValueError, "no number", lambda: durak.move_number("throw 6S 6C")),
    ],
)
def test_refusals(error, reason, call):
    with pytest.raises(error, match=reason):
        call()


def test_a_played_game_is_reviewed():
    game = Game(seed=2, pack=24)
    while game.score is None:
        game.play(durak.cheapest(game.view()))
    review = durak.review(game.record(), level=1)
    assert review.complete
    assert len(review.chances) == len(game.history) + 1
    for player, lost in review.lost.items():
        own = [each.best_score - each.score for each in review.decisions if each.player == player]
        assert sum(own) == pytest.approx(lost, abs=0.001 * len(own))
    assert pickle.loads(pickle.dumps(review)) == review


def test_reasons_come_on_request():
    position = "H: 6C 7S / 6S 6H"
    drawing, winning = durak.solve(position, why=True).moves
    [mistake] = durak.review([position, drawing.move], why=True).mistakes
    assert mistake.refutation == drawing.refutation
    assert (mistake.line[0], winning.refutation) == (winning.move, None)
    assert durak.review([position, drawing.move]).mistakes[0].refutation is None


@pytest.mark.parametrize("seed", range(20))
def test_the_text_of_a_position_or_view_reads_back_under_its_rules(seed):
    choose = random.Random(seed).choice
    rules = durak.Rules(
        choose([2, 6, None]), choose(["draw", "attacker"]), choose([False, True]), choose([4, 6])
    )
    game = durak.Game(seed, rules, pack=choose([24, 36, 52]), first_limit=choose([None, 1, "none"]))
    while game.score is None and len(game.history) < 60:
        view, position = game.view(), game.position()
        assert durak.Position(str(position)) == position
        again = durak.View(str(view))
        assert (str(again), again.pack, again.legal_moves()) == (str(view), view.pack, view.legal_moves())
        game.play(choose(game.legal_moves()))


def test_the_coach_speaks_in_the_library():
    start = "H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H"
    records = [f"{start}\nlead AH\ntake\ndone\nlead 9", f"{start}\nlead 6S\ncover 6S-7C"]
    found = durak.progress(records, level=2)
    assert (found.games, len(found.errors), found.kinds[0].example.move) == (1, 1, "lead AH")
    [slip] = durak.drill(records[:1], level=2, lang="ru")
    assert "козыр" in slip.reasons[0].text
    assert [durak.grade(slip.view, move, 2).right for move in (slip.move, slip.best)] == [False, True]
    assert durak.hint(slip.view, 2, why=True).moves[-1].reasons[0].worth > 0
    with pytest.raises(ValueError, match="line 3"):
        durak.review(records[1])
    broken = durak.review(records[1], level=1, so_far=True)
    assert (len(broken.decisions), broken.complete, broken.error[:6]) == (1, False, "line 3")
    assert pickle.loads(pickle.dumps(found)) == found
