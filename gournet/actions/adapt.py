"""`gournet adapt`: learn from the stored labels, and adopt the result if it is better."""

import tempfile
from dataclasses import asdict, dataclass
from datetime import timedelta
from pathlib import Path

import numpy as np

from gournet.db import photos
from gournet.db.database import Database, chunks
from gournet.db.results import stored_features
from gournet.domain.conditions import NOT_A_LEAF, UNUSABLE, labels
from gournet.model.bundle import Bundle, copy_parts, save_arrays, seal_bundle
from gournet.model.head import Features
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.classifier import Classifier
from gournet.model.training.adaptation import MIN_LABELS, Adaptation, Lesson, Score, adapt
from gournet.photos.previews import Previews
from gournet.runtime.errors import BadPhoto, UsageError
from gournet.runtime.progress import Progress, tracked
from gournet.runtime.settings import Settings
from gournet.worker.shelf import Shelf
from gournet.worker.transport import rescore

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


def adapt_to_labels(settings: Settings, database: Database, progress: Progress) -> Outcome:
    if settings.second_opinion == "never":
        raise UsageError(
            "adapt teaches the second opinion, which GOURNET_SECOND_OPINION=never turns off"
        )
    shelf = Shelf(settings.home, database)
    active = shelf.start()
    # Always from the model that was trained, or the labels it learnt last time would flatter it.
    base = shelf.load(active.about.get("adapted_from", active.version))
    lessons, features = _lessons(base, settings, database, progress)
    result = adapt(base, lessons, features, progress)
    version = _adopt(result, base, len(lessons), shelf) if result.is_better else None
    if version:
        rescore(settings, database, progress)
    return Outcome(len(lessons), result.before, result.after, version)


def undo_switch(settings: Settings, database: Database, progress: Progress) -> None:
    """Go back to the model before this one, and score with it the photos that came since."""
    Shelf(settings.home, database).roll_back()
    rescore(settings, database, progress)


def _adopt(result: Adaptation, base: Bundle, count: int, shelf: Shelf) -> str:
    scores = {"before": asdict(result.before), "after": asdict(result.after)}
    about = {"adapted_from": base.version, "labels": count, "scores": scores}
    with tempfile.TemporaryDirectory() as scratch:
        copy_parts(base, folder := Path(scratch))
        save_arrays(folder, "head", result.head)
        shelf.use(adapted := seal_bundle(folder, "adapted", base.classes, result.thresholds, about))
    return adapted.version


def _lessons(
    base: Bundle, settings: Settings, database: Database, progress: Progress
) -> tuple[list[Lesson], Features]:
    with database.read() as connection:
        labelled = photos.find_photos(
            connection, photos.Filter(labelled=True), _MOST_LABELS, "spread"
        )
    usable = sorted(
        (p for p in labelled if p.label in labels(base.classes)),
        key=lambda p: (p.orchard_id, p.taken, p.fingerprint),
    )
    _require_enough(len(usable))
    if base.head is None:
        raise UsageError(f"the model {base.version} has no second opinion to adapt")
    backbone_of(settings).prepare(base, progress)
    classifier, previews, groups = (
        Classifier(base, settings),
        Previews(settings.home),
        _groups(usable),
    )
    lessons, features = [], []
    for chunk in tracked(list(chunks(usable, 16)), "Reading labelled photos", progress):
        with database.read() as connection:
            stored = stored_features(connection, [photo.id for photo in chunk], base.backbone_id)
        for photo in chunk:
            try:
                pixels = [previews.load(photo.fingerprint)]
            except BadPhoto:
                continue
            [first] = classifier.first_opinions(pixels)
            if (
                first.wants_second_opinion or not first.reason
            ):  # a flawed photo never reaches the head
                label = NOT_A_LEAF if photo.label == UNUSABLE else photo.outcome
                lessons.append(Lesson(label, groups[photo.id], first))
                features.append(classifier.features(pixels, [stored.get(photo.id)])[0])
    _require_enough(len(lessons))
    return lessons, np.array(features)


def _require_enough(count: int) -> None:
    if count < MIN_LABELS:
        raise UsageError(f"adapt needs {MIN_LABELS} or more labelled photos, and there are {count}")


def _groups(in_time_order: list[photos.Photo]) -> dict[int, str]:
    groups: dict[int, str] = {}
    previous = None
    for photo in in_time_order:
        timed = photo.date_source != "arrival" and any(
            (photo.taken.hour, photo.taken.minute, photo.taken.second)
        )
        if photo.tree:
            groups[photo.id] = f"{photo.orchard_id}/{photo.block}/{photo.tree}"
        elif timed and previous and timedelta() <= photo.taken - previous.taken <= _BURST:
            groups[photo.id] = groups[previous.id]
        else:
            groups[photo.id] = photo.fingerprint
        previous = photo
    return groups
