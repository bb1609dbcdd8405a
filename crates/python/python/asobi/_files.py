"""Files and arrays as the bytes that the engines read, and writing files."""

import io
import json
import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _asobi
from .options import Options, Path

_MOST_BYTES = 64 << 20
_files_read: set[tuple[int, ...]] = set()


def read(path: Path) -> bytes:
    # Without fspath, a number would be opened as a file descriptor.
    with open(os.fspath(path), "rb") as file:
        data = file.read(_MOST_BYTES + 1)
        _files_read.add(_identity(os.fstat(file.fileno())))
    if len(data) > _MOST_BYTES:
        raise ValueError(f"{path} is over the limit of {_MOST_BYTES >> 20} MiB")
    return data


def write(path: Path, data: bytes, *, is_picture: bool) -> None:
    """Writes whole or not at all. A picture never replaces a mask or a field that was read."""
    if is_picture and os.path.isfile(path) and _identity(os.stat(path)) in _files_read:
        raise FileExistsError(
            f"a picture would replace {path}, which was read as input: use another name"
        )
    _asobi.write_whole(os.fspath(path), data)


def _identity(file: os.stat_result) -> tuple[int, ...]:
    # The number of a removed file is soon another's.
    return file.st_dev, file.st_ino, file.st_mtime_ns, file.st_size


def gathered(options: Mapping[str, object], **more: object) -> Options:
    """All of a call's keywords, with the files that they name as bytes."""
    keywords = {**options, **more}
    for name in ("mask", "font", "pool", "start_picture", "goal_picture"):
        if (source := keywords.get(name)) is not None:
            keywords[name] = _bytes_of(name, source)
    if (source := keywords.get("file")) is not None:
        keywords["file"] = _puzzle_of(source, has_legend=bool(keywords.get("legend")))
    return keywords


def _puzzle_of(source: object, *, has_legend: bool) -> bytes:
    if isinstance(source, bytes | str | os.PathLike) or hasattr(source, "getexif"):
        return _bytes_of("file", source)
    if isinstance(source, Mapping):
        return json.dumps(source, default=lambda array: np.asarray(array).tolist()).encode()
    tiles = np.asarray(source)
    if tiles.ndim == 1 and tiles.dtype.kind == "U":
        return "\n".join(tiles).encode()
    if tiles.ndim != 2 or not 0 < tiles.size <= _MOST_BYTES:
        raise ValueError(f"a map has rows and columns, up to {_MOST_BYTES} tiles: {tiles.shape}")
    if tiles.dtype.kind in "biuf" and not has_legend and np.isin(tiles, range(6)).all():
        # These are the numbers of `Maze.tiles`.
        signs = np.frombuffer(b".#SGK ", np.uint8)[tiles.astype(np.uint8)]
        return b"\n".join(row.tobytes() for row in signs)
    fields = tiles.astype(int) if tiles.dtype.kind == "b" else tiles
    return "\n".join(",".join(row) + "," for row in fields.astype(str)).encode()


def _bytes_of(name: str, source: object) -> bytes:
    if isinstance(source, bytes):
        return source
    if isinstance(source, str | os.PathLike):
        return read(source)
    if hasattr(source, "getexif"):
        return _file_of_image(source)
    if name != "mask":
        raise TypeError(f"{name} must be a path or bytes, not {type(source).__name__}")
    cells = np.asarray(source)
    if cells.dtype.kind not in "biuf":
        raise TypeError(f"mask must be a path, bytes, an image or an array, not of {cells.dtype}")
    if cells.ndim != 2 or not 0 < cells.size <= _MOST_BYTES:
        raise ValueError(f"a mask has rows and columns, up to {_MOST_BYTES} cells: {cells.shape}")
    if not any(((cells == 0) | (cells == inside)).all() for inside in (1, 255)):
        raise ValueError("a mask has 0 outside, and 1 or 255 inside; give shades as a Pillow image")
    return b"\n".join(row.tobytes() for row in np.where(cells, b"#", b"."))


def _file_of_image(image: Any) -> bytes:
    """A Pillow image as a PNG, which keeps the note of how the camera was held."""
    file = io.BytesIO()
    is_plain = image.mode in ("1", "L", "RGB", "I;16")
    shown = image if is_plain else image.convert("RGBA")
    shown.save(file, "PNG", compress_level=0, exif=image.getexif())
    return file.getvalue()
