"""The data sets, their entries and the scorer."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, SupportsIndex, TypedDict, overload

from .. import _asobi, _files
from ..options import Options

NAMES: Final = tuple(_asobi.task_names())


class Entry(TypedDict):
    """A question, a right answer, a worked solution that ends in it, and the puzzle as data."""

    question: str
    answer: str
    steps: str
    metadata: dict[str, Any]


def _metadata(entry: Mapping[str, Any]) -> str:
    # An entry that has been through a data frame holds arrays.
    return json.dumps(entry["metadata"], default=lambda array: array.tolist())


def score_answer(answer: str | None, entry: Mapping[str, Any]) -> float:
    """Finds the final answer in a model's reply, and plays it: 1.0 if it is right.

    A list of mines or safe cells that has no mistake but is not whole gets under 0.5.
    """
    return _asobi.task_score("" if answer is None else answer, _metadata(entry))


def picture(entry: Mapping[str, Any], pixels: int | None = None) -> bytes:
    """The whole question as a PNG file, `pixels` wide, with its puzzle drawn."""
    return _asobi.png(_asobi.task_picture(_metadata(entry)), {"pixels": pixels})


class Dataset(Sequence[Entry]):
    """The entries of `dataset`. Each is put into words when you take it."""

    score_answer = staticmethod(score_answer)
    picture = staticmethod(picture)

    def __init__(self, name: str, options: Options) -> None:
        self._core = _asobi.Tasks(name, options)
        self._name, self._options, self._places = name, options, range(options["count"])

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Entry]:
        return map(self._core.entry, self._places)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        if isinstance(index, slice):
            return [self._core.entry(place) for place in self._places[index]]
        return self._core.entry(self._places[index])

    def __reduce__(self) -> tuple[Any, ...]:
        return Dataset, (self._name, self._options)

    def __repr__(self) -> str:
        return f"<asobi.tasks.Dataset, {len(self)} of {self._name}>"


def dataset(
    name: str,
    count: int,
    seed: int | None = None,
    difficulty: str | None = None,
    split: str | None = None,
    **options: object,
) -> Dataset:
    """`count` different puzzles of one of `NAMES`; a ValueError if there are not so many.

    `seed` is 1 unless given. `difficulty` is "easy", "medium" (the default), "hard" or "expert",
    and the puzzle's own keywords override it. `split` is "train" (the default), "validation" or
    "test", and no puzzle is in two.

    >>> dataset("maze", 3, size="9x4")[0]["metadata"]["tiles"][0]
    '###################'
    """
    keywords = _files.gathered(options, count=count, seed=seed, difficulty=difficulty, split=split)
    return Dataset(name, keywords)
