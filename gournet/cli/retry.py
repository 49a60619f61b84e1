"""`gournet retry`."""

import click

from gournet.actions.installation import open_existing
from gournet.actions.retry import retry_failed
from gournet.cli import options
from gournet.cli.terminal import progress_bars
from gournet.reports.wording import counted
from gournet.runtime.settings import Settings


@click.command
@options.orchard
@options.with_settings("broker_url", *options.WORK)
def retry(settings: Settings, orchard: str | None) -> None:
    with progress_bars() as progress:
        result = retry_failed(open_existing(settings), orchard, progress)
    print(f"{counted(result.tried, 'file')} tried again, {result.still_failed:,} failed")
