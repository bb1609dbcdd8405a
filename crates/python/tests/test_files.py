"""Saving loses no file."""

import errno
from pathlib import Path

import pytest

from asobi import mazes, mines


def test_a_write_that_runs_out_of_room_leaves_the_old_file(tmp_path: Path) -> None:
    resource = pytest.importorskip("resource")
    old, maze = tmp_path / "maze.svg", mazes.Maze(size=30, seed=1)
    old.write_text("precious")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=r"maze\.svg") as failure:
            maze.save(old)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert failure.value.errno == errno.EFBIG
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]
    with pytest.raises(FileNotFoundError):
        maze.save(tmp_path / "nowhere/maze.svg")


def test_a_picture_does_not_replace_its_mask(tmp_path: Path) -> None:
    mask, link = tmp_path / "mask.txt", tmp_path / "link.txt"
    mask.write_text("#####\n" * 5)
    link.symlink_to(mask)
    maze = mazes.Maze(mask=mask, seed=1)
    for path in mask, link:
        with pytest.raises(FileExistsError, match="was read"):
            maze.save(path)
    assert mask.read_text() == "#####\n" * 5


def test_a_game_is_saved_where_it_was_loaded_from(tmp_path: Path) -> None:
    path = tmp_path / "game.json"
    mines.Game(seed=3).save(path)
    game = mines.Game.load(path)
    game.reveal(40)
    game.save(path)
    assert str(mines.Game.load(path)) == str(game)
