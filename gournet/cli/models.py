"""Commands that choose or teach the model."""

import click

from gournet.actions import models
from gournet.actions.adapt import adapt_to_labels
from gournet.actions.installation import open_existing, open_or_create, open_or_empty
from gournet.cli.options import WORK, listing_group, with_settings
from gournet.cli.terminal import progress_bars
from gournet.reports import wording
from gournet.runtime.settings import Settings


@listing_group
def model(settings: Settings) -> None:
    """List the models. A star marks the one in use."""
    for one in models.list_models(open_or_empty(settings)):
        line = f"{'*' if one.in_use else ' '} {one.version}  {wording.leaves(one.leaves)}"
        print(line + "  (shipped)" * one.is_shipped)


@model.command
@click.argument("name")
@with_settings()
def use(settings: Settings, name: str) -> None:
    """Switch every worker to a version, a bundle's folder, or `shipped`."""
    version = models.use_model(open_or_create(settings), name)
    print(f"{version} is in use; `gournet reprocess` scores the stored photos with it")


@model.command
@with_settings("broker_url", *WORK)
def rollback(settings: Settings) -> None:
    """Go back to the model before this one, and to its verdicts."""
    with progress_bars() as progress:
        version = models.roll_back(open_existing(settings), progress)
    print(f"{version} is in use")


@model.command
@with_settings()
def fetch(settings: Settings) -> None:
    """Download and convert the second opinion's network ahead of time."""
    with progress_bars() as progress:
        folder = models.fetch_backbone(open_or_empty(settings), progress)
    print(folder)


@click.command
@click.option("--all", "everything", is_flag=True, help="Also leaves that this model has scored.")
@with_settings("broker_url", *WORK)
def reprocess(settings: Settings, everything: bool) -> None:
    with progress_bars() as progress:
        count = models.reprocess(open_existing(settings), progress, everything=everything)
    print(f"{count:,} photos reprocessed")


@click.command
@with_settings("broker_url", *WORK)
def adapt(settings: Settings) -> None:
    with progress_bars() as progress:
        outcome = adapt_to_labels(open_existing(settings), progress)
    heading = f"{outcome.labels:,} labels, cross-validated", "Before", "After"
    for name, before, after in [heading, *outcome.table()]:
        print(f"{name:32}{before:>8}{after:>8}")
    if outcome.adopted:
        print(f"Adopted {outcome.adopted} and rescored. To undo: gournet model rollback")
    else:
        print("Not adopted: it was no better. More labels, healthy and unhealthy, may help.")
