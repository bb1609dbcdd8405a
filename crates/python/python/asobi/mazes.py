"""Mazes of many shapes, and games in which a line is drawn through them.

Cells are numbered from 0 in reading order, leaving out what is outside the shape. As tiles, a maze
of square cells is `uint8[2H + 1, 2W + 1]` of FLOOR, WALL, START, GOAL, KEY and OUTSIDE.
"""

import json
from typing import Any, Final, NamedTuple, SupportsIndex, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _asobi, _files
from ._base import Built, BuiltGame, report
from .options import MazeDesign, MazeLevels, OwnPuzzle

__all__ = [
    "FLOOR", "GOAL", "KEY", "OUTSIDE", "START", "WALL",
    "Found", "Game", "Hint", "Maze", "level_count", "levels", "read", "solutions", "tiles",
]  # fmt: skip

FLOOR: Final = 0
WALL: Final = 1
START: Final = 2
GOAL: Final = 3
KEY: Final = 4
OUTSIDE: Final = 5


class Maze(Built):
    """The maze of `asobi maze new`: from a recipe, a level, its parts, or a `file` of your own.

    Its looks are `solution`, `board`, `trail`, `wall_colour`, `wall` and `line`.

    >>> maze = Maze(size="12x9", algorithm="wilson", mode="to-goal", seed=48213)
    >>> maze
    Maze('square:12x9:wilson:to-goal:48213')
    >>> maze.tiles().shape
    (19, 25)
    """

    _core: _asobi.Maze

    def __init__(
        self,
        recipe: str | None = None,
        *,
        size: str | int | None = None,
        algorithm: str | None = None,
        seed: int | None = None,
        level: int | None = None,
        edition: int | None = None,
        **options: Unpack[MazeDesign],
    ) -> None:
        keywords = _files.gathered(options, size=size, algorithm=algorithm, seed=seed)
        self._core = _asobi.Maze({"recipe": recipe, "level": level, "edition": edition, **keywords})

    @property
    def start(self) -> int:
        """The cell where the line begins."""
        return self._core.ends()[0]

    @property
    def goal(self) -> int:
        """The cell where it must end."""
        return self._core.ends()[1]

    @property
    def keys(self) -> list[int]:
        """The cells to visit before the goal."""
        return self._core.keys()

    @property
    def rooms(self) -> list[list[int]]:
        """The cells of each room."""
        return self._core.rooms()

    @property
    def crossings(self) -> list[tuple[int, int, int]]:
        """Each tunnel of a weave: one end, the cell over it, and the other end."""
        return self._core.crossings()

    def passages(self) -> NDArray[np.uint32]:
        """The maze as a graph, whatever its shape: `uint32[passages, 2]` of joined cells."""
        return self._core.passages()

    def exits(self, cell: SupportsIndex) -> list[int | None]:
        """The cell beyond each side, or None at a wall. A square's are up, right, down, left."""
        return self._core.exits(cell)

    def solution(self) -> list[int]:
        """The cells of a shortest way from the start to the goal."""
        return self._core.solution()

    def walk(self) -> list[int]:
        """The cells of a shortest walk from the start, by way of every key, to the goal."""
        return self._core.walk()

    def tiles(self) -> NDArray[np.uint8]:
        """The maze as tiles."""
        return self._core.tiles(False)

    def solution_tiles(self) -> NDArray[np.bool_]:
        """True at the tiles of the walk."""
        return self._core.tiles(True).view(np.bool_)

    def tile_of(self, cell: SupportsIndex) -> tuple[int, int]:
        """The row and column of a cell among the tiles."""
        return self._core.tile_of(cell)

    def geometry(self) -> dict[str, Any]:
        """`bounds`, `walls` and each cell's `outline`, as `asobi maze new --geometry` has them."""
        return dict(json.loads(self._core.geometry()))

    def cell_at(self, x: float, y: float) -> int | None:
        """The cell under a point of the `geometry`, if there is one."""
        return self._core.cell_at(x, y)

    def game(self) -> "Game":
        """A new game in this maze."""
        return Game(self)


class Found(NamedTuple):
    """A maze that was read. For a map of tiles, `way` is each row and column from start to goal."""

    maze: Maze
    way: list[tuple[int, int]] | None


def read(
    file: OwnPuzzle,
    *,
    legend: str | None = None,
    from_: str | None = None,
    to: str | None = None,
    large: bool = False,
) -> list[Found]:
    """Each maze of a file or an array, as `asobi maze solve` reads it.

    >>> read(["S.#", "#.G"])[0].way
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    keywords = _files.gathered({}, file=file, legend=legend, from_=from_, to=to, large=large)
    return [Found(Maze._of(maze), way) for maze, way in _asobi.Maze.read(keywords)]


class Hint(NamedTuple):
    """Go back so many cells of the line, and then on through these."""

    back: int
    cells: list[int]


class Game(BuiltGame):
    """A line drawn through a maze: "playing" or "solved". It has the looks of a `Maze`.

    >>> game = Maze(level=20).game()
    >>> for cell in game.maze.walk()[1:]:
    ...     game.step(cell)
    >>> game.status
    'solved'
    """

    _core: _asobi.MazeGame
    _CORE = _asobi.MazeGame

    def __init__(self, maze: Maze) -> None:
        if not isinstance(maze, Maze):
            raise TypeError(f"a game needs a Maze, not {type(maze).__name__}")
        self._core = _asobi.MazeGame(maze._core)

    @property
    def maze(self) -> Maze:
        """The maze."""
        return Maze._of(self._core.maze())

    @property
    def cell(self) -> int:
        """The end of the line, or the start if there is none."""
        return self._core.cell()

    @property
    def line(self) -> list[int]:
        """The cells of the line."""
        return self._core.line()

    @property
    def collected(self) -> list[int]:
        """The keys collected so far."""
        return self._core.collected()

    def step(self, cell: SupportsIndex) -> None:
        """Moves the end of the line to a cell that is joined to it."""
        self._core.step(cell)

    def tap(self, cell: SupportsIndex) -> None:
        """Starts the line, cuts it back, or runs it toward a cell as far as the next junction."""
        self._core.tap(cell)

    def undo(self) -> None:
        """Takes back the last step or tap."""
        self._core.undo()

    def restart(self) -> None:
        """Clears the line and the keys."""
        self._core.restart()

    def hint(self) -> Hint | None:
        """The next stretch of the way, or None once it is solved."""
        found = self._core.hint()
        return Hint(*found) if found else None


def tiles(
    count: int,
    size: str | int | None = None,
    algorithm: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[MazeDesign],
) -> NDArray[np.uint8]:
    """`uint8[count, 2H + 1, 2W + 1]`: the mazes of the seeds from `seed`, or 1, upward.

    A seed whose maze has too few keys is passed over, with a warning.

    >>> tiles(100, size="30x30", algorithm="backtracker", seed=1).shape
    (100, 61, 61)
    """
    keywords = _files.gathered(options, split=split, size=size, algorithm=algorithm, seed=seed)
    return _asobi.maze_tiles({"count": count, "threads": threads, **keywords}, False)


def solutions(
    count: int,
    size: str | int | None = None,
    algorithm: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[MazeDesign],
) -> NDArray[np.bool_]:
    """For the mazes that `tiles` gives, true on the way from the start, by each key, to the goal.

    >>> bool((tiles(5, "9x9")[solutions(5, "9x9")] != WALL).all())
    True
    """
    keywords = _files.gathered(options, split=split, size=size, algorithm=algorithm, seed=seed)
    return _asobi.maze_tiles({"count": count, "threads": threads, **keywords}, True).view(np.bool_)


def levels(**filters: Unpack[MazeLevels]) -> list[dict[str, Any]]:
    """The levels of `asobi maze levels`, each with its `number`, `recipe`, `effort` and `rating`.

    >>> levels(edition=2)[0]["number"]
    1
    """
    return list(report(_asobi.levels("maze", dict(filters))))


def level_count(edition: int = 1) -> int:
    """The number of an edition's last level.

    >>> level_count()
    1000
    """
    return len(levels(edition=edition))
