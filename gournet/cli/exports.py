"""`gournet export`."""

from datetime import date
from pathlib import Path

import click

from gournet.actions.export import export_table
from gournet.actions.installation import open_existing
from gournet.actions.settings import warn_of_edits
from gournet.cli import options
from gournet.cli.terminal import text_output
from gournet.reports.table_formats import WRITERS
from gournet.runtime.settings import Settings


@click.command
@click.argument("table", type=click.Choice(["photos", "leaves", "prevalence"]))
@options.orchard
@options.first_day
@options.last_day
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
    excluded: bool,
    form: str | None,
    output: Path | None,
) -> None:
    """Write a row for each counted photo, each leaf, or each orchard, survey and condition."""
    suffix = output.suffix[1:].lower() if output else ""
    form = form or (suffix if suffix in WRITERS else "csv")
    warn_of_edits(site := open_existing(settings))
    rows = export_table(site, table, orchard, first_day, last_day, excluded=excluded, form=form)
    with text_output(output) as out:
        WRITERS[form](rows, out)
