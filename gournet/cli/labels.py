"""`gournet labels`."""

from pathlib import Path

import click

from gournet.actions.installation import open_existing
from gournet.actions.label_import import import_labels
from gournet.actions.teaching import suggestions
from gournet.cli import options
from gournet.cli.terminal import print_row, text_output
from gournet.domain.teaching import ENOUGH_LABELS
from gournet.reports import wording
from gournet.reports.table_formats import write_csv
from gournet.runtime.settings import Settings

labels = click.Group()


@labels.command
@options.orchard
@click.option("--count", type=click.IntRange(1, 500), default=ENOUGH_LABELS, show_default=True)
@click.option("--output", "-o", type=options.PATH, help="Default: standard output.")
@options.with_settings()
def suggest(settings: Settings, orchard: str | None, count: int, output: Path | None) -> None:
    """Write a CSV of the leaves whose labels would teach the model most."""
    table = suggestions(open_existing(settings), orchard, count)
    with text_output(output) as out:
        write_csv(table, out)


@labels.command("import")
@click.argument("file", type=options.PATH)
@options.author
@options.with_settings()
def import_file(settings: Settings, file: Path, author: str) -> None:
    """Store the labels in a CSV that has `label`, and `path` or `sha256`."""
    result = import_labels(open_existing(settings), file, author)
    print(f"{result.stored:,} labels stored, {result.unchanged:,} unchanged")
    if result.unread:
        print_row(f"Not stored, since gournet has no use for them: {', '.join(result.unread)}")
    for name, count in result.new_conditions.items():
        print(f"New condition: {name}, on {wording.leaves(count)}. It counts as damage")
