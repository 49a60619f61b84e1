"""Train a model on labelled folders, and score one on them."""

from dataclasses import dataclass
from pathlib import Path

from gournet.actions.bundles import find_model, prepare_backbone
from gournet.actions.installation import Installation
from gournet.model.bundle import Bundle
from gournet.model.serving.bulk import evaluate_examples
from gournet.model.training.datasets import divide, labelled_photos, non_leaves, select
from gournet.reports.evaluation_view import EvaluationView, evaluation_view
from gournet.reports.rendering import render
from gournet.runtime.errors import UsageError, needs_torch
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings
from gournet.runtime.storage import write_atomically


@dataclass(frozen=True)
class Dataset:
    folder: Path  # with one folder of photos per class
    splits: Path | None
    column: str | None
    part: str  # the rows of the splits file to use


def train(
    settings: Settings,
    data: Dataset,
    not_leaves: Path | None,
    out: Path,
    recipe: str,
    epochs: int | None,
    seed: int,
    progress: Progress,
) -> Bundle:
    examples = labelled_photos(data.folder, data.splits, data.column)
    learn, val, test = divide(examples, data.part if data.splits else None, seed)
    learn += non_leaves(not_leaves) if not_leaves else []
    with needs_torch("training"):
        from gournet.model.training import pipeline
    plan = pipeline.Plan(learn, val, test, out, recipe, epochs, seed)
    return pipeline.train(plan, settings, progress)


def evaluate(
    site: Installation, data: Dataset, model: str | None, html: Path | None, progress: Progress
) -> EvaluationView:
    if data.column and not data.splits:
        raise UsageError("--column needs --splits")
    examples, bundle = (
        labelled_photos(data.folder, data.splits, data.column),
        find_model(site, model),
    )
    prepare_backbone(site.settings, bundle, progress)
    chosen = select(examples, data.part) if data.splits else examples
    view = evaluation_view(
        evaluate_examples(chosen, bundle, site.settings, progress), bundle.classes
    )
    if html:
        write_atomically(html, render("evaluation.html", view))
    return view
