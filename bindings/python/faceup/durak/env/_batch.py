"""Many games at once."""

from __future__ import annotations

from typing import Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from faceup import _call, _native
from faceup.durak._game import HouseRule, Rules, game_options
from faceup.durak._numbers import MOVE_NUMBERS, bounded
from faceup.durak._whole_game import Game, wrap_game
from faceup.durak.env._observation import OBSERVATION_SIZE, Floats

Opponent = Union[int, str]
Flags = NDArray[np.bool_]


class Batch:
    """So many games, each waiting for a move of the learner's. They are played in C++, without the GIL.

    The `opponent` in the other seats is "cheapest" or a level from 1 to 5. With "self" the learner plays
    every seat. `rules` and `house` are those of a `Game`. Every array that it returns is a new one.
    """

    def __init__(
        self,
        count: int,
        seed: int = 1,
        players: int = 2,
        opponent: Opponent = "cheapest",
        *,
        rules: str | Rules = "classic",
        **house: HouseRule,
    ) -> None:
        numbers = {"count": count, "seed": seed, "players": players}
        self._native = _native.Batch(
            {
                **game_options(rules, house),
                **{name: _call.whole(name, value) for name, value in numbers.items()},
                "opponent": opponent if isinstance(opponent, str) else _call.whole("opponent", opponent),
            }
        )
        self._count = int(count)

    def __len__(self) -> int:
        return self._count

    def reset(self) -> tuple[Floats, Flags]:
        """Deal every game anew, and return what `observe` does."""
        self._native.reset()
        return self.observe()

    def observe(self) -> tuple[Floats, Flags]:
        """Return a row of each for every game: the observation of the seat to move, and its legal actions."""
        observations, masks = self._native.observe()
        return (
            np.frombuffer(observations, np.float32).reshape(self._count, OBSERVATION_SIZE),
            np.frombuffer(masks, np.bool_).reshape(self._count, MOVE_NUMBERS),
        )

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags, Floats, Flags]:
        """Take an action in each game, and return `observations, masks, rewards, done`.

        A reward is that of the seat that has just acted. A game that is `done` is dealt anew, and its
        observation is already of the new one. An illegal action raises ValueError, which names the game,
        and changes nothing.
        """
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or (numbers.size > 0 and numbers.dtype.kind not in "iu"):
            raise TypeError(
                f"actions: expected a row of whole numbers, not {numbers.dtype} of {numbers.shape}"
            )
        rewards, done = np.empty(self._count, np.float32), np.empty(self._count, np.bool_)
        self._native.step(np.ascontiguousarray(numbers, np.int64), rewards, done)
        return (*self.observe(), rewards, done)

    @property
    def seats(self) -> NDArray[np.int64]:
        """The seat to move in each game."""
        return np.array(self._native.seats(), np.int64)

    @property
    def rewards_by_seat(self) -> Floats:
        """The last step's rewards for all the learner's seats, a row for each game. Self-play needs these."""
        return np.frombuffer(self._native.rewards_by_seat(), np.float32).reshape(self._count, -1).copy()

    def game(self, index: int) -> Game:
        """Return a copy of one game, to look at it or to ask a level."""
        return wrap_game(self._native.game(bounded("index", index, self._count)))
