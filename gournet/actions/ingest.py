"""The whole path, from a PHOTOS folder to reports: once, or for as long as it is left running."""

import logging
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from gournet.db import jobs, orchards
from gournet.db.database import Database
from gournet.domain.folders import shown, why_unreachable
from gournet.runtime.errors import GournetError
from gournet.runtime.loops import repeating
from gournet.runtime.progress import Progress, tracked
from gournet.runtime.settings import Settings
from gournet.watcher.scanner import Scanner
from gournet.worker.transport import wait_until_done, working

log = logging.getLogger(__name__)

_TICK_SECONDS = 3
_WAIT_FOR_WRITERS = 15


def run(photos: Path, settings: Settings, database: Database, progress: Progress) -> None:
    """Classify what is there now. The caller writes the reports."""
    with working(settings, database, progress):
        scanner = Scanner(photos, settings, database)
        jobs.retry_unreadable(database)
        scanner.scan()
        deadline = time.monotonic() + _WAIT_FOR_WRITERS
        while scanner.unsettled and time.monotonic() < deadline:
            time.sleep(0.2)
            scanner.check()
        if scanner.unsettled:
            log.warning(
                "%d files are still being written, and are left for next time",
                len(scanner.unsettled),
            )

        def require_source() -> None:
            if reason := why_unreachable(scanner.root):
                scanner.scan()
                raise GournetError(
                    f"{shown(scanner.root)} is offline with photos waiting: {reason}"
                )

        wait_until_done(database, [scanner.source_id], progress, require_source)
        wait_until_done(database, [0], progress)


def mark_offline(photos: Path, settings: Settings, database: Database) -> None:
    from gournet.reports.publish import refresh_stale

    Scanner(photos, settings, database).scan()
    refresh_stale(database, settings)


def write_todays_reports(settings: Settings, database: Database, progress: Progress) -> Path:
    """Return the overview's path."""
    from gournet.reports.publish import write_overview, write_report
    from gournet.reports.schedule import tick

    with database.read() as connection:
        known = orchards.all_orchards(connection)
    for orchard in tracked(known, "Writing reports", progress):
        write_report(database, settings, orchard.id, time.time())
    tick(database, settings, time.time(), patience=0)  # for missed days and e-mail
    return write_overview(database, settings, time.time())


def watch(photos: Path, settings: Settings, database: Database, progress: Progress) -> None:
    """Until interrupted."""
    from gournet.reports.schedule import tick
    from gournet.watcher import watch as watcher
    from gournet.worker.upkeep import announced

    scanner = Scanner(photos, settings, database)

    def write_due_reports() -> None:
        # After downtime, the reports should wait for the photos that came meanwhile.
        if scanner.folders or scanner.offline_reason:
            tick(database, settings, time.time())

    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(working(settings, database, progress))
        stack.enter_context(announced(database, "watcher"))
        if not settings.broker_url:
            stack.enter_context(repeating(write_due_reports, _TICK_SECONDS))
        log.info("watching %s; reports go to %s", shown(scanner.root), settings.reports)
        watcher.watch(scanner, settings.scan_seconds)
