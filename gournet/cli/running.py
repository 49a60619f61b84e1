"""Commands that run the pipeline, or a part of it."""

import logging
import os
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gournet.cli.common import connect, progress_bars, user_name
from gournet.runtime.errors import UsageError

if TYPE_CHECKING:
    from gournet.db.database import Database
    from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

Photos = Annotated[Path, typer.Argument(help="The folder with one folder per orchard.")]
Host = Annotated[str, typer.Option(help="Any address but loopback needs GOURNET_PASSWORD.")]
Port = Annotated[int, typer.Option(min=0, max=65535)]


def demo(
    photos: Annotated[Path | None, typer.Option(help="Deal out copies of these photos.")] = None,
    out: Annotated[Path, typer.Option(help="The demo's own folder.")] = Path("gournet-demo"),
) -> None:
    """Build sample orchards and report on them."""
    from gournet.demo.story import run_demo

    with progress_bars() as progress:
        settings = run_demo(out, photos, progress)
    log.info("to review in a browser: gournet serve --home %s", settings.home)
    print(settings.reports / "index.html")


def run(settings: "Settings", photos: Photos) -> None:
    """Process what is there now, and write today's reports."""
    if not settings.broker_url:
        from gournet.worker.children import preload

        preload("gournet.worker.transport")
    from gournet.actions import ingest as pipeline
    from gournet.db.status import file_counts

    database = _connect_to_source(settings, photos)
    if not photos.is_dir():
        pipeline.mark_offline(photos, settings, database)
        raise UsageError(f"no such folder: {photos} (source offline)")
    with progress_bars() as progress:
        pipeline.run(photos, settings, database, progress)
        overview = pipeline.write_todays_reports(settings, database, progress)
    with database.read() as connection:
        log.info(
            ", ".join(f"{count:,} {state}" for state, count in file_counts(connection).items())
        )
    print(overview)


def watch(
    settings: "Settings",
    photos: Photos,
    serve: Annotated[bool, typer.Option("--serve", help="Serve the review pages too.")] = False,
    host: Host = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Keep watching, classifying and reporting."""
    from gournet.actions import ingest as pipeline

    database = _connect_to_source(settings, photos)
    with ExitStack() as stack:
        if serve:
            _start_server(stack, settings, database, host, port)
        with progress_bars() as progress:
            pipeline.watch(photos, settings, database, progress)


def worker(settings: "Settings") -> None:
    """Run a Celery worker."""
    _require_broker(settings)
    from gournet.worker.celery_app import Broker, run_worker
    from gournet.worker.upkeep import BackboneKeeper

    Broker(settings).check()
    database = connect(settings, create=True)
    with progress_bars() as progress:
        BackboneKeeper(settings, database)(progress)
    database.close()
    log.info("worker ready, with %d processes", settings.processes)
    run_worker(settings)


def scheduler(settings: "Settings") -> None:
    """Run Celery beat, which has the reports written."""
    _require_broker(settings)
    from gournet.worker.celery_app import run_scheduler

    run_scheduler(settings, connect(settings, create=True))


def serve(settings: "Settings", host: Host = "127.0.0.1", port: Port = 8000) -> None:
    """Serve the reports and the review pages."""
    with ExitStack() as stack:
        _start_server(stack, settings, connect(settings, create=True), host, port)
        stack.enter_context(suppress(KeyboardInterrupt))
        while True:
            time.sleep(3600)


def _start_server(
    stack: ExitStack, settings: "Settings", database: "Database", host: str, port: int
) -> None:
    from gournet.web.app import serving

    print(stack.enter_context(serving(settings, database, host, port, user_name())), flush=True)


def _connect_to_source(settings: "Settings", photos: Path) -> "Database":
    """A missing folder is a mistake, unless it is a known source that has gone offline."""
    from gournet.db.database import open_database
    from gournet.db.sources import find_source

    if photos.resolve() == settings.home.resolve():
        raise UsageError("the home folder cannot be PHOTOS itself; set --home")
    if not photos.is_dir():
        with open_database(settings, create=False).read() as connection:
            if not find_source(connection, os.fsencode(photos.resolve())):
                raise UsageError(f"no such folder: {photos}")
    return connect(settings, create=True, afresh=True)


def _require_broker(settings: "Settings") -> None:
    if not settings.broker_url:
        raise UsageError(
            "set GOURNET_BROKER_URL; without a broker, `gournet watch` does all the work"
        )
