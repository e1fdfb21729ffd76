"""The adapter for PettingZoo, by that project's own checkers. It is run by hand: see docs/learning.md."""

import pytest
from faceup import durak
from faceup.durak import env
from pettingzoo.test import api_test, render_test, seed_test


@pytest.mark.parametrize(
    "options", [{}, {"players": 3, "rules": "transfer"}, {"players": 6}, {"players": 4, "opponent": 1}]
)
def test_the_checkers_pass(options):
    api_test(env.pettingzoo_env(**options), num_cycles=1000)
    seed_test(lambda: env.pettingzoo_env(**options))
    render_test(lambda render_mode: env.pettingzoo_env(render_mode=render_mode, **options))


def final_rewards(game, act):
    game.reset()
    rewards = {}
    for agent in game.agent_iter():
        observation, rewards[agent], over, _, _ = game.last()
        game.step(None if over else act(agent, observation["action_mask"]))
    return rewards


def test_every_agent_gets_his_reward():
    game = env.pettingzoo_env(players=3)
    rewards = final_rewards(game, lambda _, mask: mask.nonzero()[0][-1])
    assert sorted(rewards.values()) in ([-1, 1, 1], [0, 0, 1])


def test_an_illegal_action_loses():
    def act(agent, mask):
        return durak.move_number("lead 2S") if agent == "player_1" else mask.argmax()

    assert final_rewards(env.pettingzoo_env(players=3), act) == {"player_0": 1, "player_1": -1, "player_2": 1}
