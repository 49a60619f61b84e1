"""The model card's figures: python -m benchmarks.accuracy DATA [FOLD_A FOLD_B]

The folds are bundles trained with `--column by_visit --part a`, and `b`.
"""

import os
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.tables import row, table
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.bulk import classify_files
from gournet.model.serving.classifier import Classifier
from gournet.model.training.adaptation import LabelledLeaf, adapt, predict
from gournet.model.training.datasets import labelled_photos, non_leaves, select
from gournet.model.training.evaluation import evaluate, is_right
from gournet.photos.decode import decode_file
from gournet.runtime.progress import silent
from gournet.runtime.settings import Settings

SOURCES = ("dark-background", "light-background", "on-the-tree")


def scored(examples, model=SHIPPED, **settings):
    backbone_of(Settings()).prepare(load_bundle(model), silent)
    said = classify_files([e.path for e in examples], model, Settings(**settings))
    return list(zip((e.label for e in examples), said, strict=True))


def split(data, column, part):
    return select(
        labelled_photos(data / "mangoleafbd", data / "mangoleafbd-splits.csv", column), part
    )


def published(data, source):
    """The odd-numbered photos. The even ones chose the design and the thresholds."""
    return [e for e in labelled_photos(data / "other-orchards" / source) if int(e.path.stem) % 2]


def shown(share):
    return f"{share.share:.1%} ({share.count}/{share.of})" if share.of else ""


def laboratory(data, folds):
    runs = {"`by_leaf` test": scored(split(data, "by_leaf", "test"))}
    if folds:
        runs["`by_visit`, pooled"] = [
            p
            for fold, part in zip(folds, "ba", strict=True)
            for p in scored(split(data, "by_visit", part), fold)
        ]
    table(
        "MangoLeafBD",
        "Test",
        "GourNet alone",
        "Whole system",
        "Decided verdicts right",
        "Wrong verdicts",
        "Settled by GourNet",
        "Undecided",
    )
    for name, pairs in runs.items():
        e = evaluate("", pairs)
        row(
            name,
            *map(
                shown,
                (
                    e.gournet_accuracy,
                    e.accuracy,
                    e.verdict_accuracy,
                    e.wrong_verdicts,
                    e.settled_by_gournet,
                    e.undecided,
                ),
            ),
        )
    print(
        "\nRecall in the last:",
        ", ".join(f"{name} {share.share:.0%}" for name, share in e.recall.items()),
    )
    floats = scored(split(data, "by_leaf", "test"), device="torch-cpu", second_opinion="never")
    for instructions in ("ALL", "AVX2"):
        os.environ["ONEDNN_MAX_CPU_ISA"] = instructions  # read by the fresh processes that classify
        whole = scored(split(data, "by_leaf", "test"), second_opinion="never", concurrency=2)
        same = np.mean(
            [a.top_class == b.top_class for (_, a), (_, b) in zip(floats, whole, strict=True)]
        )
        print(f"int8 ({instructions}) and float32 give the same top class: {same:.2%}")
    del os.environ["ONEDNN_MAX_CPU_ISA"]


def elsewhere(data):
    auto, always = (
        [evaluate("", scored(published(data, s), second_opinion=mode)) for s in SOURCES]
        for mode in ("auto", "always")
    )
    table("Other orchards", "", *SOURCES)
    row(
        "Balanced accuracy, healthy against unhealthy",
        *(f"{e.balanced_accuracy:.2f}" for e in auto),
    )
    for key in (
        "healthy_called_unhealthy",
        "unhealthy_called_healthy",
        "undecided",
        "right_name",
        "wrong_name",
        "called_other",
        "settled_by_gournet",
        "wrong_verdicts",
    ):
        row(key.replace("_", " ").capitalize(), *(shown(getattr(e, key)) for e in auto))
    row("Wrong verdicts with `always`", *(shown(e.wrong_verdicts) for e in always))
    table("Not mango leaves", "Photos", "Given a diagnosis", "Verdicts")
    for name in ("fruit", "documents", "rice"):
        pairs = scored(non_leaves(data / "not-mango/test" / name))
        row(
            name,
            shown(evaluate("", pairs).non_leaves_diagnosed),
            dict(Counter(p.verdict for _, p in pairs)),
        )


def adaptation(data, draws=10):
    bundle = load_bundle(SHIPPED)
    classifier = Classifier(bundle, Settings())

    def outputs(examples):
        photos = [decode_file(e.path).pixels for e in examples]
        return (
            np.array([e.label for e in examples]),
            np.array(classifier.first_opinions(photos)),
            classifier.features(photos),
        )

    def errors(photos, rows, *model):
        """Photos without a right verdict, top classes on the wrong side, and wrong top classes."""
        labels, firsts, features = (part[rows] for part in photos)
        pairs = list(zip(labels, predict(list(firsts), features, *model), strict=True))
        checks = [
            (
                not is_right(x, p.verdict),
                (x == "healthy") != (p.top_class == "healthy"),
                not is_right(x, p.top_class),
            )
            for x, p in pairs
        ]
        return np.mean(checks, axis=0)

    lab, shipped = outputs(split(data, "by_leaf", "test")), (bundle.head, bundle.thresholds)
    table(
        f"Adapting, mean of {draws} draws",
        "Source",
        "Labels",
        "Adopted",
        "No right verdict",
        "Healthy or not wrong",
        "Top class wrong",
        "MangoLeafBD, worst",
    )
    for source in SOURCES[:2]:
        photos = labels, firsts, features = outputs(
            labelled_photos(data / "other-orchards" / source)
        )
        for count in (n for n in (10, 20, 40, 70, 100) if n < len(labels) - 20):
            before, after, kept, adopted = [], [], [], 0
            for seed in range(draws):
                taught, rest = np.split(
                    np.random.default_rng(seed).permutation(len(labels)), [count]
                )
                result = adapt(
                    bundle,
                    [LabelledLeaf(labels[i], str(i), firsts[i]) for i in taught],
                    features[taught],
                    silent,
                )
                model = (result.head, result.thresholds) if result.is_better else shipped
                adopted += result.is_better
                before.append(errors(photos, rest, *shipped))
                after.append(errors(photos, rest, *model))
                kept.append(1 - errors(lab, slice(None), *model)[2])
            changes = [
                f"{a:.1%} to {b:.1%}"
                for a, b in zip(np.mean(before, 0), np.mean(after, 0), strict=True)
            ]
            row(source, count, f"{adopted}/{draws}", *changes, f"{min(kept):.2%}")


if __name__ == "__main__":
    data, *folds = map(Path, sys.argv[1:])
    laboratory(data, folds)
    elsewhere(data)
    adaptation(data)
