"""What all puzzles and games have in common: pictures, files and copies."""

import json
import pathlib
import re
from typing import Any, ClassVar, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from . import _asobi, _files
from .options import Options, Path


class _Drawn(Protocol):
    def svg(self, options: Options) -> str: ...
    def text(self) -> str: ...


def report(text: str) -> Any:
    """An engine's JSON, with keys as Python spells them."""

    def respelt(pairs: dict[str, Any]) -> dict[str, Any]:
        return {re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in pairs.items()}

    return json.loads(text, object_hook=respelt)


class Picture:
    """Shows as SVG in a notebook, and as text in `print`."""

    _core: _Drawn
    #: The kinds of file that `save` writes, besides pictures.
    _SUFFIXES: ClassVar[tuple[str, ...]] = (".json",)

    @classmethod
    def _of(cls, core: _Drawn) -> Self:
        made = cls.__new__(cls)
        made._core = core
        return made

    def svg(self, **looks: object) -> str:
        """The picture. All take `lang`; the class's own help lists its other looks."""
        return self._core.svg(looks)

    def png(self, pixels: int | None = None, **looks: object) -> bytes:
        """The picture as a PNG file, `pixels` wide."""
        return _asobi.png(self.svg(**looks), {"pixels": pixels})

    def rgb(self, pixels: int | None = None, **looks: object) -> NDArray[np.uint8]:
        """The picture as `uint8[height, pixels, 3]`."""
        return _asobi.pixels(self.svg(**looks), {"pixels": pixels})

    def save(self, path: Path, **looks: Any) -> None:
        """Writes the kind of file that the name ends in: .svg, .png, .txt or the class's own.

        The file is written whole or not at all, so a failure leaves the old one as it was.
        """
        file = pathlib.Path(path)
        suffix, known = file.suffix.lower(), (".svg", ".png", ".txt", *self._SUFFIXES)
        if suffix not in known:
            raise ValueError(f"{file.name!r} must end in one of {', '.join(known)}")
        if suffix == ".png":
            data = self.png(**looks)
        elif suffix == ".svg":
            data = self.svg(**looks).encode()
        elif looks:
            raise TypeError(f"a {suffix} file takes no {', '.join(looks)}")
        else:
            data = str(self).encode() if suffix == ".txt" else self._file(suffix)
        _files.write(file, data, is_picture=suffix not in self._SUFFIXES)

    def _file(self, suffix: str) -> bytes:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._core.text()


class _Played(_Drawn, Protocol):
    def copy(self) -> Self: ...
    def write(self) -> str: ...
    def status(self) -> str: ...


class Playable(Picture):
    """A game. A move that the rules refuse is a ValueError, and changes nothing."""

    _core: _Played

    @classmethod
    def _read(cls, data: bytes) -> Self:
        raise NotImplementedError

    @property
    def status(self) -> str:
        """How far the game has come."""
        return self._core.status()

    def copy(self) -> Self:
        """A game that goes on apart from this one."""
        return self._of(self._core.copy())

    def _file(self, suffix: str) -> bytes:
        return self._core.write().encode()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._read, (self._file(".json"),)

    def __repr__(self) -> str:
        return f"<{type(self).__module__}.Game, {self.status}>"


class Built(Picture):
    """A maze, arrows or a mixed puzzle: what a recipe builds."""

    _core: "_asobi._Built"

    @property
    def recipe(self) -> str:
        """The line of text that builds this puzzle again."""
        return self._core.recipe()

    def measure(self) -> dict[str, Any]:
        """The figures of the program's `measure`, such as `rating` and `effort`."""
        return dict(report(self._core.measure()))

    def _file(self, suffix: str) -> bytes:
        return self._core.write().encode()

    def __reduce__(self) -> tuple[Any, ...]:
        return remade, (type(self), {"recipe": self.recipe, "large": True})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.recipe!r})"


class BuiltGame(Playable):
    """A game of such a puzzle."""

    _core: "_asobi._BuiltGame"
    _CORE: ClassVar["type[_asobi._BuiltGame]"]

    @classmethod
    def load(cls, path: Path, *, large: bool = False) -> Self:
        """Opens a saved game."""
        return cls._of(cls._CORE.read(_files.read(path), {"large": large}))

    @classmethod
    def _read(cls, data: bytes) -> Self:
        return cls._of(cls._CORE.read(data, {"large": True}))

    def solve(self) -> None:
        """Plays to the end."""
        self._core.solve()


def remade(kind: type[Picture], options: Options) -> Picture:
    """Unpickles a puzzle by making it again."""
    return kind(**options)
