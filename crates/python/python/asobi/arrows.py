"""Arrow puzzles: tap each arrow when nothing lies in its way, until all have left.

A board is `int8[3, H, W]`. Plane 0 is the way that each cell of an arrow leads (1 up, 2 right,
3 down, 4 left; 0 is empty), plane 1 marks the heads, and plane 2 what is locked.
A cell is its number in reading order, or `(row, column)`, from 0, and stands for the arrow on it.
"""

from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _asobi, _files
from ._base import Built, BuiltGame, report
from .options import ArrowDesign, ArrowLevels, Cell

__all__ = ["Arrows", "Game", "boards", "level_count", "levels"]


class Arrows(Built):
    """The puzzle of `asobi arrows new`: from a recipe, a level, or its parts.

    Its looks are `solution`, `board`, `arrow_colour` (a list) and `line`.

    >>> Arrows(shape="heart", difficulty="hard", seed=77)
    Arrows('packed1:heart:20:hard:77')
    """

    _core: _asobi.Arrows

    def __init__(
        self,
        recipe: str | None = None,
        *,
        size: str | int | None = None,
        seed: int | None = None,
        level: int | None = None,
        edition: int | None = None,
        **options: Unpack[ArrowDesign],
    ) -> None:
        keywords = _files.gathered(options, recipe=recipe, size=size, seed=seed)
        self._core = _asobi.Arrows({"level": level, "edition": edition, **keywords})

    @property
    def board(self) -> NDArray[np.int8]:
        """The board before the first tap."""
        return self.game().board

    def solution(self) -> list[int]:
        """The heads of the arrows, in an order in which they can leave once they are unlocked."""
        return self._core.solution()

    def game(self, hearts: int | None = None) -> "Game":
        """A new game of this puzzle."""
        return Game(self, hearts)


class Game(BuiltGame):
    """A game of arrows: "playing", "cleared" or "lost". It has the looks of `Arrows`.

    >>> game = Arrows(level=10, edition=2).game()
    >>> while game.status == "playing":
    ...     has_left = game.tap(game.hint())
    >>> game.status, game.hearts
    ('cleared', 3)
    """

    _core: _asobi.ArrowGame
    _CORE = _asobi.ArrowGame

    def __init__(self, puzzle: Arrows, hearts: int | None = None) -> None:
        if not isinstance(puzzle, Arrows):
            raise TypeError(f"a game needs Arrows, not {type(puzzle).__name__}")
        self._core = _asobi.ArrowGame(puzzle._core, {"hearts": hearts})

    @property
    def puzzle(self) -> Arrows:
        """The puzzle."""
        return Arrows._of(self._core.puzzle())

    @property
    def board(self) -> NDArray[np.int8]:
        """The arrows that have not left."""
        return self._core.array()

    @property
    def hearts(self) -> int:
        """The hearts that are left."""
        return self._core.hearts()

    @property
    def arrows_left(self) -> int:
        """How many arrows are on the board."""
        return self._core.arrows_left()

    def tap(self, cell: Cell) -> bool:
        """Sends off the arrow on a cell. False if it was blocked, which costs a heart."""
        return self._core.tap(cell)

    def unlock(self) -> None:
        """Opens every lock."""
        self._core.unlock()

    def undo(self) -> None:
        """Puts back the last arrow that left."""
        self._core.undo()

    def restart(self) -> None:
        """Puts back every arrow and heart."""
        self._core.restart()

    def hint(self) -> int | None:
        """The head of an arrow that can leave now, if there is one."""
        return self._core.hint()


def boards(
    count: int,
    size: str | int | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[ArrowDesign],
) -> NDArray[np.int8]:
    """`int8[count, 3, H, W]`: the puzzles of the seeds from `seed`, or 1, upward.

    A seed whose arrows cannot take the `locks` is passed over, with a warning.

    >>> boards(4, "12x10", difficulty="easy").shape
    (4, 3, 10, 12)
    """
    keywords = _files.gathered(
        options, split=split, count=count, size=size, seed=seed, threads=threads
    )
    return _asobi.arrow_boards(keywords)


def levels(**filters: Unpack[ArrowLevels]) -> list[dict[str, Any]]:
    """The levels of `asobi arrows levels`, each with its `number`, `recipe`, `effort` and `rating`.

    >>> levels(edition=2)[0]["number"]
    1
    """
    return list(report(_asobi.levels("arrows", dict(filters))))


def level_count(edition: int = 1) -> int:
    """The number of an edition's last level.

    >>> level_count()
    300
    """
    return len(levels(edition=edition))
