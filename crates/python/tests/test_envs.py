"""The Gymnasium environments."""

import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from asobi import mines
from asobi.envs import WALKER, ArrowsEnv, CableEnv, MazeEnv, MinesEnv


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Mines", {}),
        ("Maze", {"size": 4, "mode": "keys-1"}),
        ("Arrows", {"size": 6, "locks": 1}),
        ("Cable", {"rows": 3, "cols": 3}),
    ],
)
def test_check_env(name: str, options: dict[str, Any]) -> None:
    env = gymnasium.make(f"asobi/{name}-v0", **options)
    check_env(env.unwrapped)
    seen, info = env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env.unwrapped))
    action = env.action_space.sample(info["action_mask"])
    after = env.step(action)[0]
    assert (twin.step(action)[0] == after).all()
    assert seen is not after
    with pytest.raises(ValueError, match="no action"):
        env.step(10_000)


def test_reset_deals_the_field_of_its_seed_at_the_first_action() -> None:
    env = MinesEnv(preset="expert")
    env.reset(seed=7)
    total = env.step(33)[1]
    assert env.step(33)[1:3] == (0, False)
    (field,) = mines.fields(1, "expert", seed=7, first=33)
    total += sum(env.step(cell)[1] for cell in np.flatnonzero(~field))
    assert env.game.status == "won"
    assert total == pytest.approx(1)


def test_a_maze_is_walked_by_its_keys_to_the_goal() -> None:
    env = MazeEnv(size=7, mode="keys-2", loops=30)
    env.reset(seed=2)
    maze = env.game.maze
    steps = [env.step(maze.exits(env.game.cell).index(cell)) for cell in maze.walk()[1:]]
    assert [step[1:3] for step in steps] == [(0, False)] * (len(steps) - 1) + [(1, True)]
    assert steps[-1][0][maze.tile_of(maze.goal)] == WALKER


def test_every_seed_starts_an_episode() -> None:
    env = ArrowsEnv(size=6, locks=2)
    assert all(env.reset(seed=seed)[0][2].any() for seed in range(40))
    seeds: Any = [5, None]
    assert gymnasium.make_vec("asobi/Mines-v0", num_envs=2).reset(seed=seeds)[1]["seed"][0] == 5


def test_arrows_and_cable_are_solved() -> None:
    arrows, cable = ArrowsEnv(size=8, locks=1), CableEnv()
    assert arrows.reset(seed=1)[0][2].any()
    assert not arrows.step(64)[0][2].any()
    assert sum(arrows.step(head)[1] for head in arrows.game.puzzle.solution()) == pytest.approx(1)
    cable.reset(seed=1)
    rewards = [cable.step(turn.cell)[1] for turn in iter(cable.game.hint, None) if turn]
    assert (sum(rewards), rewards[-1]) == (1, 1)


@pytest.mark.parametrize("options", [{}, {"threads": 3, "shape": "heart", "no_guess": False}])
def test_the_vector_is_its_single_environments(options: dict[str, Any]) -> None:
    envs = gymnasium.make_vec("asobi/Mines-v0", num_envs=7, render_mode="ansi", **options)
    singles = [MinesEnv(**{**options, "threads": None}) for _ in range(7)]
    envs.reset(seed=10)
    seeds = [single.reset(seed=10 + n)[1]["seed"] for n, single in enumerate(singles)]
    for actions in np.random.default_rng(1).integers(81, size=(60, 7)):
        seen, rewards, ended, _, info = envs.step(actions)
        assert seen in envs.observation_space
        for n, single in enumerate(singles):
            if single.game.status in ("won", "lost"):
                seeds[n] += 7
                (its, its_info), reward, is_over = single.reset(seed=seeds[n]), 0.0, False
            else:
                its, reward, is_over, _, its_info = single.step(actions[n])
            assert (rewards[n], ended[n], info["seed"][n]) == (reward, is_over, seeds[n])
            assert (seen[n] == its).all()
            assert (info["action_mask"][n] == its_info["action_mask"]).all()
    assert min(seeds) > 17
    assert envs.render() == tuple(str(single.game) for single in singles)


def test_the_vector_cuts_games_short_and_refuses_bad_actions() -> None:
    envs = gymnasium.make_vec("asobi/Mines-v0", num_envs=2, preset="expert", max_episode_steps=2)
    envs.reset(seed=1)
    assert [envs.step([0, 0])[3].all() for _ in range(4)] == [False, True, False, False]
    for actions in [0], [0, 480], [-1, 0], [0.0, 0.0]:
        with pytest.raises((TypeError, ValueError), match="actions must"):
            envs.step(actions)
    with pytest.raises(MemoryError):
        gymnasium.make_vec("asobi/Mines-v0", num_envs=2**32 - 1, preset="expert")
