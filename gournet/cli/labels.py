"""`gournet labels`."""

from pathlib import Path

import click

from gournet.actions.installation import open_existing
from gournet.actions.label_import import import_labels
from gournet.cli import options
from gournet.reports import wording
from gournet.runtime.settings import Settings

labels = click.Group()


@labels.command("import")
@click.argument("file", type=options.PATH)
@options.author
@options.with_settings()
def import_file(settings: Settings, file: Path, author: str) -> None:
    """Store the labels in a CSV that has `label`, and `path` or `sha256`."""
    result = import_labels(open_existing(settings), file, author)
    print(f"{result.stored:,} labels stored, {result.unchanged:,} unchanged")
    for name, count in result.new_conditions.items():
        print(f"New condition: {name}, on {wording.leaves(count)}. It counts as damage")
