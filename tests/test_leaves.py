"""Leaves are the unit, and their labels may hold several conditions, or the user's own."""

import pytest

from gournet.actions.label_import import import_labels
from gournet.db import models
from gournet.domain.labels import read_label
from gournet.domain.model_changes import ChangeKind, ModelChange
from gournet.runtime.errors import UsageError
from tests.support.history import store
from tests.support.visitor import Visitor

KNOWN = ["anthracnose", "gall_midge", "powdery_mildew", "other"]


def label(farm, rows, labels):
    lines = (
        f'{row["path"]},{row["leaf"]},"{text}"' for row, text in zip(rows, labels, strict=False)
    )
    (path := farm.folder / "labels.csv").write_text("\n".join(["path,leaf,label", *lines]))
    return import_labels(farm.site, path, "tester")


def test_every_leaf_of_a_photo_counts_and_takes_its_own_label(either):
    store(either, "north/tree-1", {"healthy": 1700}, leaves=3)
    photos, leaves = either.rows(), either.rows("leaves")
    assert {(row["verdict"], row["leaves"]) for row in photos} == {("several_leaves", 3)}
    assert (len(photos), [row["leaf"] for row in leaves]) == (1700, [1, 2, 3] * 1700)
    label(either, leaves[1:2], ["anthracnose"])
    assert [row["label"] for row in either.rows("leaves")[:3]] == [None, "anthracnose", None]
    rate = either.rate("north", "anthracnose")
    assert (rate["affected"], rate["leaves"]) == (1, 5100)
    assert "5,100 leaves from 1 tree" in either.words("north")
    assert either.reported_total("north") == 1700
    with pytest.raises(UsageError, match="has 3 leaves"):
        label(either, [leaves[0] | {"leaf": ""}], ["healthy"])


def test_a_leaf_with_two_conditions_counts_once_under_each_and_scab_gets_a_rate(either):
    store(either, "north", {"healthy": 30, "other": 10})
    store(either, "south", {"healthy": 30})
    given = ["anthracnose+gall midge"] * 4 + ["Scab"] * 20 + ["Gall Midge, scab"] * 2
    assert label(either, either.rows("leaves"), given).new_conditions == {"scab": 22}
    rates = [either.rate("north", name) for name in ("anthracnose", "gall_midge", "scab")]
    assert [(rate["affected"], rate["leaves"]) for rate in rates] == [(4, 40), (6, 40), (22, 40)]
    assert rates[2]["unassessed"] == 14 and rates[2]["high"] > 32 / 40
    assert "scab (at least 55% of leaves)" in either.words("north")
    assert "scab" not in either.words("south").lower()
    label(either, either.rows("leaves")[26:40], ["other"] * 14)
    assert "scab (55% of leaves)" in either.words("north")


def test_the_pages_take_several_conditions_and_offer_a_typed_one_again(farm):
    store(farm, "north", {"healthy": 40})
    visitor = Visitor(farm)
    visitor.post("/labels", leaf=1, label=["gall_midge", "anthracnose"], own="Red Rust")
    assert farm.rows()[0]["label"] == "anthracnose+gall_midge+red_rust"
    assert 'value="red_rust"' in visitor.get("/review").text
    assert visitor.post("/labels", leaf=2, own="antracnose").status_code == 400
    visitor.answer(visitor.start_audit("north"), 30, lambda _: ["red_rust", "die_back"])
    rate = farm.rate("north", "red_rust")
    assert (rate["affected"], rate["unassessed"], rate["basis"]) == (40, 0, "audit")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Gall Midge + ANTHRACNOSE", "anthracnose+gall_midge"),
        ("anthracnose and scab; scab", "anthracnose+scab"),
        ("Other damage", "other"),
        ("not a leaf", "unusable"),
        ("roña", "roña"),
        ("পাতা পোড়া", "পাতা_পোড়া"),
    ],
)
def test_a_label_is_read_as_people_write_it(text, label):
    assert read_label(text, KNOWN) == label


@pytest.mark.parametrize(
    "text",
    [
        "healthy+scab",
        "mildew",
        "anth",
        "mild anthracnose",
        "OK",
        "?",
        "3",
        "unsure",
        "+",
        "=cmd()",
        "bad photo",
        "duplicate",
        "sano",
    ],
)
def test_a_slip_or_a_remark_does_not_become_a_condition(text):
    with pytest.raises(UsageError, match="is not a label"):
        read_label(text, KNOWN)


def test_a_class_that_nothing_looked_for_is_not_assessed(either):
    store(either, "north", {"healthy": 1000})
    with either.database.write() as connection:
        models.register(connection, "newer", [*models.active_classes(connection), "red_rust"], "")
        models.switch(connection, ModelChange(ChangeKind.CHOSEN, "newer", "tester", 0))
    rate = either.rate("north", "red_rust")
    assert (rate["rate"], rate["basis"], rate["unassessed"]) == (None, "not_assessed", 1000)
    words = either.words("north")
    assert "Not assessed: red rust" in words and "Every condition is below" not in words
    assert "not assessed" in Visitor(either).get("/").text
