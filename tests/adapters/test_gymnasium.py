"""The adapter for Gymnasium, by that project's own checker. scripts/test has an environment for it."""

import gymnasium
import numpy as np
import pytest
from faceup import durak
from faceup.durak import env
from gymnasium.utils.env_checker import check_env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{}, {"players": 4, "opponent": 2, "rules": "transfer"}, {"players": 6, "opponent": "self"}]
)
def test_the_checker_passes(options):
    check_env(env.gymnasium_env(**options))


def episodes(game, count):
    game.action_space.seed(1)
    for _ in range(count):
        (_, info), rewards, over = game.reset(), [], False
        while not over:
            observation, reward, over, cut, info = game.step(game.action_space.sample(info["action_mask"]))
            assert observation in game.observation_space
            assert (cut, info["illegal"]) == (False, False)
            rewards.append(reward)
        assert not any(rewards[:-1])
        assert not info["action_mask"].any()
        yield len(rewards), rewards[-1]


@pytest.mark.parametrize("players", [2, 3])
def test_legal_actions_play_whole_games_that_a_seed_repeats(players):
    first, again, other = (list(episodes(env.gymnasium_env(seed, players), 20)) for seed in (1, 1, 2))
    assert first == again != other
    assert np.mean([reward for _, reward in first]) < 0


def test_an_illegal_action_loses():
    game = env.gymnasium_env(render_mode="ansi")
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(0)
    observation, info = game.reset()
    assert durak.View(game.render()).legal_mask() == info["action_mask"].tobytes()
    after, reward, over, _, info = game.step(durak.move_number("lead 2S"))
    assert (np.array_equal(after, observation), reward, over, info["illegal"]) == (True, -1, True, True)


def test_it_goes_into_a_vector():
    games = gymnasium.vector.SyncVectorEnv([lambda: env.gymnasium_env(players=3)] * 2)
    _, info = games.reset(seed=1)
    ended = 0
    for _ in range(200):
        _, _, over, _, info = games.step(info["action_mask"].argmax(axis=1))
        ended += over.sum()
    assert ended > 2
