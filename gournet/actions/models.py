"""List, switch and fetch models, and score stored leaves with the one in use."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.bundles import find_model
from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import labels, models, problems
from gournet.domain.problems import Kind
from gournet.model.bundle import SHIPPED, Bundle, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.runtime.errors import ModelFault, UsageError
from gournet.runtime.progress import Progress
from gournet.worker.active_model import active_model, add_model, ensure_model
from gournet.worker.transport import rescore


@dataclass(frozen=True)
class Listed:
    version: str
    leaves: int
    in_use: bool
    is_shipped: bool


@dataclass(frozen=True)
class ModelState:
    active: str | None
    previous: str | None
    labelled: int
    outdated: int  # leaves whose verdict is another model's


def list_models(site: Installation) -> list[Listed]:
    with site.database.read() as connection:
        versions = [model.version for model in models.all_models(connection)]
        active, counts = models.active_version(connection), models.leaves_by_model(connection)
    shipped = load_bundle(SHIPPED).version
    return [
        Listed(version, counts.get(version, 0), version == (active or shipped), version == shipped)
        for version in dict.fromkeys([shipped, *versions])
    ]


def model_state(site: Installation) -> ModelState:
    with site.database.read() as connection:
        *_, previous, active = [None, None, *models.history(connection)]
        outdated = sum(n for one, n in models.leaves_by_model(connection).items() if one != active)
        return ModelState(active, previous, labels.count_labelled(connection), outdated)


def use_model(site: Installation, name: str) -> str:
    """Return its version. Stored leaves keep their verdicts until they are reprocessed."""
    switch_to(site, bundle := find_model(site, name))
    refresh_reports(site)
    return bundle.version


def switch_to(site: Installation, bundle: Bundle) -> None:
    with suppress(ModelFault):  # to leave a damaged model must stay possible
        ensure_model(site.home, site.database)
    add_model(site.home, site.database, bundle)
    with site.database.write() as connection:
        if (history := models.history(connection))[-1] != bundle.version:
            models.switch(connection, [*history, bundle.version])


def roll_back(site: Installation, progress: Progress) -> str:
    """Go back to the model before this one, and score with it the leaves that came since."""
    with site.database.write() as connection:
        if len(history := models.history(connection)) < 2:
            raise UsageError("there is no earlier model to go back to")
        models.switch(connection, history[:-1])
    reprocess(site, progress)
    return history[-2]


def reprocess(site: Installation, progress: Progress, *, everything: bool = False) -> int:
    """Return how many leaves needed it."""
    count = rescore(site.settings, site.database, progress, everything=everything)
    refresh_reports(site)
    return count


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
