"""Prints the steps that `env.Batch` makes against `cheapest` in a second of CPU, for the suite `library`."""

import sys
import time

import numpy as np
from faceup.durak import env


def main() -> None:
    count, players = map(int, sys.argv[1:])
    random = np.random.default_rng(1)
    # The actions are chosen in a first pass, so that the second takes the time of the games alone.
    batch, actions = env.Batch(count, players=players), []
    _, masks = batch.reset()
    for _ in range(500_000 // count):
        games, moves = np.divmod(np.flatnonzero(masks), masks.shape[1])
        sizes = np.bincount(games)
        actions.append(moves[np.cumsum(sizes) - 1 - random.integers(sizes)])
        _, masks, _, _ = batch.step(actions[-1])
    batch = env.Batch(count, players=players)
    kept: object = batch.reset()
    start = time.process_time()
    for row in actions:
        kept = batch.step(row)  # a learner holds one step's arrays while the next are made
    print(count * len(actions) / (time.process_time() - start))
    del kept


if __name__ == "__main__":
    main()
