"""Commands that use or choose the model."""

import json
import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gournet.cli.common import connect, progress_bars
from gournet.cli.options import Json
from gournet.runtime.errors import BackboneUnavailable, UsageError

if TYPE_CHECKING:
    from gournet.model.bundle import Bundle
    from gournet.runtime.progress import Progress
    from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

ModelName = Annotated[
    str | None,
    typer.Option("--model", help="A version or a bundle's folder. Default: the one in use."),
]


def chosen_model(settings: "Settings", name: str | None) -> "Bundle":
    from gournet.db.database import open_database
    from gournet.model.bundle import SHIPPED, load_bundle
    from gournet.worker.shelf import Shelf

    if not (name or settings.database_url or settings.home.exists()):
        return load_bundle(SHIPPED)
    shelf = Shelf(settings.home, open_database(settings, create=False))
    return shelf.find(name) if name else shelf.active()


def prepare_backbone(settings: "Settings", bundle: "Bundle", progress: "Progress") -> None:
    from gournet.model.serving.backbone import backbone_of

    if settings.second_opinion != "never" and bundle.backbone_id:
        backbone_of(settings).prepare(bundle, progress)


def classify(
    settings: "Settings",
    paths: Annotated[list[Path], typer.Argument(help="Files or folders.")],
    as_json: Json = False,
    model: ModelName = None,
) -> None:
    """Classify photos without storing anything."""
    from gournet.domain.folders import shown
    from gournet.model.serving.bulk import classify_files
    from gournet.photos.formats import visible_files
    from gournet.runtime.progress import tracked

    if missing := [path for path in paths if not path.exists()]:
        raise UsageError(f"no such file or folder: {missing[0]}")
    files = [file for path in paths for file in (visible_files(path) if path.is_dir() else [path])]
    bundle = chosen_model(settings, model)
    with progress_bars() as progress:
        try:
            prepare_backbone(settings, bundle, progress)
        except BackboneUnavailable as error:
            log.warning("unfamiliar photos will be unsure: %s", error)
        results = classify_files(files, bundle.folder, settings)
        for file, result in zip(
            tracked(files, "Classifying", progress) if len(files) > 1 else files,
            results,
            strict=True,
        ):
            path = shown(os.fsencode(file))
            if isinstance(result, str):
                print(
                    json.dumps({"path": path, "error": result})
                    if as_json
                    else f"{path}\terror\t{result}"
                )
            elif as_json:
                keys = (
                    "verdict",
                    "top_class",
                    "probabilities",
                    "decided_by",
                    "gournet_class",
                    "reason",
                )
                print(
                    json.dumps(
                        {
                            "path": path,
                            **{key: getattr(result, key) for key in keys},
                            "model": bundle.version,
                        }
                    )
                )
            else:
                chance = result.probabilities.get(result.verdict)
                detail = f"{chance:.0%}" if chance else f"perhaps {result.leaning}"
                print(f"{path}\t{result.verdict}\t{result.reason or detail}")


def list_models(settings: "Settings") -> None:
    """List the models. A star marks the one in use."""
    from gournet.db import models
    from gournet.db.database import open_database
    from gournet.model.bundle import SHIPPED, load_bundle

    with open_database(settings, create=False).read() as connection:
        versions = [model.version for model in models.all_models(connection)]
        active, counts = models.active_version(connection), models.photos_by_model(connection)
    shipped = load_bundle(SHIPPED).version
    for version in dict.fromkeys([shipped, *versions]):
        mark = "*" if version == (active or shipped) else " "
        print(
            f"{mark} {version}  {counts.get(version, 0):,} photos"
            + "  (shipped)" * (version == shipped)
        )


def use(
    settings: "Settings",
    name: Annotated[str, typer.Argument(help="A version, a bundle's folder, or `shipped`.")],
) -> None:
    """Switch every worker to a model."""
    from gournet.reports.publish import refresh_stale
    from gournet.worker.shelf import Shelf

    shelf = Shelf(settings.home, database := connect(settings, create=True))
    shelf.use(bundle := shelf.find(name))
    refresh_stale(database, settings)
    print(f"{bundle.version} is in use; `gournet reprocess` scores the stored photos with it")


def rollback(settings: "Settings") -> None:
    """Go back to the model before this one, and to its verdicts."""
    from gournet.actions.adapt import undo_switch
    from gournet.reports.publish import refresh_stale

    with progress_bars() as progress:
        undo_switch(settings, database := connect(settings), progress)
    refresh_stale(database, settings)
    print(f"{chosen_model(settings, None).version} is in use")


def fetch(settings: "Settings") -> None:
    """Download and convert the second opinion's network ahead of time."""
    from gournet.model.serving.backbone import backbone_of

    backbone, bundle = backbone_of(settings), chosen_model(settings, None)
    with progress_bars() as progress:
        if settings.backbone_dir or not bundle.backbone_id:
            backbone.fetch(progress, download=True)
        if bundle.backbone_id:
            backbone.prepare(bundle, progress)
    print(backbone.weights.parent)


def reprocess(
    settings: "Settings",
    everything: Annotated[
        bool, typer.Option("--all", help="Also photos that this model has scored.")
    ] = False,
) -> None:
    """Classify stored photos again with the model in use."""
    from gournet.reports.publish import refresh_stale
    from gournet.worker.transport import rescore

    with progress_bars() as progress:
        count = rescore(settings, database := connect(settings), progress, everything=everything)
    refresh_stale(database, settings)
    print(f"{count:,} photos reprocessed")


def adapt(settings: "Settings") -> None:
    """Learn from people's labels, if that makes the model better."""
    from gournet.actions.adapt import adapt_to_labels
    from gournet.reports.publish import refresh_stale

    with progress_bars() as progress:
        outcome = adapt_to_labels(settings, database := connect(settings), progress)
    refresh_stale(database, settings)
    for name, before, after in [
        (f"{outcome.labels:,} labels, cross-validated", "Before", "After"),
        *outcome.table(),
    ]:
        print(f"{name:32}{before:>8}{after:>8}")
    if outcome.adopted:
        print(f"Adopted {outcome.adopted} and rescored. To undo: gournet model rollback")
    else:
        print("Not adopted: it was no better. More labels, healthy and unhealthy, may help.")
