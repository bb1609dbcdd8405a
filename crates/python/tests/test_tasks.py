"""Tasks for language models."""

import json
import pickle
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import reasoning_gym
from support import PROGRAM, printed_json

from asobi import tasks


@pytest.mark.parametrize("name", tasks.NAMES)
def test_entries_are_those_of_the_program(name: str) -> None:
    data = tasks.dataset(name, 3, seed=5, difficulty="easy", split="test")
    assert list(data) == printed_json(
        f"tasks {name}", count=3, seed=5, difficulty="easy", split="test"
    )
    assert pickle.loads(pickle.dumps(data))[1:] == [data[1], data[-1]]
    assert [data.score_answer(it, data[0]) for it in (data[0]["steps"], None, "\ud800")] == [
        1,
        0,
        0,
    ]
    assert tasks.picture(data[0], pixels=100).startswith(b"\x89PNG")


def test_an_entry_scores_after_a_data_frame() -> None:
    entry: Any = tasks.dataset("mines-certain", 1)[0]
    entry["metadata"] |= {"position": np.array(entry["metadata"]["position"]), "recipe": None}
    assert tasks.score_answer(entry["answer"], entry) == 1


def test_what_cannot_be_made_says_why() -> None:
    with pytest.raises(ValueError, match=r"only \d+ different puzzles turn up in the test split"):
        tasks.dataset("maze", 100, size=2, split="test")
    with pytest.raises(ValueError, match="use mines-certain, mines-paper"):
        tasks.dataset("sudoku", 1)
    with pytest.raises(TypeError, match="locks"):
        tasks.dataset("arrows", 1, locks=2)
    with pytest.raises(MemoryError):
        tasks.dataset("maze", 10**12)


def test_reasoning_gym_makes_and_scores_them() -> None:
    assert tasks.register() == tasks.register()
    for name, ours in zip(tasks.register(), tasks.NAMES, strict=True):
        data = reasoning_gym.create_dataset(name, size=2, seed=7, difficulty="easy")
        for entry, same in zip(data, tasks.dataset(ours, 2, 7, "easy"), strict=True):
            assert entry["question"] == same["question"]
            score = reasoning_gym.get_score_answer_fn(entry["metadata"]["source_dataset"])
            assert (score(entry["answer"], entry), data.score_answer("no idea", entry)) == (1, 0)
        assert pickle.loads(pickle.dumps(data))[1] == data[1]
    spec = reasoning_gym.composite.DatasetSpec("asobi_maze", 1.0, {"options": {"size": 3}})
    mixed = reasoning_gym.create_dataset("composite", size=3, seed=1, datasets=[spec])
    assert [mixed.score_answer(entry["answer"], entry) for entry in mixed] == [1, 1, 1]


def test_the_program_scores_a_file_of_replies(tmp_path: Path) -> None:
    data, file = tasks.dataset("cable", 3), tmp_path / "replies.jsonl"
    replies = data[0]["steps"], "r1c1=1", None
    items = ({**entry, "reply": reply} for entry, reply in zip(data, replies, strict=True))
    file.write_text("\n".join(map(json.dumps, items)))
    assert [row["score"] for row in printed_json(f"tasks score {file}")] == [1, 0, 0]
    run = [PROGRAM, "tasks", "score", file]
    table = subprocess.run(run, capture_output=True, text=True, check=True).stdout
    assert table.splitlines()[1].split() == ["cable", "medium", "3", "1", "0.333"]
    refusal = subprocess.run([*run, "--field", "said"], capture_output=True, text=True, check=False)
    assert 'item 1: it has no text in the field "said"' in refusal.stderr
