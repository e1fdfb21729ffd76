"""What the adapters share: one game at a time, whose end can be looked at."""

from __future__ import annotations

import operator
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from faceup import _call, _native
from faceup.durak._game import HouseRule, Rules
from faceup.durak._numbers import MOVE_NUMBERS
from faceup.durak._players import cheapest, choose
from faceup.durak._whole_game import Game
from faceup.durak.env._batch import Batch, Opponent
from faceup.durak.env._observation import Floats, observe

RENDER_MODES = ["ansi", "human"]


class Table:
    """`rewards` are by seat, and None until the game has ended for the learner."""

    def __init__(
        self, seed: int, players: int, opponent: Opponent, rules: str | Rules, house: dict[str, HouseRule]
    ) -> None:
        Batch(1, seed, players, opponent, rules=rules, **house)  # refuses the same options in the same words
        self.seed, self.players = seed, players
        self._opponent, self._rules, self._house = str(opponent).lower(), rules, house
        self.has_all_seats = self._opponent == "self"
        self.game = Game(seed, rules, players=players, **house)
        self.learner = 0
        self.rewards: list[float] | None = None

    def deal(self, random: np.random.Generator) -> None:
        while True:
            seed = int(random.integers(2**63))
            self.game = Game(seed, self._rules, players=self.players, **self._house)
            self.learner, self.rewards = int(random.integers(self.players)), None
            self._let_others_play()
            if self.rewards is None:
                return

    @property
    def seat(self) -> int:
        """Whose action is next."""
        return self.game.to_move if self.has_all_seats else self.learner

    def observe(self, seat: int) -> tuple[Floats, NDArray[np.int8]]:
        view = self.game.view(seat)
        mask = view.legal_mask() if self.rewards is None else bytes(MOVE_NUMBERS)
        return observe(view), np.frombuffer(mask, np.int8).copy()

    def act(self, action: SupportsIndex) -> bool:
        """Say whether it was legal. If not, its player is the fool."""
        if self.rewards is not None:
            raise RuntimeError("the game is over: call reset")
        try:
            self.game.play(operator.index(action))
        except _call.InputError:
            self._end([float(seat != self.seat) for seat in range(self.players)])
            return False
        self._let_others_play()
        return True

    def render(self, mode: str | None) -> str | None:
        text = str(self.game.view(self.seat))
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def _end(self, scores: list[float]) -> None:
        self.rewards = list(map(_native.reward_for, scores))

    def _let_others_play(self) -> None:
        game = self.game
        while game.scores is None and game.to_move != self.seat:
            view = game.view()
            game.play(cheapest(view) if self._opponent == "cheapest" else choose(view, int(self._opponent)))
        if game.scores is not None:
            self._end(game.scores)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode {mode!r}: expected None or one of {RENDER_MODES}")
    return mode
