"""Games are played, copied, pickled, drawn and saved."""

import copy
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from asobi import arrows, cable, mazes, mines

PUZZLES = [mines.Field(), mazes.Maze(size=6, mode="keys-1"), arrows.Arrows(), cable.Level(5, 5)]


def advance(game: Any) -> None:
    match game:
        case mines.Game():
            best = game.best()
            assert best
            game.reveal(best.cell)
        case mazes.Game():
            game.step(game.maze.walk()[1])
        case arrows.Game():
            game.tap(game.puzzle.solution()[0])
        case _:
            game.turn(0)


@pytest.mark.parametrize("puzzle", [*PUZZLES, mines.Paper()], ids=lambda it: type(it).__name__)
def test_a_puzzle_with_a_drawn_seed_pickles_and_draws(puzzle: Any, tmp_path: Path) -> None:
    assert pickle.loads(pickle.dumps(puzzle)).svg() == puzzle._repr_svg_()
    puzzle.save(tmp_path / "it.png", pixels=40)
    assert (tmp_path / "it.png").read_bytes().startswith(b"\x89PNG")
    assert puzzle.rgb(40).shape[1:] == (40, 3)


@pytest.mark.parametrize(
    "game",
    [
        mines.Field("expert", 1).game(),
        mazes.Maze(level=50).game(),
        arrows.Arrows(level=9).game(),
        cable.Level(5, 5, seed=1).game(),
    ],
    ids=repr,
)
def test_a_game_copies_pickles_saves_and_undoes(game: Any, tmp_path: Path) -> None:
    before, early = game.svg(), copy.copy(game)
    advance(game)
    assert early.svg() == before != game.svg()
    game.save(tmp_path / "game.json")
    loaded = type(game).load(tmp_path / "game.json")
    for twin in copy.deepcopy(game), pickle.loads(pickle.dumps(game)), loaded:
        assert twin.svg() == game.svg()
        twin.undo()
        assert twin.svg() == before


@pytest.mark.parametrize("puzzle", PUZZLES[1:], ids=lambda it: type(it).__name__)
def test_solve_ends_a_game(puzzle: Any) -> None:
    game = puzzle.game()
    game.solve()
    assert game.status in ("solved", "cleared")
    assert game.hint() is None


def test_a_loss_is_reviewed_and_taken_back() -> None:
    game = mines.Field("expert", 1).game()
    assert not game.helped
    mine = int(np.nanargmax(game.odds()))
    game.reveal(mine)
    review = game.review()
    assert (game.status, review.verdict, review.risks[-1].cell) == ("lost", "mistake", mine)
    assert game.position.flat[mine] == mines.MINE
    game.undo()
    game.mark(mine)
    assert (game.status, game.helped, game.mines_left) == ("playing", True, 98)
    assert game.position.flat[mine] == mines.FLAG


def test_an_array_is_a_mask() -> None:
    ring = np.ones((9, 12), bool)
    ring[3:6, 3:9] = False
    assert ((mines.Game(mask=ring).position != mines.OUTSIDE) == ring).all()
    assert ((mazes.Maze(mask=ring).tiles()[1::2, 1::2] != mazes.OUTSIDE) == ring).all()
    ring[4, 5] = True
    with pytest.warns(UserWarning, match="1 speck"):
        arrows.Arrows(mask=ring)


def test_a_solution_is_the_tiles_of_the_walk() -> None:
    maze = mazes.Maze(size="9x7", mode="keys-2", seed=2)
    solution = mazes.solutions(2, "9x7", mode="keys-2")[1]
    assert (solution == maze.solution_tiles()).all()
    assert all(solution[maze.tile_of(cell)] for cell in maze.walk())
    assert solution.sum() == 2 * len(set(maze.walk())) - 1


def test_an_array_of_numbers_or_an_image_is_a_mask() -> None:
    ring = np.ones((9, 12), bool)
    ring[3:6, 3:9] = False
    wanted = mazes.Maze(mask=ring, seed=1).recipe
    for numbers in (ring.astype(int), ring.astype(np.uint8) * 255, ring.astype(float)):
        assert mazes.Maze(mask=numbers, seed=1).recipe == wanted
    image = pytest.importorskip("PIL.Image").fromarray(np.pad(~ring, 2, constant_values=True))
    svg = mazes.Maze(mask=image, cells=80, goal_picture=image, seed=1).svg()
    assert "meikyuu-figure" in svg and "meikyuu-picture" in svg
