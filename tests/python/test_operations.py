"""Any operation by name, proofs, the stock, the house rules and errors as data."""

import dataclasses
import itertools
import operator
import pickle
from pathlib import Path

import faceup
import pytest
from deals import ENDLESS
from faceup import blackjack, durak
from faceup.durak import Card, Position, Rules
from test_answers import keywords, table

SMALL = "H: 6C 7S / 6S 6H"
STOCK = "D: 6S 9C / 7S KH / stock QC 8D"
TRANSFERS = "H: 6S 6C 6H 7S 7H / 6D 7C"


def test_every_operation_is_described_and_refuses_other_options():
    operations = faceup.call("describe")["operations"]
    assert {"durak.solve", "durak.prove", "blackjack.shoe"} <= {each["name"] for each in operations}
    for operation in operations:
        names = [option["name"] for option in operation["options"]]
        assert len(set(names)) == len(names)
        assert all(option["help"] for option in operation["options"])
        with pytest.raises(faceup.InputError, match="colour"):
            faceup.call(operation["name"], colour=1)
    with pytest.raises(faceup.InputError, match=r"durak\.solve"):
        faceup.call("durak.slove")


def test_options_are_pythons_values():
    answer = faceup.call("durak.solve", position=Position(SMALL, "transfer"), limit=None, time_limit=9.5)
    assert (answer["rules"], answer["limit"]) == ("transfer", None)
    dealt = faceup.call("durak.deal", count=2, cards=(2, 3), trump=None)["positions"]
    assert dealt == list(map(str, durak.deals(2, cards=(2, 3))))


def test_a_watcher_sees_progress_and_stops_the_search():
    seen = []
    answer = faceup.call(
        "durak.solve", position=ENDLESS, watch=lambda *now: seen.append(now) or len(seen) == 2
    )
    assert (answer["winner"], len(seen)) == ("unknown", 2)
    assert 0 < seen[0][0] < seen[1][0]
    with pytest.raises(ZeroDivisionError):
        durak.Solver().call("durak.solve", position=ENDLESS, watch=lambda *_: 1 / 0)


def test_an_error_has_a_code_a_line_and_each_language():
    with pytest.raises(faceup.InputError) as raised:
        durak.review([SMALL, "lead 9D"])
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.line) == (str(raised.value), 2)
    assert error.code.isidentifier()
    assert len(set(error.messages.values())) == 3


@pytest.mark.parametrize(
    "position", [Position(SMALL), Position(TRANSFERS, "transfer"), Position(STOCK, Rules(hand=2))]
)
def test_a_proof_holds_and_a_damaged_one_does_not(position):
    proof = durak.prove(position)
    assert (proof.position, proof.winner) == (position, durak.solve(position).winner)
    assert durak.verify(proof.data) == proof
    with pytest.raises(durak.ProofRejectedError):
        durak.verify(proof.data[:-1])


def test_what_cannot_be_proved_or_verified():
    assert durak.prove(ENDLESS, node_limit=100) is None
    with pytest.raises(faceup.InputError):
        durak.verify(b"no proof")
    with pytest.raises(TypeError):
        durak.verify("small.proof")


def test_replies_keep_the_result():
    solver = durak.Solver(threads=1)
    for position in durak.deals(30, cards=(3, 3), pack=24):
        answer = solver.solve(position, moves=True)
        assert durak.Rating(solver.reply(position), answer.winner) in answer.moves


def test_the_tables_of_the_stock_and_the_house_rules():
    solver = durak.Solver(threads=1)
    for options, position, winner, _ in table("durak-stock")[::5]:
        assert solver.call("durak.solve", position=position, **keywords(options))["winner"] == winner
    for options, deck, profit in table("blackjack-house"):
        assert blackjack.shoe(deck, **keywords(options)).profit == float(profit), deck
    with pytest.raises(TypeError, match="insurance"):
        blackjack.shoe("Q649T", insurence=True)


def test_hands_are_filled_from_the_stock():
    position = Position.from_cards("D", "6S 9C", "7S KH", stock=["QC", "8D"], rules=Rules(hand=2))
    assert (str(position), position.stock) == (f"{STOCK}  # --rules classic --hand 2", ("QC", "8D"))
    after = position.play("lead 6S").play("cover 6S-7S").play("done")
    assert (after.attacker, after.defender, after.stock) == (("8D", "KH"), ("9C", "QC"), ())
    assert Position(position, "contest").rules == Rules(None, "attacker", hand=2)
    assert [len(each.stock) for each in durak.deals(2, stock=3)] == [3, 3]
    [puzzle] = durak.puzzles(cards=(3, 3), stock=2, rules=Rules(hand=3))
    winning = [
        each.move for each in durak.solve(puzzle.position, moves=True).moves if each.winner == "attacker"
    ]
    assert (winning, len(puzzle.position.stock)) == ([puzzle.solution], 2)


@pytest.mark.parametrize(
    "rules", ["classic", "transfer", "contest", Rules(None, "draw", True, 3), Rules(2, hand=1)], ids=str
)
def test_the_full_text_the_repr_and_a_pickle_keep_rules_and_stock(rules):
    for deal in durak.deals(10, cards=(2, 2), stock=3, rules=rules):
        position = deal
        for _ in range(30):
            assert pickle.loads(pickle.dumps(position)) == position
            if position.outcome:
                break
            assert Position(position.full_text()) == position == eval(repr(position))
            position = position.play(position.legal_moves()[0])


def test_a_comment_gives_the_rules_unless_an_argument_does():
    text = Position(TRANSFERS, "transfer").full_text()
    assert durak.review([text, "lead 6S", "transfer 6D"]).mistakes[0].better == ["lead 6S 6C"]
    with pytest.raises(ValueError, match="line 3"):
        durak.review([text, "lead 6S", "transfer 6D"], "classic")
    assert Position(text, "подкидной").rules == Rules()


def test_pickled_results_of_the_last_release_keep_all_that_they_had():
    stored = (Path(__file__).parents[1] / "data/released/results.pickle").read_bytes()
    with_stock, small, analysis, endgame, game, proof, shoe = pickle.loads(stored)
    assert with_stock == durak.Position("D: 6S 9C / 7S KH / stock QC 8D", Rules(transfers=True, hand=2))
    assert analysis.moves == durak.solve(small, why=True).moves
    assert endgame.mistakes == durak.review([small, "lead 6C"], why=True).mistakes
    assert [each.move for each in game.decisions] == ["lead 6S"]
    assert game != dataclasses.replace(game, decisions=[])
    assert durak.verify(proof.data).position == with_stock
    assert shoe == blackjack.shoe("K9Q8")


def test_pickles_of_version_2_still_load():
    stored = pickle.loads(Path(__file__).with_name("positions-2.pickle").read_bytes())
    middle, finished, rules = stored
    assert middle == Position("D: 9C / KH / 6S-7S / stock QC 8D", Rules(transfers=True, hand=2))
    assert (finished.outcome, finished.rules, rules) == ("attacker", Rules(hand=3), Rules(hand=4))


def test_cards_sort_by_rank_with_their_key():
    hand = Position("H: AS TH 6C 6S JD / 7S").attacker
    assert tuple(sorted(set(hand), key=Card.sort_key)) == hand == ("6S", "6C", "TH", "JD", "AS")


def test_every_comparison_goes_by_rank():
    for (i, low), (j, high) in itertools.product(enumerate(durak.CARDS), repeat=2):
        for compare in (operator.lt, operator.le, operator.gt, operator.ge, operator.eq):
            assert compare(low, high) == compare(str(low), high) == compare(low, str(high)) == compare(i, j)
    position = Position("H: AS TH 6C KS JD / 7S")
    assert (max(position.attacker), max(position.legal_moves())) == ("AS", "lead AS")
    assert sorted(position.legal_moves()) == [f"lead {card}" for card in position.attacker]
    assert Card("9S") < "10♠" < Card("JS")
    assert {Card("AS"): 1}["AS"] == 1


def test_the_native_layer_includes_the_public_headers_alone():
    for source in (Path(__file__).parents[2] / "bindings/python/native").iterdir():
        for line in source.read_text().splitlines():
            if line.startswith('#include "'):
                assert line.split('"')[1].startswith(("faceup/", "python/native/")), source
