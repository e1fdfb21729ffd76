"""The coach: how steady its grades are, how many slips it explains, and whether it tells the levels apart.

FACEUP_DEALS sets the number of deals whose games are reviewed under three seeds.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.matches import deals, play
from bench.measure import Bench, measure
from bench.suites.review import MOST_FOR_A_GAME
from bench.table import Row, at_least, within

ON_REQUEST = True

SEEDS = (1, 2, 3)
STEPS = {None: 0, "inaccuracy": 1, "mistake": 2, "blunder": 3}
Decision = dict[str, Any]


def share(work: str, hits: list[bool], target: int) -> Row:
    return at_least(f"{work}, of {len(hits)}", None, 100 * sum(hits) / max(len(hits), 1), target, "%")


def grades(bench: Bench, players: int, count: int) -> Iterator[Row]:
    folder = bench.work / f"coach-{players}"
    play(bench, "2", "3", f"--players={players}", f"--deals={count}", f"--save={folder}")
    command = [str(bench.faceup), "durak", "review", "--json", "--threads=1"]
    runs = [
        [measure([*command, f"--seed={seed}", game]) for seed in SEEDS] for game in sorted(folder.iterdir())
    ]
    choices: list[tuple[Decision, ...]] = []
    for of_game in runs:
        choices += zip(*(json.loads(run.out)["decisions"] for run in of_game), strict=True)
    estimated = [choice for choice in choices if not all(each["exact"] for each in choice)]
    graded = [steps for choice in estimated if max(steps := [STEPS[each["grade"]] for each in choice]) > 0]
    at = f"at {players}"
    yield share(
        f"{at}, graded estimates with one grade under three seeds", [len(set(g)) == 1 for g in graded], 70
    )
    grave = [min(g) > 0 and max(g) - min(g) <= 1 for g in graded if max(g) > 1]
    yield share(f"{at}, mistakes and blunders within one step under all", grave, 97)
    slips = [each for choice in estimated for each in choice if each["grade"]]
    explained = [all("worth" in reason for reason in slip["reasons"]) for slip in slips]
    yield share(f"{at}, estimated slips whose reasons account for a third of the loss", explained, 67)
    slowest = max((run for of_game in runs for run in of_game), key=lambda run: run.cpu)
    most = MOST_FOR_A_GAME * (players if players > 2 else 1)
    yield within(f"{at}, the slowest of {len(runs)} games", slowest, bench.budget(most))


def mark_the_level(game: Path, level: int) -> None:
    text = game.read_text()
    side = "first" if f"first player is level {level}" in text else "second"
    game.write_text(f"{text}# you: {side}\n")


def likeness(bench: Bench, level: int) -> Row:
    folder = bench.work / f"coach-level-{level}"
    play(bench, str(level), "4", "--deals=5", f"--save={folder}")
    for game in folder.iterdir():
        mark_the_level(game, level)
    progress = measure([str(bench.faceup), "durak", "progress", "--json", *sorted(folder.iterdir())])
    answer = json.loads(progress.out)
    least, most = answer["level_range"]
    text = f"plays like level {answer['level']}, from {least} to {most}"
    return Row(
        f"ten games of level {level}", progress, text, "within 0.5", abs(answer["level"] - level) < 0.5
    )


def run(bench: Bench) -> Iterator[Row]:
    yield from grades(bench, 2, deals(20))
    yield from grades(bench, 4, 2)
    for level in (1, 2, 3):
        yield likeness(bench, level)
