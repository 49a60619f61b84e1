"""Commands that choose or teach the model."""

import click

from gournet.actions import models
from gournet.actions.adapt import adapt_to_labels
from gournet.actions.installation import open_existing, open_or_create, open_or_empty
from gournet.actions.model_history import model_state
from gournet.actions.teaching import needs
from gournet.cli.options import WORK, author, listing_group, with_settings
from gournet.cli.terminal import print_row, progress_bars
from gournet.reports import wording
from gournet.reports.model_words import BETTER_HAS_SHIPPED, WAYS_TO_THE_BETTER
from gournet.runtime.settings import Settings


@listing_group
def model(settings: Settings) -> None:
    """List the models. A star marks the one in use."""
    state = model_state(open_or_empty(settings))
    for one in state.models:
        star = "*" if one == state.active else " "
        print(f"{star} {one.version}  {wording.leaves(one.leaves)}  ({one.name})")
    if state.has_better:
        print(f"{BETTER_HAS_SHIPPED} {WAYS_TO_THE_BETTER}")


@model.command
@with_settings()
def history(settings: Settings) -> None:
    """Show the changes of model, and the attempts to adapt it, the newest first."""
    for entry in model_state(open_or_empty(settings)).history:
        print_row(f"{entry.when}{f', {entry.author}' * bool(entry.author)}: {entry.what}")


@model.command
@click.argument("name")
@author
@with_settings()
def use(settings: Settings, name: str, author: str) -> None:
    """Switch every worker to a version, a bundle's folder, or `shipped`."""
    version = models.use_model(open_or_create(settings), name, author)
    print(f"{version} is in use; `gournet reprocess` scores the stored photos with it")


@model.command
@click.argument("version", required=False)
@author
@with_settings("broker_url", *WORK)
def rollback(settings: Settings, version: str | None, author: str) -> None:
    """Go back to VERSION, or else to the model before this one, and to its verdicts."""
    with progress_bars() as progress:
        version = models.roll_back(open_existing(settings), version, author, progress)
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
        sheets = models.split_old_sheets(site := open_existing(settings), progress)
        count = models.reprocess(site, progress, everything=everything)
    print(f"{wording.leaves(count)} reprocessed")
    for photos, what in (
        (sheets.split, "split into leaves"),
        (sheets.to_retake, "of leaves that cannot be parted: no longer counted, and to retake"),
        (
            sheets.without_file,
            "of several leaves counted as one: put them back, `run`, and `reprocess`",
        ),
        (sheets.labels_to_place, "with a label to place on a leaf: see Review in `gournet serve`"),
    ):
        if photos:
            print(wording.counted(photos, "photo"), what)


@click.command
@author
@with_settings("broker_url", *WORK)
def adapt(settings: Settings, author: str) -> None:
    with progress_bars() as progress:
        entry = adapt_to_labels(site := open_existing(settings), author, progress)
    heading = f"{entry.labels:,} labels, cross-validated", "In use", "Adapted"
    for name, before, after in [heading, *entry.scores]:
        print(f"{name:32}{before:>8}{after:>8}")
    print(entry.what)
    if entry.moved is not None:
        for moved in entry.moved:
            labels = wording.counted(moved.labels, "label")
            print_row(f"{moved.orchard} ({labels}): {wording.listed(moved.rates)}")
        print(f"No {'other ' * bool(entry.moved)}rate moved by two points or more.")
        print("Stored photos are rescored. To undo: gournet model rollback")
    if more := needs(site).asked_for:
        print(f"To teach it more, label {more}: see `gournet labels suggest`")
