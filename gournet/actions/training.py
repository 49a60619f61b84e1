"""Train a model on labelled folders, and score one on them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gournet.actions.bundles import find_model, prepare_backbone
from gournet.actions.installation import Installation
from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER
from gournet.model.bundle import Bundle
from gournet.model.serving.bulk import evaluate_examples
from gournet.model.training.datasets import (
    divide,
    from_sources,
    labelled_photos,
    non_leaves,
    select,
)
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


@dataclass(frozen=True)
class Sources:
    first: Dataset
    others: Sequence[Path]
    held_out: Sequence[str]  # names of those that are only scored
    not_leaves: Path | None


def train(
    settings: Settings,
    sources: Sources,
    out: Path,
    cache: Path | None,
    recipe: str,
    epochs: int | None,
    seed: int,
    progress: Progress,
) -> Bundle:
    first = sources.first
    found = from_sources([first.folder, *sources.others], first.splits, first.column)
    held = [_source_named(name, found) for name in sources.held_out]
    if not (kept := [name for name in found if name not in held]):
        raise UsageError("every source is held out; give another folder to train on")
    is_split = first.splits and kept[0] == next(iter(found))
    learn, val, test = divide(
        [found[name] for name in kept], first.part if is_split else None, seed
    )
    taught = {example.label for example in learn} | {HEALTHY, NOT_A_LEAF}
    for example in (example for name in dict.fromkeys(held) for example in found[name]):
        # A class that only this source has can be told from health, but not named.
        test.append(example if example.label in taught else replace(example, label=OTHER))
    learn += non_leaves(sources.not_leaves) if sources.not_leaves else []
    with needs_torch("training"):
        from gournet.model.training import pipeline
    plan = pipeline.Plan(learn, val, test, out, cache or out / "cache", recipe, epochs, seed)
    return pipeline.train(plan, settings, progress)


def _source_named(text: str, names: Collection[str]) -> str:
    for name in (Path(text).as_posix(), Path(text).resolve().name):
        if name in names:
            return name
    raise UsageError(f"--hold-out {text}: choose from {', '.join(names)}")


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
