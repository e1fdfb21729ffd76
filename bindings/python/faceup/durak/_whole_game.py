"""A whole game, and what one player knows of it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass

from faceup import _call, _native
from faceup.durak._game import (
    Card,
    HouseRule,
    Move,
    Position,
    Role,
    Rules,
    clean_move,
    game_options,
    rule_options,
    wrap_position,
)
from faceup.durak._numbers import CARDS, bounded, move_text

_CARDS: dict[str, Card] = {card: card for card in CARDS}
_SEEDS = 2**64


@dataclass(frozen=True)
class Other:
    """Another player at a table: the `size` of his hand, and the cards that are surely in it.

    A hint adds `chances`, an estimate for each card that he may or may not hold.
    """

    name: str
    size: int
    known: tuple[Card, ...]
    chances: dict[Card, float] | None = None


def chances_in(cards: list[_call.Answer]) -> dict[Card, float]:
    return {_CARDS[each["card"]]: each["chance"] for each in cards}


def other_in(fields: _call.Answer) -> Other:
    chances = chances_in(fields["chances"]) if "chances" in fields else None
    return Other(fields["name"], fields["size"], tuple(map(_CARDS.__getitem__, fields["known"])), chances)


class View:
    """What one player knows. It holds no hidden card, and never changes.

    It comes from a `Game`, or from a text in which `?` is an unknown card and `11?` is eleven of them.
    Unless given, the rules are those of a comment such as "# --rules transfer", or else classic.

    >>> view = View("H: 5? KD / 7S AD 9C TC QH AH / 8S / stock 3? 9H")
    >>> view.role, view.opponent_size, view.opponent_known, view.legal_moves()
    ('defender', 6, ('KD',), ['cover 8S-QH', 'cover 8S-AH', 'take'])
    """

    __slots__ = ("_native", "_parts")
    _parts: _call.Answer | None

    def __init__(
        self,
        text: str,
        rules: str | Rules | None = None,
        **house: HouseRule,
    ) -> None:
        self._native, self._parts = _native.read_view(text, game_options(rules, house)), None

    @staticmethod
    def after(
        record: str | bytes | Iterable[str],
        rules: str | Rules | None = None,
        **house: HouseRule,
    ) -> View:
        """Return the view of the player to move at the end of a record: one text, or its lines."""
        if not isinstance(record, (str, bytes)):
            record = "\n".join(
                str(line).rstrip("\r\n") for line in _call.ordered("record", record, "a text or its lines")
            )
        return wrap_view(_native.view_after(record, game_options(rules, house)))

    @property
    def _fields(self) -> _call.Answer:
        if self._parts is None:
            self._parts = json.loads(self._native.call("durak.view", {}))
        return self._parts

    def _cards(self, name: str) -> tuple[Card, ...]:
        return tuple(map(_CARDS.__getitem__, self._fields[name]))

    @property
    def rules(self) -> Rules:
        """The rules of a position, without those of a whole game."""
        transfers = self._fields["rules"] == "transfer"
        return Rules(self._fields["limit"], self._fields["both_out"], transfers, self._fields["hand"])

    @property
    def pack(self) -> int:
        """24, 36 or 52."""
        return int(self._fields["pack"])

    @property
    def trump(self) -> str | None:
        """One of "S", "C", "D" and "H", or None."""
        trump: str | None = self._fields["trump"]
        return trump

    @property
    def role(self) -> Role:
        """Whether he is the "defender" of this round, or an "attacker"."""
        role: Role = self._fields["role"]
        return role

    @property
    def hand(self) -> tuple[Card, ...]:
        """His cards, from the lowest rank."""
        return self._cards("cards")

    @property
    def exposed(self) -> tuple[Card, ...]:
        """The part of his hand that the others saw him get."""
        return self._cards("exposed")

    @property
    def opponent_size(self) -> int:
        """How many cards the other player holds. With three or more it raises ValueError."""
        return self._native.opponent_size()

    @property
    def opponent_known(self) -> tuple[Card, ...]:
        """The cards that are surely in the other hand. With three or more it raises ValueError."""
        return tuple(map(_CARDS.__getitem__, self._native.opponent_known()))

    @property
    def others(self) -> list[Other]:
        """The other players who are still in, clockwise. Two players go by their roles."""
        if "others" in self._fields:
            return list(map(other_in, self._fields["others"]))
        return [
            Other(
                self.attacker if self.role == "defender" else self.defender,
                self.opponent_size,
                self.opponent_known,
            )
        ]

    @property
    def attacker(self) -> str:
        """The name of this round's attacker."""
        return str(self._fields.get("attacking", "attacker"))

    @property
    def defender(self) -> str:
        """The name of this round's defender."""
        return str(self._fields.get("defending", "defender"))

    @property
    def table(self) -> tuple[tuple[Card, Card | None], ...]:
        """Each attacking card with its cover, or with None while it is open."""
        return tuple((_CARDS[card], _CARDS.get(cover)) for card, cover in self._fields["table"])

    @property
    def taking(self) -> bool:
        """Whether the defender has given up this round."""
        return bool(self._fields["taking"])

    @property
    def stock_size(self) -> int:
        """How many cards are left to draw."""
        return int(self._fields["stock"])

    @property
    def face_up(self) -> Card | None:
        """The stock's last card, until it is drawn, unless he has forgotten it."""
        return _CARDS.get(self._fields["face_up"])

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discards that he remembers."""
        return self._cards("discards")

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that he cannot place."""
        return self._cards("unseen")

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move so far, after its seat; none in a view that was read from one line."""
        return [(seat, clean_move(move)) for seat, move in self._native.history()]

    @property
    def seat(self) -> int:
        """His own in `history`. A record's hands count from the first, unless they are "seat0" and so on."""
        return self._native.seat()

    def legal_moves(self) -> list[Move]:
        """List every lead and transfer, and every single throw and cover; nothing unless he is to move."""
        return list(map(clean_move, self._native.legal_moves()))

    def legal_mask(self) -> bytes:
        """Return a byte for each move number: 1 if that move is legal, and otherwise 0.

        >>> mask = View("H: 6S / 6?").legal_mask()
        >>> len(mask), sum(mask), numbered_move(mask.index(1))
        (3148, 1, 'lead 6S')
        """
        return self._native.legal_mask()

    def sample(self, seed: int = 1, *, even: bool = False) -> Position:
        """Make up a position that fits, under the rules of this round.

        The hidden cards lie as the play so far suggests, or with `even` in any way with the same chance.
        While three or more play it raises ValueError.
        """
        return wrap_position(self._native.sample(bounded("seed", seed, _SEEDS), _call.flag("even", even)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash((self.hand, self.table, self.discards))

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"<View {self}>"

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    def __getstate__(self) -> str:
        return self._native.save()

    def __setstate__(self, saved: str) -> None:
        self._native, self._parts = _native.restored_view(saved), None


def wrap_view(native: _native.View) -> View:
    view = View.__new__(View)
    view._native, view._parts = native, None
    return view


class Game:
    """A game among seats from 0, as its referee holds it. A seed gives the same deal on every platform.

    `house` rules are the command line's, with _ for -: `players=4`, `pack=24`.

    >>> game = Game(seed=1, rules="classic")
    >>> while game.score is None:
    ...     game.play(cheapest(game.view()))
    >>> game.score in (0, 0.5, 1), game.legal_moves()
    (True, [])
    """

    __slots__ = ("_native",)

    def __init__(
        self,
        seed: int = 1,
        rules: str | Rules = "classic",
        **house: HouseRule,
    ) -> None:
        self._native = _native.new_game(bounded("seed", seed, _SEEDS), game_options(rules, house))

    @staticmethod
    def shuffled(rules: str | Rules = "classic", **house: HouseRule) -> Game:
        """Deal a game that nobody can foresee, as an app that hosts people needs."""
        return wrap_game(_native.shuffled_game(game_options(rules, house)))

    @staticmethod
    def restore(saved: str | bytes) -> Game:
        """Go on from what `save` gave, or from any other record that shows every card."""
        return wrap_game(_native.restored_game(saved))

    @staticmethod
    def from_position(
        position: str | Position,
        rules: str | Rules | None = None,
        **house: HouseRule,
    ) -> Game:
        """Go on from a position, such as a view's `sample`. Seat 0 is its attacker."""
        start = _native.position(position, rule_options(rules))
        return wrap_game(_native.game_from(start, game_options(None, house)))

    @property
    def first(self) -> int:
        """The seat that attacked first."""
        return self._native.first()

    @property
    def to_move(self) -> int:
        """The seat to move."""
        return self._native.to_move()

    @property
    def score(self) -> float | None:
        """That of seat 0, or None while the game goes on."""
        scores = self._native.scores()
        return scores[0] if scores else None

    @property
    def scores(self) -> list[float] | None:
        """For each seat, 1 less its share of being the fool; None while the game goes on.

        After 2,000 moves all who are left share that.
        """
        return self._native.scores() or None

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._native.players()

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move so far, after its seat."""
        return [(seat, clean_move(move)) for seat, move in self._native.history()]

    def view(self, seat: int | None = None) -> View:
        """Return what a seat knows now; unless given, the seat to move."""
        return wrap_view(
            self._native.view(self.to_move if seat is None else bounded("seat", seat, self.players))
        )

    def legal_moves(self) -> list[Move]:
        """List the moves of the seat to move; nothing once the game is over."""
        return list(map(clean_move, self._native.legal_moves()))

    def state(self, seat: int) -> _call.Answer:
        """Return what a seat knows as JSON's values, which are safe to send to its player.

        >>> state = Game(seed=1).state(0)
        >>> state["to_move"], state["trump_card"], [each["cards"] for each in state["seats"]]
        (0, 'JC', [6, 6])
        """
        state: _call.Answer = json.loads(self._native.state(bounded("seat", seat, self.players)))
        return state

    def play(self, move: str | int, *, seat: int | None = None) -> None:
        """Make a move, given by its text or number. An illegal one raises ValueError, and changes nothing.

        A host names the `seat` that has sent it. Then it is refused out of turn, and any error is safe to
        send back to that player.
        """
        mover = self._native.to_move() if seat is None else bounded("seat", seat, self.players)
        self._native.play(move_text(move), mover)

    def copy(self) -> Game:
        """Return a game of its own that stands as this one does."""
        return wrap_game(self._native.copy())

    def position(self) -> Position:
        """Return where every card lies, which is not for a player. Only two may be left."""
        return wrap_position(self._native.position())

    def record(self) -> str:
        """Return the game so far with every card, as `review` reads it."""
        return self._native.record()

    def save(self) -> str:
        """Return a text for `restore`: a record with every card, which also keeps the seats' numbers."""
        return self._native.save()

    def __repr__(self) -> str:
        state = f"seat {self.to_move} to move" if self.score is None else f"score {self.score}"
        return f"<Game after {len(self.history)} moves, {state}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> str:
        return self.save()

    def __setstate__(self, saved: str) -> None:
        self._native = _native.restored_game(saved)


def wrap_game(native: _native.Game) -> Game:
    game = Game.__new__(Game)
    game._native = native
    return game
