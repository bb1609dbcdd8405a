"""Masks, experts, vectors, curricula, splits and batches of positions."""

import copy
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import asobi.envs
from asobi import arrows, cable, mazes, mines

CASES = [
    ("Mines", {"size": 6, "mines": 5}),
    ("Maze", {"size": 4, "mode": "keys-2"}),
    ("Maze", {"size": 5, "mode": "keys-2", "loops": 60}),
    ("Arrows", {"size": 6, "locks": 1}),
    ("Cable", {"size": "4x3"}),
]


def make(name: str, **options: Any) -> Any:
    return gymnasium.make(f"asobi/{name}-v0", **options)


def make_many(name: str, **options: Any) -> Any:
    return gymnasium.make_vec(f"asobi/{name}-v0", num_envs=4, **options)


@pytest.mark.parametrize("pad_to", [None, (7, 9)])
@pytest.mark.parametrize(("name", "options"), CASES)
def test_the_expert_wins_within_the_mask(name: str, options: Any, pad_to: Any) -> None:
    env = make(name, pad_to=pad_to, **options)
    for seed in range(8):
        info, rewards, is_over = env.reset(seed=seed)[1], [], False
        game = env.unwrapped.game
        while not is_over:
            mask, action = env.get_wrapper_attr("action_masks")(), env.unwrapped.best_action()
            assert (mask.dtype, mask[action]) == (bool, True)
            assert (mask == info["action_mask"]).all()
            seen, reward, is_over, is_cut, info = env.step(action)
            assert seen in env.observation_space
            assert not is_cut
            rewards.append(reward)
        assert game.status in ("won", "solved", "cleared")
        assert sum(rewards) == pytest.approx(1)
        assert name != "Maze" or len(rewards) == len(game.maze.walk()) - 1


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(("name", "options"), CASES)
def test_a_vector_is_its_single_environments(name: str, options: Any, mode: Any) -> None:
    options = {**options, "pad_to": (7, 9), "step_limit": 25}
    envs = make_many(name, autoreset_mode=mode, threads=2, **options)
    singles, chance = [make(name, **options) for _ in range(4)], np.random.default_rng(1)
    envs.reset(seed=5)
    ended = [not single.reset(seed=5 + n) for n, single in enumerate(singles)]
    for turn in range(60):
        if turn % 20 == 10:
            envs = copy.deepcopy(envs) if turn == 10 else pickle.loads(pickle.dumps(envs))
        anything = chance.integers(envs.single_action_space.n, size=4)
        actions = np.where(chance.random(4) < 0.7, envs.best_action(), anything)
        seen, rewards, over, cut, info = envs.step(actions)
        for n, single in enumerate(singles):
            if ended[n]:
                its, outcome = single.reset(seed=int(info["seed"][n]))[0], [0, False, False]
            else:
                its, *outcome, _ = single.step(actions[n])
            assert [rewards[n], over[n], cut[n]] == outcome
            ended[n] = over[n] or cut[n]
            if ended[n] and mode == AutoresetMode.SAME_STEP:
                assert info["_final_obs"][n]
                assert (info["final_obs"][n] == its).all()
                its, ended[n] = single.reset(seed=int(info["seed"][n]))[0], False
            assert (seen[n] == its).all()
            assert (envs.action_masks()[n] == single.unwrapped.action_masks()).all()
    assert info["seed"].min() > 8


def test_a_curriculum_changes_only_the_games_that_start() -> None:
    envs = make_many("Mines", size=5, mines=3, pad_to=8, autoreset_mode="Disabled")
    envs.reset(seed=1)
    options = {"reset_mask": np.array([True, False, False, True]), "size": 8, "mines": 9}
    assert envs.reset(options=options)[1]["action_mask"].sum(axis=1).tolist() == [64, 25, 25, 64]
    envs = copy.deepcopy(envs)
    for _ in range(64):
        is_over = envs.step(envs.best_action())[2]
    assert is_over.all()
    assert [int(game.mines.sum()) for game in envs.games] == [9, 3, 3, 9]
    assert (envs.reset()[0] == mines.COVERED).all()


def test_a_curriculum_keeps_one_shape() -> None:
    env = make("Maze", size=3, pad_to=6)
    seen = env.reset(seed=1, options={"size": "6x4"})[0]
    assert (seen[9:] == mazes.OUTSIDE).all()
    assert (
        (seen[:9] == mazes.WALL) == (mazes.Maze(size="6x4", seed=1).tiles() == mazes.WALL)
    ).all()
    with pytest.raises(ValueError, match=r"pad_to=\(7, 7\)"):
        env.reset(options={"size": 7})
    assert (env.reset(seed=1)[0] == seen).all()
    assert env.unwrapped.step_limit == 20 * 24


def test_a_keyword_holds_until_it_is_given_again() -> None:
    env = make("Maze", size=3, pad_to=6)
    env.reset(options={"size": 6, "algorithm": "prim"})
    env.reset(seed=1, options={"mode": "to-goal", "algorithm": None})
    assert env.unwrapped.game.maze.recipe == "square:6x6:backtracker:to-goal:1"


@pytest.mark.parametrize(
    "batch",
    [
        partial(mazes.tiles, size=3, algorithm="wilson"),
        partial(arrows.boards, size=4),
        partial(cable.boards, size=2),
        partial(mines.fields, size=5, mines=3),
        partial(mines.positions, size=5, mines=4),
        lambda count, **options: mines.papers(count, size=3, grade="easy", **options)[0],
    ],
)
def test_the_splits_of_a_batch_share_no_puzzle(batch: Callable[..., Any]) -> None:
    train, test = batch(100, split="train"), batch(10, split="test")
    assert len({puzzle.tobytes() for puzzle in (*train, *test)}) == 110
    assert (batch(10, split="test", threads=3) == test).all()


def test_a_split_is_that_of_the_tasks_and_runs_out() -> None:
    ends: Any = {"size": "3x2", "from_": "1,1", "to": "2,3", "algorithm": "wilson"}
    walls = {str(it.tolist()) for it in mazes.tiles(8, split="train", **ends) == mazes.WALL}
    held_out = asobi.tasks.dataset("maze", 1, split="test", **ends)[0]["metadata"]["tiles"]
    assert str([[sign == "#" for sign in row] for row in held_out]) not in walls
    with pytest.raises(ValueError, match="different puzzles"):
        mazes.tiles(16, split="train", **ends)


def test_positions_are_solved_together_as_each_alone() -> None:
    stuck, any_kind = mines.positions(10, stuck=True, threads=2), mines.positions(10)
    odds = mines.odds(stuck, 10, threads=2)
    assert np.nanmin(odds) > 0
    assert np.nanmin(mines.odds(any_kind, 10)) == 0
    assert np.array_equal(odds, [mines.odds(each, 10) for each in stuck], equal_nan=True)
    assert mines.best(stuck, 10, threads=2) == [mines.best(each, 10) for each in stuck]
    stuck[3, :2] = 8
    with pytest.raises(ValueError, match="position 3: "):
        mines.odds(stuck, 10)
