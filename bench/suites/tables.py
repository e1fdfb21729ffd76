"""Games of three to six: the speed of games, hints and reviews, and how often each level is the fool.

FACEUP_TABLE_SPARRING is the command of an outside opponent.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator

from bench.matches import cost, deals, play
from bench.measure import Bench, measure
from bench.suites.review import MOST_FOR_A_GAME
from bench.table import Row, at_most, within

ON_REQUEST = True

COUNTS = (3, 4, 6)
GAMES = {1: 4200, 2: 4200, 3: 4200, 4: 4200, 5: 2040}  # by level
AMONG_SPARRING = {4: 0.85, 5: 0.72}  # of a fair share
MOST_FOR_A_MATCH_GAME, MOST_FOR_A_HINT = 0.5, 0.5  # ms and s of the usual core


def hints_and_reviews(bench: Bench, players: int) -> Iterator[Row]:
    folder = bench.work / f"table-{players}"
    play(bench, "3", "3", f"--players={players}", "--deals=1", f"--save={folder}")
    game = min(folder.iterdir())
    durak, options = [str(bench.faceup), "durak"], ["--json", "--threads=1"]
    review = measure([*durak, "review", *options, game])
    yield at_most(
        f"a review at {players}, for each player",
        None,
        review.cpu / players,
        bench.budget(MOST_FOR_A_GAME),
        " s",
    )
    lines = game.read_text().splitlines()
    hints = []
    for decision in json.loads(review.out)["decisions"][::4]:
        # The deal and a comment come before the moves.
        (folder / "so-far").write_text("\n".join(lines[: 2 + decision["step"]]))
        hints.append(measure([*durak, "hint", *options, "--record", folder / "so-far"]))
    slowest = max(hints, key=lambda each: each.cpu)
    yield within(f"the slowest of {len(hints)} hints at {players}", slowest, bench.budget(MOST_FOR_A_HINT))


def fool(bench: Bench, level: int, players: int, others: str, name: str, target: float | None = None) -> Row:
    match, result = play(
        bench, str(level), others, f"--players={players}", f"--deals={deals(GAMES[level] // players)}"
    )
    share = players * result["fool"]
    margin = players * result["margin"]
    text = f"the fool in {share:.2f} ± {margin:.2f} of a fair share of {result['games']:,} games"
    work = f"level {level} at {players}, among {name}"
    return Row(work, match, text, f"≤ {target}", share <= target) if target else Row(work, match, text)


def run(bench: Bench) -> Iterator[Row]:
    games, result = play(bench, "cheapest", "cheapest", "--players=6", "--deals=2000", "--threads=1")
    yield at_most(
        "a game of six `cheapest`",
        None,
        1000 * games.cpu / result["games"],
        bench.budget(MOST_FOR_A_MATCH_GAME),
        " ms",
    )
    for players in COUNTS:
        yield from hints_and_reviews(bench, players)
    sparring = os.environ.get("FACEUP_TABLE_SPARRING")
    if not sparring:
        yield Row("among table sparring", None, "skipped: FACEUP_TABLE_SPARRING is not set")
    for players in COUNTS:
        for level in (1, 2, 3, 4):
            others = str(level - 1) if level > 1 else "cheapest"
            yield fool(bench, level, players, others, f"`{others}`")
        for level in (2, 3, 4, 5):
            yield fool(bench, level, players, "cheapest", "`cheapest`")
        for level, target in AMONG_SPARRING.items():
            yield from cost(bench, level, players)
            if sparring:
                yield fool(bench, level, players, sparring, "table sparring", target)
