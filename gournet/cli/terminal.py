"""How commands show progress, and lines that hold users' text."""

import logging
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

lazy from rich import console, progress

from gournet.runtime.progress import Progress

log = logging.getLogger(__name__)


def print_row(*cells: object) -> None:
    """A name must not be able to move the cursor, or forge a line or a column."""
    print("\t".join("".join("?" if _is_control(c) else c for c in str(cell)) for cell in cells))


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Zl", "Zp")


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Bars with the time left on a terminal; elsewhere, a line now and then."""
    if not sys.stderr.isatty():
        yield _ProgressLines()
        return
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bars = progress.Progress(
        *columns,
        console=console.Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=4,
    )
    tasks: dict[str, Any] = {}

    def show(task: str, done: int, total: int) -> None:
        if task not in tasks:
            bars.start()
            tasks[task] = bars.add_task(task, total=total)
        bars.update(tasks[task], completed=done, total=total, visible=done < total)

    try:
        yield show
    finally:
        bars.stop()


class _ProgressLines:
    def __init__(self) -> None:
        self._task, self._began, self._done_then, self._shown = "", 0.0, 0, 0.0

    def __call__(self, task: str, done: int, total: int) -> None:
        now = time.monotonic()
        if task != self._task:
            self._task, self._began, self._done_then, self._shown = task, now, done, now
        elif now - self._shown > 15 and done > self._done_then:
            left = (total - done) * (now - self._began) / (done - self._done_then)
            log.info("%s: %d of %d, about %.0f s left", task, done, total, left)
            self._shown = now


def text_output(path: Path | None) -> TextIO:
    """UTF-8, to standard output if there is no path."""
    target = path or sys.stdout.fileno()
    return open(target, "w", encoding="utf-8", newline="", closefd=bool(path))
