"""`gournet backup` and `gournet restore`."""

from pathlib import Path

import click

from gournet.actions import backup as backups
from gournet.actions.installation import open_existing, open_or_create
from gournet.cli.options import PATH, with_settings
from gournet.runtime.settings import Settings


@click.command
@click.argument("folder", type=PATH)
@with_settings()
def backup(settings: Settings, folder: Path) -> None:
    """Copy the data to a new FOLDER. Safe while running."""
    backups.back_up(open_existing(settings), folder)
    print(folder)


@click.command
@click.argument("folder", type=PATH)
@with_settings()
def restore(settings: Settings, folder: Path) -> None:
    backups.restore(open_or_create(settings), folder)
    print(settings.home)
