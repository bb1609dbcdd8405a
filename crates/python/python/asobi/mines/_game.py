"""A game of mines."""

import os
from typing import Any, NamedTuple, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _asobi, _files
from .._base import Playable, report
from ..options import Cell, MinesDeal, Path
from ._solver import Best, Hint, Reading, best_of, hint_of, told_hint


class Risk(NamedTuple):
    """A move, counted from 1, that could not be proved safe, beside the best one."""

    move: int
    cell: int
    chord: bool
    safety: float
    best: int
    best_safety: float


class Review(NamedTuple):
    """Whether a game was won, or lost to a mistake, a needless risk or bad luck.

    After a mistake, `proof` is a hint on the position before it. `figures` is what
    `Game.figures` gives. With `mines_may_move`, the replay is of a variant in which the odds fail.
    """

    verdict: str
    risks: list[Risk]
    text: str
    mistake: str | None
    proof: Hint | None
    figures: dict[str, Any] | None
    figures_text: str
    mines_may_move: bool


class Game(Playable):
    """A game whose field is dealt at the first reveal: "ready", "playing", "won" or "lost".

    Each move returns the cells that it changed. Its looks are `answer`, `material` and `pieces`.

    >>> game = Game("beginner", seed=3)
    >>> opened = game.reveal((4, 4))
    >>> while game.status == "playing":
    ...     opened = game.reveal(game.best().cell)
    >>> game.status
    'won'
    """

    _core: _asobi.MinesGame

    def __init__(
        self, preset: str | None = None, seed: int | None = None, **options: Unpack[MinesDeal]
    ) -> None:
        self._core = _asobi.MinesGame(_files.gathered(options, preset=preset, seed=seed))

    @classmethod
    def load(cls, path: Path, **reading: Unpack[Reading]) -> Self:
        """Opens a saved game or a replay, or starts a game on a layout from any program."""
        return cls._of(_asobi.MinesGame.read(_files.read(path), os.fspath(path), dict(reading)))

    @classmethod
    def _read(cls, data: bytes) -> Self:
        return cls._of(_asobi.MinesGame.read(data, "", {"large": True}))

    def reveal(self, cell: Cell) -> list[int]:
        """Opens a covered cell."""
        return self._core.reveal(cell)

    def mark(self, cell: Cell) -> list[int]:
        """Turns a covered cell to a flag, a flag to a question mark, and that to covered."""
        return self._core.mark(cell)

    def chord(self, cell: Cell) -> list[int]:
        """Opens the other neighbours of a clue that has all its flags."""
        return self._core.chord(cell)

    def undo(self) -> list[int]:
        """Takes back the last move, even a fatal one."""
        return self._core.undo()

    @property
    def position(self) -> NDArray[np.int8]:
        """What the player sees, as `int8[H, W]`."""
        return self._core.array()

    @property
    def mines(self) -> NDArray[np.bool_] | None:
        """The answer as `bool[H, W]`, once the field is dealt."""
        return self._core.mines()

    @property
    def seed(self) -> int | None:
        """The seed, unless the game began from a layout."""
        return self._core.seed()

    @property
    def mines_left(self) -> int:
        """The mines less the flags."""
        return self._core.mines_left()

    @property
    def safe_left(self) -> int:
        """The safe cells still to open."""
        return self._core.safe_left()

    @property
    def helped(self) -> bool:
        """Whether a hint, odds, the best guess or undo was used."""
        return self._core.helped()

    def hint(self, *, lang: str = "en", budget: int = 1) -> Hint | None:
        """As `asobi.mines.hint`. A lost game is taken as it stood before the fatal move."""
        return hint_of(self._core.consult(), {"lang": lang, "budget": budget})

    def odds(self, *, budget: int = 1) -> NDArray[np.float64]:
        """As `asobi.mines.odds`."""
        return self._core.consult().odds({"budget": budget})

    def best(self, *, effort: str = "normal", budget: int = 1) -> Best | None:
        """As `asobi.mines.best`."""
        return best_of(self._core.consult(), {"effort": effort, "budget": budget})

    def figures(self) -> dict[str, Any] | None:
        """3BV, ZiNi, clicks and their ratios, once there is a field. A replay's have its clock."""
        found: dict[str, Any] | None = report(self._core.figures())
        return found

    def review(self, *, lang: str = "en", budget: int = 1) -> Review:
        """Every risk that was taken, a verdict, and the figures."""
        (data, text, figures), told = self._core.review({"lang": lang, "budget": budget})
        found = report(data)
        risks, proof = [Risk(**risk) for risk in found["risks"]], told_hint(told) if told else None
        verdict, mistake, may_move = found["verdict"], found["mistake"], found["mines_may_move"]
        return Review(verdict, risks, text, mistake, proof, found["figures"], figures, may_move)
