"""Rules, cards, moves and positions."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, SupportsIndex, Union

from faceup import _call, _native

Role = Literal["attacker", "defender"]
Winner = Literal["attacker", "defender", "draw", "unknown"]

HouseRule = Union[int, str, bool, None]

_RANKS, _SUITS = "23456789TJQKA", "SCDH"


@dataclass(frozen=True)
class Rules:
    """The classic rules, unless changed. Wherever rules are asked for, the name of a set will do as well.

    `limit` is the most attacking cards in a round, or None. `both_out` says who wins when a round leaves both
    players without cards. `hand` is the size to which hands are filled while there is a stock.

    >>> Rules.named("transfer") == Rules(transfers=True)
    True
    """

    limit: int | None = 6
    both_out: Literal["draw", "attacker"] = "draw"
    transfers: bool = False
    hand: int = 6

    def __post_init__(self) -> None:
        # This refuses what is wrong, and makes the same rules equal however they were spelled.
        for name, value in zip(("limit", "both_out", "transfers", "hand"), _native.rules(rule_options(self))):
            object.__setattr__(self, name, value)

    @classmethod
    def named(cls, name: str) -> Rules:
        """Return the rule set "classic", "transfer" or "contest"."""
        return cls(*_native.rules(rule_options(name)))


def rule_options(rules: str | Rules | None) -> _call.Options:
    """Spell rules as options. None leaves them to the text."""
    if rules is None:
        return {}
    if isinstance(rules, (str, bytes)):
        return {"rules": rules}
    if not isinstance(rules, Rules):
        raise _call.wrong_type("rules", rules, "a name or a Rules")
    if not (rules.limit is None or isinstance(rules.limit, (int, SupportsIndex))):
        raise _call.wrong_type("limit", rules.limit, "an int or None")
    return {
        "rules": "transfer" if _call.flag("transfers", rules.transfers) else "classic",
        "limit": "none" if rules.limit is None else _call.whole("limit", rules.limit),
        "both_out": _call.text("both_out", rules.both_out),
        "hand": _call.whole("hand", rules.hand),
    }


@lru_cache(maxsize=1)
def _house_rules() -> set[str]:
    dealing = next(each for each in _call.call("describe")["operations"] if each["name"] == "durak.game")
    return {option["name"] for option in dealing["options"]} - {"seed"}


def game_options(rules: str | Rules | None, house: dict[str, HouseRule]) -> _call.Options:
    """Spell rules, and the changes to them that a function got as keywords."""
    for name in house:
        if name not in _house_rules():
            raise TypeError(f"unexpected keyword argument {name!r}")
    return {**rule_options(rules), **_call.spelled(dict(house))}


_rules_of_row = lru_cache(maxsize=256)(Rules)


@lru_cache(maxsize=4096)
def _clean(kind: str, text: str | bytes) -> str:
    return str(_call.run("durak.read", {kind: text})[kind])


class _InCardOrder(str):
    """A string that is ordered by its cards. With a text that has none, it is ordered as text."""

    __slots__ = ()

    def _pair(self, other: str) -> tuple[Any, Any]:
        if not isinstance(other, str):
            return str(self), other
        try:
            return _order(self), _order(other if isinstance(other, type(self)) else type(self)(other))
        except _call.InputError:
            return str(self), str(other)

    def __lt__(self, other: str) -> bool:
        return bool(operator.lt(*self._pair(other)))

    def __le__(self, other: str) -> bool:
        return bool(operator.le(*self._pair(other)))

    def __gt__(self, other: str) -> bool:
        return bool(operator.gt(*self._pair(other)))

    def __ge__(self, other: str) -> bool:
        return bool(operator.ge(*self._pair(other)))


# A verb is in lower case and stays as it is. Ranks and suits become characters that sort as they do.
_ORDER = str.maketrans("TJQKA" + _SUITS, ":;<=>" + "0123")


def _order(clean: str) -> str:
    return clean.translate(_ORDER)


class Card(_InCardOrder):
    """A card. It is a string in the clean spelling, with its parts as attributes.

    >>> card = Card("10♥")
    >>> card, card.rank, card.suit
    ('TH', 10, 'H')

    Cards are ordered as in a hand: by rank, and then spades, clubs, diamonds, hearts.

    >>> sorted([Card("TH"), Card("AS"), Card("6C"), Card("6S")]), Card("KS") < "AS"
    (['6S', '6C', 'TH', 'AS'], True)
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Card:
        return super().__new__(cls, _clean("card", _call.text("card", text)))

    @property
    def rank(self) -> int:
        """2 to 10, then 11 for the jack to 14 for the ace."""
        return _RANKS.index(self[0]) + 2

    @property
    def suit(self) -> str:
        """One of "S", "C", "D" and "H"."""
        return self[1]

    def sort_key(self) -> tuple[int, int]:
        """Return a key that orders cards as in a hand: by rank, and then spades, clubs, diamonds, hearts."""
        return self.rank, _SUITS.index(self.suit)


class Move(_InCardOrder):
    """A move. It is a string in the clean spelling, with its parts as attributes.

    >>> move = Move("cover 6♠-8♠")
    >>> move, move.verb, move.cards, move.target
    ('cover 6S-8S', 'cover', ('8S',), '6S')

    Moves of one verb are ordered as their cards are.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Move:
        return super().__new__(cls, _clean("move", _call.text("move", text)))

    @property
    def verb(self) -> str:
        """One of "lead", "throw", "cover", "transfer", "take" and "done"."""
        return self.partition(" ")[0]

    @property
    def cards(self) -> tuple[Card, ...]:
        """What leaves the mover's hand."""
        return tuple(_CARDS[word[-2:]] for word in self.split()[1:])

    @property
    def target(self) -> Card | None:
        """For a cover, the open card that it covers."""
        return _CARDS[self[-5:-3]] if self.verb == "cover" else None


_CARDS = {rank + suit: str.__new__(Card, rank + suit) for rank in _RANKS for suit in _SUITS}


def clean_move(text: str) -> Move:
    """Wrap a text that the library wrote, without reading it again."""
    return str.__new__(Move, text)


def _checked(card: str) -> str:
    """Keep the spelling, so that the reader sees a Latin T beside a Russian ace."""
    Card(card)
    return card


def _cards_text(cards: str | Iterable[str]) -> str:
    return cards if isinstance(cards, str) else "\n".join(map(_checked, cards))


def _attack_text(attack: str | tuple[str, str | None]) -> str:
    card, cover = (attack, None) if isinstance(attack, str) else attack
    return _checked(card) if cover is None else f"{_checked(card)}-{_checked(cover)}"


class Position:
    """A position, with the rules that it is played by. It is immutable, and can be hashed and pickled.

    Unless given, or noted in a comment as by `full_text`, the rules are classic for a position and contest
    for a contest deal. A Position in place of the text gives the same cards under other rules. Only `play`
    leads to a finished game.

    >>> position = Position("H: 6C 7S / 6S 6H").play("lead 7S")
    >>> print(position)
    H: 6C / 6S 6H / 7S
    >>> position.to_move, position.legal_moves()
    ('defender', ['cover 7S-6H', 'take'])
    """

    __slots__ = ("_native",)

    def __init__(self, text: str | Position, rules: str | Rules | None = None) -> None:
        self._native = _native.position(text, rule_options(rules))

    @classmethod
    def from_cards(
        cls,
        trump: str | None,
        attacker: str | Iterable[str],
        defender: str | Iterable[str],
        table: Iterable[str | tuple[str, str | None]] = (),
        *,
        taking: bool = False,
        stock: str | Iterable[str] = (),
        rules: str | Rules = "classic",
    ) -> Position:
        """Build a position. Each item of `table` is an open card, or a card and its cover.

        `stock` starts with its top card, and ends with the face-up trump.

        >>> print(Position.from_cards("H", ["AD"], ["9H", "KD"], [("6S", "8S"), "8C"], taking=True))
        H: AD / 9H KD / 6S-8S 8C / taking
        """
        if isinstance(table, str):
            raise TypeError("table: expected a list of cards and pairs of cards, not str")
        parts = _cards_text(attacker), _cards_text(defender), "\n".join(map(_attack_text, table))
        pile = _cards_text(_call.ordered("stock", stock, "a str or a list of cards"))
        return cls(
            _text("none" if trump is None else trump, *parts, _call.flag("taking", taking), pile), rules
        )

    @property
    def rules(self) -> Rules:
        """The rules that the position is played and solved by."""
        return _rules_of_row(*self._native.rules())

    @property
    def trump(self) -> str | None:
        """One of "S", "C", "D" and "H", or None."""
        trump = self._native.trump()
        return None if trump == "none" else trump

    @property
    def attacker(self) -> tuple[Card, ...]:
        """The attacker's hand, from the lowest rank."""
        return tuple(map(_CARDS.__getitem__, self._native.attacker()))

    @property
    def defender(self) -> tuple[Card, ...]:
        """The defender's hand, from the lowest rank."""
        return tuple(map(_CARDS.__getitem__, self._native.defender()))

    @property
    def table(self) -> tuple[tuple[Card, Card | None], ...]:
        """Each attacking card with its cover, or with None while it is open."""
        return tuple((_CARDS[card], _CARDS[cover] if cover else None) for card, cover in self._native.table())

    @property
    def stock(self) -> tuple[Card, ...]:
        """The stock, from its top card to the face-up trump."""
        return tuple(map(_CARDS.__getitem__, self._native.stock()))

    @property
    def taking(self) -> bool:
        """Whether the defender has given up this round."""
        return self._native.taking()

    @property
    def to_move(self) -> Role:
        """Either "attacker" or "defender"."""
        return self._native.to_move()

    @property
    def outcome(self) -> Winner | None:
        """The winner if the game is over, by the roles of this position; otherwise None."""
        return self._native.outcome()

    def legal_moves(self) -> list[Move]:
        """List every lead and transfer, and every single throw and cover; nothing once the game is over."""
        return list(map(clean_move, self._native.legal_moves()))

    def play(self, move: str) -> Position:
        """Return the position after a legal move. Any other raises ValueError, with the reason."""
        return wrap_position(self._native.play(move))

    def swaps_roles(self, move: str) -> bool:
        """Say whether the attacker is the defender after a legal move, as after a transfer or a discard."""
        return self._native.swaps_roles(move)

    def full_text(self) -> str:
        """Return the text with its rules, which `str` leaves out if they are classic.

        >>> position = Position("H: 6C 7S / 6S 6H", "transfer")
        >>> position.full_text()
        'H: 6C 7S / 6S 6H  # --rules transfer'
        >>> Position(position.full_text()) == position
        True
        """
        return self._native.full_text()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._native.equals(other._native)

    def __hash__(self) -> int:
        return self._native.hash()

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        cards, rules = str(self).partition("  #")[0], self.rules
        return f"Position({cards!r})" if rules == Rules() else f"Position({cards!r}, {rules!r})"

    # Users keep pickles, so each form must be read for good. Version 1 has the trump, both hands, the table,
    # taking, and three rules. Version 2 adds the size of a hand and the stock.
    def __getstate__(self) -> tuple[Any, ...]:
        hands = " ".join(self.attacker), " ".join(self.defender)
        table = " ".join(map(_attack_text, self._native.table()))
        return (
            self._native.trump(),
            *hands,
            table,
            self.taking,
            *self._native.rules(),
            " ".join(self.stock),
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        trump, attacker, defender, table, taking = state[:5]
        rules, stock = rule_options(_rules_of_row(*state[5:9])), "".join(state[9:10])
        if table or (attacker and defender):
            text = _text(trump, attacker, defender, table.replace(" ", "\n"), taking, stock)
            self._native = _native.position(text, rules)
        else:
            hands = ([Card(card).sort_key() for card in hand.split()] for hand in (attacker, defender))
            self._native = _native.finished([*_SUITS, "none"].index(trump), next(hands), next(hands), rules)


def _text(trump: str, attacker: str, defender: str, table: str, taking: bool, stock: str) -> str:
    parts: _call.Options = {
        "trump": trump,
        "attacker": attacker,
        "defender": defender,
        "table": table,
        "stock": stock,
    }
    return str(_call.run("durak.compose", {**parts, "taking": "true" if taking else "false"})["position"])


def position_in(answer: _call.Answer) -> Position:
    """Return the position of an operation's answer, under the rules that it names."""
    rules = {name: answer[name] for name in ("rules", "limit", "both_out", "hand") if name in answer}
    return wrap_position(_native.position(answer["position"], _call.spelled(rules)))


def wrap_position(native: _native.Position) -> Position:
    position = Position.__new__(Position)
    position._native = native
    return position
