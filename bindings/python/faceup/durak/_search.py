"""The solver, and the functions that use a new one for each call."""

from __future__ import annotations

import base64
import threading
from collections.abc import Iterable
from typing import NoReturn

from faceup import _call, _native
from faceup.durak._game import (
    HouseRule,
    Move,
    Position,
    Rules,
    clean_move,
    game_options,
    rule_options,
    wrap_position,
)
from faceup.durak._numbers import bounded
from faceup.durak._proofs import Proof, proof_of
from faceup.durak._results import Analysis, Decision, Mistake, Puzzle, Rating, Review, judged


class Solver:
    """The exact search and its table, which stays warm across calls, positions and rules.

    So a bot's next move is mostly known already, and a call that ran into a limit goes on from there when it
    is repeated. `threads` is every core unless set. `memory` is a bound in MiB, taken only as it is needed.
    Neither changes a value. Python threads that share a solver take turns.

    >>> solver = Solver(threads=1)
    >>> solver.solve("H: 6C 7S / 6S 6H", best=True, time_limit=0.5).best
    'lead 7S'
    """

    __slots__ = ("_native", "_turn")

    def __init__(self, *, threads: int | None = None, memory: int = 1024) -> None:
        # These must fit C++'s numbers, which checks the rest.
        threads = None if threads is None else bounded("threads", threads, 4097, least=1)
        self._native = _native.Solver(threads, bounded("memory", memory, 2**64, least=1))
        self._turn = threading.Lock()

    def solve(
        self,
        position: str | Position,
        rules: str | Rules | None = None,
        *,
        best: bool = False,
        moves: bool = False,
        line: bool = False,
        why: bool = False,
        time_limit: float | None = None,
        node_limit: int | None = None,
    ) -> Analysis:
        """Do as `faceup.durak.solve`, with this solver's table and threads."""
        limits = _bounds(time_limit, node_limit)
        asked = _asked(best, moves, line, why)
        with self._turn:
            row = _native.solve(self._native, position, rule_options(rules), asked, limits)
        return _analysis(row)

    def solve_many(
        self,
        positions: Iterable[str | Position],
        rules: str | Rules | None = None,
        *,
        best: bool = False,
        moves: bool = False,
        line: bool = False,
        why: bool = False,
        time_limit: float | None = None,
        node_limit: int | None = None,
    ) -> list[Analysis]:
        """Do as `faceup.durak.solve_many`, with this solver's threads.

        With several threads, each keeps a warm table of its own. Those tables and the one of the other
        methods replace each other in the memory.
        """
        if isinstance(positions, (str, bytes)):
            raise TypeError("positions: expected a list of positions, not one text")
        items: list[object] = list(positions)
        limits = _bounds(time_limit, node_limit)
        with self._turn:
            rows = self._native.solve_many(items, rule_options(rules), _asked(best, moves, line, why), limits)
        return list(map(_analysis, rows))

    def review(
        self,
        record: str | bytes | Iterable[str | Position],
        rules: str | Rules | None = None,
        *,
        why: bool = False,
        level: int | None = None,
        seed: int | None = None,
        so_far: bool = False,
        lang: str | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        **house: HouseRule,
    ) -> Review:
        """Do as `faceup.durak.review`, with this solver's table and threads."""
        if not isinstance(record, (str, bytes)):
            record, own_rules = _record_text(record)
            rules = own_rules if rules is None else rules
        options = {"record": record, **game_options(rules, house), **_limits(time_limit, node_limit)}
        options |= _call.spelled({"why": _call.flag("why", why), "level": level, "seed": seed})
        options |= _call.spelled({"so_far": _call.flag("so_far", so_far), "lang": lang})
        try:
            answer = self._run("durak.review", options)
        except _call.InputError as error:
            if error.line > 0:
                error.args = (f"line {error.line}: {error}",)
            raise
        return _review(answer)

    def reply(
        self,
        position: str | Position,
        rules: str | Rules | None = None,
        *,
        time_limit: float | None = None,
        node_limit: int | None = None,
    ) -> Move:
        """Choose a move against a person, as the board does.

        It finishes a won game. In any other it keeps the result, and leaves the most ways to go wrong. At a
        limit it is the best move so far.

        >>> Solver().reply("H: 6C 7S / 6S 6H")
        'lead 7S'
        """
        options = {**_problem(position, rules), **_limits(time_limit, node_limit)}
        return clean_move(self._run("durak.reply", options)["move"])

    def prove(
        self,
        position: str | Position,
        rules: str | Rules | None = None,
        *,
        time_limit: float | None = None,
        node_limit: int | None = None,
    ) -> Proof | None:
        """Do as `faceup.durak.prove`, with this solver's threads and memory. The warm table is lost."""
        options = {**_problem(position, rules), **_limits(time_limit, node_limit)}
        answer = self._run("durak.prove", options)
        return proof_of(answer, base64.b64decode(answer["proof"])) if answer["complete"] else None

    def call(
        self, operation: str, /, *, watch: _call.Watcher | None = None, **options: object
    ) -> _call.Answer:
        """Do as `faceup.call`, with this solver's table and threads. `watch` must not use this solver."""
        return self._run(operation, _call.spelled(options), watch)

    def _run(
        self, operation: str, options: _call.Options, watch: _call.Watcher | None = None
    ) -> _call.Answer:
        with self._turn:
            return _call.run(operation, options, self._native, watch)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Solver cannot be pickled or copied: make one in each process")


def _asked(best: bool, moves: bool, line: bool, why: bool) -> tuple[bool, bool, bool, bool]:
    return (
        _call.flag("best", best),
        _call.flag("moves", moves),
        _call.flag("line", line),
        _call.flag("why", why),
    )


def _bounds(time_limit: float | None, node_limit: int | None) -> tuple[float | None, int | None]:
    return (
        None if time_limit is None else _call.real("time_limit", time_limit),
        None if node_limit is None else bounded("node_limit", node_limit, 2**64, least=1),
    )


def _limits(time_limit: float | None, node_limit: int | None) -> _call.Options:
    return _call.spelled(dict(zip(("time_limit", "node_limit"), _bounds(time_limit, node_limit))))


def _problem(position: str | Position, rules: str | Rules | None) -> _call.Options:
    return {"position": Position(position, rules).full_text()}


def _moves(texts: list[str] | None) -> list[Move] | None:
    return None if texts is None else list(map(clean_move, texts))


def _review(answer: _call.Answer) -> Review:
    found = Review(
        answer["winners"],
        list(map(_mistake, answer["mistakes"])),
        answer["complete"],
        open_cards=answer["open_cards"],
        scores=answer.get("scores"),
        chances_of=answer.get("chances_of"),
    )
    if "decisions" in answer:
        found.decisions = [judged(Decision, each) for each in answer["decisions"]]
        found.left_out = [each["number"] for each in answer["left_out"]]
        found.chances = [chance["score"] for chance in answer["chances"]]
        found.lost = {player: totals["lost"] for player, totals in answer["players"].items()}
        found.luck = {player: totals["luck"] for player, totals in answer["players"].items()}
    if "error" in answer:
        found.error = f"line {answer['input_line']}: {answer['error']}"
        if slip := answer.get("slip"):
            found.error += f"; line {slip['input_line']}: {slip['text']}"
    return found


def _mistake(fields: _call.Answer) -> Mistake:
    better = list(map(clean_move, fields["better"]))
    lines = _moves(fields.get("refutation")), _moves(fields.get("line"))
    return Mistake(
        fields["number"],
        fields["move"],
        fields["player"],
        fields["before"],
        fields["after"],
        better,
        *lines,
        fields.get("name"),
    )


def _record_text(record: Iterable[str | Position]) -> tuple[str, Rules | None]:
    """Join a record's lines. If the first is a Position, it brings its rules."""
    lines = list(_call.ordered("record", record, "a text or a list of lines"))
    for index, line in enumerate(lines):
        if not isinstance(line, (str, Position)):
            raise TypeError(f"record[{index}]: expected a str or a Position, not {type(line).__name__}")
    rules = lines[0].rules if lines and isinstance(lines[0], Position) else None
    return "\n".join(str(line).rstrip("\r\n") for line in lines), rules


def _analysis(row: _native._Analysis) -> Analysis:
    winner, to_move, complete, nodes, seconds, best, moves, line = row
    return Analysis(
        winner,
        to_move,
        complete,
        nodes,
        seconds,
        None if best is None else clean_move(best),
        None
        if moves is None
        else [Rating(clean_move(move), after, _moves(why)) for move, after, why in moves],
        _moves(line),
    )


def _plan(cards: tuple[int, int], trump: str | None, rules: str | Rules, **numbers: int) -> _call.Options:
    if not isinstance(cards, (tuple, list)) or len(cards) != 2:
        raise ValueError(f"cards {cards!r}: expected the sizes of two hands, such as (6, 6)")
    options: _call.Options = {name: _call.whole(name, number) for name, number in numbers.items()}
    options["cards"] = ",".join(_call.whole("cards", size) for size in cards)
    if trump != "random":
        options["trump"] = "none" if trump is None else trump
    return {**options, **rule_options(rules)}


def solve(
    position: str | Position,
    rules: str | Rules | None = None,
    *,
    best: bool = False,
    moves: bool = False,
    line: bool = False,
    why: bool = False,
    time_limit: float | None = None,
    node_limit: int | None = None,
) -> Analysis:
    """Say who wins, on one thread. `best` names a move, `moves` rates them all, `line` plays the game out.

    Unless given, the rules are a Position's own or those of a `Position.full_text`; otherwise classic for a
    text, and contest for a contest deal.
    What `time_limit` (in seconds) or `node_limit` leaves open is "unknown".
    `why` is `moves` and `line`, with the refutation of each move that gives up the result.

    >>> [(each.move, each.winner) for each in solve("H: 6C 7S / 6S 6H", moves=True).moves]
    [('lead 6C', 'draw'), ('lead 7S', 'attacker')]
    """
    asked = _asked(best, moves, line, why)
    limits = _bounds(time_limit, node_limit)
    return _analysis(_native.solve(None, position, rule_options(rules), asked, limits))


def solve_many(
    positions: Iterable[str | Position],
    rules: str | Rules | None = None,
    *,
    best: bool = False,
    moves: bool = False,
    line: bool = False,
    why: bool = False,
    time_limit: float | None = None,
    node_limit: int | None = None,
    threads: int | None = None,
    memory: int = 1024,
) -> list[Analysis]:
    """Do as `solve` for each position, on every core unless `threads` is set, and keep their order.

    The limits are for each position, and `memory`, in MiB, is for all. Every position is read before the
    first is solved, so a bad one wastes no work; the ValueError gives its index.

    >>> [each.winner for each in solve_many(["H: 6C 7S / 6S 6H", "H: 6S / 7S"])]
    ['attacker', 'draw']
    """
    return Solver(threads=threads, memory=memory).solve_many(
        positions,
        rules,
        best=best,
        moves=moves,
        line=line,
        why=why,
        time_limit=time_limit,
        node_limit=node_limit,
    )


def review(
    record: str | bytes | Iterable[str | Position],
    rules: str | Rules | None = None,
    *,
    why: bool = False,
    level: int | None = None,
    seed: int | None = None,
    so_far: bool = False,
    lang: str | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    **house: HouseRule,
) -> Review:
    """Find the moves that changed the result of a played game, on one thread.

    A record is a position, then one move a line: as one text, a file's bytes, or a list. The rules are
    classic, unless given, noted in a comment, or the list starts with a Position. The limits bound the whole
    review. `why` adds the lines of each mistake. A whole game, in full or from one seat, also gets
    `decisions`, which `level` and `seed` are for, with reasons in `lang`: "en", "ru" or "az". It may be from
    memory. With `so_far`, one that breaks off is reviewed up to there, and raises nothing.

    >>> [mistake] = review(["H: 6C 7S / 6S 6H", "lead 6C"]).mistakes
    >>> mistake.number, mistake.before, mistake.after, mistake.better
    (1, 'attacker', 'draw', ['lead 7S'])
    """
    return Solver(threads=1).review(
        record,
        rules,
        why=why,
        level=level,
        seed=seed,
        so_far=so_far,
        lang=lang,
        time_limit=time_limit,
        node_limit=node_limit,
        **house,
    )


def deals(
    count: int = 1,
    *,
    seed: int = 1,
    cards: tuple[int, int] = (6, 6),
    stock: int = 0,
    pack: int = 36,
    trump: str | None = "random",
    rules: str | Rules = "classic",
) -> list[Position]:
    """Deal at most ten million random positions: for a seed, those of `faceup durak deal` on every platform.

    `cards` has the sizes of the attacker's and the defender's hand, and `pack` is 24, 36 or 52. `trump` is a
    suit, None for no trump, or "random" for a suit drawn with each deal. `stock` is the stock's size.

    >>> deals(2, seed=7, cards=(3, 2))
    [Position('H: 6D 8D QH / 7C AS'), Position('C: 7S 8H JC / 9S 9H')]
    """
    plan = _plan(cards, trump, rules, count=count, seed=seed, pack=pack, stock=stock)
    return list(map(wrap_position, _native.deals(plan)))


def puzzles(
    count: int = 1,
    *,
    seed: int = 1,
    cards: tuple[int, int] = (6, 6),
    stock: int = 0,
    pack: int = 36,
    trump: str | None = "random",
    rules: str | Rules = "classic",
    time_limit: float | None = None,
    node_limit: int | None = None,
) -> list[Puzzle]:
    """Pick from `deals` those in which exactly one lead wins, as `faceup durak puzzles` does, on one thread.

    The limits are for each deal that is tried; above 22 cards one can take hours without them. The list is
    shorter than `count` if the deals run dry, or the limits leave too many of them unknown.

    >>> puzzles(seed=7, cards=(4, 4))
    [Puzzle(position=Position('H: 6C TD QD AC / 7D 9C JS JH'), solution='lead TD')]
    """
    plan = _plan(cards, trump, rules, count=count, seed=seed, pack=pack, stock=stock)
    found = _call.run("durak.puzzles", {**plan, **_limits(time_limit, node_limit)})["puzzles"]
    return [Puzzle(Position(each["position"], rules), clean_move(each["solution"])) for each in found]


def prove(
    position: str | Position,
    rules: str | Rules | None = None,
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int = 1024,
) -> Proof | None:
    """Prove a position's result, on one thread. None if a limit or `memory`, in MiB, ran out first.

    >>> from faceup.durak import verify
    >>> verify(prove("H: 6C 7S / 6S 6H").data).winner
    'attacker'
    """
    return Solver(threads=1, memory=memory).prove(
        position, rules, time_limit=time_limit, node_limit=node_limit
    )
