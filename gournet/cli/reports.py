"""`gournet report`, `message` and `guide`."""

from datetime import date
from pathlib import Path
from typing import get_args

import click

from gournet.actions import publish
from gournet.actions.installation import open_existing
from gournet.actions.settings import take_in_requested, warn_of_edits
from gournet.cli import options
from gournet.cli.terminal import progress_bars, text_output
from gournet.domain.policy import Language
from gournet.reports.guide import guide_page
from gournet.runtime.settings import Settings

_LANGUAGES = click.Choice(get_args(Language), case_sensitive=False)


@click.command
@options.orchard
@click.option("--date", "day", type=options.read_day, metavar="DAY", help="Default: today.")
@options.with_settings(*options.SCHEDULE)
def report(settings: Settings, orchard: str | None, day: date | None) -> None:
    take_in_requested(site := open_existing(settings))
    with progress_bars() as progress:
        paths = publish.write_reports(site, progress, orchard, day)
    print(*paths, sep="\n")


@click.command
@click.argument("orchard")
@click.option("--language", type=_LANGUAGES, help="Default: the orchard's.")
@options.with_settings()
def message(settings: Settings, orchard: str, language: str | None) -> None:
    warn_of_edits(site := open_existing(settings))
    print(publish.message(site, orchard, language))


@click.command
@click.option("--language", type=_LANGUAGES, default="en", show_default=True)
@click.option("--output", "-o", type=options.PATH, help="Default: standard output.")
def guide(language: str, output: Path | None) -> None:
    with text_output(output) as out:
        out.write(guide_page(language))
