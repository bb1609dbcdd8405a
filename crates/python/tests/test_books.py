import json

import pytest
from support import printed, printed_json

import asobi

PLAN = """
printer: home
seed: 3
sections:
  - {puzzle: maze, table: class.csv, size: "{Size}", caption: "For {Name}"}
  - {puzzle: maze, mask: shapes/, size: 6}
  - {puzzle: mines, size: 5, count: 3}
"""


@pytest.fixture
def plan(tmp_path):
    (tmp_path / "shapes").mkdir()
    (tmp_path / "shapes/a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>'
    )
    (tmp_path / "class.csv").write_text("Name;Size\nJo;4\nAl;5\n")
    (tmp_path / "plan.json").write_text('{"seed": 1, "sections": [{"puzzle": "maze"}]}')
    (tmp_path / "plan.yaml").write_text(PLAN)
    return tmp_path / "plan.yaml"


def test_a_book_and_its_cover_are_the_programs(plan, tmp_path):
    book = asobi.book.make(plan)
    assert book.manifest() == printed_json(f"book {plan}")
    assert asobi.book.make(PLAN.encode(), folder=tmp_path, threads=1).manifest() == book.manifest()
    printed(f"book {plan}", output=tmp_path / "a.pdf", cover=tmp_path / "b.pdf")
    book.save(tmp_path / "c.pdf", cover=tmp_path / "d.pdf")
    a, b, c, d = ((tmp_path / f"{name}.pdf").read_bytes() for name in "abcd")
    assert (a, b) == (c, d)
    book.save(tmp_path / "list.json")
    assert json.loads((tmp_path / "list.json").read_text()) == book.manifest()
    assert book.png(1, pixels=50)[16:20] == (50).to_bytes(4)


def test_keywords_replace_keys_and_a_drawn_seed_is_told():
    plan = {"sections": [{"puzzle": "cable", "size": 4}]}
    with pytest.warns(UserWarning, match="the printer binds 24"):
        drawn = asobi.book.make(plan, pages=8)
    with pytest.warns(UserWarning):
        again = asobi.book.make(plan, pages=8, seed=drawn.drawn_seed)
    assert (again.pages, again.drawn_seed, again.manifest()) == (8, None, drawn.manifest())


def test_what_is_wrong_is_a_value_error_and_no_input_is_replaced(plan, tmp_path):
    for keys, told in [
        ({"mask": "none.png"}, r"sections\[0\].mask.*cannot read none.png"),
        ({"size": "1x1"}, r"sections\[0\]"),
    ]:
        with pytest.raises(ValueError, match=told):
            asobi.book.make({"sections": [{"puzzle": "maze", **keys}]})
    book = asobi.book.make(tmp_path / "plan.json", pages=24)
    with pytest.raises(FileExistsError):
        book.save(tmp_path / "plan.json")
    with pytest.raises(ValueError, match="a file each"):
        book.save(tmp_path / "a.pdf", cover=tmp_path / "a.pdf")
