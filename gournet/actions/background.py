"""Work that goes on beside a command: reading the inbox, classifying, and the schedule."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from gournet.actions.installation import Installation
from gournet.actions.settings import take_in_first
from gournet.db import facts, jobs
from gournet.reports.schedule import tick
from gournet.runtime.loops import repeating
from gournet.runtime.progress import silent
from gournet.watcher import watch as watcher
from gournet.watcher.inbox import InboxScanner
from gournet.worker.transport import working

_TICK_SECONDS = 3
_UNATTENDED_SECONDS = 4


@contextmanager
def behind_pages(site: Installation) -> Iterator[None]:
    """For a server that runs alone. A backup is only shown: it must send no e-mail."""
    with ExitStack() as stack:
        if not site.home.is_backup:
            take_in_first(site)
            stack.enter_context(watching_inbox(site))
            stack.enter_context(_working_when_needed(site))
            stack.enter_context(scheduling(site, lambda: True))
        yield


@contextmanager
def scheduling(site: Installation, is_ready: Callable[[], object]) -> Iterator[None]:
    """With a broker, that is the scheduler's job."""

    def write_due_reports() -> None:
        if is_ready() and not site.settings.broker_url:
            tick(site.database, site.settings, time.time())

    with repeating(write_due_reports, _TICK_SECONDS):
        yield


@contextmanager
def watching_inbox(site: Installation) -> Iterator[None]:
    stop = threading.Event()

    def watch() -> None:
        if scanner := inbox_scanner(site):
            watcher.watch(scanner, site.settings.scan_seconds, stop=stop)

    with repeating(watch, 0.5):
        try:
            yield
        finally:
            stop.set()


def inbox_scanner(site: Installation) -> InboxScanner | None:
    """None until something has been uploaded."""
    if not site.home.inbox.exists():
        return None
    site.home.incoming.mkdir(exist_ok=True)
    return InboxScanner(site.home.inbox, site.database)


@contextmanager
def _working_when_needed(site: Installation) -> Iterator[None]:
    """Not before work waits that nobody else does. A killed worker looks alive for a while."""
    stack, has_started, left, moved_at = ExitStack(), False, 0, time.monotonic()

    def start_if_needed() -> None:
        nonlocal has_started, left, moved_at
        if has_started:
            return
        with site.database.read() as connection:
            before, left = left, jobs.remaining(connection)
            is_due, has_worker = jobs.any_due(connection), facts.has_worker(connection)
        if left != before:
            moved_at = time.monotonic()
        is_stuck = time.monotonic() - moved_at > _UNATTENDED_SECONDS
        if is_due and (is_stuck or not has_worker or site.settings.broker_url):
            stack.enter_context(working(site.settings, site.database, silent))
            has_started = True

    with stack, repeating(start_if_needed, 0.5):
        yield
