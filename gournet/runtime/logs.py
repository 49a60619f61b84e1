"""Logs go to standard error, one line each, and never show a password."""

import logging
import re
import sys
from contextlib import suppress

_PASSWORD = re.compile(r"(?<=://)([^/\s:@]*):[^\s]*@|(password=)[^\s&]+")


def without_passwords(text: str) -> str:
    return _PASSWORD.sub(lambda found: f"{found[2]}***" if found[2] else f"{found[1]}:***@", text)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if not record.name.startswith("gournet"):
            record.exc_info = None  # Celery adds a traceback to each lost connection
        # The stream is looked up each time, because a progress bar swaps it.
        with suppress(OSError):  # the log's own disk may be the full one
            print(without_passwords(self.format(record)).rstrip(), file=sys.stderr, flush=True)


def set_up_logging() -> None:
    form = "%(asctime)s %(levelname)s %(message)s"
    logging.basicConfig(format=form, datefmt="%Y-%m-%d %H:%M:%S", handlers=[_Handler()], force=True)
    logging.getLogger("gournet").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
