"""Blackjack from a known deck.

A deck lists its cards in the order in which they are dealt: player, dealer, player, dealer, then the draws.
It is one line, such as "Q649T" or "Q♠ 6♥ 4♥ 9♣ 10♦", or a list of cards. Suits are ignored.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from faceup import _call

__all__ = ["Decision", "FirstRound", "Hand", "Play", "Round", "Shoe", "odds", "shoe", "shuffled", "solve"]

Decision = Literal["stand", "hit", "double", "split", "surrender", "insure"]


@dataclass
class Play:
    """One number of draws, with both totals.

    `dealer` and `win` are None where the deck cannot finish the play, except that 21 always wins.
    """

    draws: int
    player: int
    dealer: int | None
    win: bool | None
    player_cards: str
    dealer_cards: str


@dataclass
class FirstRound:
    """Whether some play wins, and every play from no draw to the first bust or the deck's last card."""

    win: bool
    plays: list[Play]


@dataclass
class Hand:
    """One of the player's hands. A split goes with the hand that goes on, and insurance with the first."""

    cards: str
    total: int
    decisions: list[Decision]
    gain: float


@dataclass
class Round:
    """A round of a shoe. `first_card` is its place in the deck, from 1.

    `sacrifice` says that another play gains more in this round, but less over the shoe. `voided` says that
    the player stood on his first two cards and the dealer ran out, so the round counts 0.
    """

    first_card: int
    hands: list[Hand]
    dealer_cards: str
    dealer: int
    gain: float
    running_total: float
    sacrifice: bool
    voided: bool


@dataclass
class Shoe:
    """The largest profit, in stakes, and the rounds of one play that makes it."""

    profit: float
    rounds: list[Round]


def _line(deck: str | Iterable[str | int]) -> str | bytes:
    if isinstance(deck, (str, bytes)):
        return deck
    # A line's end inside an item would pass it off as two.
    cards = [str(card).replace("\n", " ") for card in _call.ordered("deck", deck, "a str or a list of cards")]
    return str(_call.call("blackjack.deck", cards=cards)["deck"])


def _round(fields: _call.Answer) -> Round:
    played = Round(**fields)
    played.hands = [Hand(**hand) for hand in fields["hands"]]
    # JSON writes a whole amount of money as an int.
    played.gain, played.running_total = float(played.gain), float(played.running_total)
    for hand in played.hands:
        hand.gain = float(hand.gain)
    return played


def solve(deck: str | Iterable[str | int], *, hit_soft_17: bool = False) -> FirstRound:
    """Say whether some number of draws wins the first round, by the contest's rules.

    With `hit_soft_17` the dealer draws on a soft 17. A deck that is too short to tell raises ValueError.

    >>> solve("T34K35").win
    False
    """
    hits = _call.flag("hit_soft_17", hit_soft_17)
    answer = _call.call("blackjack.solve", deck=_line(deck), hit_soft_17=hits)
    return FirstRound(answer["win"], [Play(**play) for play in answer["plays"]])


def shoe(
    deck: str | Iterable[str | int],
    rules: str = "casino",
    *,
    hit_soft_17: bool = False,
    surrender: bool = False,
    natural_pays: float | str = 1.5,
    reserve: int = 4,
    double_on: str = "any",
    charlie: int | None = None,
    **house_rules: bool,
) -> Shoe:
    """Find the best play through a whole shoe, at a stake of 1 a round.

    `rules` is "casino" or "contest"; `hit_soft_17`, `surrender` and `natural_pays` (a number, or a ratio such
    as "6:5") need "casino". So do the other house rules of `faceup blackjack shoe --help`, with _ for -, such
    as `insurance=True`, `double_on="9-11"` or `charlie=5`. A round is dealt while `reserve` cards remain.

    >>> shoe("4A6A34Q5J455J639Q265").profit
    2.0
    """
    flags = {"hit_soft_17": hit_soft_17, "surrender": surrender, **house_rules}
    if not isinstance(natural_pays, str):
        natural_pays = f"{_call.real('natural_pays', natural_pays) + 0:.9f}"  # money is counted in billionths
    options = {
        **_call.spelled({name: _call.flag(name, value) for name, value in flags.items()}),
        "deck": _line(deck),
        "rules": _call.text("rules", rules),
        "natural_pays": natural_pays,
        "reserve": _call.whole("reserve", reserve),
        "double_on": _call.text("double_on", double_on),
    }
    if charlie is not None:
        options["charlie"] = _call.whole("charlie", charlie)
    try:
        answer = _call.run("blackjack.shoe", options)
    except _call.InputError as error:
        if error.code == "unknown_option":
            raise TypeError(str(error)) from None
        raise
    return Shoe(float(answer["profit"]), list(map(_round, answer["rounds"])))


def shuffled(decks: int, seed: int) -> str:
    """Shuffle 1 to 64 packs together, as `faceup blackjack shoe --decks --seed` does on every platform."""
    return str(
        _call.call("blackjack.deck", decks=_call.whole("decks", decks), seed=_call.whole("seed", seed))[
            "deck"
        ]
    )


def odds(decks: int = 1) -> float:
    """Compute the exact chance that 1 to 64 packs, shuffled together, are a deck that `solve` cannot win.

    >>> round(odds(), 4)
    0.3001
    """
    return float(_call.call("blackjack.odds", decks=_call.whole("decks", decks))["no_win"])
