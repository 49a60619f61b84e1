"""Work that repeats, and outlasts outages."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gournet.runtime.errors import GournetError

log = logging.getLogger(__name__)


class Retrying:
    """Runs a step that may fail for a while. A failure is logged once, and so is the recovery."""

    def __init__(self) -> None:
        self._last_failure = ""

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if str(error) != self._last_failure:
                unexpected = not isinstance(error, GournetError | OSError)
                log.warning("%s; trying again", error, exc_info=unexpected)
            self._last_failure = str(error) or repr(error)
        else:
            if self._last_failure:
                log.info("working again")
            self._last_failure = ""


@contextmanager
def repeating(step: Callable[[], object], seconds: float) -> Iterator[None]:
    """Call `step` in a thread of its own, at once and then after each pause."""
    stop, retrying = threading.Event(), Retrying()

    def loop() -> None:
        while not stop.is_set():
            with retrying.attempt():
                step()
            stop.wait(seconds)

    thread = threading.Thread(target=loop, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(3)  # every step is safe to abandon
