"""Fixed numbers for cards and moves."""

from __future__ import annotations

import contextlib
from functools import lru_cache

from faceup import _call, _native
from faceup.durak._game import Card, Move, clean_move

MOVE_NUMBERS: int = _native.move_numbers
CARDS: tuple[Card, ...] = tuple(str.__new__(Card, rank + suit) for rank in "23456789TJQKA" for suit in "SCDH")

_CARD_NUMBERS = {card: number for number, card in enumerate(CARDS)}


def bounded(name: str, value: object, count: int, least: int = 0) -> int:
    number = int(_call.whole(name, value))
    if not least <= number < count:
        raise _call.InputError(
            f'{name} "{number}": expected a whole number from {least} to {count - 1}', "bad_option"
        )
    return number


def card_number(card: str) -> int:
    """Return a card's place in `CARDS`, from 0 to 51, whatever the pack.

    >>> card_number("6♠"), CARDS[16]
    (16, '6S')
    """
    return _CARD_NUMBERS[Card(card)]


def numbered_move(number: int) -> Move:
    """Return the move that has this number. Some below `MOVE_NUMBERS` are unused, and raise ValueError.

    >>> numbered_move(0), numbered_move(114)
    ('done', 'lead 6S')
    """
    return clean_move(_native.numbered_move(bounded("number", number, MOVE_NUMBERS)))


@lru_cache(maxsize=1)
def _move_numbers() -> dict[Move, int]:
    numbers = {}
    for number in range(MOVE_NUMBERS):
        with contextlib.suppress(ValueError):
            numbers[numbered_move(number)] = number
    return numbers


def move_number(move: str) -> int:
    """Return a move's number, which is the same under all rules and packs, and in every release.

    >>> move_number("cover 6S-8S")
    1300
    """
    number = _move_numbers().get(Move(move))
    if number is None:
        raise _call.InputError(f'"{move}" has no number: no game lists it among its legal moves', "no_number")
    return number


def move_text(move: str | int) -> str | bytes:
    if isinstance(move, (str, bytes)):
        return move
    if isinstance(move, bool) or not hasattr(move, "__index__"):
        raise _call.wrong_type("move", move, "a str or a move's number")
    return numbered_move(move)
