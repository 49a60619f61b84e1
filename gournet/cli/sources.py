"""`gournet source`."""

from pathlib import Path

import click

from gournet.actions import sources
from gournet.actions.installation import open_existing
from gournet.cli.options import PATH, listing_group, with_settings
from gournet.cli.terminal import print_row
from gournet.runtime.settings import Settings


@listing_group
def source(settings: Settings) -> None:
    """List the PHOTOS folders."""
    for one in sources.list_sources(open_existing(settings)):
        print_row(one.path, one.state, f"orchard depth {one.depth}", *filter(None, [one.problem]))


@source.command
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@with_settings()
def move(settings: Settings, old: Path, new: Path) -> None:
    """Say that a PHOTOS folder now lies at another path."""
    sources.move_source(open_existing(settings), old, new)
    print(f"{old} is now {new}")


@source.command
@click.argument("path", type=PATH)
@with_settings()
def forget(settings: Settings, path: Path) -> None:
    """Stop expecting a PHOTOS folder. Its photos, labels and reports stay."""
    sources.forget_source(open_existing(settings), path)
    print(f"{path} is forgotten, and its photos still count")
