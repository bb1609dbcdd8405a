"""Puzzle books and their covers, from the plans that `asobi book` reads.

>>> import asobi
>>> plan = {"printer": "home", "seed": 1, "sections": [{"puzzle": "maze", "count": 2}]}
>>> book = asobi.book.make(plan)
>>> len(book.manifest()), book.pdf()[:4]
(2, b'%PDF')
"""

import json
import os
import pathlib
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from . import _asobi, _files
from .options import Path

__all__ = ["Book", "example", "make"]


class Book:
    """A plan's puzzles on their pages. `make` gives one."""

    def __init__(self, engine: _asobi.Book) -> None:
        self._engine = engine

    @property
    def pages(self) -> int:
        """The number of pages inside."""
        return self._engine.pages

    @property
    def spine_inches(self) -> float:
        """The width of the spine, or 0 for loose sheets."""
        return self._engine.spine_inches

    @property
    def drawn_seed(self) -> int | None:
        """The seed that was drawn, if the plan needed one and none was given."""
        return self._engine.drawn_seed

    def manifest(self) -> list[dict[str, Any]]:
        """Each puzzle, with its page, its answer's page and its data."""
        return [json.loads(line) for line in self._engine.manifest()]

    def pdf(self) -> bytes:
        """The inside."""
        return self._engine.pdf(False)

    def cover(self) -> bytes:
        """Back, spine and front as one page of PDF."""
        return self._engine.pdf(True)

    def png(self, page: int | None = None, *, pixels: int = 1200) -> bytes:
        """A page from 1, or else the cover, so many pixels wide."""
        if (page is not None and page < 1) or pixels < 1:
            raise ValueError("pages and pixels count from 1")
        return self._engine.png(page, pixels)

    def save(self, path: Path, *, cover: Path | None = None) -> None:
        """Writes the inside to a `.pdf`, or the manifest to `.jsonl` or `.json`, and the cover."""
        ending, lines = pathlib.Path(path).suffix.lower(), self._engine.manifest
        writers: dict[str, Callable[[], bytes]] = {
            ".pdf": self.pdf,
            ".jsonl": lambda: ("\n".join(lines()) + "\n").encode(),
            ".json": lambda: ("[\n" + ",\n".join(lines()) + "\n]\n").encode(),
        }
        if ending not in writers:
            raise ValueError(f"a book is saved as .pdf, .jsonl or .json, and not as {path}")
        files = [(path, writers[ending]())]
        if cover is not None:
            if pathlib.Path(cover).suffix.lower() != ".pdf":
                raise ValueError(f"a cover is saved as .pdf, and not as {cover}")
            if os.path.realpath(cover) == os.path.realpath(path):
                raise ValueError("the book and its cover need a file each")
            files.append((cover, self.cover()))
        for name, content in files:
            _files.write(name, content, is_picture=True)

    def _repr_png_(self) -> bytes:
        return self.png()

    def __repr__(self) -> str:
        return f"<Book of {self.pages} pages>"


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = pathlib.Path(path)

    def read(self, name: str) -> bytes:
        return _files.read(self._path / name)

    def names_in(self, folder: str) -> list[str]:
        return os.listdir(self._path / folder)


def make(
    plan: Path | bytes | Mapping[str, object] | None = None,
    *,
    folder: Path | None = None,
    title: str | None = None,
    trim: str | None = None,
    pages: int | None = None,
    seed: int | None = None,
    lang: str | None = None,
    font: Path | None = None,
    large: bool = False,
    threads: int | None = None,
) -> Book:
    """Makes the book of a plan: a file's path, its bytes, or its keys. The default is a mixed book.

    Paths in the plan are relative to `folder`: by default that of its file, or the current one.
    The other keywords replace its keys. What a printer may not like is a `UserWarning`.
    """
    for key, number in (("pages", pages), ("seed", seed)):
        if number is not None and not (key != "seed") <= number < 1 << 32:
            raise ValueError(f"{key} cannot be {number}")
    name = ""
    if isinstance(plan, Mapping):
        plan = json.dumps(dict(plan), default=os.fspath).encode()
    elif plan is not None and not isinstance(plan, bytes):
        name = os.fspath(plan)
        plan = _files.read(name)
    replaced = {
        "title": title,
        "trim": trim,
        "pages": pages,
        "seed": seed,
        "language": lang,
        "font": None if font is None else _files.read(font),
        "large": large,
    }
    files = _Folder(os.path.dirname(name) if folder is None else folder)
    threads = min(os.cpu_count() or 1, 256) if threads is None else threads
    engine = _asobi.Book(plan, name, replaced, files, {"threads": threads})
    for warning in engine.warnings():
        warnings.warn(warning, stacklevel=2)
    return Book(engine)


def example(*, lang: str = "en") -> str:
    """The plan of the mixed book, as YAML with comments."""
    return _asobi.book_example(lang)
