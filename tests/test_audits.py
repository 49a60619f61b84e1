"""An audit speaks for the leaves that it was drawn from, as they now lie."""

import pytest

from tests.support.history import store
from tests.support.photos import jpeg
from tests.support.visitor import Visitor


def counts(farm, orchard="north"):
    rate = farm.rate(orchard, "anthracnose")
    return rate["affected"], rate["leaves"], rate["basis"]


def test_an_audit_corrects_rates_from_thirty_answers_on_and_asks_in_order(either):
    store(either, "north", {"anthracnose": 100, "healthy": 300})
    visitor = Visitor(either)
    page = visitor.start_audit("north")
    assert visitor.start_audit("north") == page
    first = visitor.shown_leaf(page)
    with either.database.read() as connection:
        last = connection.exec_driver_sql("SELECT leaf_id FROM audit_leaves WHERE position = 399")
        out_of_turn = last.scalar()
    visitor.post(page, leaf=out_of_turn, label="anthracnose")
    visitor.post(page, leaf=first, label="anthracnose")
    visitor.post("/undo")
    assert visitor.shown_leaf(page) == first
    assert "The model says" not in visitor.get(page).text
    visitor.answer(page, 29, lambda _: "healthy")
    assert counts(either)[2] == "model"
    visitor.answer(page, 1, lambda _: "healthy")
    assert counts(either) == (0, 400, "audit")
    assert "accuracy here was 75%" in visitor.get("/reports/north/latest.html").text
    visitor.post("/undo")
    assert counts(either)[2] == "model"


@pytest.mark.parametrize("sick", [30, 60])
def test_a_merged_audit_does_not_speak_for_the_other_orchards_leaves(either, sick):
    store(either, "small", {"anthracnose": sick})
    store(either, "north", {"healthy": 1000})
    (visitor := Visitor(either)).answer(visitor.start_audit("small"), 30, lambda _: "anthracnose")
    either.run("orchard", "merge", "small", "north")
    assert counts(either) == (sick, 1000 + sick, "mixed")
    assert "does not speak for 1,000 other leaves" in either.words("north")


def test_an_audit_goes_with_its_leaves_when_trees_are_moved(farm):
    for i in range(100):
        farm.drop(f"north/tree-{i // 10}/{i:02}.jpg", jpeg(i))
    (farm.photos / "south").mkdir()
    farm.work()
    trees = {leaf: int(row["tree"]) for leaf, row in enumerate(farm.rows(), 1)}
    page = (visitor := Visitor(farm)).start_audit("north")
    visitor.answer(page, 60, lambda leaf: "healthy" if trees[leaf] < 2 else "anthracnose")
    for tree in range(2, 10):
        (farm.photos / f"north/tree-{tree}").rename(farm.photos / f"south/tree-{tree}")
    farm.work()
    assert (counts(farm), counts(farm, "south")) == ((0, 20, "audit"), (80, 80, "audit"))
    assert "these rates are rough" in (words := farm.words("north")) and "accuracy" not in words
    assert "south" in visitor.get(page).text


def test_late_leaves_join_an_audit_by_their_verdicts_and_labels(either):
    store(either, "north", {"healthy": 28})
    (visitor := Visitor(either)).answer(visitor.start_audit("north"), 28, lambda _: "healthy")
    store(either, "north", {"anthracnose": 57})
    assert counts(either) == (57, 85, "mixed")
    visitor.post("/labels", leaf=[f"{i}:anthracnose" for i in range(29, 86)], label="confirm")
    assert counts(either) == (57, 85, "labels")
    assert "anthracnose (67% of leaves). That is above" in either.words("north")


def test_a_second_audit_takes_only_the_late_leaves_and_both_count(either):
    store(either, "north", {"healthy": 100})
    first = (visitor := Visitor(either)).start_audit("north")
    visitor.answer(first, 30, lambda _: "healthy")
    store(either, "north", {"healthy": 100})
    assert "100 leaves are in no audit" in visitor.get("/orchards/1/audits").text
    assert min(visitor.answer(visitor.start_audit("north"), 30, lambda _: "anthracnose")) > 100
    assert counts(either) == (100, 200, "audit")


def test_a_corrected_answer_counts_and_a_fully_labelled_survey_is_exact(either):
    store(either, "north", {"healthy": 90})
    page = (visitor := Visitor(either)).start_audit("north")
    asked = visitor.answer(page, 30, lambda _: "healthy")
    visitor.post("/labels", leaf=asked[:2], label="anthracnose")
    assert counts(either) == (6, 90, "audit")
    rest = sorted(set(range(1, 91)) - set(asked))
    visitor.post("/labels", leaf=rest[:41], label="anthracnose")
    visitor.post("/labels", leaf=rest[41:], label="healthy")
    assert counts(either) == (43, 90, "labels")


def test_leaves_that_were_labelled_before_an_audit_count_as_they_are(farm):
    store(farm, "north", {"healthy": 200})
    (visitor := Visitor(farm)).post("/labels", leaf=list(range(1, 41)), label="anthracnose")
    assert min(visitor.answer(visitor.start_audit("north"), 30, lambda _: "healthy")) > 40
    assert counts(farm) == (40, 200, "audit")
