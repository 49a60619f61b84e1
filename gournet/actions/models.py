"""Switch and fetch models, and score stored leaves with the one in use."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.bundles import find_model
from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import labels, models, photos, problems
from gournet.db.selection import Selection
from gournet.domain.layouts import Layout
from gournet.domain.model_changes import ChangeKind, ModelChange
from gournet.domain.problems import Kind
from gournet.model.serving.backbone import backbone_of
from gournet.runtime.errors import ModelFault, UsageError
from gournet.runtime.progress import Progress
from gournet.worker.active_model import active_model, add_model, ensure_model
from gournet.worker.transport import rescore, search_for_leaves


@dataclass(frozen=True)
class SplitCounts:
    split: int
    to_retake: int
    without_file: int
    labels_to_place: int


def use_model(site: Installation, name: str, author: str) -> str:
    """Return its version. Stored leaves keep their verdicts until they are reprocessed."""
    bundle = find_model(site, name)
    with suppress(ModelFault):  # to leave a damaged model must stay possible
        ensure_model(site.home, site.database)
    add_model(site.home, site.database, bundle)
    with site.database.write() as connection:
        if models.active_version(connection) != bundle.version:
            models.switch(
                connection, ModelChange(ChangeKind.CHOSEN, bundle.version, author, time.time())
            )
    refresh_reports(site)
    return bundle.version


def roll_back(site: Installation, version: str | None, author: str, progress: Progress) -> str:
    """Go back to an earlier model, by default the last, and score with it what has come since."""
    with site.database.write() as connection:
        history = models.history(connection)
        if not (version := version or next(iter(history[-2:-1]), None)):
            raise UsageError("there is no earlier model to go back to")
        if version not in history:
            raise UsageError(f"{version} is not among the models that led to the one in use")
        if version != history[-1]:
            models.switch(
                connection, ModelChange(ChangeKind.ROLLED_BACK, version, author, time.time())
            )
    reprocess(site, progress)
    return version


def reprocess(site: Installation, progress: Progress, *, everything: bool = False) -> int:
    """Return how many leaves needed it."""
    ensure_model(site.home, site.database)
    count = rescore(site.settings, site.database, progress, everything=everything)
    refresh_reports(site)
    return count


def split_old_sheets(site: Installation, progress: Progress) -> SplitCounts:
    ensure_model(site.home, site.database)
    with site.database.read() as connection:
        before = photos.count_layouts(connection)
    search_for_leaves(site.settings, site.database, progress)
    with site.database.read() as connection:
        after, waiting = photos.count_layouts(connection), labels.to_place(connection, Selection())
    gained = after - before
    return SplitCounts(
        split=gained[Layout.SHEET],
        to_retake=sum(count for layout, count in gained.items() if layout.retake),
        without_file=after[Layout.UNSPLIT],
        labels_to_place=len(waiting),
    )


def fetch_backbone(site: Installation, progress: Progress) -> Path:
    """Return the folder with its weights."""
    backbone, bundle = backbone_of(site.settings), active_model(site.home, site.database)
    if site.settings.backbone_dir or not bundle.backbone_id:
        backbone.fetch(progress, download=True)
    if bundle.backbone_id:
        backbone.prepare(bundle, progress)
        with site.database.write() as connection:
            problems.clear(connection, Kind.SECOND_OPINION)
    return backbone.weights.parent
