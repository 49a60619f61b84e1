"""Learn from the stored labels, and adopt the result if it is better."""

import tempfile
from dataclasses import asdict, dataclass
from datetime import time, timedelta
from pathlib import Path

import numpy as np

from gournet.actions.installation import Installation
from gournet.actions.models import reprocess, switch_to
from gournet.db.database import chunks
from gournet.db.leaves import Leaf, find_leaves
from gournet.db.results import stored_features
from gournet.db.selection import Selection
from gournet.domain.dates import GUESSES
from gournet.domain.labels import as_class
from gournet.domain.reasons import BadPhoto
from gournet.model.bundle import Bundle, copy_parts, save_arrays, seal_bundle
from gournet.model.head import Features, answers
from gournet.model.registry import Registry
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.classifier import Classifier
from gournet.model.training.adaptation import MIN_LABELS, Adaptation, LabelledLeaf, Score, adapt
from gournet.photos.previews import Previews
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress, tracked
from gournet.worker.active_model import ensure_model

_MOST_LABELS = 3000
_BURST = timedelta(seconds=3)  # shots this close together are of one leaf


@dataclass(frozen=True)
class Outcome:
    labels: int
    before: Score
    after: Score
    adopted: str | None  # the new model's version

    def table(self) -> list[tuple[str, str, str]]:
        counts = {"Right": "right", "Unnamed": "vague", "Undecided": "undecided", "Wrong": "wrong"}
        rows = [
            (name, str(getattr(self.before, key)), str(getattr(self.after, key)))
            for name, key in counts.items()
        ]
        return [
            *rows,
            (
                "Training examples kept",
                f"{self.before.remembered:.1%}",
                f"{self.after.remembered:.1%}",
            ),
        ]


def adapt_to_labels(site: Installation, progress: Progress) -> Outcome:
    if site.settings.second_opinion == "never":
        cause = "GOURNET_SECOND_OPINION=never turns off"
        raise UsageError(f"adapt teaches the second opinion, which {cause}")
    active = ensure_model(site.home, site.database)
    # Always from the model that was trained, or the labels it learnt last time would flatter it.
    base = Registry(site.home.models).load(active.about.get("adapted_from", active.version))
    labelled, features = _read_labelled(site, base, progress)
    result = adapt(base, labelled, features, progress)
    version = _adopt(site, result, base, len(labelled)) if result.is_better else None
    if version:
        reprocess(site, progress)
    return Outcome(len(labelled), result.before, result.after, version)


def _adopt(site: Installation, result: Adaptation, base: Bundle, count: int) -> str:
    scores = {"before": asdict(result.before), "after": asdict(result.after)}
    about = {"adapted_from": base.version, "labels": count, "scores": scores}
    with tempfile.TemporaryDirectory() as scratch:
        copy_parts(base, folder := Path(scratch))
        save_arrays(folder, "head", result.head)
        adapted = seal_bundle(folder, "adapted", base.classes, result.thresholds, about)
        switch_to(site, adapted)
    return adapted.version


def _read_labelled(
    site: Installation, base: Bundle, progress: Progress
) -> tuple[list[LabelledLeaf], Features]:
    with site.database.read() as connection:
        found = find_leaves(connection, Selection(labelled=True), _MOST_LABELS, "spread")
    targets = {leaf.id: as_class(leaf.outcome, base.classes, leaf.leaning) for leaf in found}
    usable = [leaf for leaf in found if targets[leaf.id] in answers(base.classes)]
    usable.sort(key=lambda leaf: (leaf.orchard_id, leaf.taken, leaf.picture))
    _require_enough(len(usable))
    if base.head is None:
        raise UsageError(f"the model {base.version} has no second opinion to adapt")
    backbone_of(site.settings).prepare(base, progress)
    classifier, previews = Classifier(base, site.settings), Previews(site.home)
    groups, labelled, features = _groups(usable), [], []
    for chunk in tracked(list(chunks(usable, 16)), "Reading labelled leaves", progress):
        with site.database.read() as connection:
            stored = stored_features(connection, [leaf.id for leaf in chunk], base.backbone_id)
        for leaf in chunk:
            try:
                pixels = [previews.load(leaf.picture, leaf.box)]
            except BadPhoto:
                continue
            [first] = classifier.first_opinions(pixels)
            # A flawed photo never reaches the head.
            if first.wants_second_opinion or not first.reason:
                labelled.append(LabelledLeaf(targets[leaf.id], groups[leaf.id], first))
                features.append(classifier.features(pixels, [stored.get(leaf.id)])[0])
    _require_enough(len(labelled))
    return labelled, np.array(features)


def _require_enough(count: int) -> None:
    if count < MIN_LABELS:
        raise UsageError(f"adapt needs {MIN_LABELS} or more labelled leaves, and there are {count}")


def _groups(in_time_order: list[Leaf]) -> dict[int, str]:
    groups: dict[int, str] = {}
    previous = None
    for leaf in in_time_order:
        timed = leaf.taken_by not in GUESSES and leaf.taken.time() != time()
        if leaf.tree:
            groups[leaf.id] = f"{leaf.orchard_id}/{leaf.block}/{leaf.tree}"
        elif timed and previous and timedelta() <= leaf.taken - previous.taken <= _BURST:
            groups[leaf.id] = groups[previous.id]
        else:
            groups[leaf.id] = leaf.picture
        previous = leaf
    return groups
