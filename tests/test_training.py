"""Training a new model."""

import shutil
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch

from gournet.domain.conditions import class_name
from gournet.model.bundle import SHIPPED, Thresholds, load_bundle
from gournet.model.head import softmax
from gournet.model.network import GourNet
from gournet.model.preprocess import level_leaf, with_margin
from gournet.model.training.calibration import Answers, calibrated
from gournet.model.training.datasets import Example, from_sources, hold_out
from gournet.model.training.fit import Inputs, fit_gournet
from gournet.model.training.recipes import RECIPES, Recipe
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import silent
from tests.support.photos import encoded, pixels


@pytest.mark.parametrize(
    "recipe", [Recipe(3, 0.003, sees_leaf=True, batch_norm=True), Recipe(3, 0.001, patience=3)]
)
def test_interrupted_training_resumes_to_the_same_weights(tmp_path, recipe):
    def interrupt(task, done, total):
        if done == 2:
            raise KeyboardInterrupt

    inputs = Inputs(
        np.random.default_rng(0).integers(0, 255, (4, 224, 224, 3), np.uint8),
        np.eye(2, dtype=np.float32)[[0, 1, 0, 1]],
    )
    fit = partial(fit_gournet, inputs, inputs, recipe, 0)
    whole, _ = fit(tmp_path / "whole.pt", silent)
    with pytest.raises(KeyboardInterrupt):
        fit(tmp_path / "resumed.pt", interrupt)
    steps = []
    resumed, _ = fit(tmp_path / "resumed.pt", lambda task, done, total: steps.append(done))
    assert steps == [2, 3]
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


def test_gournet_learns_a_small_set_in_a_few_steps(tmp_path):
    def leaves(seeds):
        drawn = [level_leaf(pixels(i, ["healthy", "die_back"][i % 2])).pixels for i in seeds]
        targets = np.eye(2, dtype=np.float32)[np.array(seeds) % 2]
        return Inputs(np.array([*map(with_margin, drawn)]), targets)

    train, unseen = leaves(range(12)), leaves(range(12, 22))
    recipe, network = replace(RECIPES["default"], epochs=8), GourNet(2)
    weights, _ = fit_gournet(train, train, recipe, 0, tmp_path / "checkpoint.pt", silent)
    network.load_state_dict(weights)
    logits, _ = network(torch.from_numpy(unseen.pixels).permute(0, 3, 1, 2))
    assert np.mean(logits.argmax(1).numpy() == unseen.targets.argmax(1)) >= 0.9


def test_holding_out_keeps_shots_of_a_leaf_together():
    train, val = hold_out(
        [Example(f"{i}.jpg", "ab"[i % 2], leaf=str(i // 6)) for i in range(120)], 0.2, 0
    )
    assert len(val) == 24
    assert not {(e.label, e.leaf) for e in train} & {(e.label, e.leaf) for e in val}


def test_a_source_cannot_be_both_trained_on_and_held_out(farm):
    farm.drop("a/healthy/1.png", b"")
    with pytest.raises(UsageError, match="given twice, or lies in another"):
        from_sources([farm.photos, farm.photos / "a"], None, None)


def test_calibration_makes_an_overconfident_head_as_sure_as_it_is_right():
    random, head = np.random.default_rng(0), load_bundle(SHIPPED).head
    names, health = random.normal(0, 2, (6000, 7)), random.normal(0, 3, 6000)
    diseases = (names + random.gumbel(size=names.shape)).argmax(axis=1)
    truth = np.where(random.logistic(size=6000) < health, diseases, 8)
    sources = np.array(["a", "b"] * 3000)
    seen = Answers(sources, truth, np.full(6000, -5), 2 * health, 3 * names, truth < 7)
    tamed, limits = calibrated(head, [seen], Thresholds())
    assert tamed.name[0, 0] / head.name[0, 0] == pytest.approx(1 / 3, abs=0.03)
    assert tamed.health[0, 1] / head.health[0, 1] == pytest.approx(1 / 2, abs=0.05)
    is_wrong = (names.argmax(axis=1) != diseases) & (softmax(names).max(axis=1) >= limits.name)
    assert is_wrong.mean() == pytest.approx(0.08, abs=0.02)


def test_a_model_trained_on_own_folders_is_switched_to_and_reprocessed(make_farm, backbone):
    farm = make_farm(second_opinion="auto", concurrency=1)
    for i in range(16):
        folder, condition = [("Healthy", "healthy"), ("Red Rust", "die_back")][i % 2]
        farm.drop(f"{folder}/{i}.png", encoded(pixels(i, condition), "PNG"))
    farm.work()
    (farm.folder / "labels.csv").write_text("path,label\nHealthy/0.png,other")
    farm.run("labels", "import", "labels.csv")
    for source, seeds in (("second", range(20, 24)), ("unseen", range(30, 36))):
        for i in seeds:
            folder, condition = [("healthy", "healthy"), ("redrust", "die_back")][i % 2]
            farm.drop(f"../{source}/{folder}/{i}.png", encoded(pixels(i, condition), "PNG"))
    farm.values["cache_dir"] = farm.folder / "cache"
    farm.values["backbone_dir"] = backbone.weights.parent
    sources = farm.photos, "second", "unseen", "--hold-out", "unseen/"
    said = farm.run("train", *sources, "--out", "mine", "--epochs", "8").stdout
    assert "unseen, test accuracy: 100.00%" in said
    trained = load_bundle(farm.folder / "mine")
    assert trained.classes == ["healthy", "red_rust"]
    assert trained.about["sources"].keys() == {"photos", "second"}
    # Each network is scored on every photo, or the other could hide one that learnt nothing.
    found = farm.scores(farm.photos, "--model", "mine", GOURNET_SECOND_OPINION="always")
    assert found["gournet_accuracy"]["share"] >= 0.9 and found["accuracy"]["share"] >= 0.9

    farm.run("model", "use", "mine")
    farm.drop("Healthy/new.png", encoded(pixels(99), "PNG"))
    farm.work()  # by a worker that was started under the old model
    assert "mix the verdicts of several model versions" in farm.report("Healthy")
    shutil.rmtree(farm.photos)
    assert "16 leaves reprocessed" in farm.run("reprocess").stdout
    rows = farm.rows()
    assert len({row["model"] for row in rows}) == 1 and "red_rust" in {
        row["verdict"] for row in rows
    }
    served = [row["top_class"] == class_name(row["path"].split("/")[0]) for row in rows]
    assert np.mean(served) >= 0.9
    assert [row["path"] for row in rows if row["label"]] == ["Healthy/0.png"]
    with farm.database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM predictions").scalar() == 2 * 16 + 1
    assert "adapt needs 10 or more" in farm.run("adapt", code=2).stderr
