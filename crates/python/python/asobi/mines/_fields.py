"""Fields dealt in advance, one or many."""

from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _asobi, _files
from .._base import Picture, remade, report
from ..options import MinesBoard, MinesField
from ._game import Game


class Field(Picture):
    """The field of `asobi mines new`, opened at its centre or at `first`.

    It has the looks of a `Game`, and saves as .json (that game) or .mbf.

    >>> field = Field("expert", seed=3, grade="hard")
    >>> int(field.mines.sum()), field.measure()["grade"]
    (99, 'hard')
    """

    _core: _asobi.MinesGame
    _SUFFIXES = (".json", ".mbf")

    def __init__(
        self, preset: str | None = None, seed: int | None = None, **options: Unpack[MinesField]
    ) -> None:
        self._options = _files.gathered(options, preset=preset, seed=seed)
        self._deal = _asobi.Field(self._options)
        self._core = self._deal.game()

    @property
    def mines(self) -> NDArray[np.bool_]:
        """`bool[H, W]`, true at mines."""
        return self._deal.mines()

    @property
    def seed(self) -> int:
        """The seed: the one found, with `bbbv` or `cruxes`."""
        return self._deal.seed()

    @property
    def first(self) -> int:
        """The cell that is opened first."""
        return self._deal.first()

    def measure(self) -> dict[str, Any]:
        """Its `grade`, `cruxes` and `bbbv`, and the `dealer` and `attempt` that found it."""
        return dict(report(self._deal.measure()))

    def game(self) -> Game:
        """A game on this field, with the first cell open."""
        return Game._of(self._core.copy())

    def _file(self, suffix: str) -> bytes:
        return self._deal.mbf() if suffix == ".mbf" else self._core.write().encode()

    def __reduce__(self) -> tuple[Any, ...]:
        return remade, (Field, {**self._options, "seed": self.seed, "daily": None})

    def __repr__(self) -> str:
        return f"<asobi.mines.Field, seed {self.seed}>"


def fields(
    count: int,
    preset: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    split: str | None = None,
    **options: Unpack[MinesField],
) -> NDArray[np.bool_]:
    """`bool[count, H, W]`, true at mines: the fields of the seeds from `seed`, or 1, upward.

    >>> fields(2, preset="expert", seed=1).sum(axis=(1, 2)).tolist()
    [99, 99]
    """
    keywords = _files.gathered(
        options, split=split, count=count, preset=preset, seed=seed, threads=threads
    )
    return _asobi.mines_fields(keywords)


def positions(
    count: int,
    preset: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    stuck: bool = False,
    split: str | None = None,
    opening: str | None = None,
    **options: Unpack[MinesBoard],
) -> NDArray[np.int8]:
    """`int8[count, H, W]`: a moment from each of so many games on classic fields.

    The player opens all that is certainly safe, and is lucky when nothing is. With `stuck`, no
    cell of any position is certainly safe.

    >>> positions(3, "beginner", stuck=True).shape
    (3, 9, 9)
    """
    keywords = _files.gathered(options, count=count, preset=preset, seed=seed, threads=threads)
    playing = {"stuck": stuck, "split": split, "opening": opening, "allow_guess": True}
    return _asobi.mines_positions({**playing, **keywords})


class Autoplay(NamedTuple):
    """For each field, whether it was won, and how many guesses were made."""

    won: NDArray[np.bool_]
    guess_counts: NDArray[np.int32]


def autoplay(
    count: int,
    preset: str | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    effort: str | None = None,
    **options: Unpack[MinesField],
) -> Autoplay:
    """Lets the best guess play classic fields, which may need guesses, unless `no_guess` is set.

    >>> bool(autoplay(20, "intermediate", no_guess=True).won.all())
    True
    """
    keywords = _files.gathered(options, count=count, preset=preset, seed=seed, threads=threads)
    played = _asobi.mines_autoplay({"effort": effort, **keywords})
    return Autoplay(played[:, 0] == 1, played[:, 1])
