"""Two records that differ only in cards that the mover has not seen get the same hint and the same move."""

import random

import pytest
from games import VARIANTS, Game, options_of, referee
from harness import faceup


def twins(rules, seed):
    """The two records, which stop where the mover has a choice, and his side."""
    start, game = Game.dealt(rules, seed), Game.dealt(rules, seed)
    while len(game.history) < 2 * seed or len(game.legal()) < 3:
        game.play(referee.cheapest(game.request()))
    unseen = sorted({*game.hands[1 - game.mover()], *game.stock} - game.seen)
    assert len(game.stock) > 1
    if rules.lead != "any":  # the lowest trump that was dealt must stay so
        trumps = [card for card in referee.CARDS if card[1] == game.trump_card[1]]
        lowest = next((card for card in trumps if any(card in hand for hand in start.hands)), trumps[-1])
        unseen = [card for card in unseen if card not in trumps[: trumps.index(lowest) + 1]]

    def record(swaps):
        parts = *(sorted(start.hands[seat ^ start.first]) for seat in (0, 1)), start.stock
        first, second, stock = (" ".join(swaps.get(card, card) for card in part) for part in parts)
        moves = "".join(f"{turn['move']}\n" for turn in game.history)
        return f"{game.trump_card[1]}: {first} / {second} / stock {stock}\n{moves}"

    swaps = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen))))
    assert record(swaps) != record({})
    return [record({}), record(swaps)], game.mover() ^ game.first


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_unseen_cards_change_no_hint_and_no_move(rules, seed, tmp_path):
    records, side = twins(rules, seed)
    answers = []
    for record in records:
        (tmp_path / "game").write_text(record)
        hint = faceup("durak", "hint", "--json", "--level=1", "--record=-", *options_of(rules), stdin=record)
        person = f"--side={('second', 'first')[side]}"
        options = "--resume=game", person, f"--level={5 - seed}", "--seed=1", *options_of(rules)
        played = faceup("durak", "play", *options, cwd=tmp_path)
        assert (hint.status, played.status) == (0, 0), hint.err + played.err
        answers.append((hint.out, next(line for line in played.lines if line.startswith("faceup: "))))
    assert answers[0] == answers[1]
