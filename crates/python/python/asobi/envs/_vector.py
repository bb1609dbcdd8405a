"""Many games of one puzzle, stepped in one call."""

import operator
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..options import Options
from . import _course
from ._course import RENDERING, SEEDS, Array, Course, checked_mode, checked_steps, rendered

#: In place of a seed or an action.
_NONE = -1
_INFO = "action_mask", "seed"


class PuzzleVectorEnv(VectorEnv[Array, Any, Array]):
    """`num_envs` of a puzzle's environment, with any of Gymnasium's modes of autoreset.

    `reset(seed=s)` gives the first games the seeds s, s + 1 and so on. Later ones draw theirs from
    `np_random`. `threads` pay when games are short, as making them then takes most of the time.
    """

    metadata = {**RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    _PUZZLE: ClassVar[_course.Puzzle]

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        threads: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        step_limit: int | None = None,
        pad_to: int | tuple[int, int] | None = None,
        **options: Any,
    ) -> None:
        if operator.index(num_envs) < 1:
            raise ValueError("num_envs must be 1 or more")
        self.num_envs, self.render_mode = num_envs, checked_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        own = checked_steps("step_limit", step_limit)
        most = checked_steps("max_episode_steps", max_episode_steps)
        self._own_limit = min(filter(None, (own, most)), default=None)
        self._course = Course(
            self._PUZZLE, options, num_envs=num_envs, threads=threads, pad_to=pad_to
        )
        self.single_observation_space, self.single_action_space = self._course.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._actions = self._course.core.sizes()[1]
        #: The step at which the episodes that start now are truncated.
        self.step_limit = self._own_limit or self._course.usual_step_limit()
        self._steps_left = np.full(num_envs, self.step_limit, np.int64)
        self._seeds = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)
        self._all, self._nones = ~self._ended, np.full(num_envs, _NONE, np.int64)

    @property
    def games(self) -> list[Any]:
        """A copy of each game."""
        return self._course.games()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Options | None = None
    ) -> tuple[Array, Options]:
        """Starts all games, or those of `options["reset_mask"]`, from one seed or a seed each.

        Other options are the puzzle's keywords, for all the games that start from now on.
        """
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._all))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be bool of the shape ({self.num_envs},)")
        if isinstance(seed, Sequence) and len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        self._course.change(options)
        if options:
            self.step_limit = self._own_limit or self._course.usual_step_limit()
        if isinstance(seed, Sequence):
            given = (self.np_random.integers(SEEDS) if each is None else each for each in seed)
            seeds = np.array([operator.index(each) % SEEDS for each in given])
            self.np_random = np.random.default_rng(seeds.tolist())
        elif seed is None:
            seeds = self._drawn(chosen)
        else:
            super().reset(seed=seed)
            seeds = (seed % SEEDS + np.arange(self.num_envs)) % SEEDS
        self._advance(np.where(chosen, seeds, _NONE))
        self._ended = self._ended & ~chosen
        return self._look()

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Options]:
        """Plays one action in each game."""
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {chosen.dtype}")
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {chosen.shape}")
        # A negative one becomes huge.
        if chosen.astype(np.uint64).max() >= self._actions:
            raise ValueError(f"actions must be from 0 to {self._actions - 1}")
        self._steps_left -= 1
        restarted = self._ended & (self.autoreset_mode == AutoresetMode.NEXT_STEP)
        rewards, terminated = self._advance(self._drawn(restarted), chosen)
        truncated = self._steps_left <= 0
        ended = self._ended = terminated | truncated
        seen, info = self._look()
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            last = np.full(self.num_envs, None)
            for place in np.flatnonzero(ended):
                last[place] = seen[place].copy()
            final = {"final_obs": last, "final_info": info | {f"_{it}": ended for it in _INFO}}
            self._advance(self._drawn(ended))
            self._ended = np.zeros_like(ended)
            seen, info = self._look()
            info |= final | {f"_{key}": ended for key in final}
        return seen, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, which actions can be played."""
        return self._course.core.look()[1].view(np.bool_)

    def best_action(self) -> NDArray[np.int64]:
        """For each game, the expert's action."""
        return np.array(self._course.core.best_of_each(), np.int64)

    def render(self) -> Any:
        """Each game as text, or as `uint8[height, width, 3]`."""
        if self.render_mode is None:
            return None
        return tuple(rendered(game, self.render_mode) for game in self.games)

    def _drawn(self, places: Array) -> Array:
        seeds = self._nones.copy()
        seeds[places] = self.np_random.integers(SEEDS, size=np.count_nonzero(places))
        return seeds

    def _advance(self, seeds: Array, actions: Array | None = None) -> tuple[Array, Array]:
        actions = self._nones if actions is None else actions
        outcome = self._course.core.advance(seeds.astype(np.int64), actions.astype(np.int64))
        started = seeds != _NONE
        self._seeds[started], self._steps_left[started] = seeds[started], self.step_limit
        return outcome

    def _look(self) -> tuple[Array, Options]:
        seen, masks = self._course.core.look()
        info = dict(zip(_INFO, (masks, self._seeds.copy()), strict=True))
        # Gymnasium's way to say which games have each key.
        present = {f"_{key}": self._all.copy() for key in _INFO}
        return seen.view(self._PUZZLE.dtype), info | present


class MinesVectorEnv(PuzzleVectorEnv):
    """Many of `MinesEnv`."""

    _PUZZLE = _course.MINES


class MazeVectorEnv(PuzzleVectorEnv):
    """Many of `MazeEnv`."""

    _PUZZLE = _course.MAZE


class ArrowsVectorEnv(PuzzleVectorEnv):
    """Many of `ArrowsEnv`."""

    _PUZZLE = _course.ARROWS


class CableVectorEnv(PuzzleVectorEnv):
    """Many of `CableEnv`."""

    _PUZZLE = _course.CABLE
