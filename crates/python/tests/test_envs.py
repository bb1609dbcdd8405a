"""The Gymnasium environments."""

import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from asobi import arrows as arrow_puzzles
from asobi import mazes, mines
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
    with pytest.raises(ValueError, match="pad_to"):
        env.reset(options={"size": "11x11", "rows": None, "cols": None})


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
                seeds[n] = int(info["seed"][n])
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


def seeds_of_a_run(seed: Any) -> list[int]:
    envs = gymnasium.make_vec("asobi/Mines-v0", num_envs=8, max_episode_steps=1)
    envs.reset(seed=seed)
    return [int(each) for _ in range(50) for each in envs.step([0] * 8)[4]["seed"]]


def test_runs_of_the_vector_repeat_and_share_no_later_field() -> None:
    first, second = set(seeds_of_a_run(1)), set(seeds_of_a_run(2))
    assert len(first) == 8 * 26
    assert first & second == set(range(2, 9))
    assert min(first - set(range(1, 9))) > 100_000
    for seed in 1, [3, 1, 4, 1, 5, 9, 2, 6]:
        assert seeds_of_a_run(seed) == seeds_of_a_run(seed)


def test_a_recipe_is_the_puzzle_of_every_episode() -> None:
    maze, arrows = mazes.Maze(size=6, seed=77), arrow_puzzles.Arrows(size=6, seed=77)
    in_maze, in_arrows = MazeEnv(recipe=maze.recipe), ArrowsEnv(recipe=arrows.recipe)
    for seed in 1, None, 2:
        in_maze.reset(seed=seed)
        assert in_maze.game.maze.recipe == maze.recipe
        assert (in_arrows.reset(seed=seed)[0] == arrows.board).all()


@pytest.mark.parametrize(
    ("name", "options", "limit"),
    [
        ("Mines", {}, 20 * 81),
        ("Maze", {"size": 4, "mode": "keys-1"}, 20 * 16 * 2),
        ("Arrows", {"size": 6}, 20 * 36),
        ("Cable", {"rows": 3, "cols": 3}, 20 * 9),
        ("Cable", {"rows": 3, "cols": 3, "step_limit": 500}, 500),
    ],
)
def test_a_stuck_policy_is_cut_short(name: str, options: dict[str, Any], limit: int) -> None:
    env = gymnasium.make(f"asobi/{name}-v0", **options)
    for _ in range(2):
        # A refused action, where there is one.
        action = env.reset(seed=1)[1]["action_mask"].argmin()
        ends = [env.step(action)[2:4] for _ in range(limit)]
        assert ends == [(False, False)] * (limit - 1) + [(False, True)]


def test_a_stuck_policy_is_cut_short_in_the_vector() -> None:
    envs = gymnasium.make_vec("asobi/Mines-v0", num_envs=2)
    envs.reset(seed=1)
    assert [envs.step([0, 0])[3].all() for _ in range(20 * 81 + 1)].index(True) == 20 * 81 - 1
