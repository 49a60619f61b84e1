"""`gournet backup` and `gournet restore`."""

from pathlib import Path

import click

from gournet.actions import backup as backups
from gournet.actions.installation import open_existing, open_or_create
from gournet.cli.options import PATH, with_settings
from gournet.runtime.settings import Settings

_allow_missing = click.option(
    "--allow-missing", is_flag=True, help="Go on though files are missing or have changed."
)


@click.command
@click.argument("folder", type=PATH)
@_allow_missing
@with_settings()
def backup(settings: Settings, folder: Path, allow_missing: bool) -> None:
    """Copy the data to a new FOLDER, or to a file named *.zip. Safe while running."""
    backups.back_up(open_existing(settings), folder, allow_missing=allow_missing)
    print(folder)


@click.command
@click.argument("folder", type=PATH)
@_allow_missing
@with_settings()
def restore(settings: Settings, folder: Path, allow_missing: bool) -> None:
    backups.restore(open_or_create(settings), folder, allow_missing=allow_missing)
    print(settings.home)
