"""`gournet init`."""

from pathlib import Path

import click

from gournet.actions.setup import make_folders


@click.command
@click.argument("folder", type=click.Path(path_type=Path), default=".")
def init(folder: Path) -> None:
    photos = make_folders(folder)
    print(f"Make a folder for each orchard in {photos}, then: gournet watch photos --serve")
