"""Mines for pencil and paper."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _asobi, _files
from .._base import Picture, remade
from ..options import MinesPaper
from ._solver import COVERED, MINE


class Paper(Picture):
    """The puzzle of `asobi mines paper`: all its clues are given. Its look is `answer`.

    >>> paper = Paper(width=8, height=7, mines=14, grade="easy", seed=0)
    >>> paper.position[0].tolist()
    [1, -1, -1, -1, 0, 1, 1, -1]
    """

    _core: _asobi.Paper

    def __init__(
        self, preset: str | None = None, seed: int | None = None, **options: Unpack[MinesPaper]
    ) -> None:
        self._options = _files.gathered(options, preset=preset, seed=seed)
        self._core = _asobi.Paper(self._options)

    @property
    def position(self) -> NDArray[np.int8]:
        """The clues, as `int8[H, W]`."""
        return self._core.array()

    @property
    def mines(self) -> NDArray[np.bool_]:
        """The answer, as `bool[H, W]`."""
        return self._core.mines()

    @property
    def seed(self) -> int:
        """The seed."""
        return self._core.seed()

    def _file(self, suffix: str) -> bytes:
        return self._core.write().encode()

    def __reduce__(self) -> tuple[Any, ...]:
        return remade, (Paper, {**self._options, "seed": self.seed, "daily": None})

    def __repr__(self) -> str:
        return f"<asobi.mines.Paper, seed {self.seed}>"


def papers(
    count: int,
    preset: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[MinesPaper],
) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """The positions and the answers of paper puzzles, each `[count, H, W]`.

    >>> positions, answers = papers(3, width=10, height=10)
    >>> answers.sum(axis=(1, 2)).tolist()
    [25, 25, 25]
    """
    keywords = _files.gathered(
        options, split=split, count=count, preset=preset, seed=seed, threads=threads
    )
    positions = _asobi.mines_papers(keywords)
    answers = positions == MINE
    positions[answers] = COVERED
    return positions, answers
