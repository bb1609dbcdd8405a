"""Mixed puzzles: arrows, some of which stay locked until a maze is solved.

Cells of the board are named as in `asobi.arrows`, and those of the maze as in `asobi.mazes`.
"""

from typing import Any, Literal, SupportsIndex, Unpack

from . import _asobi, _files, mazes
from ._base import Built, BuiltGame, report
from .arrows import Arrows
from .arrows import Game as ArrowGame
from .options import Cell, Levels, MixedDesign

__all__ = ["Game", "Mixed", "level_count", "levels"]


class Mixed(Built):
    """The puzzle of `asobi mixed new`: from a recipe, a level, or its parts.

    It has the looks of a maze and of arrows.

    >>> Mixed(size=8, locks=2, maze_size=5, seed=3)
    Mixed('square:8x8:6:3:2|square:5x5:backtracker:to-goal:3')
    """

    _core: _asobi.Mixed

    def __init__(
        self,
        recipe: str | None = None,
        *,
        size: str | int | None = None,
        seed: int | None = None,
        level: int | None = None,
        edition: int | None = None,
        **options: Unpack[MixedDesign],
    ) -> None:
        keywords = _files.gathered(options, recipe=recipe, size=size, seed=seed)
        self._core = _asobi.Mixed({"level": level, "edition": edition, **keywords})

    @property
    def arrows(self) -> Arrows:
        """The arrows."""
        return Arrows._of(self._core.arrows())

    @property
    def maze(self) -> mazes.Maze:
        """The maze that unlocks them."""
        return mazes.Maze._of(self._core.maze())

    def game(self, hearts: int | None = None, rule: str | None = None) -> "Game":
        """A new game of this puzzle."""
        return Game(self, hearts, rule)


class Game(BuiltGame):
    """A mixed game: "playing", "cleared" or "lost". It has the looks of `Mixed`.

    With `rule="lenient"`, a tap on an arrow that only the unlock can free is refused, and costs
    no heart.

    >>> game = Mixed(level=5).game()
    >>> for cell in game.puzzle.maze.solution()[1:]:
    ...     game.step(cell)
    >>> while game.status == "playing":
    ...     has_left = game.tap(game.hint())
    >>> game.status
    'cleared'
    """

    _core: _asobi.MixedGame
    _CORE = _asobi.MixedGame

    def __init__(self, puzzle: Mixed, hearts: int | None = None, rule: str | None = None) -> None:
        if not isinstance(puzzle, Mixed):
            raise TypeError(f"a game needs a Mixed, not {type(puzzle).__name__}")
        self._core = _asobi.MixedGame(puzzle._core, {"hearts": hearts, "rule": rule})

    @property
    def puzzle(self) -> Mixed:
        """The puzzle."""
        return Mixed._of(self._core.puzzle())

    def arrow_game(self) -> ArrowGame:
        """A copy of the arrows' half as it stands, with its `board` and `hearts`."""
        return ArrowGame._of(self._core.arrows())

    def maze_game(self) -> mazes.Game:
        """A copy of the maze's half as it stands, with its `line`."""
        return mazes.Game._of(self._core.maze())

    def tap(self, cell: Cell) -> bool:
        """Sends off the arrow on a cell. False if it was blocked, which costs a heart."""
        return self._core.tap(cell)

    def step(self, cell: SupportsIndex) -> None:
        """Moves the end of the maze's line to a joined cell. Reaching the goal opens the locks."""
        self._core.step(cell)

    def undo(self, half: Literal["arrows", "maze"]) -> None:
        """Takes back the last arrow that left, or the last step."""
        self._core.undo(half)

    def restart(self, half: Literal["arrows", "maze"]) -> None:
        """Starts one half again. Open locks stay open."""
        self._core.restart(half)

    def hint(self) -> int | mazes.Hint | None:
        """The head of an arrow that can leave, or else the way on in the maze. None at the end."""
        in_maze = self._core.is_hint_in_maze()
        if in_maze is None:
            return None
        return self.maze_game().hint() if in_maze else self.arrow_game().hint()


def levels(**filters: Unpack[Levels]) -> list[dict[str, Any]]:
    """The levels of `asobi mixed levels`, each with its `number`, `recipe`, `effort` and `rating`.

    >>> levels(edition=2)[0]["number"]
    1
    """
    return list(report(_asobi.levels("mixed", dict(filters))))


def level_count(edition: int = 1) -> int:
    """The number of an edition's last level.

    >>> level_count()
    100
    """
    return len(levels(edition=edition))
