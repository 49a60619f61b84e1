"""Scores, against answers that can be worked out on paper."""

import json

import pytest

from gournet.domain.leaves import Sight
from gournet.model.serving.verdicts import Prediction
from gournet.model.training.evaluation import Share, evaluate

CLASSES = ("healthy", "anthracnose", "die_back")


def said(verdict, top, confidence, gournet_top=None):
    """With `gournet_top`, the second opinion decided."""

    def chances(best):
        return {name: confidence if name == best else (1 - confidence) / 2 for name in CLASSES}

    sight = Sight(b"features", []) if gournet_top else None
    return Prediction(verdict, chances(top), chances(gournet_top or top), True, sight=sight)


def test_each_score_counts_what_it_says():
    found = evaluate(
        "model",
        [
            *[("healthy", said("healthy", "healthy", 0.95))] * 3,
            ("healthy", said("die_back", "die_back", 0.95)),
            *[("anthracnose", said("anthracnose", "anthracnose", 0.95, "healthy"))] * 2,
            ("anthracnose", said("die_back", "die_back", 0.65)),
            ("anthracnose", said("healthy", "healthy", 0.65)),
            ("anthracnose", said("other", "anthracnose", 0.65, "anthracnose")),
            ("anthracnose", said("unsure", "anthracnose", 0.65)),
            ("other", said("die_back", "die_back", 0.9)),
            ("not_a_leaf", said("healthy", "healthy", 0.95)),
            ("not_a_leaf", said("not_a_leaf", "healthy", 0.95)),
        ],
    )
    assert {k: (v.count, v.of) for k, v in vars(found).items() if isinstance(v, Share)} == {
        "accuracy": (8, 11),
        "gournet_accuracy": (6, 11),
        "verdict_accuracy": (6, 10),
        "settled_by_gournet": (8, 13),
        "undecided": (1, 11),
        "wrong_verdicts": (3, 11),
        "healthy_called_healthy": (3, 4),
        "healthy_called_unhealthy": (1, 4),
        "unhealthy_called_healthy": (1, 7),
        "healthy_cleared": (3, 4),
        "unhealthy_cleared": (1, 7),
        "right_top_class": (4, 6),
        "right_name": (2, 6),
        "wrong_name": (1, 6),
        "called_other": (1, 6),
        "non_leaves_diagnosed": (1, 2),
    }
    assert found.balanced_accuracy == pytest.approx((3 / 4 + 6 / 7) / 2)
    assert {name: share.count for name, share in found.recall.items()} == {
        "anthracnose": 4,
        "healthy": 3,
        "other": 1,
    }
    assert found.confusion["healthy"] == {"healthy": 3, "die_back": 1}
    # Wilson's 95% interval for 6 of 10.
    interval = found.verdict_accuracy.low, found.verdict_accuracy.high
    assert interval == pytest.approx((0.3127, 0.8318), abs=0.001)
    # Seven leaves at 95%, of which six are right, and four at 65%, of which two are.
    assert found.calibration_error == pytest.approx(((7 * 0.95 - 6) + (4 * 0.65 - 2)) / 11)


def test_the_command_finds_the_photos_that_were_misfiled_on_purpose(farm, held_out):
    healthy = [example for example in held_out if example.label == "healthy"][:8]
    die_back = [example for example in held_out if example.label == "die_back"][:4]
    folders = ["Healthy"] * 5 + ["Die Back"] * 7
    for i, (example, folder) in enumerate(zip(healthy + die_back, folders, strict=True)):
        farm.drop(f"{folder}/{i}.jpg", example.path.read_bytes())
    farm.drop("Healthy/broken.jpg", healthy[0].path.read_bytes()[:200])
    found = json.loads(farm.run("evaluate", farm.photos, "--json").stdout)
    assert (found["photos"], found["unreadable"], found["accuracy"]["count"]) == (12, 1, 9)
    assert {name: (share["count"], share["of"]) for name, share in found["recall"].items()} == {
        "healthy": (5, 5),
        "die_back": (4, 7),
    }
