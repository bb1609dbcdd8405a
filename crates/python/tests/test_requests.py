"""The requests that every front end replays, and the typed keywords beside their tables."""

import inspect
import json
import re
import typing
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from support import ROOT, json_lines

import asobi

CALLS: dict[str, Callable[..., Any]] = {
    "mines field": asobi.mines.Field,
    "mines game": asobi.mines.Game,
    "mines autoplay": asobi.mines.autoplay,
    "mines paper": asobi.mines.Paper,
    "maze": asobi.mazes.Maze,
    "arrows": asobi.arrows.Arrows,
    "mixed": asobi.mixed.Mixed,
    "cable": asobi.cable.Level,
    "charter": asobi.charter.Deal,
}
ROWS = [row for row in json_lines("requests.jsonl") if "python" in row.get("fronts", ["python"])]


def keyword(key: str) -> str:
    return {"from": "from_", "recipes": "recipe"}.get(key, key.replace("-", "_"))


def made(table: str, options: dict[str, Any]) -> Any:
    """What the program's JSON would hold."""
    if table == "mines autoplay":
        return {"won": bool(asobi.mines.autoplay(1, **options).won[0])}
    puzzle = CALLS[table](**options)
    if table == "mines field":
        mines = np.flatnonzero(puzzle.mines).tolist()
        return {"settings": {"seed": puzzle.seed}, "first": puzzle.first, "mines": mines}
    if hasattr(puzzle, "recipe"):
        return {"recipe": puzzle.recipe}
    return puzzle.data() if table == "charter" else json.loads(puzzle._file(".json"))


def holds(whole: Any, part: Any) -> bool:
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return bool(whole == part)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['table']} {row['options']}")
def test_each_request_gives_its_puzzle(row: Any) -> None:
    options = {keyword(key): value for key, value in row["options"].items()}
    assert holds(made(row["table"], options), row["gives"])


def declared(call: Callable[..., Any]) -> set[str]:
    names: set[str] = set()
    for name, parameter in inspect.signature(call).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            names |= typing.get_args(parameter.annotation)[0].__annotations__.keys()
        else:
            names.add(name)
    return names - {"count", "threads"}


@pytest.mark.parametrize("table", CALLS)
def test_the_typed_keywords_are_the_keys_of_the_table(table: str) -> None:
    page = (ROOT / "docs/reference/requests.md").read_text()
    takes = page.split(f"\n### {table}\n\n")[1].split("\n")[0]
    assert declared(CALLS[table]) == set(map(keyword, re.findall("`(.+?)`", takes)))
