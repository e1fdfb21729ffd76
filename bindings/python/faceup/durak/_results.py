"""What searches return."""

from __future__ import annotations

from dataclasses import dataclass

from faceup.durak._game import Move, Position, Role, Winner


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


@dataclass
class Decision:
    """A choice in a whole game, judged by what its player knew. Scores are his expected result, from 0 to 1.

    `grade` is "inaccuracy", "mistake", "blunder", or None for a loss that is small or within the `noise`.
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


@dataclass
class Review:
    """The winner at a record's start and after each move, and the moves that changed it.

    `complete` is False if a limit may have hidden a mistake or a better move. Where cards are hidden from the
    players, `decisions` judges their choices, `chances` follows the first attacker's expected result, and
    `lost` and `luck` have each player's totals; otherwise these are None. `open_cards` tells a problem with
    open cards from a whole game. A finished one has `scores`, by the hands of its first line.

    With three players or more, each goes by his name in place of a role, also as the winner among the last
    two, and the chances are those of `chances_of`. A decision or mistake has a `name` where the hands have.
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


@dataclass
class Puzzle:
    """A deal with at least three legal leads, of which only `solution` wins."""

    position: Position
    solution: Move
