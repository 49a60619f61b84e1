"""`gournet orchard`."""

import click

from gournet.actions import orchards
from gournet.actions.installation import open_existing
from gournet.cli.options import listing_group, with_settings
from gournet.cli.terminal import print_row
from gournet.runtime.settings import Settings


@listing_group
def orchard(settings: Settings) -> None:
    """List the orchards, with their photo counts."""
    for one in orchards.list_orchards(open_existing(settings)):
        print_row(one.name, one.photos, *["removed"] * one.removed)


@orchard.command
@click.argument("old")
@click.argument("new")
@with_settings()
def rename(settings: Settings, old: str, new: str) -> None:
    """Rename an orchard. A folder with either name then feeds it."""
    print(orchards.rename_orchard(open_existing(settings), old, new))


@orchard.command
@click.argument("name", metavar="ORCHARD")
@click.argument("into")
@with_settings()
def merge(settings: Settings, name: str, into: str) -> None:
    """Count one orchard's photos, past and future, in another."""
    print(orchards.merge_orchards(open_existing(settings), name, into))


@orchard.command
@click.argument("name")
@with_settings()
def remove(settings: Settings, name: str) -> None:
    """Leave an orchard out of reports and exports, and stop reading its folder."""
    print(orchards.set_removed(open_existing(settings), name, removed=True))


@orchard.command
@click.argument("name")
@with_settings()
def reinstate(settings: Settings, name: str) -> None:
    """Bring a removed orchard back, with its photos and labels."""
    print(orchards.set_removed(open_existing(settings), name, removed=False))
