"""`gournet watch` and `gournet serve`."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from gournet.actions import ingest
from gournet.actions.background import behind_pages
from gournet.actions.installation import open_or_create
from gournet.cli.options import PATH, SCHEDULE, WORK, with_settings
from gournet.cli.terminal import progress_bars
from gournet.runtime.settings import Settings
from gournet.web.server import serving

_host = click.option(
    "--host", default="127.0.0.1", help="Any address but loopback needs GOURNET_PASSWORD."
)
_port = click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)


@click.command
@click.argument("photos", type=PATH)
@click.option("--serve", "with_pages", is_flag=True, help="Serve the pages too.")
@_host
@_port
@with_settings("broker_url", *WORK, *SCHEDULE)
def watch(settings: Settings, photos: Path, with_pages: bool, host: str, port: int) -> None:
    """Keep watching PHOTOS, classifying and reporting.

    PHOTOS is the folder with one folder per orchard.
    """
    site = ingest.open_for_photos(settings, photos)
    with ExitStack() as stack:
        if with_pages:
            print(stack.enter_context(serving(site, host, port)), flush=True)
        ingest.watch(site, photos, stack.enter_context(progress_bars()))


@click.command
@_host
@_port
@with_settings("broker_url", *WORK)
def serve(settings: Settings, host: str, port: int) -> None:
    site = open_or_create(settings)
    with suppress(KeyboardInterrupt), serving(site, host, port) as address, behind_pages(site):
        print(address, flush=True)
        while True:
            time.sleep(3600)
