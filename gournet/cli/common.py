"""What several commands do first, and how they show progress."""

import getpass
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from gournet.runtime.errors import UsageError, suggestion
from gournet.runtime.progress import Progress

if TYPE_CHECKING:
    from gournet.db.database import Database
    from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)


def connect(settings: "Settings", *, create: bool = False, afresh: bool = False) -> "Database":
    """Open the database, and store in it the settings that all machines share."""
    from gournet.db.database import has_data, open_database
    from gournet.db.facts import record_policy

    if not create and not has_data(settings):
        raise UsageError(
            f"no data in {settings.home}; start with `gournet run PHOTOS`, or set --home"
        )
    database = open_database(settings)
    _check_names(settings, database)
    record_policy(database, settings, afresh=afresh)
    return database


def _check_names(settings: "Settings", database: "Database") -> None:
    """The settings cannot check these themselves: the conditions depend on the model."""
    from gournet.db.models import known_classes
    from gournet.domain.conditions import conditions

    named = {
        name for rules in (settings, *settings.orchards.values()) for name in rules.action_levels
    }
    if not named:
        return
    with database.read() as connection:
        known = set(conditions(known_classes(connection)))
    if named - known:  # a new home has no model yet. Loading one is slow, so it comes second
        from gournet.model.bundle import SHIPPED, load_bundle

        known.update(conditions(load_bundle(SHIPPED).classes))
    if unknown := named - known:
        name = min(unknown)
        hint = suggestion(name, known)
        raise UsageError(f"{settings.config}: action_levels.{name}: no such condition{hint}")


def user_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "reviewer"


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Bars with the time left on a terminal; elsewhere, a line now and then."""
    if not sys.stderr.isatty():
        yield _ProgressLines()
        return
    from rich import console, progress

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
