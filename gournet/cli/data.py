"""Commands that read or arrange the stored data."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from enum import StrEnum
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from gournet.cli.common import connect, progress_bars, user_name
from gournet.runtime.errors import UsageError

if TYPE_CHECKING:
    from gournet.db.database import Database
    from gournet.db.photos import Filter
    from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
    GEOJSON = "geojson"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UsageError(f"{text!r} is not a day; write it like 2026-12-31") from None


Orchard = Annotated[str | None, typer.Option(metavar="NAME", help="Only this orchard.")]
First = Annotated[date | None, typer.Option("--from", "--since", parser=_day, metavar="DAY")]
Last = Annotated[date | None, typer.Option("--to", "--until", parser=_day, metavar="DAY")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Default: standard output.")]
Form = Annotated[
    Format | None,
    typer.Option("--format", case_sensitive=False, help="Default: by the output's suffix, or csv."),
]


def init(folder: Annotated[Path, typer.Argument()] = Path()) -> None:
    """Write a commented gournet.toml, and make the folders."""
    from gournet.db.database import make_home

    (folder / "photos").mkdir(parents=True, exist_ok=True)
    make_home(folder / "gournet-data")
    if (path := folder / "gournet.toml").exists():
        log.info("kept the %s that was there", path)
    else:
        path.write_bytes(resources.files("gournet.cli").joinpath("gournet.toml").read_bytes())
    print(
        f"Make a folder for each orchard in {folder / 'photos'}, then: gournet watch photos --serve"
    )


def report(
    settings: "Settings",
    orchard: Orchard = None,
    day: Annotated[
        date | None, typer.Option("--date", parser=_day, metavar="DAY", help="Default: today.")
    ] = None,
) -> None:
    """Write reports now."""
    from gournet.db.orchards import all_orchards, find_orchard
    from gournet.reports.publish import report_path, write_overview, write_report
    from gournet.runtime.progress import tracked

    database = connect(settings)
    with database.read() as connection:
        chosen = [find_orchard(connection, orchard)] if orchard else all_orchards(connection)
    with progress_bars() as progress:
        for one in tracked(chosen, "Writing reports", progress):
            print(
                report_path(
                    settings, one, write_report(database, settings, one.id, time.time(), day).day
                )
            )
    print(write_overview(database, settings, time.time()))


def photos(
    settings: "Settings",
    orchard: Orchard = None,
    first: First = None,
    last: Last = None,
    form: Form = None,
    output: Output = None,
) -> None:
    """A row for each counted photo."""
    from gournet.reports import exports

    database, form = connect(settings), _format(form, output)
    table = exports.photo_table(
        database, _filter(database, orchard, first, last), positions=form is Format.GEOJSON
    )
    with _opened(output) as out:
        exports.WRITERS[form](table, out)


def prevalence(
    settings: "Settings",
    orchard: Orchard = None,
    first: First = None,
    last: Last = None,
    form: Form = None,
    output: Output = None,
) -> None:
    """A row for each orchard, survey and condition."""
    from gournet.reports import exports

    database, form = connect(settings), _format(form, output)
    if form is Format.GEOJSON:
        raise UsageError("only photos have positions; use csv or json")
    table = exports.prevalence_table(database, _filter(database, orchard, first, last))
    with _opened(output) as out:
        exports.WRITERS[form](table, out)


def _format(form: Format | None, output: Path | None) -> Format:
    suffix = output.suffix[1:].lower() if output else ""
    return form or (Format(suffix) if suffix in list(Format) else Format.CSV)


def _filter(
    database: "Database", orchard: str | None, first: date | None, last: date | None
) -> "Filter":
    from gournet.db.orchards import find_orchard
    from gournet.db.photos import Filter

    if first and last and first > last:
        raise UsageError("--from is after --to")
    with database.read() as connection:
        return Filter(find_orchard(connection, orchard).id if orchard else None, first, last)


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    with open(
        output or sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=bool(output)
    ) as out:
        yield out


def import_labels(
    settings: "Settings",
    file: Annotated[Path, typer.Argument(help="A CSV with `label`, and `path` or `sha256`.")],
    author: Annotated[
        str | None, typer.Option(help="Who gave them. Default: your login name.")
    ] = None,
) -> None:
    """Store the labels in a spreadsheet's CSV."""
    from gournet.actions import label_import as importing
    from gournet.reports.publish import refresh_stale

    database = connect(settings)
    stored, unchanged = importing.import_labels(database, file, author or user_name())
    refresh_stale(database, settings)
    print(f"{stored:,} labels stored, {unchanged:,} unchanged")


def backup(
    settings: "Settings", folder: Annotated[Path, typer.Argument(help="A new folder.")]
) -> None:
    """Copy the data. Safe while running."""
    from gournet.db.backup import back_up

    back_up(connect(settings), settings.home, folder)
    print(folder)


def restore(
    settings: "Settings", folder: Annotated[Path, typer.Argument(help="A backup.")]
) -> None:
    """Load a backup into an empty home and database."""
    from gournet.db import backup
    from gournet.db.database import open_database

    backup.restore(folder, open_database(settings), settings.home)
    print(settings.home)
