"""`gournet export`."""

from datetime import date
from pathlib import Path
from typing import get_args

import click

from gournet.actions.export import export_table
from gournet.actions.installation import open_existing
from gournet.actions.settings import warn_of_edits
from gournet.cli import options
from gournet.cli.terminal import text_output
from gournet.domain.regions import Period
from gournet.reports.table_formats import WRITERS
from gournet.runtime.errors import UsageError
from gournet.runtime.settings import Settings


@click.command
@click.argument("table", type=click.Choice(["photos", "leaves", "prevalence", "log"]))
@options.orchard
@options.first_day
@options.last_day
@click.option("--by", type=click.Choice(["orchard", "region"], case_sensitive=False))
@click.option(
    "--period",
    type=click.Choice(get_args(Period), case_sensitive=False),
    help="With --by region. Default: month.",
)
@click.option("--excluded", is_flag=True, help="Excluded photos, in place of counted ones.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="Default: by the output's suffix, or csv.",
)
@click.option("--output", "-o", type=options.PATH, help="Default: standard output.")
@options.with_settings()
def export(
    settings: Settings,
    table: str,
    orchard: str | None,
    first_day: date | None,
    last_day: date | None,
    by: str | None,
    period: Period | None,
    excluded: bool,
    form: str | None,
    output: Path | None,
) -> None:
    """Write a row for each counted photo, each leaf, each rate, or each entry in the log."""
    if period and by != "region":
        raise UsageError("--period goes with --by region; an orchard's rates are by survey")
    suffix = output.suffix[1:].lower() if output else ""
    form = form or (suffix if suffix in WRITERS else "csv")
    warn_of_edits(site := open_existing(settings))
    by_region = (period or "month") if by == "region" else None
    rows = export_table(
        site, table, orchard, first_day, last_day, excluded=excluded, form=form, by_region=by_region
    )
    with text_output(output) as out:
        WRITERS[form](rows, out)
