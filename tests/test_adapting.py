"""A model that has learnt from labels is used only if it is better, and then by every worker."""

from dataclasses import replace

from gournet.actions.adapt import adapt_to_labels
from gournet.actions.labels import label_leaves
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.training import adaptation
from gournet.model.training.datasets import labelled_photos
from gournet.runtime.progress import silent


def drop(farm, examples):
    for i, example in enumerate(examples):
        farm.drop(f"north/{example.label}/{i}.jpg", example.path.read_bytes())


def label_by_folder(farm):
    labels = {leaf: row["path"].split("/")[1] for leaf, row in enumerate(farm.rows(), 1)}
    label_leaves(farm.site, labels, "tester")


def test_a_worse_model_is_refused_and_changes_nothing(make_farm, data, backbone, monkeypatch):
    def blind_to_disease(head, features, answers):
        health = head.health.copy()
        health[-1, 0] += 100
        return replace(head, health=health)

    monkeypatch.setattr(adaptation, "refit_head", blind_to_disease)
    farm = make_farm(second_opinion="auto", concurrency=1)
    drop(farm, labelled_photos(data / "other-orchards/light-background")[::8])
    farm.work()
    label_by_folder(farm)
    before = farm.rows()
    outcome = adapt_to_labels(farm.site, silent)
    assert outcome.after.wrong > outcome.before.wrong and outcome.adopted is None
    assert farm.rows() == before
    assert [path.name for path in farm.home.models.iterdir()] == [load_bundle(SHIPPED).version]


def test_a_running_celery_worker_takes_up_the_adapted_model(cluster, data, backbone):
    cluster.values["second_opinion"] = "auto"
    *examples, late = labelled_photos(data / "other-orchards/dark-background")[::12]
    drop(cluster, examples)
    cluster.start("worker")
    cluster.start("watch", cluster.photos)
    cluster.wait_for_counts(classified=len(examples))
    label_by_folder(cluster)
    cluster.run("adapt")
    [adapted] = {row["model"] for row in cluster.rows()}
    assert adapted.startswith("adapted-")
    cluster.drop("north/late.jpg", late.path.read_bytes())
    cluster.wait_for_counts(classified=len(examples) + 1)
    assert {row["model"] for row in cluster.rows()} == {adapted}
