"""Use a model on files, with nothing stored: classify photos, and score it on labelled ones."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.db import models
from gournet.model.bundle import SHIPPED, Bundle, load_bundle
from gournet.model.registry import Registry
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.bulk import Judged, classify_files
from gournet.photos.formats import visible_files
from gournet.runtime.errors import BackboneUnavailable, NotFound, UsageError
from gournet.runtime.progress import Progress, silent, tracked
from gournet.runtime.settings import Settings
from gournet.runtime.spelling import suggestion
from gournet.worker.active_model import active_model

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Classified:
    path: Path
    model: str
    result: Judged


def find_model(site: Installation, name: str | None) -> Bundle:
    """By version, by folder, or `shipped`. With no name, the one in use."""
    if not name:
        return active_model(site.home, site.database)
    with site.database.read() as connection:
        versions = [model.version for model in models.all_models(connection)]
    if name in versions:
        return Registry(site.home.models).load(name)
    if name in ("shipped", load_bundle(SHIPPED).version):
        return load_bundle(SHIPPED)
    if Path(name).is_dir():
        return load_bundle(Path(name))
    raise NotFound(f"no model named {name!r}{suggestion(name, versions)}")


def prepare_backbone(settings: Settings, bundle: Bundle, progress: Progress) -> None:
    if settings.second_opinion != "never" and bundle.backbone_id:
        backbone_of(settings).prepare(bundle, progress)


def classify(
    site: Installation, paths: Sequence[Path], model: str | None, progress: Progress
) -> Iterator[Classified]:
    if missing := [path for path in paths if not path.exists()]:
        raise UsageError(f"no such file or folder: {missing[0]}")
    files = [file for path in paths for file in (visible_files(path) if path.is_dir() else [path])]
    bundle = find_model(site, model)
    try:
        prepare_backbone(site.settings, bundle, progress)
    except BackboneUnavailable as error:
        log.warning("leaves that are not clearly healthy will be unsure: %s", error)
    counted = tracked(files, "Classifying", progress if len(files) > 1 else silent)
    for file, result in zip(
        counted, classify_files(files, bundle.folder, site.settings), strict=True
    ):
        yield Classified(file, bundle.version, result)
