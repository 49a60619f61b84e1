"""`gournet photos`."""

from datetime import datetime
from typing import Any

import click

from gournet.actions import photos as actions
from gournet.actions.installation import open_existing
from gournet.actions.photos import Changed, Choice
from gournet.cli import options
from gournet.cli.terminal import print_row
from gournet.reports.wording import counted
from gournet.runtime.settings import Settings

photos = click.Group(
    help="List photos, set their date, exclude or restore them.\n\n"
    "Each command takes the photos that fit all that is given. A PATH is a file or a folder, as "
    "exports show it or as it lies on disk; a sha256 will do too."
)


def _choosing(command: options.Callback) -> options.Callback:
    """The options that make up a `Choice`."""
    survey = click.option("--survey", metavar="NAME", help="Only this survey of the orchard.")
    names = click.argument("names", metavar="[PATH]...", nargs=-1)
    return names(options.orchard(survey(options.first_day(options.last_day(command)))))


@photos.command("list")
@_choosing
@options.with_settings()
def list_photos(settings: Settings, **choice: Any) -> None:
    """Show the photos that the other commands would change, and what people have changed."""
    for photo, changes in actions.list_photos(open_existing(settings), Choice(**choice)):
        history = "; ".join(
            f"{change.kind}{f' {change.day}' if change.day else ''} by {change.author} on "
            f"{datetime.fromtimestamp(change.changed_at):%Y-%m-%d}"
            for change in changes
        )
        state = "excluded" if photo.excluded else "counted"
        print_row(photo.path, photo.day, photo.date_source, state, photo.sha256, history)


@photos.command("date")
@click.argument("day")
@_choosing
@options.author
@options.with_settings()
def set_date(settings: Settings, day: str, author: str, **choice: Any) -> None:
    """Set the DAY on which photos were taken, such as 2026-12-31. `auto` takes that back."""
    given = None if day.lower() == "auto" else options.read_day(day)
    result = actions.set_date(open_existing(settings), Choice(**choice), given, author)
    _show(result, f"dated {given}" if given else "given their own date again")


@photos.command
@_choosing
@options.author
@options.with_settings()
def exclude(settings: Settings, author: str, **choice: Any) -> None:
    """Leave photos out of every figure. Their files and labels stay."""
    site = open_existing(settings)
    _show(actions.set_excluded(site, Choice(**choice), author, excluded=True), "excluded")


@photos.command
@_choosing
@options.author
@options.with_settings()
def restore(settings: Settings, author: str, **choice: Any) -> None:
    """Count excluded photos again."""
    site = open_existing(settings)
    _show(actions.set_excluded(site, Choice(**choice), author, excluded=False), "restored")


def _show(result: Changed, what: str) -> None:
    print(f"{counted(result.changed, 'photo')} {what}, {result.unchanged:,} unchanged")
