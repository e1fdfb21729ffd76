"""The adapter for Gymnasium."""

from __future__ import annotations

import copy
from typing import Any, ClassVar, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from faceup.durak._numbers import MOVE_NUMBERS
from faceup.durak.env._observation import OBSERVATION_SIZE, OBSERVATION_VERSION, Floats
from faceup.durak.env._table import RENDER_MODES, Table, checked_render_mode

Info = dict[str, Any]


class DurakEnv(gymnasium.Env):
    """`info` has the `action_mask`, the `seat` to act, and after a step whether it was `illegal`."""

    metadata: ClassVar[Info] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, table: Table, render_mode: str | None = None) -> None:
        self._table = copy.deepcopy(table)
        self._first_seed: int | None = table.seed
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32)
        self.action_space = spaces.Discrete(MOVE_NUMBERS)
        options = {"table": table, "render_mode": render_mode}
        self.spec = EnvSpec(f"faceup/Durak-v{OBSERVATION_VERSION}", f"{__name__}:DurakEnv", kwargs=options)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=self._first_seed if seed is None else seed)
        self._first_seed = None
        self._table.deal(self.np_random)
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        if self._first_seed is not None:
            raise gymnasium.error.ResetNeeded("no game is dealt yet: call reset first")
        seat = self._table.seat
        legal = self._table.act(action)
        observation, info = self._observe()
        rewards = self._table.rewards
        return (
            observation,
            rewards[seat] if rewards else 0.0,
            bool(rewards),
            False,
            {**info, "illegal": not legal},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the mask, by the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._table.observe(self._table.seat)[1].astype(np.bool_)

    def render(self) -> str | None:
        return self._table.render(self.render_mode)

    def _observe(self) -> tuple[Floats, Info]:
        if self.render_mode == "human":
            self.render()
        observation, mask = self._table.observe(self._table.seat)
        return observation, {"action_mask": mask, "seat": self._table.seat}
