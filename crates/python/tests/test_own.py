"""Mazes and arrows of the caller's own."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from asobi import arrows, mazes

DUNGEON = ["########", "#S.##.K#", "#..##..#", "#.....G#", "########"]


def test_a_maze_is_read_from_a_file_from_rows_and_from_an_array(tmp_path: Path) -> None:
    (tmp_path / "dungeon.txt").write_text("\n".join(DUNGEON))
    maze, way = mazes.read(tmp_path / "dungeon.txt")[0]
    assert way is not None and (way[0], way[-1], len(way)) == ((1, 1), (3, 6), 8)
    assert maze.tiles().shape == (5, 8) and maze.tile_of(maze.goal) == (3, 6)
    assert maze.solution_tiles().sum() == len(set(maze.walk()))
    for source in (DUNGEON, maze.tiles(), [list(row) for row in DUNGEON]):
        assert mazes.Maze(file=source).recipe == maze.recipe
    assert pickle.loads(pickle.dumps(maze)).recipe == maze.recipe

    walls = maze.tiles() == mazes.WALL
    assert mazes.read(walls, from_="2,2", to="4,7")[0].way == way
    assert mazes.read(~walls * 7, legend="0=wall,7=floor", from_="2,2", to="4,7")[0].way == way


def test_our_tiles_and_pictures_read_back(tmp_path: Path) -> None:
    maze = mazes.Maze("square:9x6:prim:keys-1:v1:loops-30:5")
    maze.save(tmp_path / "maze.png")
    for source in (maze.tiles(), tmp_path / "maze.png"):
        assert np.array_equal(mazes.Maze(file=source).tiles(), maze.tiles())


def test_what_is_wrong_is_told() -> None:
    with pytest.raises(ValueError, match="no way through"):
        mazes.Maze(file=b"S#G")
    with pytest.raises(ValueError, match="rows and columns"):
        mazes.Maze(file=np.zeros(4))
    with pytest.warns(UserWarning, match="2 squares of floor cannot be reached"):
        mazes.Maze(file=b"SG#..")


def test_own_arrows_and_a_ladder() -> None:
    board = {
        "width": 2,
        "height": 1,
        "arrows": [{"cells": [0], "dir": 1}, {"cells": [1], "dir": 0}],
    }
    assert arrows.Arrows(file=board).solution() == [1, 0]
    assert [level["number"] for level in arrows.levels(count=3, seed=1)] == [1, 2, 3]


def test_the_geometry_of_a_round_maze() -> None:
    maze = mazes.Maze("circle:4:prim:enter-leave:1")
    geometry = maze.geometry()
    assert geometry["bounds"] == {"min": [-4, -4], "max": [4, 4]}
    assert len(geometry["outline"]) == maze.measure()["cells"]
    assert any(wall.get("radius") == 4 for wall in geometry["walls"])
    assert (maze.cell_at(0, 0), maze.cell_at(3.9, 3.9)) == (0, None)
