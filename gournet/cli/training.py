"""`gournet train` and `gournet evaluate`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gournet.cli.common import progress_bars
from gournet.cli.models import ModelName, chosen_model, prepare_backbone
from gournet.cli.options import Json
from gournet.runtime.errors import UsageError, needs_torch

if TYPE_CHECKING:
    from gournet.model.training.evaluation import Evaluation, Share
    from gournet.runtime.settings import Settings

Folder = Annotated[Path, typer.Argument(help="A folder with one folder of photos per class.")]
Splits = Annotated[
    Path | None, typer.Option(help="A CSV with `path`, and a column of train, val and test.")
]
Column = Annotated[str | None, typer.Option(help="That column, if there are several.")]

_SHARES = {
    "accuracy": "Top class right",
    "gournet_accuracy": "GourNet alone right",
    "verdict_accuracy": "Decided verdicts right",
    "settled_by_gournet": "Settled by GourNet",
    "undecided": "Undecided",
    "wrong_verdicts": "Wrong verdicts",
    "healthy_called_unhealthy": "Healthy called unhealthy",
    "unhealthy_called_healthy": "Unhealthy called healthy",
    "right_name": "Disease named rightly",
    "wrong_name": "Disease named wrongly",
    "called_other": "Disease called other",
    "non_leaves_diagnosed": "Non-leaves diagnosed",
}


class RecipeName(StrEnum):
    DEFAULT = "default"
    PAPER = "paper"


def train(
    settings: "Settings",
    folder: Folder,
    out: Annotated[Path, typer.Option(help="For the bundle. Run again to resume.")] = Path(
        "runs/model"
    ),
    splits: Splits = None,
    column: Column = None,
    part: Annotated[str, typer.Option(help="The rows to train on.")] = "train",
    not_leaves: Annotated[
        Path | None, typer.Option(help="Photos of things that are not your leaves.")
    ] = None,
    recipe: RecipeName = RecipeName.DEFAULT,
    epochs: Annotated[int | None, typer.Option(min=1)] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train both stages on labelled folders."""
    from gournet.model.training.datasets import divide, labelled_photos, non_leaves

    examples = labelled_photos(folder, splits, column)
    learn, val, test = divide(examples, part if splits else None, seed)
    with needs_torch("training"):
        from gournet.model.training import pipeline
    plan = pipeline.Plan(
        [*learn, *(non_leaves(not_leaves) if not_leaves else [])],
        val,
        test,
        out,
        recipe.value,
        epochs,
        seed,
    )
    with progress_bars() as progress:
        bundle = pipeline.train(plan, settings, progress)
    for name, score in bundle.about["scores"].items():
        print(f"{name.replace('_', ' ')}: {score:.2%}")
    print(f"{bundle.version} is in {out}; to switch to it: gournet model use {out}")


def evaluate(
    settings: "Settings",
    folder: Folder,
    splits: Splits = None,
    column: Column = None,
    part: Annotated[str, typer.Option(help="With --splits: the rows to score.")] = "test",
    model: ModelName = None,
    as_json: Json = False,
    html: Annotated[Path | None, typer.Option(help="Also write a page with plots.")] = None,
) -> None:
    """Score the served model on labelled folders."""
    from gournet.model.serving.bulk import evaluate_examples
    from gournet.model.training.datasets import labelled_photos, select
    from gournet.reports.rendering import render
    from gournet.runtime.storage import write_atomically

    if column and not splits:
        raise UsageError("--column needs --splits")
    examples, bundle = labelled_photos(folder, splits, column), chosen_model(settings, model)
    with progress_bars() as progress:
        prepare_backbone(settings, bundle, progress)
        scores = evaluate_examples(
            select(examples, part) if splits else examples, bundle, settings, progress
        )
    shares = [
        (name, getattr(scores, key)) for key, name in _SHARES.items() if getattr(scores, key).of
    ]
    verdicts = sorted(
        {v for row in scores.confusion.values() for v in row},
        key=lambda v: (v not in bundle.classes, v),
    )
    if html:
        write_atomically(
            html,
            render("evaluation.html", scores=scores, shares=shares, verdicts=verdicts).encode(),
        )
    print(json.dumps(asdict(scores), indent=2) if as_json else _text(scores, shares, verdicts))


def _text(scores: "Evaluation", shares: list[tuple[str, "Share"]], verdicts: list[str]) -> str:
    def line(name: str, s: "Share") -> str:
        return f"  {name:26}{s.share:7.1%}  ({s.low:.1%} to {s.high:.1%})  {s.count} of {s.of}"

    lines = [f"{scores.model} on {scores.photos} photos, and {scores.unreadable} unreadable"]
    lines += [line(*entry) for entry in shares]
    if scores.balanced_accuracy is not None:
        lines.append(
            f"  Balanced accuracy, healthy against unhealthy: {scores.balanced_accuracy:.3f}"
        )
    lines += ["Recall", *(line(*entry) for entry in scores.recall.items())]
    lines += [
        "Labels against verdicts",
        " " * 20 + "".join(f"{verdict[:7]:>8}" for verdict in verdicts),
    ]
    for label, row in scores.confusion.items():
        lines.append(
            f"  {label:18}" + "".join(f"{row.get(verdict, '.'):>8}" for verdict in verdicts)
        )
    lines.append(f"Calibration: a mean gap of {scores.calibration_error or 0:.1%}")
    lines += [
        f"  {b.confidence:4.0%} sure, {b.accuracy:4.0%} right, on {b.photos}"
        for b in scores.calibration
    ]
    return "\n".join(lines)
