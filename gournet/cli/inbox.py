"""`gournet inbox`."""

from datetime import date

import click

from gournet.actions import inbox as actions
from gournet.actions.installation import open_existing
from gournet.cli.options import listing_group, read_day, with_settings
from gournet.reports.wording import counted
from gournet.runtime.settings import Settings


@listing_group
def inbox(settings: Settings) -> None:
    """Show how much room the uploaded files take."""
    kept = actions.amount_kept(open_existing(settings))
    print(f"{counted(kept.files, 'file')}, {kept.gigabytes:.2f} of {settings.inbox_gigabytes:g} GB")


@inbox.command
@click.option("--before", type=read_day, metavar="DAY", required=True)
@with_settings()
def clear(settings: Settings, before: date) -> None:
    """Delete the uploaded files that came before a day. Their results and previews stay."""
    freed = actions.clear(open_existing(settings), before)
    print(f"{counted(freed.files, 'file')} deleted, {freed.gigabytes:.2f} GB")
