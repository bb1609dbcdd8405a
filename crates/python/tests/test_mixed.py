import pickle
import warnings

import pytest

from asobi import arrows, mazes, mixed


def test_a_mixed_game_is_won_by_its_hints_and_saved(tmp_path) -> None:
    game = mixed.Mixed(edition=2, level=3).game()
    halves = set()
    while (hint := game.hint()) is not None:
        halves.add(type(hint))
        if isinstance(hint, mazes.Hint):
            line = game.maze_game().line
            for cell in hint.cells if line else game.puzzle.maze.solution()[1:2]:
                game.step(cell)
        else:
            assert game.tap(hint)
    assert (game.status, halves) == ("cleared", {int, mazes.Hint})
    game.undo("arrows")
    game.save(tmp_path / "game.json")
    for again in mixed.Game.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)):
        assert (again.status, again.arrow_game().arrows_left) == ("playing", 1)
    with pytest.raises(ValueError, match="use arrows or maze"):
        game.restart("both")


def test_a_mixed_puzzle_has_its_halves() -> None:
    puzzle = mixed.Mixed("cross:7:4:9675:1|square:5x5:kruskal:to-goal:126")
    assert f"{puzzle.arrows.recipe}|{puzzle.maze.recipe}" == puzzle.recipe
    assert puzzle.measure()["maze"] == puzzle.maze.measure()
    assert pickle.loads(pickle.dumps(puzzle)).svg() == puzzle.svg()


def test_seeds_with_too_few_keys_or_locks_are_passed_over_with_a_warning() -> None:
    with pytest.warns(UserWarning, match="too few dead ends for its keys") as told:
        tiles = mazes.tiles(200, 8, mode="keys-3", threads=3)
    assert len(told) == 1
    assert ((tiles == mazes.KEY).sum(axis=(1, 2)) == 3).all()
    with warnings.catch_warnings(action="ignore"):
        assert (tiles == mazes.tiles(200, 8, mode="keys-3")).all()
    with pytest.warns(UserWarning, match="too few arrows that can take a lock"):
        arrows.boards(20, 4, locks=3)
    with pytest.warns(UserWarning, match="asks for 3 keys"):
        assert mazes.Maze("square:2x2:prim:keys-3:1").recipe == "square:2x2:prim:keys-3:1"
