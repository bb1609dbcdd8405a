"""A seed gives what the golden fixtures pin, and what the program prints."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from support import FIXTURES, fnv1a, json_lines, printed, printed_json, table

from asobi import arrows, cable, mazes, mines

PHOTO = FIXTURES / "pictures/photo.jpg"


def named(row: dict[str, str], numbers: str, words: str) -> dict[str, Any]:
    return {key: int(row[key]) for key in numbers.split()} | {
        key: row[key] for key in words.split()
    }


def test_deals() -> None:
    # No flag turns enumeration off.
    rows = [row for row in table("mines/deals.tsv") if row["enumeration"] == "true"]
    assert len(rows) > 50
    for row in rows:
        options = named(row, "width height mines attempts seed first", "grid shape opening grade")
        if row["grade"] == "any":
            del options["grade"]
        (field,) = mines.fields(1, no_guess=row["noGuess"] == "true", large=True, **options)
        assert fnv1a(",".join(map(str, np.flatnonzero(field)))) == int(row["hash"], 16), row


def test_paper() -> None:
    for row in table("mines/paper.tsv")[:24]:
        options = named(row, "width height mines seed", "grid shape grade")
        (position,), _ = mines.papers(1, no_total=row["total"] == "false", **options)
        assert "/".join("".join("012345678-#"[n] for n in r) for r in position) == row["position"]


@pytest.mark.filterwarnings("ignore:.*dead ends for only")
def test_mazes() -> None:
    for row in json_lines("mazes/mazes.jsonl"):
        maze = mazes.Maze(row["recipe"])
        assert fnv1a(json.dumps(maze.passages().tolist()).replace(" ", "")) == row["passages"]
        assert [maze.start, maze.goal, maze.keys] == [*row["ends"][:2], row["keys"]]
        assert maze.measure()["dead_ends"] == row["measure"]["deadEnds"]


def test_arrows() -> None:
    for row in json_lines("mazes/arrows.jsonl"):
        puzzle = arrows.Arrows(row["recipe"])
        ways, heads, locked = puzzle.board.reshape(3, -1)
        steps = [0, -puzzle.board.shape[2], 1, puzzle.board.shape[2], -1]
        assert puzzle.measure() == row["measure"]
        for cells, direction, is_locked in row["arrows"]:
            assert [cell + steps[ways[cell]] for cell in cells[:-1]] == cells[1:]
            assert (ways[cells[-1]], heads[cells].argmax()) == (direction + 1, len(cells) - 1)
            assert (locked[cells] == is_locked).all()


@pytest.mark.parametrize(("edition", "prefix"), [(1, "levels"), (2, "levels-2")])
def test_levels(edition: int, prefix: str) -> None:
    for kind, module, make in ("maze", mazes, mazes.Maze), ("arrows", arrows, arrows.Arrows):
        recipes = (FIXTURES / f"mazes/{prefix}-{kind}.txt").read_text().split()
        assert module.level_count(edition) == len(recipes)
        for level in range(1, len(recipes), 37):
            assert make(level=level, edition=edition).recipe == recipes[level - 1]


@pytest.mark.parametrize("name", ["easy.json", "hard.yaml", "expert.toon"])
def test_cable_levels(name: str, tmp_path: Path) -> None:
    pinned = FIXTURES / "cable/levels" / name
    level = cable.Level.load(pinned)
    rows, cols = level.board.shape[1:]
    assert (cable.boards(1, rows, cols, pinned.stem, level.seed)[0] == level.board).all()
    level.save(tmp_path / name)
    assert (tmp_path / name).read_text() == pinned.read_text()


@pytest.mark.parametrize(
    "save", sorted(FIXTURES.glob("mines/saves/*.json")), ids=lambda it: it.stem
)
def test_mines_saves(save: Path) -> None:
    game = mines.Game.load(save, large=True)
    assert str(game) in printed(f"mines replay {save}", large=True)


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "expert", "seed": 2**32 - 2},
        {"preset": "intermediate", "bbbv": (60, 70), "cruxes": 1, "seed": 1},
        {"allow_guess": True, "opening": "safe", "first": 0, "daily": "2026-03-14"},
        {"text": "AB", "grid": "hex", "seed": 4},
    ],
)
def test_fields_are_the_programs(options: dict[str, Any]) -> None:
    ours = [np.flatnonzero(field).tolist() for field in mines.fields(4, threads=2, **options)]
    assert ours == [field["mines"] for field in printed_json("mines new", count=4, **options)]


def test_the_solver_is_the_programs(tmp_path: Path) -> None:
    game = mines.Field("expert", 5, allow_guess=True).game()
    game.save(save := tmp_path / "game.json")
    odds = np.array(printed_json(f"mines odds {save}")[0]["odds"], float).reshape(16, 30)
    for position in game.position, np.asfortranarray(game.position), str(game):
        np.testing.assert_array_equal(mines.odds(position, mines=99), odds)
    best = printed_json(f"mines best {save}")[0]
    assert game.best() == mines.Best(out_of_budget=best.pop("outOfBudget"), **best)
    games = printed_json("mines autoplay", preset="intermediate", seed=1, count=20)
    won, guess_counts = mines.autoplay(20, "intermediate")
    assert won.tolist() == [game["won"] for game in games]
    assert guess_counts.tolist() == [len(game["guesses"]) for game in games]


@pytest.mark.parametrize(
    "options",
    [
        {"size": "7x5", "algorithm": "prim", "mode": "keys-2"},
        {"size": 12, "rooms": 2, "loops": 20, "from_": "left", "to": "centre"},
        {"size": 12, "rating": (38, 40)},
        {"text": "HI", "difficulty": "hard"},
        {"text": "I", "paint": True},
        {"mask": PHOTO, "size": 20, "invert": True},
    ],
)
def test_tiles_are_the_programs(options: dict[str, Any]) -> None:
    ours = mazes.tiles(3, seed=9, **options).reshape(-1)
    theirs = printed("maze new", count=3, seed=9, format="tiles", **options)
    assert "".join(".#SGK "[tile] for tile in ours) == theirs.replace("\n", "")


def test_seeds_that_cannot_take_their_locks_are_passed_over_as_in_the_program() -> None:
    theirs = printed_json("arrows new", size=6, locks=2, seed=12, count=20)
    assert not theirs[0]["recipe"].endswith(":12:2")
    boards = [arrows.Arrows(puzzle["recipe"]).board for puzzle in theirs]
    with pytest.warns(UserWarning, match="seed 12 has too few arrows"):
        assert (arrows.boards(20, 6, seed=12, locks=2) == boards).all()


def test_a_designs_parts_are_the_programs() -> None:
    options: dict[str, Any] = {"size": 14, "rooms": 2, "weave": 40, "loops": 20, "seed": 5}
    maze, (theirs,) = mazes.Maze(**options), printed_json("maze new", **options)
    assert maze.rooms == theirs["rooms"] != []
    assert [list(crossing) for crossing in maze.crossings] == theirs["crossings"] != []
    cells = range(len(theirs["centres"]))
    exits = [[cell, far] for cell in cells for far in maze.exits(cell) if far and far > cell]
    assert sorted(exits) == theirs["passages"]
    assert (maze.recipe, maze.solution()) == (theirs["recipe"], theirs["solution"])


@pytest.mark.parametrize(
    ("verb", "make", "options", "looks"),
    [
        ("maze new", mazes.Maze, {"shape": "circle"}, {"solution": True, "board": "wood"}),
        ("maze new", mazes.Maze, {"weave": 50}, {"lang": "ja", "wall": 0.2}),
        ("arrows new", arrows.Arrows, {"locks": 1}, {}),
        ("arrows new", arrows.Arrows, {"shape": "heart"}, {"board": "ink", "solution": True}),
        ("arrows new", arrows.Arrows, {"difficulty": "hard"}, {}),
        ("arrows new", arrows.Arrows, {"text": "OK"}, {}),
        ("mines new", mines.Field, {"grade": "hard"}, {"answer": True, "material": "slate"}),
        ("mines paper", mines.Paper, {"text": "Z", "grade": "easy", "width": 12}, {}),
        (
            "cable new",
            cable.Level,
            {"rows": 6, "cols": 7, "difficulty": "expert"},
            {"board": "ink"},
        ),
    ],
)
def test_pictures_are_the_programs(
    verb: str, make: Any, options: dict[str, Any], looks: dict[str, Any]
) -> None:
    theirs = printed(verb, seed=3, format="svg", **options, **looks)
    assert make(seed=3, **options).svg(**looks).strip() == theirs.strip()
