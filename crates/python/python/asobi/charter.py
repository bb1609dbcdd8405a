"""Charter: public clauses and secret charges for a table of 4 to 6. Seats count from 1.

Clauses and charges are plain data, as in the program's JSON. An accord maps the id of each clause
to that of a setting.

>>> deal = Deal(4, seed="black-wreck")
>>> accord = {clause["id"]: clause["settings"][0]["id"] for clause in deal.clauses}
>>> deal.score(accord).scores[1] == deal.view(2).score(accord)
True
"""

import json
import os
import pathlib
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Self, SupportsIndex, Unpack

from . import _asobi, _files
from .options import CharterTable, Path

__all__ = ["Analysis", "Deal", "Score", "View", "pool"]

_SUFFIXES = (".json", ".yaml", ".toon", ".txt")


class Score(NamedTuple):
    """Each seat's score, the seats that won, and each seat's aims that were met."""

    scores: list[int]
    winners: list[int]
    met: list[list[dict[str, Any]]]


class Analysis(NamedTuple):
    """What all 2,187 accords say of a table, as `asobi charter analyse` gives it."""

    bests: list[int]
    oppositions: list[dict[str, Any]]
    highest_sum: int
    richest: list[dict[str, Any]]
    fairest: list[dict[str, Any]]
    pareto_lines: int


class _Document:
    _CORE: ClassVar[type[_asobi.CharterDeal] | type[_asobi.CharterView]]
    _core: _asobi.CharterDeal | _asobi.CharterView

    @classmethod
    def load(cls, path: Path) -> Self:
        """Opens a file of JSON, YAML or TOON."""
        return cls._read(_files.read(path), os.fspath(path))

    @classmethod
    def _read(cls, data: bytes, name: str) -> Self:
        return cls._of(cls._CORE.read(data, name))

    @classmethod
    def _of(cls, core: _asobi.CharterDeal | _asobi.CharterView) -> Self:
        made = cls.__new__(cls)
        made._core = core
        return made

    @property
    def clauses(self) -> list[dict[str, Any]]:
        """The seven clauses, each with its `id`, its `name` and three `settings`."""
        return list(self.data()["clauses"])

    def data(self) -> dict[str, Any]:
        """All that its file holds."""
        return dict(json.loads(self._core.write("json")))

    def text(self, lang: str = "en") -> str:
        """In words, to read at the table."""
        return self._core.text(lang)

    def save(self, path: Path) -> None:
        """Writes the kind of file that the name ends in: .json, .yaml, .toon or .txt."""
        file = pathlib.Path(path)
        suffix = file.suffix.lower()
        if suffix not in _SUFFIXES:
            raise ValueError(f"{file.name!r} must end in one of {', '.join(_SUFFIXES)}")
        is_text = suffix == ".txt"
        text = self.text() if is_text else self._core.write(suffix[1:])
        _files.write(file, text.encode(), is_picture=is_text)

    def __str__(self) -> str:
        return self.text()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._read, (self._core.write("json").encode(), "charter.json")


class View(_Document):
    """What one seat may know: the clauses and its own charge, and never the seed."""

    _CORE = _asobi.CharterView
    _core: _asobi.CharterView

    @property
    def charge(self) -> dict[str, Any]:
        """The seat's number and its aims."""
        return dict(self.data()["charges"][0])

    def score(self, accord: Mapping[str, str]) -> int:
        """What an accord is worth to this seat."""
        return self._core.score(list(accord.items()))

    def __repr__(self) -> str:
        return f"<asobi.charter.View of seat {self.charge['seat']}>"


class Deal(_Document):
    """The table of `asobi charter deal`. It holds every charge, so it stays with the host.

    Any text that is not blank is a seed. Without one, 128 bits are drawn.
    """

    _CORE = _asobi.CharterDeal
    _core: _asobi.CharterDeal

    def __init__(
        self, players: int, seed: str | None = None, **options: Unpack[CharterTable]
    ) -> None:
        self._core = _asobi.CharterDeal(_files.gathered(options, players=players, seed=seed))

    @property
    def seed(self) -> str | None:
        """Whoever knows it knows every charge. A table that was written by hand has none."""
        seed: str | None = self.data().get("seed")
        return seed

    @property
    def charges(self) -> list[dict[str, Any]]:
        """Each seat's number and its aims."""
        return list(self.data()["charges"])

    def view(self, seat: SupportsIndex) -> View:
        """All that a seat may be sent."""
        return View._of(self._core.view(seat))

    def score(self, accord: Mapping[str, str]) -> Score:
        """Scores every seat."""
        return Score(*json.loads(self._core.score(list(accord.items()))))

    def analyse(self) -> Analysis:
        """Goes through every accord. It gives away every charge."""
        # Accords have the pool's own ids as keys, which must not be respelt.
        found = json.loads(self._core.analyse())
        highest_sum, pareto_lines = found.pop("highestSum"), found.pop("paretoLines")
        return Analysis(**found, highest_sum=highest_sum, pareto_lines=pareto_lines)

    def __repr__(self) -> str:
        return f"<asobi.charter.Deal for {len(self.charges)}>"


def pool() -> dict[str, Any]:
    """The built-in pool. Change it, write it as JSON, and give that file as `pool`."""
    return dict(json.loads(_asobi.charter_pool()))
