"""`gournet run`."""

from pathlib import Path

import click

from gournet.actions.startup import warm_up_pool
from gournet.cli.options import PATH, SCHEDULE, WORK, with_settings
from gournet.cli.terminal import progress_bars
from gournet.runtime.settings import Settings
lazy from gournet.actions import ingest  # so that it loads while the pool does


@click.command
@click.argument("photos", type=PATH)
@with_settings("broker_url", *WORK, *SCHEDULE)
def run(settings: Settings, photos: Path) -> None:
    """Process what is in PHOTOS now, and write today's reports.

    PHOTOS is the folder with one folder per orchard.
    """
    warm_up_pool(settings)
    with progress_bars() as progress:
        overview = ingest.run(ingest.open_for_photos(settings, photos), photos, progress)
    print(overview)
