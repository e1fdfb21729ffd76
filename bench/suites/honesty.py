"""What moves earn, by the tenth in which `hint` scored them.

Level 4 meets itself and level 3, which plays by habit, and the moves of all seats count. FACEUP_DEALS
sets the number of games. A margin is of 95%, and takes the game as the unit.
"""

from __future__ import annotations

import json
import math
import os
import random
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench.matches import deals, play
from bench.measure import Bench, BenchError
from bench.table import Row

ON_REQUEST = True

GAMES = 3000
MOVES_OF_A_GAME = 8
COUNTS = (2, 3, 4, 6)
TOLERANCE = 0.03
RESULTS = {"# The first player won.": 1.0, "# The second player won.": 0.0, "# A draw.": 0.5}


@dataclass(frozen=True)
class Sample:
    game: Path
    score: float
    exact: bool
    earned: float


def earned_by(mover: str, last_line: str) -> float:
    if last_line in RESULTS:
        return RESULTS[last_line] if mover == "attacker" else 1 - RESULTS[last_line]
    fools = re.findall(r"seat\d", last_line)
    return 1 - 1 / len(fools) if mover in fools else 1


def samples_of(bench: Bench, game: Path) -> list[Sample]:
    lines = game.read_text().splitlines()
    start, *moves = (line for line in lines if not line.startswith("#"))
    samples = []
    for count in random.Random(game.name).sample(range(len(moves)), min(len(moves), MOVES_OF_A_GAME)):
        command = [str(bench.faceup), "durak", "hint", "--json", "--record=-"]
        record = "\n".join([start, *moves[:count]])
        done = subprocess.run(command, input=record, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise BenchError(f"{game.name} after {count} moves: {done.stderr.strip()}")
        hint = json.loads(done.stdout)
        [played] = (move for move in hint["moves"] if move["move"] == moves[count].rpartition(": ")[2])
        earned = earned_by(hint["to_move"], lines[-1])
        samples.append(Sample(game, played["score"], played["exact"], earned))
    return samples


def row(work: str, samples: list[Sample]) -> Row:
    if not samples:
        return Row(work, None, "no moves")
    score = sum(sample.score for sample in samples) / len(samples)
    earned = sum(sample.earned for sample in samples) / len(samples)
    surprises: dict[Path, float] = defaultdict(float)
    for sample in samples:
        surprises[sample.game] += (sample.earned - sample.score) - (earned - score)
    margin = 1.96 * math.hypot(*surprises.values()) / len(samples)
    result = f"{len(samples):,} moves scored {score:.3f}, and earned {earned:.3f} ± {margin:.3f}"
    return Row(work, None, result, f"within {TOLERANCE}", abs(earned - score) <= TOLERANCE)


def rows(bench: Bench, players: int, others: str) -> Iterator[Row]:
    folder = bench.work / f"honesty-{players}-{others}"
    # Among equal players the later games of a deal repeat the first.
    step = players if others == "4" else 1
    count = deals(GAMES) * step // players
    play(bench, "4", others, f"--players={players}", f"--deals={max(count, 2)}", f"--save={folder}")
    games = [game for game in folder.iterdir() if int(game.stem.rpartition("-")[2]) % step == 0]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        samples = [
            sample for some in pool.map(lambda game: samples_of(bench, game), games) for sample in some
        ]
    company = f"at {players} with level {others}"
    for tenth in range(10):
        within = [sample for sample in samples if not sample.exact and int(10 * sample.score) == tenth]
        yield row(f"{company}, estimates from {tenth / 10:.1f} to {(tenth + 1) / 10:.1f}", within)
    # A proof holds against any play, but only a player who makes no slip collects it.
    for score in (0, 0.5, 1) if others == "4" else ():
        yield row(
            f"{company}, exactly {score}",
            [sample for sample in samples if sample.exact and sample.score == score],
        )


def run(bench: Bench) -> Iterator[Row]:
    for players in COUNTS:
        for others in ("4", "3"):
            yield from rows(bench, players, others)
