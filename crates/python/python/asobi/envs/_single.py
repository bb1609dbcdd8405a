"""One environment for each puzzle. Each takes the keywords of its puzzle, but for the seed."""

import operator
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .. import arrows, cable, mazes, mines
from .._base import Playable
from ..options import Options
from . import _course
from ._course import RENDERING, SEEDS, Array, Course, checked_mode, checked_steps, rendered

GameT = TypeVar("GameT", bound=Playable)


class PuzzleEnv(gymnasium.Env[Array, SupportsIndex], Generic[GameT]):
    """An action that the mask rules out changes nothing, and earns nothing.

    `pad_to` is the rows and columns of the largest board that `reset` will be asked for.
    """

    metadata = RENDERING
    _PUZZLE: ClassVar[_course.Puzzle]
    #: The game being played: for hints, pictures and saves.
    game: GameT
    #: The step at which an episode is truncated.
    step_limit: int

    def __init__(
        self,
        render_mode: str | None = None,
        *,
        step_limit: int | None = None,
        pad_to: int | tuple[int, int] | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._own_limit = checked_steps("step_limit", step_limit)
        self._course = Course(self._PUZZLE, options, pad_to=pad_to)
        self.observation_space, self.action_space = self._course.spaces()
        self._actions = self._course.core.sizes()[1]
        self._start(0)

    def reset(
        self, *, seed: int | None = None, options: Options | None = None
    ) -> tuple[Array, Options]:
        """Starts the puzzle of `seed`, or one from `np_random`, which `info["seed"]` tells.

        `options` are the puzzle's keywords. Each holds until it is given again; None removes it.
        """
        self._course.change(options)
        super().reset(seed=seed)
        self._start(int(self.np_random.integers(SEEDS)) if seed is None else seed % SEEDS)
        seen, _, _, info = self._play(None)
        return seen, info

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Options]:
        """Plays one action."""
        number = operator.index(action)
        if not 0 <= number < self._actions:
            raise ValueError(f"there is no action {number}: use 0 to {self._actions - 1}")
        seen, reward, is_over, info = self._play(number)
        self._steps += 1
        return seen, reward, is_over, self._steps >= self.step_limit, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions can be played, as sb3-contrib's MaskablePPO asks for them."""
        return self._course.core.play(self.game._core, None)[0][1].view(np.bool_)

    def best_action(self) -> int:
        """The action of an expert who sees only what a player sees; 0 once the game is over."""
        return self._course.core.best(self.game._core)

    def render(self) -> Any:
        """The game as text, or as `uint8[height, width, 3]`."""
        return rendered(self.game, self.render_mode)

    def _start(self, seed: int) -> None:
        self.game = cast(GameT, self._PUZZLE.game._of(self._course.core.start(seed)))
        self._seed, self._steps = seed, 0
        self.step_limit = self._own_limit or self._course.usual_step_limit()

    def _play(self, action: int | None) -> tuple[Array, float, bool, Options]:
        # The mask stays int8, which is all that Discrete.sample takes.
        (seen, mask), reward, is_over = self._course.core.play(self.game._core, action)
        info = {"action_mask": mask, "seed": self._seed}
        return seen.view(self._PUZZLE.dtype), reward, is_over, info


class MinesEnv(PuzzleEnv[mines.Game]):
    """The observation is the position, and an action reveals a cell.

    A step earns the share of the safe cells that it opens, and a mine -1.
    """

    _PUZZLE = _course.MINES


class MazeEnv(PuzzleEnv[mazes.Game]):
    """The observation is the tiles, with WALKER on one and collected keys gone.

    The actions are up, right, down and left, by one cell. Solving earns 1.
    """

    _PUZZLE = _course.MAZE


class ArrowsEnv(PuzzleEnv[arrows.Game]):
    """The observation is the board, and an action taps a cell. With locks, one more unlocks.

    An arrow that leaves earns its share of 1, and a lost heart costs its share of 1.
    """

    _PUZZLE = _course.ARROWS

    def __init__(
        self, render_mode: str | None = None, hearts: int | None = None, **options: Any
    ) -> None:
        super().__init__(render_mode, hearts=hearts, **options)


class CableEnv(PuzzleEnv[cable.Game]):
    """The observation is the board, and an action turns a cell clockwise. Solving earns 1."""

    _PUZZLE = _course.CABLE

    def __init__(
        self,
        render_mode: str | None = None,
        rows: int | None = None,
        cols: int | None = None,
        difficulty: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(render_mode, rows=rows, cols=cols, difficulty=difficulty, **options)
