"""Games of three to six: the speed of games, hints and reviews, and how often each level is the fool."""

from __future__ import annotations

import json
from collections.abc import Iterator

from bench.matches import deals, play
from bench.measure import Bench, measure
from bench.table import Row, at_most, within

ON_REQUEST = True

COUNTS = (3, 4, 6)
GAMES = {1: 2400, 2: 2400, 3: 600, 4: 600, 5: 120}  # by level
MOST_FOR_A_GAME, MOST_FOR_A_HINT, MOST_FOR_A_PLAYER = 0.5, 0.5, 4.5  # ms, s and s of the usual core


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
        bench.budget(MOST_FOR_A_PLAYER),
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


def run(bench: Bench) -> Iterator[Row]:
    games, result = play(bench, "cheapest", "cheapest", "--players=6", "--deals=2000", "--threads=1")
    yield at_most(
        "a game of six `cheapest`",
        None,
        1000 * games.cpu / result["games"],
        bench.budget(MOST_FOR_A_GAME),
        " ms",
    )
    for players in COUNTS:
        yield from hints_and_reviews(bench, players)
    for level, count in GAMES.items():
        for players in COUNTS:
            match, result = play(
                bench, str(level), "cheapest", f"--players={players}", f"--deals={deals(count // players)}"
            )
            share = f"{result['fool']:.1%} ± {100 * result['margin']:.1f}"
            text = f"the fool in {share} of {result['games']:,} games"
            yield Row(f"level {level} among {players - 1} `cheapest`", match, text)
