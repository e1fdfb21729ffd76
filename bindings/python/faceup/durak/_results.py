"""What searches return."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from faceup.durak._game import Move, Position, Role, Winner, clean_move


@dataclass
class Rating:
    """A legal move and the winner after it, by the roles before it.

    With `why`, a move that gives up the result has a `refutation`: best play after it.
    """

    move: Move
    winner: Winner
    refutation: list[Move] | None = None


@dataclass
class Analysis:
    """The answer for a position. `best`, `moves` and `line` are None unless they were asked for.

    `best` is a legal move, also when the game is lost or unknown, and None when it is over. Playing it move
    after move finishes a won game. `moves` rates every legal move, and `line` is best play by both sides.
    `complete` is False if a limit left a winner unknown, `best` a guess or `line` cut short; all else is
    proved.
    """

    winner: Winner
    to_move: Role
    complete: bool
    nodes: int
    seconds: float
    best: Move | None = None
    moves: list[Rating] | None = None
    line: list[Move] | None = None


@dataclass
class Mistake:
    """A move that changed the winner from `before` to `after`. `number` counts moves from 1.

    `move` is as it was played, so it may throw or cover several cards. `better` lists the legal moves that
    kept the result. With `why`, `refutation` is best play after the move, and `line` from before it.
    """

    number: int
    move: str
    player: Role
    before: Winner
    after: Winner
    better: list[Move]
    refutation: list[Move] | None = None
    line: list[Move] | None = None
    name: str | None = None


@dataclass(frozen=True)
class Reason:
    """Why a move is worse than another, with a `code` that never changes.

    One that compares them has a number for the `played` move and for the `better` one, and its `worth`: the
    part of a win that it accounts for. One that gives an example has a `layout`, and the `line` played in it.
    """

    code: str
    text: str
    played: float | None = None
    better: float | None = None
    worth: float | None = None
    layout: str | None = None
    line: tuple[str, ...] | None = None


def reasons_in(fields: Mapping[str, Any]) -> tuple[Reason, ...]:
    """Return those of an answer that may have some."""
    return tuple(
        Reason(**{name: tuple(value) if name == "line" else value for name, value in each.items()})
        for each in fields.get("reasons", ())
    )


def judged(kind: type[_Judged], fields: Mapping[str, Any]) -> _Judged:
    """Make a `Decision` or a `Verdict` of an answer."""
    values = {name: fields[name] for name in kind.__dataclass_fields__ if name in fields}
    values.update(
        move=clean_move(fields["move"]), best=clean_move(fields["best"]), reasons=reasons_in(fields)
    )
    return kind(**values)


@dataclass
class Verdict:
    """One choice, judged as a `Decision` is.

    Of `grade`, it says whether the move is `right`. Otherwise it has the `number` of the move,
    and the `input_line` on which its game begins.
    """

    view: str
    move: Move
    score: float
    best: Move
    best_score: float
    exact: bool
    noise: float
    grade: str | None
    kind: str | None
    reasons: tuple[Reason, ...]
    right: bool = False
    number: int | None = None
    input_line: int | None = None


@dataclass
class Decision:
    """A choice in a whole game, judged by what its player knew. Scores are his expected result, from 0 to 1.

    `grade` is "inaccuracy", "mistake", "blunder", or None for a loss that is small or within the `noise`.
    With a grade come the `kind` of slip and its `reasons`, whose text is `reason`. `view` is what he knew.
    """

    number: int
    player: Role
    move: Move
    score: float
    best: Move
    best_score: float
    exact: bool
    noise: float
    grade: str | None
    reason: str | None
    name: str | None = None
    kind: str | None = None
    reasons: tuple[Reason, ...] = ()
    view: str | None = None


_Judged = TypeVar("_Judged", Decision, Verdict)


@dataclass
class Review:
    """The winner at a record's start and after each move, and the moves that changed it.

    `complete` is False if a limit may have hidden a mistake or a better move. Where cards are hidden from the
    players, `decisions` judges their choices, `chances` follows the first attacker's expected result, and
    `lost` and `luck` have each player's totals; otherwise these are None. `open_cards` tells a problem with
    open cards from a whole game. A finished one has `scores`, by the hands of its first line.

    With three players or more, each goes by his name in place of a role, also as the winner among the last
    two, and the chances are those of `chances_of`. A decision or mistake has a `name` where the hands have.

    `left_out` has the numbers of the moves of which a record from memory has forgotten too much. With
    `so_far`, `error` tells where the record breaks off, and the likely slip.
    """

    winners: list[Winner]
    mistakes: list[Mistake]
    complete: bool
    decisions: list[Decision] | None = None
    chances: list[float] | None = None
    lost: dict[Role, float] | None = None
    luck: dict[Role, float] | None = None
    open_cards: bool | None = None
    scores: list[float] | None = None
    chances_of: str | None = None
    left_out: list[int] | None = None
    error: str | None = None


@dataclass
class Puzzle:
    """A deal with at least three legal leads, of which only `solution` wins."""

    position: Position
    solution: Move
