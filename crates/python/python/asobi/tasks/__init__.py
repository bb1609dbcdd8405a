"""Puzzles as tasks for language models, with proved answers, scorers and worked solutions.

>>> data = dataset("mines-certain", 10, seed=1, difficulty="hard")
>>> entry = data[0]
>>> data.score_answer(f"I think <answer>{entry['answer']}</answer>", entry)
1.0
"""

from ._dataset import NAMES, Dataset, Entry, dataset, picture, score_answer

__all__ = ["NAMES", "Dataset", "Entry", "dataset", "picture", "register", "score_answer"]


def register() -> list[str]:
    """Adds the tasks to the package reasoning-gym, and gives their names there.

    >>> register()[3]
    'asobi_maze'
    """
    from ._reasoning_gym import register_all

    return register_all()
