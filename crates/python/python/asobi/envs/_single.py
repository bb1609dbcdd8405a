"""One environment for each puzzle. Each takes the keywords of its puzzle, but for the seed."""

from typing import Any, Final, Generic, TypeVar, Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _asobi, _files, arrows, cable, mazes, mines
from ..options import CableLevel, Options
from ._env import Array, PuzzleEnv, check_making

#: The tile on which the line ends, in `MazeEnv`.
WALKER: Final = 6

PuzzleT = TypeVar("PuzzleT", mazes.Maze, arrows.Arrows)


class MinesEnv(PuzzleEnv[mines.Game]):
    """The observation is the position, and an action reveals a cell.

    A step earns the share of the safe cells that it opens, and a mine -1.
    """

    def __init__(
        self, render_mode: str | None = None, *, step_limit: int | None = None, **options: Any
    ) -> None:
        check_making(render_mode, options)
        self._first = mines.Game(**options)
        super().__init__(render_mode, step_limit, mines.OUTSIDE, mines.MINE)

    def _new_game(self, seed: int) -> mines.Game:
        return mines.Game._of(self._first._core.reseeded(seed))

    def _observe(self) -> Array:
        return self.game.position

    def _allow(self, seen: Array) -> NDArray[np.bool_]:
        return np.ravel(seen == mines.COVERED)

    def _play(self, action: int) -> float:
        before = self.game.safe_left
        self.game.reveal(action)
        if self.game.status == "lost":
            return -1.0
        return (before - self.game.safe_left) / self._first.safe_left


class _Series(Generic[PuzzleT]):
    """The puzzle of each episode. That of a level or a recipe is the same in all."""

    def __init__(self, kind: type[PuzzleT], options: Options) -> None:
        self._kind: type[PuzzleT] = kind
        self._is_fixed = any(options.get(name) is not None for name in ("level", "recipe"))
        self._again: Options = {name: options.get(name) for name in ("large", "rating")}
        if self._is_fixed:
            self.first: PuzzleT = kind(**options)
            return
        if options.get("locks") or "keys" in str(options.get("mode")).lower():
            # Any rating will do: the search passes over seeds that lack room for them all.
            self._again["rating"] = options.get("rating") or (1, 100)
        self.first = kind(**{**options, **self._again, "seed": 0})

    def of_seed(self, seed: int) -> PuzzleT:
        if self._is_fixed:
            return self.first
        return self._kind(self.first.recipe, seed=seed, **self._again)


class MazeEnv(PuzzleEnv[mazes.Game]):
    """The observation is the tiles, with WALKER on one and collected keys gone.

    The actions are up, right, down and left, by one cell. Solving earns 1.
    """

    def __init__(
        self, render_mode: str | None = None, *, step_limit: int | None = None, **options: Any
    ) -> None:
        check_making(render_mode, options)
        self._series = _Series(mazes.Maze, options)
        super().__init__(render_mode, step_limit, mazes.FLOOR, WALKER)

    def _new_game(self, seed: int) -> mazes.Game:
        maze = self._series.of_seed(seed)
        self._tiles = maze.tiles()
        return maze.game()

    def _cells_to_visit(self, seen: Array) -> int:
        rows, columns = self._tiles.shape
        return int((rows // 2) * (columns // 2)) * (len(self.game.maze.keys) + 1)

    def _observe(self) -> Array:
        seen, maze = self._tiles.copy(), self.game.maze
        for key in self.game.collected:
            seen[maze.tile_of(key)] = mazes.FLOOR
        seen[maze.tile_of(self.game.cell)] = WALKER
        return seen

    def _allow(self, seen: Array) -> NDArray[np.bool_]:
        return np.array([cell is not None for cell in self.game.maze.exits(self.game.cell)])

    def _play(self, action: int) -> float:
        if (cell := self.game.maze.exits(self.game.cell)[action]) is not None:
            self.game.step(cell)
        return float(self.game.status == "solved")


class ArrowsEnv(PuzzleEnv[arrows.Game]):
    """The observation is the board, and an action taps a cell. With locks, one more unlocks.

    An arrow that leaves earns its share of 1, and a lost heart costs its share of 1.
    """

    def __init__(
        self,
        render_mode: str | None = None,
        hearts: int | None = None,
        *,
        step_limit: int | None = None,
        **options: Any,
    ) -> None:
        check_making(render_mode, options)
        self._series = _Series(arrows.Arrows, options)
        self._hearts = self._series.first.game(hearts).hearts
        self._has_locks = self._series.first.measure()["locks"] > 0
        super().__init__(render_mode, step_limit, 0, 4)

    def _new_game(self, seed: int) -> arrows.Game:
        game = self._series.of_seed(seed).game(self._hearts)
        self._arrows = game.arrows_left
        return game

    def _observe(self) -> Array:
        return self.game.board

    def _allow(self, seen: Array) -> NDArray[np.bool_]:
        taps = np.ravel((seen[0] > 0) & (seen[2] == 0))
        return np.append(taps, seen[2].any()) if self._has_locks else taps

    def _play(self, action: int) -> float:
        if self._has_locks and action == self._allowed.size - 1:
            self.game.unlock()
            return 0.0
        return 1 / self._arrows if self.game.tap(action) else -1 / self._hearts


class CableEnv(PuzzleEnv[cable.Game]):
    """The observation is the board, and an action turns a cell clockwise. Solving earns 1."""

    def __init__(
        self,
        render_mode: str | None = None,
        rows: int | None = None,
        cols: int | None = None,
        difficulty: str | None = None,
        *,
        step_limit: int | None = None,
        **options: Unpack[CableLevel],
    ) -> None:
        self._options = _files.gathered(options, rows=rows, cols=cols, difficulty=difficulty)
        check_making(render_mode, self._options)
        super().__init__(render_mode, step_limit, 0, 2)

    def _new_game(self, seed: int) -> cable.Game:
        return cable.Game._of(_asobi.CableGame.for_environment({**self._options, "seed": seed}))

    def _observe(self) -> Array:
        return self.game.board

    def _allow(self, seen: Array) -> NDArray[np.bool_]:
        return np.ones(seen[0].size, np.bool_)

    def _play(self, action: int) -> float:
        self.game.turn(action)
        return float(self.game.status == "solved")
