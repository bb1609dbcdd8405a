"""Charter is the program's, and a view keeps the table's secrets."""

import json
import pickle
from pathlib import Path

import pytest
from support import FIXTURES, printed, printed_json

from asobi import charter

ACCORD = {
    "bell": "diver", "cargo": "owners", "rum": "customs", "blame": "keeper",
    "parrot": "school", "chest": "bury", "lawyers": "herring",
}  # fmt: skip


def test_a_table_is_scored_and_analysed_as_the_program_does(tmp_path: Path) -> None:
    deal, file = charter.Deal(4, "black-wreck"), tmp_path / "table.yaml"
    deal.save(file)
    choices = ",".join(f"{clause}={setting}" for clause, setting in ACCORD.items())
    [scored] = printed_json(f"charter score {file}", accord=choices)
    assert deal.score(ACCORD) == ([8, 6, 4, 8], [1, 4], scored["met"])
    [analysed] = printed_json(f"charter analyse {file}")
    assert list(deal.analyse()) == list(analysed.values())
    assert deal.text("ja") == printed(f"charter show {file}", lang="ja")
    assert charter.Deal.load(file).data() == pickle.loads(pickle.dumps(deal)).data() == deal.data()


def test_a_view_holds_one_charge_and_no_seed(tmp_path: Path) -> None:
    deal = charter.Deal(4, "black-wreck")
    view = deal.view(2)
    assert (view.charge, view.score(ACCORD)) == (deal.charges[1], 6)
    assert b"black-wreck" not in pickle.dumps(view)
    view.save(tmp_path / "card.toon")
    assert str(charter.View.load(tmp_path / "card.toon")) == str(view)
    with pytest.raises(ValueError, match="one seat's view"):
        charter.Deal.load(tmp_path / "card.toon")


def test_seeds_are_drawn_and_pools_are_read() -> None:
    assert charter.Deal(5).seed != charter.Deal(5).seed
    own = FIXTURES / "charter/own-pool.json"
    [dealt] = printed_json("charter deal", players=5, seed="a", pool=own)
    assert charter.Deal(5, "a", pool=own).data() == dealt
    same = charter.Deal(5, "a", pool=json.dumps(charter.pool()).encode())
    assert same.data() == charter.Deal(5, "a").data() != dealt


def test_refusals_name_their_cause() -> None:
    with pytest.raises(ValueError, match="4 to 6"):
        charter.Deal(3)
    with pytest.raises(ValueError, match="no seat 5"):
        charter.Deal(4).view(5)
    with pytest.raises(ValueError, match="leaves out cargo"):
        charter.Deal(4, "black-wreck").score({"bell": "diver"})
    with pytest.raises(ValueError, match=r"^pool: "):
        charter.Deal(4, pool=b"[]")
