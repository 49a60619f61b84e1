"""Child processes that are started again if they die or hang, and that end with their parent."""

import logging
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from gournet.runtime.logs import set_up_logging
from gournet.runtime.loops import repeating
lazy from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

Pause = Callable[[float], bool]  # shows life, waits, and says whether to go on
Task = Callable[["Settings", Pause], None]

# Never a fork of the parent, whose connections would break. On Linux, one fresh process loads
# the libraries once, and each child is forked from that.
_FORK_SERVER = sys.platform == "linux"
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _FORK_SERVER else "spawn")
_START_SECONDS = 60


def preload(module: str) -> None:
    """Start loading what children will need, while the caller gets on with its own start."""
    if _FORK_SERVER:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([module])
        forkserver.ensure_running()


class _Child:
    def __init__(self, task: Task, settings: Settings) -> None:
        self._arguments = task, settings
        self._time_limit = 0.8 * settings.lease_seconds
        self._start()

    def revive(self) -> None:
        hung = time.monotonic() - self._last_seen.value > self._time_limit
        if hung or not self.process.is_alive():
            self.process.kill()
            self.process.join(5)
            log.warning("a worker process %s; starting another", "hung" if hung else "died")
            self._start()

    def _start(self) -> None:
        # No locks are shared, so a child that is killed cannot leave one held.
        self._last_seen = _CONTEXT.RawValue("d", time.monotonic() + _START_SECONDS)
        theirs, self.lifeline = _CONTEXT.Pipe(duplex=False)
        self.process = _CONTEXT.Process(
            target=_live, args=(*self._arguments, theirs, self._last_seen), daemon=True
        )
        self.process.start()
        theirs.close()


def _live(task: Task, settings: Settings, lifeline: Connection, last_seen: Any) -> None:
    # Ctrl-C and a service manager signal the whole group. The parent says when to stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    set_up_logging()

    def pause(seconds: float) -> bool:
        last_seen.value = time.monotonic() + seconds
        return not lifeline.poll(seconds)  # readable once the parent closes it, or dies

    task(settings, pause)


@contextmanager
def children(task: Task, settings: Settings, count: int) -> Iterator[None]:
    started = [_Child(task, settings) for _ in range(count)]

    def revive() -> None:
        for child in started:
            child.revive()

    try:
        with repeating(revive, 0.5):
            yield
    finally:
        for child in started:
            child.lifeline.close()
        deadline = time.monotonic() + 8
        for child in started:
            child.process.join(max(0, deadline - time.monotonic()))
            child.process.kill()
