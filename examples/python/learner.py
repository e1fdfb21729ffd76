"""Learns Durak against `cheapest` by REINFORCE, with NumPy alone. Its argument is the number of steps."""

import contextlib
import sys

import numpy as np
from faceup import durak
from faceup.durak import env
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]

GAMES, RATE = 256, 0.05
VERBS = ["done", "take", "lead", "throw", "cover", "transfer"]
# A move's weight is the sum of two entries, one from each table.
BY_CARD = (len(VERBS), 2, 13, 4)  # the verb, whether its card is a trump, its rank, and how late it is
BY_HAND = (len(VERBS), 5, 5, 4)  # the verb, its cards, how many of that rank he holds, and how late it is
SIZE = int(np.prod(BY_CARD) + np.prod(BY_HAND))

verb_of, card_of, count_of = np.zeros((3, durak.MOVE_NUMBERS), np.int64)
for number in range(durak.MOVE_NUMBERS):
    with contextlib.suppress(ValueError):  # some numbers are unused
        move = durak.numbered_move(number)
        verb_of[number], count_of[number] = VERBS.index(move.verb), len(move.cards)
        card_of[number] = durak.card_number(move.cards[0]) if move.cards else 0


def entries(observations: NDArray[np.float32], games: Indices, moves: Indices) -> Indices:
    """Return the two entries of each legal move."""
    verb, card = verb_of[moves], card_of[moves]
    trump = observations[games, env.LAYOUT["trumps"].start + card].astype(int) * (count_of[moves] > 0)
    ranks = observations[:, env.LAYOUT["hand"]].reshape(-1, 13, 4).sum(axis=2).astype(int)
    stock = np.digitize(52 * observations[games, env.LAYOUT["stock"].start], [0.5, 6.5, 14.5])
    by_card = np.ravel_multi_index((verb, trump, card // 4, stock), BY_CARD)
    by_hand = np.ravel_multi_index((verb, count_of[moves], ranks[games, card // 4], stock), BY_HAND)
    return np.stack([by_card, by_hand + np.prod(BY_CARD)])


def play(weights: Array, steps: int, seed: int, learns: bool) -> Array:
    """Return the scores of the games that ended."""
    random, batch = np.random.default_rng(seed), env.Batch(GAMES, seed)
    observations, masks = batch.reset()
    slopes, squares = np.zeros((GAMES, SIZE)), np.full(SIZE, 1.0)  # the first is of each game so far
    scores = []
    for _ in range(steps):
        games, moves = np.divmod(np.flatnonzero(masks), durak.MOVE_NUMBERS)
        places = entries(observations, games, moves)
        logits = weights[places].sum(axis=0)
        noisy = logits + random.gumbel(size=len(moves)) * learns
        chosen = np.lexsort((noisy, games))[np.cumsum(np.bincount(games)) - 1]
        observations, masks, rewards, done = batch.step(moves[chosen])
        scores += list((rewards[done] + 1) / 2)
        if learns:
            odds = np.exp(logits)
            surprise = -odds / np.bincount(games, odds)[games]
            surprise[chosen] += 1
            np.add.at(slopes, (games, places), surprise)
            slope = ((rewards[done] + 1) / 2 - np.mean(scores[-500:] or 0)) @ slopes[done]
            squares += (slope**2 - squares) / 100
            weights += RATE * slope / np.sqrt(squares + 0.01)
            slopes[done] = 0
    return np.array(scores)


def report(name: str, weights: Array) -> None:
    scores = play(weights, 600, seed=2, learns=False)  # other deals than it learnt from
    margin = 1.96 * scores.std() / np.sqrt(len(scores))
    print(f"{name}: {scores.mean():.1%} ± {100 * margin:.1f} in {len(scores):,} games")


if __name__ == "__main__":
    learnt = np.random.default_rng(0).normal(0, 0.01, SIZE)
    report("before", learnt)
    play(learnt, int(sys.argv[1]) if len(sys.argv) > 1 else 30_000, seed=1, learns=True)
    report("after", learnt)
