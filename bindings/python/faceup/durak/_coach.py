"""One person over many games."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass

from faceup import _call
from faceup.durak._game import HouseRule, Rules, game_options
from faceup.durak._results import Verdict, judged
from faceup.durak._search import Solver


@dataclass
class SlipKind:
    """How often he made one `kind` of slip, what that `lost` in all, and the costliest `example`."""

    kind: str
    count: int
    lost: float
    example: Verdict


@dataclass
class Progress:
    """The loss for each decision, the `level` that he plays like, and his `kinds` of slip.

    `trend` is "falling", "rising" or "unclear" for that loss, or None for fewer than four games. `stretches`
    has it for some games at a time. `errors` names each game that was passed over.
    """

    games: int
    decisions: int
    lost_per_decision: float
    level: float | None
    level_range: tuple[float, float] | None
    trend: str | None
    stretches: list[float]
    kinds: list[SlipKind]
    errors: list[str]


def _ask(
    operation: str, records: str | bytes | Iterable[str], threads: int | None, options: _call.Options
) -> _call.Answer:
    if not isinstance(records, (str, bytes)):
        records = "\n\n".join(_call.ordered("records", records, "a text or a list of records"))
    return Solver(threads=threads).call(operation, watch=None, records=records, **options)


def progress(
    records: str | bytes | Iterable[str],
    player: str | None = None,
    rules: str | Rules | None = None,
    *,
    level: int | None = None,
    seed: int | None = None,
    lang: str | None = None,
    threads: int | None = None,
    **house: HouseRule,
) -> Progress:
    r"""Follow one person through records, the oldest first: `player`, or the one whom each marks as "you".

    >>> found = progress("H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\nlead AH")
    >>> found.games, found.decisions, found.kinds[0].kind
    (1, 1, 'trump_spent')
    """
    options = _call.spelled({"player": player, "level": level, "seed": seed, "lang": lang})
    answer = _ask("durak.progress", records, threads, options | game_options(rules, house))
    return Progress(
        answer["games"],
        answer["decisions"],
        answer["lost_per_decision"],
        answer["level"],
        answer["level_range"] and (answer["level_range"][0], answer["level_range"][1]),
        answer["trend"] and answer["trend"]["direction"],
        [each["lost_per_decision"] for each in answer["stretches"]],
        [
            SlipKind(each["kind"], each["count"], each["lost"], judged(Verdict, each["example"]))
            for each in answer["kinds"]
        ],
        [f"line {each['input_line']}: {each['error']}" for each in answer["errors"]],
    )


def drill(
    records: str | bytes | Iterable[str],
    player: str | None = None,
    rules: str | Rules | None = None,
    *,
    count: int = 10,
    kind: str | None = None,
    level: int | None = None,
    seed: int | None = None,
    lang: str | None = None,
    threads: int | None = None,
    **house: HouseRule,
) -> list[Verdict]:
    r"""Return his costliest slips, of one `kind` or of any. Ask each `view` again, and `grade` his answer.

    A game that is passed over gives a warning.

    >>> [slip] = drill("H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\nlead AH")
    >>> slip.move, slip.kind
    ('lead AH', 'trump_spent')
    """
    options = _call.spelled(
        {"player": player, "count": count, "kind": kind, "level": level, "seed": seed, "lang": lang}
    )
    answer = _ask("durak.drill", records, threads, options | game_options(rules, house))
    for each in answer["errors"]:
        warnings.warn(f"line {each['input_line']}: {each['error']}", stacklevel=2)
    return [judged(Verdict, each) for each in answer["positions"]]
