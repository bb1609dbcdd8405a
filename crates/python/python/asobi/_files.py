"""Files and arrays as the bytes that the engines read."""

import os
from collections.abc import Mapping

import numpy as np

from .options import Options, Path

_MOST_BYTES = 64 << 20


def read(path: Path) -> bytes:
    # Without fspath, a number would be opened as a file descriptor.
    with open(os.fspath(path), "rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ValueError(f"{path} is over the limit of {_MOST_BYTES >> 20} MiB")
    return data


def gathered(options: Mapping[str, object], **more: object) -> Options:
    """All of a call's keywords, with a mask and a font as bytes."""
    keywords = {**options, **more}
    for name in ("mask", "font"):
        if (source := keywords.get(name)) is not None:
            keywords[name] = _bytes_of(name, source)
    return keywords


def _bytes_of(name: str, source: object) -> bytes:
    if isinstance(source, bytes):
        return source
    if isinstance(source, str | os.PathLike):
        return read(source)
    if name != "mask":
        raise TypeError(f"{name} must be a path or bytes, not {type(source).__name__}")
    cells = np.asarray(source)
    if cells.dtype != np.bool_:
        raise TypeError(f"mask must be a path, bytes or an array of bool, not of {cells.dtype}")
    if cells.ndim != 2 or not 0 < cells.size <= _MOST_BYTES:
        raise ValueError(f"a mask has rows and columns, up to {_MOST_BYTES} cells: {cells.shape}")
    return b"\n".join(row.tobytes() for row in np.where(cells, b"#", b"."))
