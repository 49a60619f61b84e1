"""`gournet log`."""

from datetime import date

import click

from gournet.actions import log as actions
from gournet.actions.installation import open_existing
from gournet.cli import options
from gournet.cli.terminal import print_row
from gournet.domain.events import Event, EventKind, Stage
from gournet.runtime.settings import Settings

_orchard = click.argument("orchard")
_day = click.option("--date", "day", type=options.read_day, metavar="DAY", help="Default: today.")
_note = click.option("--note", default="", help="Such as the product. The grower sees it.")


@options.listing_group
def log(settings: Settings) -> None:
    """List every orchard's entries, with their numbers."""
    for name, event in actions.read_log(open_existing(settings), None):
        _show(name, event)


@log.command
@_orchard
@options.with_settings()
def show(settings: Settings, orchard: str) -> None:
    """List one orchard's entries."""
    for name, event in actions.read_log(open_existing(settings), orchard):
        _show(name, event)


def _add_treatment_command(kind: EventKind, summary: str) -> None:
    @log.command(kind.value, help=summary)
    @_orchard
    @_day
    @_note
    @options.author
    @options.with_settings()
    def record(settings: Settings, orchard: str, day: date | None, note: str, author: str) -> None:
        site = open_existing(settings)
        _show(orchard, actions.add_entry(site, orchard, kind, author, day=day, note=note))


_add_treatment_command(EventKind.SPRAY, "Record a spray.")
_add_treatment_command(EventKind.PRUNING, "Record pruning.")


@log.command
@_orchard
@click.argument("stage", type=click.Choice(Stage, case_sensitive=False))
@_day
@options.author
@options.with_settings()
def stage(settings: Settings, orchard: str, stage: Stage, day: date | None, author: str) -> None:
    """Record the start of a growth stage. Action levels follow it."""
    site = open_existing(settings)
    _show(orchard, actions.add_entry(site, orchard, EventKind.STAGE, author, day=day, stage=stage))


@log.command
@_orchard
@click.argument("text")
@options.author
@options.with_settings()
def note(settings: Settings, orchard: str, text: str, author: str) -> None:
    """Add your own words to the grower's message, until the next survey."""
    site = open_existing(settings)
    _show(orchard, actions.add_entry(site, orchard, EventKind.NOTE, author, note=text))


@log.command
@click.argument("number", type=click.IntRange(1, 2**62))
@options.with_settings()
def remove(settings: Settings, number: int) -> None:
    """Take out the entry with that number."""
    actions.remove_entry(open_existing(settings), number)


def _show(orchard: str, event: Event) -> None:
    print_row(event.id, orchard, event.day, event.stage or event.kind, event.author, event.note)
