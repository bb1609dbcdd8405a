"""Cable puzzles: turn the pieces until the red and the blue cable both run from entry to exit.

A board is `int8[10, H, W]`. Planes 0 to 3 hold the cable at each cell's top, right, bottom and left
(1 red, 2 blue, 0 none), planes 4 to 7 the entries and exits likewise, and planes 8 and 9 mark what
red and blue reach. A cell is its number in reading order, or `(row, column)`, from 0.
"""

import os
from typing import Any, NamedTuple, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _asobi, _files
from ._base import Picture, Playable, report
from .options import CableLevel, Cell, Path

__all__ = ["Game", "Level", "Turn", "boards"]


class Turn(NamedTuple):
    """A cell, and the degrees to turn it clockwise."""

    cell: int
    by: int


class Level(Picture):
    """The level of `asobi cable new`. It saves as .json, .yaml or .toon.

    Its looks are `solution`, and `board="ink"` for pencil and paper.

    >>> level = Level(8, 8, difficulty="expert", seed=1)
    >>> game = level.game()
    >>> for turn in level.solution():
    ...     game.turn(*turn)
    >>> game.status
    'solved'
    """

    _core: _asobi.CableGame
    _SUFFIXES = (".json", ".yaml", ".toon")

    def __init__(
        self,
        rows: int | None = None,
        cols: int | None = None,
        difficulty: str | None = None,
        seed: int | None = None,
        **options: Unpack[CableLevel],
    ) -> None:
        keywords = _files.gathered(options, rows=rows, cols=cols, difficulty=difficulty, seed=seed)
        self._core = _asobi.CableGame(keywords)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Opens a level file."""
        return cls._read(_files.read(path), os.fspath(path))

    @classmethod
    def _read(cls, data: bytes, name: str) -> Self:
        return cls._of(_asobi.CableGame.read_level(data, name))

    @property
    def seed(self) -> int | None:
        """The seed, if the level was generated."""
        return self._core.seed()

    @property
    def board(self) -> NDArray[np.int8]:
        """The board before the first turn."""
        return self._core.array()

    def solution(self) -> list[Turn]:
        """Turns that solve it; a ValueError if none do."""
        return [Turn(*turn) for turn in self._core.solution()]

    def measure(self) -> dict[str, Any]:
        """The solution's `length`, `turns`, `shared` cells and `decoys`."""
        return dict(report(self._core.measure()))

    def game(self) -> "Game":
        """A new game of this level."""
        return Game(self)

    def _file(self, suffix: str) -> bytes:
        return self._core.write_level(suffix[1:]).encode()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._read, (self._file(".json"), "level.json")

    def __repr__(self) -> str:
        return f"<asobi.cable.Level, seed {self.seed}>"


class Game(Playable):
    """A game of cable: "playing" or "solved". It has the looks of a `Level`."""

    _core: _asobi.CableGame

    def __init__(self, level: Level) -> None:
        if not isinstance(level, Level):
            raise TypeError(f"a game needs a Level, not {type(level).__name__}")
        self._core = level._core.copy()

    @classmethod
    def load(cls, path: Path) -> Self:
        """Opens a saved game."""
        return cls._read(_files.read(path))

    @classmethod
    def _read(cls, data: bytes) -> Self:
        return cls._of(_asobi.CableGame.read(data))

    @property
    def board(self) -> NDArray[np.int8]:
        """The board as it stands."""
        return self._core.array()

    def turn(self, cell: Cell, by: int = 90) -> None:
        """Turns a piece clockwise by a multiple of 90 degrees, or back if `by` is negative."""
        self._core.turn(cell, by)

    def undo(self) -> None:
        """Takes back the last turn."""
        self._core.undo()

    def reset(self) -> None:
        """Takes back every turn."""
        self._core.reset()

    def hint(self) -> Turn | None:
        """A turn toward a solution, or None once it is solved."""
        found = self._core.hint()
        return Turn(*found) if found else None

    def solve(self) -> None:
        """Plays to the end."""
        while turn := self.hint():
            self.turn(*turn)


def boards(
    count: int,
    rows: int | None = None,
    cols: int | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[CableLevel],
) -> NDArray[np.int8]:
    """`int8[count, 10, H, W]`: the levels of the seeds from `seed`, or 1, upward.

    >>> boards(4, rows=5, cols=7).shape
    (4, 10, 5, 7)
    """
    keywords = _files.gathered(
        options, split=split, rows=rows, cols=cols, difficulty=difficulty, seed=seed
    )
    return _asobi.cable_boards({"count": count, "threads": threads, **keywords})
