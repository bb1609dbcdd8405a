"""Times tasks and vectors beside their yardsticks, in CPU time: `cargo xtask bench python`."""

import time
from collections.abc import Callable, Iterable
from functools import partial

import gymnasium
import numpy as np
import reasoning_gym

import asobi.envs

ROUNDS = 5
ENTRIES = 200
GAMES, STEPS = 256, 20


def entry(make: Callable[[], Iterable[object]]) -> float:
    start = time.process_time()
    count = sum(1 for _ in make())
    return (time.process_time() - start) / count


def step(name: str, mode: str) -> float:
    """Random actions that the mask allows, with the new games that they lead to."""
    envs = gymnasium.make_vec(f"asobi/{name}-v0", num_envs=GAMES, vectorization_mode=mode)
    chance, info, spent = np.random.default_rng(1), envs.reset(seed=1)[1], 0.0
    for _ in range(STEPS):
        actions = (chance.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        start = time.process_time()
        info = envs.step(actions)[4]
        spent += time.process_time() - start
    return spent / (GAMES * STEPS)


def medians(*sides: Callable[[], float]) -> list[float]:
    return list(np.median([[side() for side in sides] for _ in range(ROUNDS)], axis=0) * 1e6)


ours, theirs = medians(
    partial(entry, partial(asobi.tasks.dataset, "maze", ENTRIES)),
    partial(entry, partial(reasoning_gym.create_dataset, "maze", size=ENTRIES, seed=1)),
)
print(f"task maze           {ours:8.1f} us   reasoning-gym {theirs:8.1f} us {theirs / ours:6.1f}x")
for name in (name for name in asobi.tasks.NAMES if name != "maze"):
    (ours,) = medians(partial(entry, partial(asobi.tasks.dataset, name, ENTRIES)))
    print(f"task {name:14} {ours:8.1f} us")
for name in "Mines", "Maze", "Arrows", "Cable":
    ours, theirs = medians(partial(step, name, "vector_entry_point"), partial(step, name, "sync"))
    print(f"step {name:14} {ours:8.2f} us   SyncVectorEnv {theirs:8.1f} us {theirs / ours:6.1f}x")
