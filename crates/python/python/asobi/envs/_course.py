"""What one environment shares with a vector: which puzzles come, and their spaces."""

import operator
from typing import Any, Final, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import _asobi, _files, arrows, cable, mazes, mines
from .._base import Playable
from ..options import Options

Array = NDArray[Any]

#: The tile on which the line ends, in `MazeEnv`.
WALKER: Final = 6
SEEDS = 1 << 32
#: The usual step limit, for each cell. Following one wall of a maze takes at most 4.
STEPS_PER_CELL = 20
RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class Puzzle(NamedTuple):
    """A puzzle's name, its games, and the values of its observations."""

    name: str
    game: type[Playable]
    low: int
    high: int
    dtype: type[np.integer[Any]]


MINES = Puzzle("mines", mines.Game, mines.OUTSIDE, mines.MINE, np.int8)
MAZE = Puzzle("maze", mazes.Game, mazes.FLOOR, WALKER, np.uint8)
ARROWS = Puzzle("arrows", arrows.Game, 0, 4, np.int8)
CABLE = Puzzle("cable", cable.Game, 0, 2, np.int8)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDERING["render_modes"]):
        raise ValueError(f"render_mode is {render_mode!r}: use 'ansi' or 'rgb_array'")
    return render_mode


def checked_steps(name: str, steps: int | None) -> int | None:
    if steps is not None and operator.index(steps) < 1:
        raise ValueError(f"{name} must be 1 or more")
    return steps


def rendered(game: Playable, render_mode: str | None) -> Any:
    if render_mode is None:
        return None
    return str(game) if render_mode == "ansi" else game.rgb()


def _keywords(options: Options) -> Options:
    if "seed" in options or "daily" in options:
        raise TypeError("an environment takes its seed from reset(seed=...)")
    return _files.gathered(options)


class Course:
    """The engine's episodes, with the options that made them, so that they can be copied."""

    def __init__(self, puzzle: Puzzle, options: Options, **table: Any) -> None:
        if isinstance(side := table["pad_to"], int | np.integer):
            table["pad_to"] = side, side
        self.puzzle, self._table = puzzle, table
        self._first = self._current = _keywords(options)
        self.core = _asobi.Episodes(puzzle.name, {**self._first, **table})

    def change(self, options: Options | None) -> None:
        """Lays options over those that hold now."""
        if options:
            current = {**self._current, **_keywords(options)}
            self.core.change(current)
            self._current = current

    def spaces(self) -> tuple[spaces.Box, spaces.Space[Any]]:
        shape, actions, _ = self.core.sizes()
        _, _, low, high, dtype = self.puzzle
        return spaces.Box(low, high, shape, dtype), spaces.Discrete(actions)

    def usual_step_limit(self) -> int:
        return STEPS_PER_CELL * self.core.sizes()[2]

    def games(self) -> list[Any]:
        return [self.puzzle.game._of(game) for game in self.core.games()]

    def __getstate__(self) -> tuple[Any, ...]:
        return self.puzzle, self._table, self._first, self._current, self.games()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.puzzle, self._table, self._first, self._current, games = state
        self.core = _asobi.Episodes(self.puzzle.name, {**self._first, **self._table})
        self.core.change(self._current)
        self.core.restore([game._core for game in games])
