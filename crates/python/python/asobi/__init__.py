"""No-guess Minesweeper, mazes, arrow and cable puzzles and Charter, as objects and as numpy arrays.

Keywords are named as the flags of the program `asobi` are, and a seed gives the same puzzle in
both. Importing `asobi.envs` registers the Gymnasium environments.

>>> import asobi
>>> asobi.mines.fields(10, preset="expert", seed=1).shape
(10, 16, 30)
"""

from importlib.metadata import version

from . import arrows, book, cable, charter, mazes, mines, mixed, tasks

__all__ = ["arrows", "book", "cable", "charter", "mazes", "mines", "mixed", "tasks"]
__version__ = version("asobi")
