"""A model that has learnt from labels is used only if it is better, and then by every worker."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from gournet.actions.adapt import adapt_to_labels
from gournet.actions.labels import label_leaves
from gournet.actions.model_history import model_state
from gournet.domain.model_changes import Refusal, Score, Trial
from gournet.domain.teaching import lacking
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.training import adaptation
from gournet.model.training.datasets import labelled_photos
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import silent
from tests.support.farm import text
from tests.support.history import store
from tests.support.photos import jpeg
from tests.support.servers import wait_for
from tests.support.visitor import Visitor


def use_a_timid_model(farm):
    """It names little, so adapting has much to gain whatever has shipped."""
    head = load_bundle(SHIPPED).head
    farm.use_own_model(head=replace(head, name=head.name / 2.5))


def drop(farm, examples, orchard="north"):
    for i, example in enumerate(examples):
        farm.drop(f"{orchard}/{example.label}/{i}.jpg", example.path.read_bytes())


def truths(farm):
    """By leaf id."""
    return {leaf: row["path"].split("/")[1] for leaf, row in enumerate(farm.rows(), 1)}


def label_by_folder(farm, wanted=lambda row: True):
    chosen = {leaf for leaf, row in enumerate(farm.rows(), 1) if wanted(row)}
    label_leaves(farm.site, {i: x for i, x in truths(farm).items() if i in chosen}, "tester")


def adapt(farm):
    return adapt_to_labels(farm.site, "tester", silent)


def model_page(visitor):
    wait_for(lambda: "Teach it" in visitor.get("/model").text)
    return text(visitor.get("/model").text)


@pytest.fixture
def farm_with_both(make_farm, backbone):
    return make_farm(second_opinion="auto", concurrency=1)


def test_a_worse_model_is_refused_and_changes_nothing(farm_with_both, data, monkeypatch):
    def blind_to_disease(head, *_):
        health = head.health.copy()
        health[-1, 0] += 100
        return replace(head, health=health)

    monkeypatch.setattr(adaptation, "refit_head", blind_to_disease)
    drop(farm := farm_with_both, labelled_photos(data / "other-orchards/light-background")[::8])
    farm.work()
    label_by_folder(farm)
    before = farm.rows()
    assert "kept the shipped model: the new one gave fewer right verdicts" in adapt(farm).what
    assert farm.rows() == before
    assert [path.name for path in farm.home.models.iterdir()] == [load_bundle(SHIPPED).version]


def test_one_sided_labels_never_make_the_rest_worse_and_the_page_asks_for_more(
    farm_with_both, data
):
    photos = labelled_photos(data / "other-orchards/light-background")
    drop(
        farm := farm_with_both,
        [
            e
            for e in photos
            if (e.label != "other" and int(e.path.stem) % 2) or e.label == "gall_midge"
        ],
    )
    farm.work()
    label_by_folder(farm, lambda row: "/gall_midge/" in row["path"])
    with pytest.raises(UsageError, match=r"every label is gall midge.*takes for.*anthracnose"):
        adapt(farm)
    assert "anthracnose (3)" in model_page(visitor := Visitor(farm))
    assert truths(farm)[visitor.shown_leaf("/review?teach=1")] != "gall_midge"

    def right():
        return sum(r["verdict"] == r["path"].split("/")[1] for r in farm.rows() if not r["label"])

    label_by_folder(farm, lambda row: "/healthy/" in row["path"])
    before = right()
    adapt(farm)
    assert right() >= before


def test_a_guess_that_always_proves_wrong_is_not_asked_for_for_ever():
    others = ["sooty_mould"] * 20 + ["healthy"] * 20
    one_disease = [("gall_midge", "sooty_mould")] * 4
    assert lacking(one_disease, others) == {"sooty_mould": 3, "healthy": 3}
    assert lacking([*one_disease, ("die_back", "die_back")], others) == {"healthy": 3}


def test_guided_labels_teach_it_and_every_effect_is_told_and_remembered(farm_with_both, data):
    farm, photos = farm_with_both, labelled_photos(data / "mldid")
    use_a_timid_model(farm)
    drop(farm, photos[::30])
    drop(farm, [e for e in photos if e.label == "die_back"][5::30], "south")
    farm.work()
    visitor, page = Visitor(farm), f"/review?teach=1&orchard={farm.orchard('north').id}"
    for _ in range(35):
        leaf = visitor.shown_leaf(page)
        visitor.post("/labels", leaf=leaf, label=truths(farm)[leaf])
    given = Counter(row["label"] for row in farm.rows() if row["label"])
    assert len(given) == 5 and min(given.values()) >= 2
    assert "35 of 40 labels" in text(visitor.get(page).text)

    visitor.post("/model/adapt")
    model_page(visitor)
    words = model_page(Visitor(farm))  # as after a restart
    assert "Adopted the model adapted to 35 labels on" in words
    assert "south (no labels from there): " in words and "die back from" in words
    assert "35 labels, 0 of them from this orchard. That alone moved" in farm.words("south")
    adapted = model_state(farm.site).active.version
    assert farm.rate("south", "die_back")["model"] == adapted

    again = adapt(farm)  # against the model in use, which has these labels already
    assert "kept the model adapted" in again.what
    assert all(before == after for _, before, after in again.scores)
    farm.run("model", "rollback")
    assert "The last result" not in (words := model_page(visitor))
    assert words.index("Rolled back to the model of your own") < words.index("Adopted the model")


def test_forgetting_is_judged_against_the_models_own_training_and_not_its_rivals():
    before, after = Score(20, 9, 0, 1, 25, remembered=1.0), Score(27, 2, 0, 1, 29, remembered=0.99)
    assert Trial({1: 30}, replace(before, remembered=1.5), after).refusal is None
    assert Trial({1: 30}, before, replace(after, remembered=0.9)).refusal is Refusal.FORGETS


def test_labels_of_a_removed_orchard_are_not_counted_toward_adapting(farm):
    store(farm, "north", {"healthy": 5})
    store(farm, "south", {"healthy": 5})
    label_leaves(farm.site, dict.fromkeys(range(1, 8), "healthy"), "tester")
    farm.run("orchard", "remove", "north")
    assert "2 leaves have a label" in model_page(Visitor(farm))


def test_two_people_who_roll_back_to_one_model_both_get_that_one(either):
    either.values["concurrency"] = 1
    either.drop("north/a.jpg", jpeg(1))
    either.work()
    first, _ = either.use_own_model("first"), either.use_own_model("second")
    for visitor in Visitor(either), Visitor(either):
        visitor.post("/model/rollback", version=first)
        words = text(visitor.get("/model").text)
        model_page(visitor)
    assert model_state(either.site).active.version == first and "Already rolled back" in words


def test_suggested_leaves_come_as_a_table_that_import_takes_back(farm):
    for seed in range(5):
        farm.drop(f"north/{seed}.jpg", jpeg(seed))
    farm.work()
    farm.run("labels", "suggest", "--count", "3", "-o", table := farm.folder / "todo.csv")
    table.write_text(table.read_text().replace(".jpg,,", ".jpg,healthy,"))
    assert "3 labels stored" in farm.run("labels", "import", table).stdout


def test_the_leaves_of_a_tree_share_a_fold(farm_with_both, monkeypatch):
    seen = []
    monkeypatch.setattr(adaptation, "_SAME_LEAF", 2)
    monkeypatch.setattr(
        adaptation.Learner, "cross_validate", lambda _, folds, *__: seen.extend(folds) or 1 / 0
    )
    for seed in range(12):
        farm_with_both.drop(f"north/tree-{seed // 4}/{seed}.jpg", jpeg(seed))
    farm_with_both.work()
    label_leaves(farm_with_both.site, {i: ["healthy", "other"][i % 2] for i in range(1, 13)}, "t")
    with pytest.raises(ZeroDivisionError):
        adapt(farm_with_both)
    assert np.bincount(seen).tolist() == [4, 4, 4]


def test_a_running_celery_worker_takes_up_the_adapted_model(cluster, data, backbone):
    cluster.values["second_opinion"] = "auto"
    use_a_timid_model(cluster)
    *examples, late = labelled_photos(data / "mldid")[::70]
    drop(cluster, examples)
    cluster.start("worker")
    cluster.start("watch", cluster.photos)
    cluster.wait_for_counts(classified=len(examples))
    label_by_folder(cluster)
    assert "Adopted" in (said := cluster.run("adapt").stdout), said
    [adapted] = {row["model"] for row in cluster.rows()}
    assert adapted.startswith("adapted-")
    cluster.drop("north/late.jpg", late.path.read_bytes())
    cluster.wait_for_counts(classified=len(examples) + 1)
    assert {row["model"] for row in cluster.rows()} == {adapted}
