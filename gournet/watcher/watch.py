"""Keep the ledger up with a folder: events for speed, scans for certainty."""

import threading
import time
from collections.abc import Callable

from gournet.runtime.loops import Retrying
from gournet.watcher.events import Events
from gournet.watcher.scanner import Scanner

_LOOK_SECONDS = 0.4
_IDLE_SHARE = 0.01  # of a core, for routine scans


def watch(
    scanner: Scanner,
    scan_seconds: float,
    after_first_scan: Callable[[], None] = lambda: None,
    stop: threading.Event | None = None,
) -> None:
    events, retrying = Events(scanner.root), Retrying()
    routine_scan = earliest_scan = 0.0
    try:
        while not (stop and stop.is_set()):
            files, reshaped = events.take()
            if scanner.needs_scan or any(folder in scanner.folders for folder in reshaped):
                routine_scan = min(routine_scan, earliest_scan)
            with retrying.attempt():
                # If this step fails, the events just taken are lost, so a scan must follow.
                planned, routine_scan = routine_scan, earliest_scan
                if time.monotonic() >= planned:
                    is_first = not earliest_scan
                    planned, earliest_scan = _scan(scanner, events, scan_seconds)
                    if is_first:
                        after_first_scan()
                elif not scanner.offline_reason:
                    scanner.check(path for path in files if path[0] in scanner.folders)
                routine_scan = planned
            time.sleep(_LOOK_SECONDS)
    finally:
        events.stop()


def _scan(scanner: Scanner, events: Events, scan_seconds: float) -> tuple[float, float]:
    """Return when the next routine scan is due, and how soon an event may ask for one."""
    first = not scanner.folders
    if not scanner.offline_reason:
        events.start()
    began, cpu = time.monotonic(), time.thread_time()
    scanner.scan()
    now, cpu = time.monotonic(), time.thread_time() - cpu
    if scanner.offline_reason:
        events.stop()  # they do not survive a remount
    # A scan that recorded much says little about the cost of a routine one.
    pause = max(scan_seconds, cpu / _IDLE_SHARE, 3 * (now - began))
    return now + (min(pause, max(scan_seconds, 30)) if first else min(pause, 600)), now + min(
        now - began, 10
    )
