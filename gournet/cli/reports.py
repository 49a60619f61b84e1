"""`gournet report`."""

from datetime import date

import click

from gournet.actions.installation import open_existing
from gournet.actions.publish import write_reports
from gournet.actions.settings import take_in_requested
from gournet.cli import options
from gournet.cli.terminal import progress_bars
from gournet.runtime.settings import Settings


@click.command
@options.orchard
@click.option("--date", "day", type=options.read_day, metavar="DAY", help="Default: today.")
@options.with_settings(*options.SCHEDULE)
def report(settings: Settings, orchard: str | None, day: date | None) -> None:
    take_in_requested(site := open_existing(settings))
    with progress_bars() as progress:
        paths = write_reports(site, progress, orchard, day)
    print(*paths, sep="\n")
