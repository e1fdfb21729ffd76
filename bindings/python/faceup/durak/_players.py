"""faceup's players, their advice, and matches."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Union

from faceup import _call, _native
from faceup.durak._game import Card, HouseRule, Move, Role, Rules, clean_move, game_options
from faceup.durak._numbers import move_text
from faceup.durak._results import Reason, Verdict, judged, reasons_in
from faceup.durak._whole_game import Other, View, chances_in, other_in, wrap_view

Player = Union[int, str, Callable[[View], Union[str, int]]]


@dataclass(frozen=True)
class ScoredMove:
    """A move with its player's expected result against an equal, from 0 to 1. An `exact` one is proved."""

    move: Move
    score: float
    exact: bool


@dataclass(frozen=True)
class ExplainedMove(ScoredMove):
    """A move of a hint with `why`. It has `reasons` if it is clearly worse than the best."""

    reasons: tuple[Reason, ...]


def _scored(fields: _call.Answer) -> ScoredMove:
    scored = clean_move(fields["move"]), fields["score"], fields["exact"]
    return ExplainedMove(*scored, reasons_in(fields)) if "reasons" in fields else ScoredMove(*scored)


@dataclass(frozen=True)
class Hint:
    """The `best` move with its `score`, and all legal `moves`, best first.

    `exact` says that only one layout of the cards fits, and it is solved. `opponent_chances` has an estimate
    for each card that may or may not be in the other hand. `complete` is False if a limit ended the thinking.
    """

    to_move: Role
    best: Move
    score: float
    exact: bool
    moves: list[ScoredMove]
    opponent_chances: dict[Card, float]
    complete: bool


@dataclass(frozen=True)
class TableHint:
    """A `Hint` with three players or more: `to_move` is a name, and `others` have the chances."""

    to_move: str
    best: Move
    score: float
    exact: bool
    moves: list[ScoredMove]
    others: list[Other]
    complete: bool

    @property
    def opponent_chances(self) -> dict[Card, float]:
        """Raise ValueError, since there is no one opponent."""
        raise ValueError("opponent_chances is for two players: see others")


@dataclass(frozen=True)
class GameResult:
    """One game of a match: the `seed` of its deal, the first player's `seat`, and the `scores` by seat.

    `review` and `Game.restore` read its `record`.
    """

    seed: int
    seat: int
    scores: list[float]
    record: str

    @property
    def score(self) -> float:
        """That of the match's first player."""
        return self.scores[self.seat]


@dataclass(frozen=True)
class MatchResult:
    """How the first player did. The true score is within `margin` of `score` in 95 matches of 100.

    `choices` counts each player's moves that were not forced, and `seconds` is the time that they took.
    `each_game` is empty unless it was asked for.
    """

    games: int
    wins: int
    draws: int
    losses: int
    score: float
    margin: float
    choices: tuple[int, int]
    seconds: tuple[float, float]
    each_game: tuple[GameResult, ...] = ()

    @property
    def fool(self) -> float:
        """His mean share of being the fool."""
        return 1 - self.score


def _native_view(view: View | str) -> _native.View:
    if not isinstance(view, (View, str, bytes)):
        raise _call.wrong_type("view", view, "a View or a str")
    return (view if isinstance(view, View) else View(view))._native


def _ask(operation: str, view: View | str, **options: object) -> _call.Answer:
    answer: _call.Answer = json.loads(_native_view(view).call(operation, _call.spelled(options)))
    return answer


def hint(
    view: View | str,
    level: int = 5,
    *,
    seed: int = 1,
    why: bool = False,
    lang: str | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    threads: int = 1,
) -> Hint | TableHint:
    """Score every move of a view whose player is to move. A lower `level` thinks less.

    Unless a limit ends the thinking early, the same view, level and seed give the same answer, on any
    number of `threads`. With `why` each move is an `ExplainedMove`, with reasons in `lang`.

    >>> advice = hint("H: 6C 7S / 6S 6H")
    >>> advice.best, advice.score, advice.exact
    ('lead 7S', 1.0, True)
    """
    answer = _ask(
        "durak.hint",
        view,
        level=level,
        seed=seed,
        why=_call.flag("why", why),
        lang=lang,
        time_limit=time_limit,
        node_limit=node_limit,
        threads=threads,
    )
    moves = list(map(_scored, answer["moves"]))
    scored = answer["to_move"], clean_move(answer["best"]), answer["score"], answer["exact"], moves
    if "others" in answer:
        return TableHint(*scored, list(map(other_in, answer["others"])), answer["complete"])
    return Hint(*scored, chances_in(answer["opponent_chances"]), answer["complete"])


def grade(
    view: View | str, move: str | int, level: int = 5, *, seed: int = 1, lang: str | None = None
) -> Verdict:
    """Judge one move as a review would, for a tutor or a drill. Unless it is `right`, it has reasons.

    >>> verdict = grade("H: 6C 7S / 6S 6H", "6C")
    >>> verdict.right, verdict.grade, verdict.best
    (False, 'blunder', 'lead 7S')
    """
    return judged(Verdict, _ask("durak.grade", view, move=move_text(move), level=level, seed=seed, lang=lang))


def choose(
    view: View | str,
    level: int = 4,
    *,
    seed: int = 1,
    time_limit: float | None = None,
    node_limit: int | None = None,
) -> Move:
    """Return the move that a level plays: 1 to 3 make a person's slips, 4 is quick, and 5 the strongest."""
    answer = _ask("durak.choose", view, level=level, seed=seed, time_limit=time_limit, node_limit=node_limit)
    return clean_move(answer["move"])


def cheapest(view: View | str) -> Move:
    """Play the lowest card, trumps last, and throw in no trump while the stock lasts."""
    return clean_move(_native_view(view).cheapest())


def _side(player: Player) -> object:
    if callable(player):
        return lambda native: move_text(player(wrap_view(native)))
    if isinstance(player, str):
        return player
    if not hasattr(player, "__index__"):
        raise _call.wrong_type("player", player, 'a level, "cheapest" or a function')
    return _call.whole("player", player)


def match(
    a: Player,
    b: Player,
    deals: int = 100,
    *,
    seed: int = 1,
    rules: str | Rules = "classic",
    each_game: bool = False,
    threads: int | None = None,
    memory: int = 1024,
    **house: HouseRule,
) -> MatchResult:
    """Play the deals that `seed` gives, with `a` in every seat and `b` in the others; the result is for `a`.

    A player is a level, "cheapest", or a function that is given a View and returns a move or its number.
    With a function the match runs on the calling thread, and otherwise on `threads`, every core unless set.
    What a function raises ends the match and reaches the caller, as does a ValueError for an illegal move.
    A function plays several seats of each deal, so it must remember no cards from one call to the next.
    With `each_game` the result keeps every game's own, with its record.

    >>> match(lambda view: cheapest(view), "cheapest", deals=3).score
    0.5
    """
    options = _call.spelled({"deals": deals, "seed": seed, "threads": threads, "memory": memory})
    options.update(_call.spelled({"each_game": _call.flag("each_game", each_game)}))
    row = _native.play_match(_side(a), _side(b), {**options, **game_options(rules, house)})
    return MatchResult(*row[:-1], tuple(GameResult(*game) for game in row[-1]))
