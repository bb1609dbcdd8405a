"""What can be told from a position."""

import json
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _asobi
from .._base import report
from ..options import Options

COVERED: Final = -1
OUTSIDE: Final = -2
FLAG: Final = -3
QUESTION: Final = -4
MINE: Final = 9


class Reading(TypedDict, total=False):
    """A position's grid, what its signs mean, and whether it may be past the limits of size."""

    grid: str
    legend: str
    large: bool


class Hint(NamedTuple):
    """Cells that are certain, the clues that prove it, and the proof in words.

    `letters` are the cells that the words name by letter, which `picture` shows. `steps` is the
    proof as data, as in the program's JSON.
    """

    safe: list[int]
    mines: list[int]
    sources: list[int]
    wrong_flags: list[int]
    rule: str
    pattern: str | None
    text: str
    letters: dict[str, int]
    steps: list[dict[str, Any]]
    picture: str
    out_of_budget: bool


@dataclass(frozen=True)
class Solution:
    """A pencil puzzle's `solutions`: 0, 1, or 2 for several.

    `mines` is a layout that fits, as `bool[H, W]`, and `grade` is given if it is the only one.
    `doubt` has the cells that several solutions differ on, and `clash` the clues that allow none.
    """

    solutions: int
    mines: NDArray[np.bool_] | None
    grade: str | None
    doubt: list[int]
    clash: list[int]
    steps: list[Hint]
    text: str
    picture: str


class Best(NamedTuple):
    """The cell to open, its chance of being safe, and the chance to win if that is known.

    With `out_of_budget`, a guess is only the best that was found, and its safety an estimate.
    """

    cell: int
    safety: float
    win: float | None
    reason: str
    out_of_budget: bool


def told_hint(told: tuple[str, str, str]) -> Hint:
    data, text, picture = told
    letters = json.loads(data)["letters"]
    found = {**report(data), "letters": letters, "text": text, "picture": picture}
    return Hint._make(found[name] for name in Hint._fields)


def hint_of(position: _asobi.Position, options: Options) -> Hint | None:
    told = position.hint(options)
    return told_hint(told) if told else None


def best_of(position: _asobi.Position, options: Options) -> Best | None:
    found = report(position.best(options))
    return Best(**found) if found else None


def _read(
    position: ArrayLike, mines: int | None, reading: Reading, is_pencil: bool = False
) -> _asobi.Position:
    options = {"mines": mines, **reading}
    if isinstance(position, str):
        position = position.encode()
    if isinstance(position, bytes):
        return _asobi.Position(position, is_pencil, options)
    return _asobi.Position(_tiles(position, 2), is_pencil, options)


def _tiles(position: ArrayLike, dimensions: int) -> NDArray[np.int8]:
    tiles = np.asarray(position)
    if tiles.dtype.kind not in "iu":
        raise TypeError(f"a position is text or an array of integers, not of {tiles.dtype}")
    if tiles.ndim != dimensions or 0 in tiles.shape[-2:]:
        raise ValueError(f"a position has rows and columns, not the shape {tiles.shape}")
    if tiles.min(initial=0) < QUESTION or tiles.max(initial=0) > MINE:
        raise ValueError(f"tiles are {QUESTION} to {MINE}, not {tiles.min()} to {tiles.max()}")
    return tiles.astype(np.int8)


def _batch(position: ArrayLike) -> NDArray[np.int8] | None:
    is_batch = not isinstance(position, str | bytes) and np.ndim(position) == 3
    return _tiles(position, 3) if is_batch else None


def odds(
    position: ArrayLike,
    mines: int | None = None,
    *,
    budget: int = 1,
    threads: int = 1,
    **reading: Unpack[Reading],
) -> NDArray[np.float64]:
    """Each cell's exact chance of a mine, as `float64[H, W]`; NaN where it is open or outside.

    The position is an array, or any text that `asobi mines odds` reads. `mines` is the total.
    A batch `[count, H, W]` gives one of that shape, on so many `threads`.

    >>> odds("1#/##", mines=1).round(2).tolist()
    [[nan, 0.33], [0.33, 0.33]]
    """
    if (batch := _batch(position)) is not None:
        options = {"count": len(batch), "threads": threads, "mines": mines, "budget": budget}
        return _asobi.mines_odds(batch, {**options, **reading})
    return _read(position, mines, reading).odds({"budget": budget})


def hint(
    position: ArrayLike,
    mines: int | None = None,
    *,
    lang: str = "en",
    budget: int = 1,
    **reading: Unpack[Reading],
) -> Hint | None:
    """Cells that can be proved safe or mined, or None if there are none.

    >>> hint("###/121/000").safe
    [1]
    >>> hint("xxx/121/000", legend="x=covered").safe
    [1]
    """
    return hint_of(_read(position, mines, reading), {"lang": lang, "budget": budget})


def best(
    position: ArrayLike,
    mines: int | None = None,
    *,
    effort: str = "normal",
    budget: int = 1,
    threads: int = 1,
    **reading: Unpack[Reading],
) -> Any:
    """The cell to open next: a safe one, or else the best guess. None if only mines are left.

    It is a `Best`. A batch `[count, H, W]` gives a list of them, on so many `threads`.

    >>> best([[-1, -1, -1], [1, 2, 1], [0, 0, 0]], mines=2).cell
    1
    """
    if (batch := _batch(position)) is not None:
        options = {"count": len(batch), "threads": threads, "mines": mines, "budget": budget}
        found = report(_asobi.mines_best(batch, {**options, "effort": effort, **reading}))
        return [each and Best(**each) for each in found]
    return best_of(_read(position, mines, reading), {"effort": effort, "budget": budget})


def solve(
    puzzle: ArrayLike,
    mines: int | None = None,
    *,
    steps: bool = False,
    lang: str = "en",
    budget: int = 1,
    **reading: Unpack[Reading],
) -> Solution:
    """Solves a pencil puzzle: an array, or any text that `asobi mines solve` reads.

    It needs no total. With `steps`, it also gives the whole solution as hints, in order.

    >>> found = solve("..2.1/3.4../..3../.4.31/.2...", steps=True)
    >>> found.solutions, found.steps[0].rule
    (1, 'overlap')
    """
    options = {"steps": steps, "lang": lang, "budget": budget}
    (data, text, picture), shape, told = _read(puzzle, mines, reading, True).solve(options)
    found = report(data)
    if found["mines"] is not None:
        layout = np.zeros(shape, np.bool_)
        layout.flat[found["mines"]] = True
        found["mines"] = layout
    return Solution(**found, steps=[told_hint(step) for step in told], text=text, picture=picture)
