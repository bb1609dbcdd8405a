"""Minesweeper: fields that need no guess, games, a solver, and puzzles for paper.

A position is `int8[H, W]`: a clue of 0 to 8, or COVERED, OUTSIDE, FLAG, QUESTION or MINE.
A cell is its number in reading order, or `(row, column)`, from 0.
"""

from ._fields import Autoplay, Field, autoplay, fields, positions
from ._game import Game, Review, Risk
from ._paper import Paper, papers
from ._solver import (
    COVERED,
    FLAG,
    MINE,
    OUTSIDE,
    QUESTION,
    Best,
    Hint,
    Solution,
    best,
    hint,
    odds,
    solve,
)

__all__ = [
    "COVERED", "FLAG", "MINE", "OUTSIDE", "QUESTION",
    "Autoplay", "Best", "Field", "Game", "Hint", "Paper", "Review", "Risk", "Solution",
    "autoplay", "best", "fields", "hint", "odds", "papers", "positions", "solve",
]  # fmt: skip
