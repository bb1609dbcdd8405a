"""The keywords that the calls take. Each is the command line's flag of that name."""

import datetime
import os
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypedDict

from numpy.typing import NDArray

Path: TypeAlias = str | os.PathLike[str]
#: A cell's number in reading order, or its row and column. All count from 0.
Cell: TypeAlias = SupportsIndex | tuple[SupportsIndex, SupportsIndex]
#: One number, or the least and the most.
Span: TypeAlias = int | tuple[int, int]
#: A puzzle of your own: a file, its bytes, our JSON as a dict, or a maze's rows of tiles.
OwnPuzzle: TypeAlias = Path | bytes | Mapping[str, Any] | Sequence[Sequence[Any]] | NDArray[Any]


class Image(Protocol):
    """A Pillow image."""

    def getexif(self) -> Any: ...


#: A picture's file, or the picture.
Picture: TypeAlias = Path | bytes | Image


class Outline(TypedDict, total=False):
    """What a puzzle is cut to, and whether it may be past the usual limits of size."""

    mask: Picture | NDArray[Any]
    text: str
    font: Path | bytes
    invert: bool
    inside: str
    threshold: int
    legend: str
    cells: int
    large: bool


class Daily(TypedDict, total=False):
    """The seed of a day, in place of `seed`."""

    daily: datetime.date | str


class MinesBoard(Outline, Daily, total=False):
    """A board and its number of mines; these override a preset."""

    size: str | int
    width: int
    height: int
    mines: int
    grid: str
    shape: str


class MinesDeal(MinesBoard, total=False):
    """How a field is dealt. `no_guess=False` is `allow_guess=True`."""

    opening: str
    no_guess: bool
    allow_guess: bool
    grade: str
    difficulty: str
    attempts: int
    no_repair: bool
    repair: bool
    no_enumeration: bool
    enumeration: bool


class MinesField(MinesDeal, total=False):
    """A field dealt in advance: its first cell, and which seeds to pass over."""

    first: Cell | str
    bbbv: Span
    cruxes: int


class MinesPaper(MinesBoard, total=False):
    """A puzzle for pencil and paper."""

    grade: str
    difficulty: str
    no_total: bool
    total: bool


class CableLevel(Daily, total=False):
    """`size` is "COLUMNSxROWS" or the side of a square, in place of `rows` and `cols`."""

    size: str | int


class CharterTable(TypedDict, total=False):
    """`pool` is a file of clauses of your own."""

    pool: Path | bytes


class _Design(Outline, Daily, total=False):
    file: OwnPuzzle
    shape: str
    difficulty: str
    rating: Span


class MazeDesign(_Design, total=False):
    """A maze. `from_` and `to` are a side such as "left", "centre", or "ROW,COL" from 1."""

    mode: str
    far_doors: bool
    paint: bool
    from_: str
    to: str
    loops: int
    rooms: int
    weave: int
    no_outline: bool
    start_picture: Picture
    goal_picture: Picture


class ArrowDesign(_Design, total=False):
    """Arrows. A difficulty, a mask or text packs the board full."""

    longest: int
    locks: int


class MixedDesign(ArrowDesign, total=False):
    """Arrows, and the maze that unlocks them."""

    maze_shape: str
    maze_size: str | int
    algorithm: str


class Levels(TypedDict, total=False):
    """Which levels to list."""

    edition: int
    rating: Span
    shape: str


class ArrowLevels(Levels, total=False):
    """Which arrow levels to list. `count` makes a ladder of that many, and `seed` another one."""

    count: int
    seed: int


class MazeLevels(Levels, total=False):
    """Which maze levels to list. `size` is "small", "medium", "large" or "huge"."""

    mode: str
    size: str


#: Keywords on their way to the engines, which check them.
Options: TypeAlias = dict[str, Any]
