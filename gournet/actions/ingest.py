"""The whole path, from a PHOTOS folder to reports: once, or for as long as it is left running."""

import logging
import os
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

from gournet.actions.background import inbox_scanner, scheduling, watching_inbox
from gournet.actions.installation import Installation, open_or_create, open_or_empty
from gournet.actions.model_history import better_has_shipped
from gournet.actions.publish import refresh_reports, write_reports
from gournet.actions.settings import take_in_requested, warn_of_unknown_orchards
from gournet.db import dates, jobs, sources, status
from gournet.db.jobs import JobKind
from gournet.domain.folders import shown
from gournet.reports.model_words import BETTER_HAS_SHIPPED, WAYS_TO_THE_BETTER
from gournet.reports.problems import find_problems
from gournet.reports.schedule import catch_up
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.machine import why_unreachable
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings
from gournet.watcher import watch as watcher
from gournet.watcher.scanner import Scanner
from gournet.worker.transport import wait_until_done, working
from gournet.worker.upkeep import announced

log = logging.getLogger(__name__)

_WAIT_FOR_WRITERS = 15


def open_for_photos(settings: Settings, photos: Path) -> Installation:
    """A missing folder is a mistake, unless it is a known source that has gone offline."""
    if photos.resolve() == settings.home.resolve():
        raise UsageError("the home folder cannot be PHOTOS itself; set --home")
    if not photos.is_dir():
        with open_or_empty(settings).database.read() as connection:
            source = sources.find_source(connection, os.fsencode(photos.resolve()))
        if not source or source.forgotten:
            raise UsageError(f"no such folder: {photos}")
    take_in_requested(site := open_or_create(settings), starting=True)
    return site


def run(site: Installation, photos: Path, progress: Progress) -> Path:
    """Classify what is there now, and write today's reports. Return the overview's path."""
    if not photos.is_dir():
        _scanner(site, photos).scan()
        refresh_reports(site)
        raise UsageError(f"no such folder: {photos} (source offline)")
    classify_folder(site, photos, progress)
    write_reports(site, progress)
    catch_up(site.database, site.settings, time.time())
    with site.database.read() as connection:
        counts = status.file_counts(connection)
        failures = [p for p in find_problems(connection, site.home) if p.outlasts_a_run]
    log.info(", ".join(f"{count:,} {state}" for state, count in counts.items()))
    if better_has_shipped(site):
        log.warning("%s %s", BETTER_HAS_SHIPPED, WAYS_TO_THE_BETTER)
    if failures:
        more = f" (and {len(failures) - 1} more)" if len(failures) > 1 else ""
        raise GournetError(f"{failures[0]}{more}")
    return site.home.overview


def classify_folder(site: Installation, photos: Path, progress: Progress) -> None:
    with working(site.settings, site.database, progress):
        scanner = _scanner(site, photos)
        jobs.retry_unreadable(site.database)
        _scan_until_settled(scanner)
        if inbox := inbox_scanner(site):
            _scan_until_settled(inbox)
        warn_of_unknown_orchards(site)

        def require_source() -> None:
            if reason := why_unreachable(scanner.root):
                scanner.scan()
                raise GournetError(
                    f"{shown(scanner.root)} is offline with photos waiting: {reason}"
                )

        wait_until_done(
            site.database, site.home, progress, JobKind.READ, scanner.source.id, require_source
        )
        if inbox:
            wait_until_done(site.database, site.home, progress, JobKind.READ, inbox.source.id)
        for kind in (JobKind.COMPARE, JobKind.RESCORE):
            wait_until_done(site.database, site.home, progress, kind)


def watch(site: Installation, photos: Path, progress: Progress) -> None:
    """Until interrupted."""
    scanner = _scanner(site, photos)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(working(site.settings, site.database, progress))
        stack.enter_context(announced(site.database, "watcher", source_id=scanner.source.id))
        stack.enter_context(watching_inbox(site))
        # After downtime, the reports should wait for the photos that came meanwhile.
        stack.enter_context(scheduling(site, lambda: scanner.folders or scanner.offline_reason))
        log.info("watching %s; reports go to %s", shown(scanner.root), site.home.reports)
        watcher.watch(scanner, site.settings.scan_seconds, lambda: warn_of_unknown_orchards(site))


def _scanner(site: Installation, photos: Path) -> Scanner:
    """Work that an upgrade or a wrong clock has left is taken up too."""
    scanner = Scanner(photos, site.database, site.settings.orchard_depth)
    with site.database.write() as connection:
        jobs.read_released_files_again(connection, scanner.source.id)
        jobs.add_comparisons(connection)
        dates.mend_future_guesses(connection, datetime.now(UTC).replace(tzinfo=None))
    return scanner


def _scan_until_settled(scanner: Scanner) -> None:
    scanner.scan()
    deadline = time.monotonic() + _WAIT_FOR_WRITERS
    while (scanner.unsettled or scanner.needs_scan) and time.monotonic() < deadline:
        time.sleep(0.2)
        scanner.catch_up()
    if count := len(scanner.unsettled):
        log.warning("%d files are still being written, and are left for next time", count)
