"""`gournet train` and `gournet evaluate`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from gournet.actions import training
from gournet.actions.installation import open_or_empty
from gournet.actions.training import Dataset, Sources
from gournet.cli import options
from gournet.cli.options import PATH
from gournet.cli.terminal import progress_bars
from gournet.model.training.evaluation import Share
from gournet.reports.evaluation_view import EvaluationView
from gournet.runtime.settings import Settings

_folder = click.argument("folder", type=PATH)
_splits = click.option(
    "--splits", type=PATH, help="A CSV with `path`, and a column of train, val and test."
)
_column = click.option("--column", help="That column, if there are several.")


@click.command
@_folder
@click.argument("more", type=PATH, nargs=-1)
@click.option("--hold-out", multiple=True, metavar="SOURCE", help="Only score on this folder.")
@click.option("--cache", type=PATH, help="For the backbone's work. Default: in --out.")
@click.option("--out", type=PATH, default="runs/model", help="For the bundle. Run again to resume.")
@_splits
@_column
@click.option("--part", default="train", show_default=True, help="The rows to train on.")
@click.option("--not-leaves", type=PATH, help="Photos of things that are not your leaves.")
@click.option("--recipe", type=click.Choice(["default", "paper"]), default="default")
@click.option("--epochs", type=click.IntRange(min=1))
@click.option("--seed", type=click.IntRange(min=0), default=0)
@options.with_settings("second_opinion", "device")
def train(
    settings: Settings,
    folder: Path,
    more: tuple[Path, ...],
    hold_out: tuple[str, ...],
    cache: Path | None,
    out: Path,
    splits: Path | None,
    column: str | None,
    part: str,
    not_leaves: Path | None,
    recipe: str,
    epochs: int | None,
    seed: int,
) -> None:
    """Train both stages on FOLDER, which has one folder of photos per class.

    Give a folder for each source: photos from other people, places or phones. --splits is for the
    first.
    """
    sources = Sources(Dataset(folder, splits, column, part), more, hold_out, not_leaves)
    with progress_bars() as progress:
        bundle = training.train(settings, sources, out, cache, recipe, epochs, seed, progress)
    for name, score in bundle.about["scores"].items():
        print(f"{name}: {score:.2%}")
    print(f"{bundle.version} is in {out}; to switch to it: gournet model use {out}")


@click.command
@_folder
@_splits
@_column
@click.option("--part", default="test", show_default=True, help="With --splits: the rows to score.")
@options.model
@options.as_json
@click.option("--html", type=PATH, help="Also write a page with plots.")
@options.with_settings(*options.WORK)
def evaluate(
    settings: Settings,
    folder: Path,
    splits: Path | None,
    column: str | None,
    part: str,
    model: str | None,
    as_json: bool,
    html: Path | None,
) -> None:
    """Score the served model on FOLDER, which has one folder of photos per class."""
    data = Dataset(folder, splits, column, part)
    with progress_bars() as progress:
        view = training.evaluate(open_or_empty(settings), data, model, html, progress)
    print(json.dumps(asdict(view.scores), indent=2) if as_json else _text(view))


def _text(view: EvaluationView) -> str:
    scores, shares, verdicts = view.scores, view.shares, view.verdicts

    def line(name: str, s: Share) -> str:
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
