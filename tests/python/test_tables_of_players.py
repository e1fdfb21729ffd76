"""Games of three to six, and the house rules of the first round."""

import dataclasses
import os
import random

import faceup
import pytest
from faceup import blackjack, durak
from faceup.durak import Game, View
from games import Rules, read_record
from test_answers import keywords, table

GAMES = int(os.environ.get("FACEUP_GAMES", "4"))  # for each count and each rule
HOUSE = [
    {},
    {"pack": 52, "throwers": "neighbours"},
    {"lead": "any", "first_limit": 2},
    {"first_round_limit": 1},
    {"first_round_limit": 2, "first_limit": 1, "no_first_transfer": True},
]
OPENING = "H: me: 6S 7S AD 9C TC QH / left: 6? / right: 6? / stock 17? 9H"


@pytest.mark.parametrize("house", HOUSE, ids=str)
@pytest.mark.parametrize("players", range(2, 7))
def test_every_list_of_moves_and_every_result_agrees_with_the_referee(players, house, tmp_path):
    for seed in range(GAMES):
        name, choice = ("classic", "transfer")[seed % 2], random.Random(seed)
        game = Game(seed, name, players=players, **house)
        (tmp_path / "deal").write_text(game.record())
        theirs, _ = read_record(tmp_path / "deal", Rules(name, players=players, **house))
        # Their two players are counted from the one who leads.
        shift = game.first if players == 2 else 0
        while game.scores is None:
            legal = [move for move in game.legal_moves() if name == "transfer" or len(move.cards) < 2]
            assert (game.to_move, sorted(legal, key=str)) == (theirs.mover() ^ shift, sorted(theirs.legal()))
            move = choice.choice(legal[:-1] if len(legal) > 1 and choice.random() < 0.7 else legal)
            game.play(move)
            theirs.play(move)
        assert game.scores == pytest.approx([theirs.score(seat ^ shift) for seat in range(players)])


def test_a_table_has_others_and_no_opponent():
    game = Game(1, players=4)
    view = game.view(2)
    assert (game.players, game.scores) == (4, None)
    assert [(each.name, each.size) for each in view.others] == [("seat3", 6), ("seat0", 6), ("seat1", 6)]
    assert (view.attacker, view.defender) == (f"seat{game.first}", f"seat{(game.first + 1) % 4}")
    advice = durak.hint(game.view(), level=1)
    assert advice.to_move == view.attacker
    assert [sum(each.chances.values()) for each in advice.others] == pytest.approx([6] * 3, abs=0.02)
    for use in (
        lambda: view.opponent_size,
        lambda: view.opponent_known,
        lambda: advice.opponent_chances,
        view.sample,
        game.position,
    ):
        with pytest.raises(ValueError, match="two players"):
            use()


def test_a_view_of_a_table_reads_back_from_its_text_and_its_record():
    game = Game(2, "transfer", players=5)
    while game.scores is None:
        view = game.view()
        assert View.after(game.record()) == view
        read = View(str(view))
        assert (read.others, read.legal_moves(), read.attacker) == (
            view.others,
            view.legal_moves(),
            view.attacker,
        )
        game.play(durak.cheapest(view))
    review = durak.review(game.record(), level=1, node_limit=1000)
    assert review.scores == game.scores[game.first :] + game.scores[: game.first]


def test_a_function_plays_at_a_table():
    result = durak.match(durak.cheapest, "cheapest", deals=2, players=3)
    assert (result.games, result.fool) == (6, pytest.approx(1 / 3))


def test_a_refused_move_names_no_card_of_another_hand():
    game = Game(1, players=3)
    game.play(durak.cheapest(game.view()))
    game.play("take")
    game.play("done")
    said = set()
    for card in set(durak.CARDS[-36:]) & set(game.view().unseen):
        with pytest.raises(ValueError, match="does not hold") as refusal:
            game.play(f"throw {card}")
        said.add(str(refusal.value).replace(card, "?"))
    assert len(said) == 1


def test_the_operations_take_a_table():
    record = f"{OPENING}\nlead 6S\ncover 8S\nthrow 8C\ntake\ndone\ndraw KS\n"
    replay = faceup.call("durak.replay", record=record)
    assert [move["by"] for move in replay["moves"]] == ["me", "left", "right", "left", "right", "me"]
    assert replay["steps"][-1]["attacking"] == "right"
    [layout] = faceup.call("durak.sample", view=OPENING)["positions"]
    assert View(layout).hand == View(OPENING).hand
    assert dataclasses.asdict(durak.review(record, level=1).decisions[0])["name"] == "me"


def test_blackjack_takes_its_house_rules_as_keywords():
    for options, deck, profit in table("blackjack-tables")[::7]:
        assert blackjack.shoe(deck, **keywords(options)).profit == float(profit)
