"""The tasks as data sets of reasoning-gym."""

import dataclasses
import functools
from typing import Any

from reasoning_gym import factory
from reasoning_gym.dataset import ProceduralDataset

from ..options import Options
from ._dataset import NAMES, Dataset, Entry, dataset, score_answer


@dataclasses.dataclass
class Config:
    """`size` is the number of entries there, so the puzzle's own keywords go in `options`."""

    seed: int | None = None
    size: int = 500
    difficulty: str | None = None
    split: str | None = None
    options: Options = dataclasses.field(default_factory=dict)

    def validate(self) -> None:
        """Does nothing, since the options are checked with their task."""


class Adapted(ProceduralDataset):  # type: ignore[misc]
    """Each task has a subclass, named as the task is registered."""

    task: str

    def __init__(self, config: Config) -> None:
        super().__init__(config, config.seed, config.size)
        self._entries(0)

    def _entries(self, count: int) -> Dataset:
        seed, config = self.seed % 2**32, self.config
        return dataset(self.task, count, seed, config.difficulty, config.split, **config.options)

    # reasoning-gym also makes a data set just to get at its scorer.
    @functools.cached_property
    def _all(self) -> Dataset:
        return self._entries(self.size)

    def __getitem__(self, index: int) -> Entry:
        entry = self._all[index]
        entry["metadata"].update(source_dataset=type(self).__name__, source_index=index)
        return entry

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return score_answer(answer, entry)


_NAMES = {"asobi_" + task.replace("-", "_"): task for task in NAMES}
# Pickle looks for a class under its name.
globals().update(
    {
        name: type(name, (Adapted,), {"task": task, "__module__": __name__})
        for name, task in _NAMES.items()
    }
)


def register_all() -> list[str]:
    for name in _NAMES:
        if name not in factory.DATASETS:
            factory.register_dataset(name, globals()[name], Config)
    return list(_NAMES)
