"""Hints, pencil puzzles and replays are those of the program."""

from support import FIXTURES, ROOT, printed_json

from asobi import mines

BROUGHT = FIXTURES / "mines/brought"
REPLAY = ROOT / "docs/samples/game.rawvf"


def test_a_hard_hint_has_the_programs_words_and_a_picture_with_its_letters() -> None:
    path = BROUGHT / "long-hint.txt"
    for lang in ["en", "ja"]:
        hint = mines.hint(path.read_text(), 99, lang=lang)
        assert hint
        [printed] = printed_json(f"mines hint {path}", mines=99, lang=lang)
        assert (hint.text, hint.letters, hint.steps) == (
            printed["text"],
            printed["letters"],
            printed["steps"],
        )
        assert hint.letters
        assert all(f" {letter}" in hint.picture for letter in hint.letters)


def test_the_best_cell_is_safe_without_a_budget() -> None:
    best = mines.best("#F#/121/000", 2, budget=0)
    assert best
    assert (best.cell, best.reason, best.out_of_budget) == (1, "safe", True)


def test_solve_gives_a_paper_puzzle_its_answer_and_grade() -> None:
    paper = mines.Paper(width=8, height=6, mines=12, grade="hard", seed=3)
    found = mines.solve(paper.position, 12, steps=True)
    assert (found.solutions, found.grade) == (1, "hard")
    assert found.mines is not None
    assert (found.mines == paper.mines).all()
    proved = sorted(mine for step in found.steps for mine in step.mines)
    assert proved == paper.mines.ravel().nonzero()[0].tolist()
    assert mines.solve("1..").doubt == [2]
    assert mines.solve("3./.0").mines is None


def test_a_replay_keeps_its_clock_until_the_game_is_changed() -> None:
    game = mines.Game.load(REPLAY)
    review, [printed] = game.review(), printed_json(f"mines review {REPLAY}")
    assert review.figures
    assert review.proof
    assert review.figures == game.figures()
    assert review.figures["seconds"] == printed["figures"]["seconds"] > 0
    assert review.mistake == "certainMine"
    assert review.proof.mines == printed["proof"]["mines"]
    game.undo()
    assert (game.figures() or {})["seconds"] is None
