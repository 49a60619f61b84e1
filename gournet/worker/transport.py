"""Have the queue worked on, by a local pool or by Celery workers. This is the only seam."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gournet.db import facts, jobs, models
from gournet.db.database import Connection, Damaged, Database
from gournet.db.jobs import JobKind
from gournet.domain.problems import Kind
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.engines import check_device
from gournet.reports.problems import find_problems
from gournet.runtime.errors import GournetError, Outage
from gournet.runtime.home import Home
from gournet.runtime.loops import Retrying, repeating
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings
from gournet.worker.active_model import active_model, ensure_model
from gournet.worker.children import children, preload
from gournet.worker.pool import classify_until_stopped
from gournet.worker.upkeep import BackboneKeeper, upkeep
lazy from gournet.worker.celery_app import Broker

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 15
_GIVE_UP_SECONDS = 600


@contextmanager
def working(settings: Settings, database: Database, progress: Progress) -> Iterator[None]:
    if settings.broker_url:
        (broker := Broker(settings)).check()
        ensure_model(settings.paths, database)
        with repeating(lambda: broker.wake_workers(database), 0.3):
            yield
        return
    preload(__name__)
    check_device(settings.device)
    with children(classify_until_stopped, settings, settings.processes):
        (keeper := BackboneKeeper(settings, database))(progress)
        bundle = active_model(settings.paths, database)
        if settings.second_opinion != "never" and backbone_of(settings).is_ready(bundle):
            models.queue_for_second_opinion(database)
        with upkeep(settings, database, keeper):
            yield


def wait_until_done(
    database: Database,
    home: Home,
    progress: Progress,
    kind: JobKind,
    source_id: int | None = None,
    meanwhile: Callable[[], None] = lambda: None,
) -> None:
    retrying, total, left, moved_at, warned = Retrying(), 0, -1, time.monotonic(), False
    while True:
        before, stalled = left, time.monotonic() - moved_at
        try:
            with database.read() as connection:
                left = jobs.remaining(connection, kind, source_id)
                if left and left == before and stalled > _PATIENCE_SECONDS:
                    _require_hope(connection, home, left, stalled)
                    if not warned and not facts.has_worker(connection):
                        log.warning("no worker is running; start one with `gournet worker`")
                        warned = True
        except Outage as outage:
            if stalled > _GIVE_UP_SECONDS or isinstance(outage, Damaged):
                raise
            with retrying.attempt():
                raise
        total = max(total, left)
        if total:
            progress("Classifying", total - left, total)
        if not left:
            return
        meanwhile()
        if left != before:
            moved_at = time.monotonic()
        time.sleep(min(1.0, 0.03 + left / 20_000 + stalled / 100))


def _require_hope(connection: Connection, home: Home, left: int, stalled: float) -> None:
    """A worker may yet be started, and the second opinion holds nothing up."""
    for problem in find_problems(connection, home):
        is_cause = problem.kind not in (Kind.NO_WORKER, Kind.SECOND_OPINION, Kind.EMAIL)
        if problem.stops_all_work or (is_cause and stalled > _GIVE_UP_SECONDS):
            raise GournetError(f"gave up with {left} photos waiting. {problem}")


def rescore(
    settings: Settings, database: Database, progress: Progress, *, everything: bool = False
) -> int:
    """Bring stored leaves up to the model in use. Return how many needed it."""
    models.queue_outdated(database, everything=everything)
    return finish_rescoring(settings, database, progress)


def search_for_leaves(settings: Settings, database: Database, progress: Progress) -> None:
    """In the photos that were stored as one leaf without a look."""
    jobs.add_searches(database)
    _finish(settings, database, progress, JobKind.SEARCH)


def finish_rescoring(settings: Settings, database: Database, progress: Progress) -> int:
    return _finish(settings, database, progress, JobKind.RESCORE)


def _finish(settings: Settings, database: Database, progress: Progress, kind: JobKind) -> int:
    with database.read() as connection:
        count = jobs.remaining(connection, kind)
    if count:
        with working(settings, database, progress):
            wait_until_done(database, settings.paths, progress, kind)
    return count
