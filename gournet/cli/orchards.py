"""`gournet orchard`."""

import logging

import click

from gournet.actions import links, orchards
from gournet.actions.installation import open_existing, open_or_create
from gournet.actions.settings import take_in_first
from gournet.cli import options
from gournet.cli.options import listing_group, with_settings
from gournet.cli.terminal import print_row
from gournet.domain.links import Role
from gournet.runtime.network import is_for_this_machine
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)


@listing_group
def orchard(settings: Settings) -> None:
    """List the orchards, with their photo counts."""
    for one in orchards.list_orchards(open_existing(settings)):
        print_row(one.name, one.photos, *["removed"] * one.removed)


@orchard.command
@click.argument("name")
@with_settings()
def add(settings: Settings, name: str) -> None:
    """Add an orchard that has no folder, for uploads."""
    take_in_first(site := open_or_create(settings))
    orchards.add_orchard(site, name)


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


@orchard.command
@click.argument("name")
@click.option("--for", "role", type=click.Choice(Role, case_sensitive=False), required=True)
@click.option("--note", default="", help="Whom it is for.")
@options.author
@with_settings()
def link(settings: Settings, name: str, role: Role, note: str, author: str) -> None:
    """Print a new link, to send photos or to see the reports. It is shown only once."""
    address = links.served_at(site := open_existing(settings))
    print(address + links.make_link(site, name, role, note, author))
    if is_for_this_machine(address):
        log.warning("only this machine can open it; for phones, serve with --host 0.0.0.0")


@orchard.command("links")
@click.argument("name", required=False)
@with_settings()
def list_links(settings: Settings, name: str | None) -> None:
    """List the links, with their numbers."""
    for one in links.list_links(open_existing(settings), name):
        made = f"{one.made_on}, {one.link.author}"
        print_row(one.link.id, one.orchard, one.link.role, one.state, made, one.link.note)


@orchard.command
@click.argument("number", type=click.IntRange(1, 2**62))
@with_settings()
def revoke(settings: Settings, number: int) -> None:
    """End the link with that number."""
    links.revoke_link(open_existing(settings), number)
