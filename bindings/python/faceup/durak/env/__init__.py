"""Durak for programs that learn: many games at once on NumPy, and adapters for Gymnasium and PettingZoo.

An action is a move's number. An observation holds what one seat knows, as `LAYOUT` has it. A reward is 0
until the game ends: then it is 1 for a player who is not the fool, -1 for the fool, and 0 for each of two.

>>> batch = Batch(4, seed=1, opponent="cheapest")
>>> observations, masks = batch.reset()
>>> observations, masks, rewards, done = batch.step(masks.argmax(axis=1))
>>> observations.shape, masks.shape, rewards.shape, done.shape
((4, 769), (4, 3148), (4,), (4,))
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from faceup.durak._game import HouseRule, Rules
from faceup.durak.env._batch import Batch, Opponent
from faceup.durak.env._observation import LAYOUT, OBSERVATION_SIZE, OBSERVATION_VERSION, observe
from faceup.durak.env._table import Table

if TYPE_CHECKING:
    from faceup.durak.env._gymnasium import DurakEnv
    from faceup.durak.env._pettingzoo import DurakAECEnv

__all__ = [
    "LAYOUT",
    "OBSERVATION_SIZE",
    "OBSERVATION_VERSION",
    "Batch",
    "gymnasium_env",
    "observe",
    "pettingzoo_env",
]


def gymnasium_env(
    seed: int = 1,
    players: int = 2,
    opponent: Opponent = "cheapest",
    *,
    rules: str | Rules = "classic",
    render_mode: str | None = None,
    **house: HouseRule,
) -> DurakEnv:
    """Return one game after another as a Gymnasium environment, with the options of `Batch`.

    The mask is `info["action_mask"]`. An illegal action loses the game. It needs the extra `gymnasium`.
    """
    from faceup.durak.env._gymnasium import DurakEnv  # the extra is optional

    return DurakEnv(Table(seed, players, opponent, rules, house), render_mode)


def pettingzoo_env(
    seed: int = 1,
    players: int = 2,
    opponent: Opponent = "self",
    *,
    rules: str | Rules = "classic",
    render_mode: str | None = None,
    **house: HouseRule,
) -> DurakAECEnv:
    """Return the same as a PettingZoo environment of turns, with an agent for each seat.

    With another `opponent` it has one agent. An illegal action loses the game.
    It needs the extra `pettingzoo`.
    """
    from faceup.durak.env._pettingzoo import DurakAECEnv  # the extra is optional

    return DurakAECEnv(Table(seed, players, opponent, rules, house), render_mode)


Batch.__module__ = __name__
