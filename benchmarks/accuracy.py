"""The model card's figures: python -m benchmarks.accuracy DATA RUNS [SECTION ...]

RUNS holds the models that benchmarks.folds trains.
"""

import os
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.folds import HELD_OUT, OTHER_ORCHARDS, WITHOUT_GOURNET
from benchmarks.tables import row, table
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.bulk import classify_files, main_leaf
from gournet.model.training.datasets import labelled_photos, non_leaves, select
from gournet.model.training.evaluation import evaluate
from gournet.runtime.progress import silent
from gournet.runtime.settings import Settings

_ROWS = {
    "Healthy called healthy": "healthy_called_healthy",
    "Damaged called healthy": "unhealthy_called_healthy",
    "Healthy cleared by GourNet": "healthy_cleared",
    "Damaged let through by GourNet": "unhealthy_cleared",
    "Disease as the top class": "right_top_class",
    "Right disease as the verdict": "right_name",
    "Wrong disease": "wrong_name",
    "Called `other`": "called_other",
    "No diagnosis": "undecided",
}


def scored(examples, model=SHIPPED, **settings):
    backbone_of(Settings()).prepare(load_bundle(model), silent)
    if model.name in WITHOUT_GOURNET:
        settings["second_opinion"] = "always"
    said = classify_files([e.path for e in examples], model, Settings(**settings))
    pairs = zip(examples, said, strict=True)
    return [(example.label, main_leaf(leaves)) for example, leaves in pairs]


def split(data, column, part):
    return select(
        labelled_photos(data / "mangoleafbd", data / "mangoleafbd-splits.csv", column), part
    )


def published(data, source):
    if source not in OTHER_ORCHARDS:
        return labelled_photos(data / source)
    return [e for e in labelled_photos(data / "other-orchards" / source) if int(e.path.stem) % 2]


def shown(share):
    return f"{share.share:.1%} ({share.count}/{share.of})" if share.of else ""


def recall(scores):
    return ", ".join(f"{name} {share.share:.0%}" for name, share in scores.recall.items())


def sources(data, runs):
    pairs = {
        source: scored(published(data, source), runs / run)
        for run, held in HELD_OUT.items()
        for source in held
    }
    scores = {source: evaluate("", found) for source, found in pairs.items()}
    table("Each source held out", "", *scores)
    for name, key in _ROWS.items():
        row(name, *(shown(getattr(e, key)) for e in scores.values()))
    row("Balanced accuracy", *(f"{e.balanced_accuracy:.2f}" for e in scores.values()))
    row("Calibration gap", *(f"{e.calibration_error:.1%}" for e in scores.values()))
    for source, e in scores.items():
        print(f"Recall in {source}: {recall(e)}")
    table("Calibration, pooled", "Mean chance of the top class", "Right", "Leaves")
    for b in evaluate("", [pair for found in pairs.values() for pair in found]).calibration:
        row(f"{b.confidence:.0%}", f"{b.accuracy:.0%}", b.photos)


def visits(data, runs):
    pairs = [
        pair
        for run, part in (("visit-a", "b"), ("visit-b", "a"))
        for pair in scored(split(data, "by_visit", part), runs / run)
    ]
    e = evaluate("", pairs)
    print(f"by_visit: top class {shown(e.accuracy)}, wrong {shown(e.wrong_verdicts)}; {recall(e)}")


def laboratory(data, runs):
    e = evaluate("", scored(split(data, "by_leaf", "test")))
    print(f"by_leaf: GourNet alone {shown(e.gournet_accuracy)}, whole system {shown(e.accuracy)}")
    floats = scored(split(data, "by_leaf", "test"), device="torch-cpu", second_opinion="never")
    for instructions in ("ALL", "AVX2"):
        os.environ["ONEDNN_MAX_CPU_ISA"] = instructions  # read by the fresh processes that classify
        whole = scored(split(data, "by_leaf", "test"), second_opinion="never", concurrency=2)
        same = np.mean(
            [a.top_class == b.top_class for (_, a), (_, b) in zip(floats, whole, strict=True)]
        )
        print(f"int8 ({instructions}) and float32 give the same top class: {same:.2%}")
    del os.environ["ONEDNN_MAX_CPU_ISA"]


def foreign(data, runs):
    table("Not mango leaves", "Photos", "Given a diagnosis", "Verdicts")
    for folder in sorted((data / "not-mango/test").iterdir()):
        pairs = scored(non_leaves(folder))
        verdicts = Counter(p.verdict for _, p in pairs)
        row(folder.name, shown(evaluate("", pairs).non_leaves_diagnosed), dict(verdicts))


if __name__ == "__main__":
    for section in (sources, visits, laboratory, foreign):
        if section.__name__ in (sys.argv[3:] or [section.__name__]):
            section(Path(sys.argv[1]), Path(sys.argv[2]))
