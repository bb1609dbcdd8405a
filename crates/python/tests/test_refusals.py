"""Bad input is an exception that names its cause, and a batch leaves Python in charge."""

import _thread
import signal
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import asobi

# Untyped, so that the wrong calls get past mypy.
mines: Any = asobi.mines
mazes: Any = asobi.mazes
arrows: Any = asobi.arrows
cable: Any = asobi.cable

REFUSALS: list[tuple[Callable[[], object], type[Exception], str]] = [
    (lambda: mines.fields("3"), TypeError, "count must be an int"),
    (lambda: mines.fields(-1), ValueError, "count must be from 0"),
    (lambda: mines.fields(1, seed=2**200), ValueError, "seed must .* 0 to 4294967295"),
    (lambda: mines.fields(1, seed=1.0), TypeError, "seed must be an int"),
    (lambda: mines.fields(1, threads=0), ValueError, "threads"),
    (lambda: mines.fields(1, preset="exprt"), ValueError, "expert"),
    (lambda: mines.fields(1, widht=9), TypeError, "widht.*did you mean.*width"),
    (lambda: mines.fields(1, width=61), ValueError, "60"),
    (lambda: mines.fields(9, mines=79, threads=3), ValueError, "seed 1: "),
    (lambda: mines.fields(1, text="A", grid="wrap"), ValueError, "wrap"),
    (lambda: mines.fields(10**12, "expert"), MemoryError, "480000.0 GB"),
    (lambda: mazes.tiles(2**63, "30x30"), MemoryError, "fewer at a time"),
    (lambda: mines.odds(np.zeros((3, 3))), TypeError, "integers"),
    (lambda: mines.odds(np.zeros(9, int)), ValueError, "rows and columns"),
    (lambda: mines.odds(np.full((3, 3), 255)), ValueError, "255"),
    (lambda: mines.odds(np.zeros((70, 70), np.int8)), ValueError, "70"),
    (lambda: mines.odds("1#/##"), ValueError, "number of mines"),
    (lambda: mines.odds("3#/##", mines=1), ValueError, "contradict|no layout"),
    (lambda: mines.hint("..2.1/3.4../..3.."), ValueError, "dots are probably blanks"),
    (lambda: mines.hint("*../..."), ValueError, "not a position"),
    (lambda: mines.odds("2x2x1\n1H\nHH", mines=2), ValueError, "total is 1, not 2"),
    (lambda: mines.Game().reveal((0, 9)), ValueError, "9 columns"),
    (lambda: mines.Game().reveal(-1), ValueError, "a cell"),
    (lambda: mines.Game().reveal(1.5), TypeError, "a cell"),
    (lambda: mines.Game().undo(), ValueError, "take back|undo"),
    (lambda: mines.Game.load(0), TypeError, "PathLike"),
    (lambda: mines.Game.load(__file__), ValueError, "line|JSON"),
    (lambda: mazes.tiles(1, size=(3, 3)), TypeError, "size must be a str"),
    (lambda: mazes.tiles(1, "99999x99999"), ValueError, "cells"),
    (lambda: mazes.tiles(1, shape="hex"), ValueError, "square cells"),
    (lambda: mazes.Maze(level=1001), ValueError, "1 to 1000"),
    (lambda: mazes.Maze(level=1, seed=1), ValueError, "level cannot go with seed"),
    (lambda: mazes.Maze(mask=np.full((4, 4), 7)), ValueError, "1 or 255"),
    (lambda: mazes.Maze(mask="missing.png"), FileNotFoundError, "missing.png"),
    (lambda: mazes.Maze().game().step(10**6), ValueError, "no cell"),
    (lambda: mazes.Maze().svg(wall=float("nan")), ValueError, "wall"),
    (lambda: mazes.Maze().png(10**9), ValueError, "pixels"),
    (lambda: mazes.Maze().png(0), ValueError, "pixels"),
    (lambda: mazes.Maze().save("maze.gif"), ValueError, r"\.svg"),
    (lambda: arrows.Arrows(shape="hex"), ValueError, "hex"),
    (lambda: arrows.Arrows().game(hearts=0), ValueError, "hearts"),
    (lambda: cable.Level(5, 5, "expert"), ValueError, "at least 6 rows"),
    (lambda: cable.Level(5, 5).game().turn(0, by=1), ValueError, "90"),
    (lambda: cable.Level(5, 5).game().turn(25), ValueError, "5 rows"),
]


@pytest.mark.parametrize(("call", "kind", "words"), REFUSALS)
def test_refusal(call: Callable[[], object], kind: type[Exception], words: str) -> None:
    with pytest.raises(kind, match=words):
        call()


def test_threads_change_nothing() -> None:
    assert (mazes.tiles(50, "8x8", threads=4) == mazes.tiles(50, "8x8")).all()
    assert mines.fields(0, threads=4).shape == (0, 9, 9)


def test_a_batch_lets_other_threads_run_and_stops_on_ctrl_c() -> None:
    # A job started in the background inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can only fire while the GIL is released. The whole batch would take a day.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        mines.autoplay(10_000_000, "expert", threads=2)
