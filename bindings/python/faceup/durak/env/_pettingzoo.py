"""The adapter for PettingZoo."""

from __future__ import annotations

from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from faceup.durak._numbers import MOVE_NUMBERS
from faceup.durak.env._observation import OBSERVATION_SIZE, OBSERVATION_VERSION
from faceup.durak.env._table import RENDER_MODES, Table, checked_render_mode


class DurakAECEnv(AECEnv):
    """The agents are "player_0" and so on, and all get their rewards when the game ends."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"faceup_durak_v{OBSERVATION_VERSION}",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, table: Table, render_mode: str | None = None) -> None:
        super().__init__()
        self._table = table
        self._random = np.random.default_rng(table.seed)
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = [
            f"player_{seat}" for seat in range(table.players if table.has_all_seats else 1)
        ]
        self.action_spaces = {agent: spaces.Discrete(MOVE_NUMBERS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (MOVE_NUMBERS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._table.deal(self._random)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self._table.observe(self._seat_of(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is to move, and needs an action")
        self.infos[self.agent_selection] = {"illegal": not self._table.act(action)}
        if rewards := self._table.rewards:
            self.rewards = {agent: rewards[self._seat_of(agent)] for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select()

    def render(self) -> str | None:
        return self._table.render(self.render_mode)

    def close(self) -> None:
        """Do nothing, since it holds no resource."""

    def _seat_of(self, agent: str) -> int:
        return self.possible_agents.index(agent) if self._table.has_all_seats else self._table.learner

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[self._table.seat if self._table.has_all_seats else 0]
        if self.render_mode == "human":
            self.render()
