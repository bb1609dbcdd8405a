"""The golden fixtures, and the program to compare with."""

import csv
import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "fixtures"
PROGRAM = os.environ.get("ASOBI", ROOT / "target/debug/asobi")


def table(name: str) -> list[dict[str, str]]:
    lines = (FIXTURES / name).read_text().splitlines()
    return list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))


def json_lines(name: str) -> list[Any]:
    return [json.loads(line) for line in (FIXTURES / name).read_text().splitlines()]


def fnv1a(text: str) -> int:
    value = 2_166_136_261
    for byte in text.encode():
        value = (value ^ byte) * 16_777_619 % 2**32
    return value


def printed(verb: str, /, **options: object) -> str:
    """What the program prints when each keyword is given as a flag."""
    words = [str(PROGRAM), *verb.split()]
    for name, value in options.items():
        words.append("--" + name.rstrip("_").replace("_", "-"))
        if value is not True:
            words.append("-".join(map(str, value)) if isinstance(value, tuple) else str(value))
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def printed_json(verb: str, /, **options: object) -> list[Any]:
    return [json.loads(line) for line in printed(verb, format="json", **options).splitlines()]
