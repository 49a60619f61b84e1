"""`gournet copies`."""

import click

from gournet.actions.copies import list_copies, separate_copies
from gournet.actions.installation import open_existing
from gournet.cli import options
from gournet.cli.terminal import print_row, progress_bars
from gournet.reports.wording import counted
from gournet.runtime.settings import Settings


@options.listing_group
def copies(settings: Settings) -> None:
    """List each merged copy: its path, the file that it was merged with, and its sha256."""
    for merge in list_copies(open_existing(settings)):
        print_row(merge.duplicate.path, merge.other.path, merge.duplicate.sha256)


@copies.command
@click.argument("names", metavar="PATH...", nargs=-1, required=True)
@options.with_settings("broker_url", *options.WORK)
def separate(settings: Settings, names: list[str]) -> None:
    """Count a copy as a photo of its own, for good."""
    with progress_bars() as progress:
        count = separate_copies(open_existing(settings), names, progress)
    print(f"{counted(count, 'photo')} separated")
