"""Many games of mines, stepped in one call."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from .. import _asobi, _files, mines
from ..options import Options
from ._env import RENDERING, SEEDS, Array, check_making, check_resetting, checked_steps, rendered
from ._single import MinesEnv

_NO_MOVE = -1


class MinesVectorEnv(VectorEnv[Array, Any, Array]):
    """`num_envs` of `MinesEnv`. The step after a game's last one starts its next game.

    `reset(seed=s)` gives the first games the seeds s, s + 1 and so on. Later ones draw theirs from
    `np_random`. `threads` pay when games are short, as dealing then takes most of the time.
    """

    metadata = {**RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        threads: int = 1,
        *,
        step_limit: int | None = None,
        **options: Any,
    ) -> None:
        check_making(render_mode, options)
        options = _files.gathered(options)
        self._core = _asobi.MinesGames({"num_envs": num_envs, "threads": threads, **options})
        single = MinesEnv(step_limit=step_limit, **options)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)
        self._cells, self._safe_cells = single.game.position.size, single.game.safe_left
        self.step_limit = single.step_limit
        if max_episode_steps is not None:
            most = checked_steps("max_episode_steps", max_episode_steps)
            self.step_limit = min(most, step_limit or most)
        self._steps = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)

    @property
    def games(self) -> list[mines.Game]:
        """A copy of each game."""
        return [mines.Game._of(game) for game in self._core.games()]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Options | None = None
    ) -> tuple[Array, Options]:
        """Starts every game: from one seed upward, or from a seed each."""
        check_resetting(options)
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
            given = (self.np_random.integers(SEEDS) if each is None else each for each in seed)
            seeds = [operator.index(each) % SEEDS for each in given]
            self.np_random = np.random.default_rng(seeds)
        elif seed is None:
            seeds = self._drawn(self.num_envs)
        else:
            super().reset(seed=seed)
            seeds = [(seed + number) % SEEDS for number in range(self.num_envs)]
        self._core.restart(list(range(self.num_envs)), seeds)
        self._steps[:], self._ended[:] = 0, False
        return self._look(self._ended)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Options]:
        """Reveals one cell in each game."""
        cells = np.asarray(actions)
        if cells.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {cells.dtype}")
        if cells.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {cells.shape}")
        if cells.min() < 0 or cells.max() >= self._cells:
            raise ValueError(f"actions must be from 0 to {self._cells - 1}")
        if ended := np.flatnonzero(self._ended).tolist():
            self._core.restart(ended, self._drawn(len(ended)))
        cells = np.where(self._ended, _NO_MOVE, cells.astype(np.int64))
        opened, won, lost = self._core.step(cells)
        self._steps = np.where(self._ended, 0, self._steps + 1)
        terminated, truncated = won | lost, self._steps >= self.step_limit
        self._ended = terminated | truncated
        seen, info = self._look(terminated)
        return seen, np.where(lost, -1.0, opened / self._safe_cells), terminated, truncated, info

    def render(self) -> Any:
        """Each game as text, or as `uint8[height, width, 3]`."""
        if self.render_mode is None:
            return None
        return tuple(rendered(game, self.render_mode) for game in self.games)

    def _drawn(self, count: int) -> list[int]:
        return list(self.np_random.integers(SEEDS, size=count).tolist())

    def _look(self, over: Array) -> tuple[Array, Options]:
        seen = self._core.array()
        allowed = (seen == mines.COVERED).reshape(self.num_envs, -1).view(np.int8)
        allowed[over] = 0
        info = {"action_mask": allowed, "seed": self._core.seeds()}
        # Gymnasium's way to say which games have each key.
        return seen, info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
