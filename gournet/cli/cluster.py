"""`gournet worker` and `gournet scheduler`."""

import click

from gournet.actions import cluster
from gournet.cli.options import SCHEDULE, WORK, with_settings
from gournet.cli.terminal import progress_bars
from gournet.runtime.settings import Settings


@click.command
@with_settings("broker_url", *WORK)
def worker(settings: Settings) -> None:
    with progress_bars() as progress:
        cluster.prepare_worker(settings, progress)
    cluster.run_worker(settings)


@click.command
@with_settings("broker_url", *SCHEDULE)
def scheduler(settings: Settings) -> None:
    cluster.run_scheduler(settings)
