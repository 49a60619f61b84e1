"""`gournet demo`."""

import logging
from pathlib import Path

import click

from gournet.cli.options import PATH
from gournet.cli.terminal import progress_bars
from gournet.demo.story import run_demo

log = logging.getLogger(__name__)


@click.command
@click.option("--photos", type=PATH, help="Deal out copies of these photos.")
@click.option("--out", type=PATH, default="gournet-demo", help="The demo's own folder.")
def demo(photos: Path | None, out: Path) -> None:
    with progress_bars() as progress:
        home = run_demo(out, photos, progress)
    log.info("to review in a browser: gournet serve --home %s", home.path)
    print(home.overview)
