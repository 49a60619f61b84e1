"""The one batch function: lease jobs, read and classify them, commit. Both transports call it."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from gournet.db import jobs, models, problems, sources
from gournet.db.database import Database
from gournet.db.jobs import FileJob, Job, LeafJob, OrchardJob, PhotoJob
from gournet.db.results import (
    Results,
    commit,
)
from gournet.domain.folders import shown
from gournet.domain.problems import Kind, Problem
from gournet.model.serving.classifier import Classifier
from gournet.photos.previews import Previews
from gournet.runtime.errors import Outage
from gournet.runtime.machine import HOST, why_unreachable_within
from gournet.runtime.memory import keep_freed_memory
from gournet.runtime.settings import Settings, cores
from gournet.worker.active_model import ensure_model
from gournet.worker.comparing import compare
from gournet.worker.failures import Culprit, culprit
from gournet.worker.judging import Judge
from gournet.worker.reading import Read, read_job
from gournet.worker.upkeep import new_ticket

log = logging.getLogger(__name__)

_AIM_SECONDS = 0.7  # for a batch: long enough to hide its two commits
_LARGEST_BATCH = 768
_RECHECK_SECONDS = 10


class Worker:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings, self._database = settings, database
        keep_freed_memory(2**25)
        self._ticket = new_ticket()
        self._previews = Previews(settings.paths)
        self._loaded: Classifier | None = None
        self._has_problem = True  # one that an earlier process reported may have been mended
        self._size = 2  # a sheet can take a second, and the other workers must get their share
        self._uncommitted: tuple[list[Job], Results] | None = None
        self._unreachable: dict[int, float] = {}  # sources, and when to try them again
        self._reached: set[int] = set()  # sources of which no problem stands
        self._next_redo = 0.0
        # A device takes whole chunks, so threads must decode ahead of it.
        self._map = map if settings.device == "cpu" else ThreadPoolExecutor(cores()).map

    def process_batch(self) -> int:
        """Return the number of jobs taken. After an error, call it again: nothing is lost."""
        try:
            taken = self._take_batch()
        except Exception as error:
            with suppress(Outage):
                self._recover_from(error)
            raise
        if self._has_problem:
            with self._database.write() as connection:
                for kind in (Kind.MODEL, Kind.MACHINE):
                    problems.clear(connection, kind, HOST)
            self._has_problem = False
        return taken

    def _recover_from(self, error: Exception) -> None:
        at_fault = culprit(error, self._model_works)
        if at_fault is Culprit.PHOTO:  # counted as a crash, so that each is then tried alone
            self._uncommitted = None
            jobs.release(self._database, self._ticket)
            return
        if at_fault is Culprit.MODEL:
            self._loaded = None
        self._has_problem = True
        kind = Kind.MODEL if at_fault is Culprit.MODEL else Kind.MACHINE
        self._commit()
        problems.report(self._database, Problem(kind, HOST, str(error).strip().rpartition("\n")[2]))

    def _model_works(self) -> bool:
        return bool(self._loaded and self._loaded.works())

    @property
    def _classifier(self) -> Classifier:
        return self._loaded or self._follow_active_model()

    def _take_batch(self) -> int:
        self._commit()
        if not self._loaded:  # ahead of the first photo
            self._follow_active_model()
        self._queue_for_second_opinion()
        began = time.monotonic()
        skipped = [source for source, until in self._unreachable.items() if until > began]
        with self._database.read() as connection:
            if not jobs.any_due(connection, skipped):
                return 0
        self._follow_active_model()
        with self._database.write() as connection:
            claimed = jobs.claim(
                connection, self._ticket, self._size, self._settings.lease_seconds, skipped
            )
        # Until there are results, the commit only gives the jobs back.
        self._uncommitted = claimed, Results("")
        results = self._process(claimed, began + self._settings.lease_seconds / 8)
        self._uncommitted = claimed, results
        done = len(results.finished())
        self._commit()
        if len(claimed) == self._size:
            fitting = done * _AIM_SECONDS / (time.monotonic() - began)
            self._size = round(max(2, min(fitting, 4 * self._size, _LARGEST_BATCH)))
        return len(claimed)

    def _commit(self) -> None:
        """After an outage, the results are kept for the next call."""
        if self._uncommitted:
            commit(self._database, self._ticket, *self._uncommitted)
            self._uncommitted = None

    def _process(self, claimed: list[Job], deadline: float) -> Results:
        with self._database.read() as connection:
            known = sources.all_sources(connection)
        # A source that only stored photos need is no problem if it has gone.
        awaited = {job.source_id for job in claimed if isinstance(job, FileJob)}
        roots = {
            s.id: self._settings.mounted(s.path)
            for s in known
            if s.id not in awaited or self._can_reach(s)
        }
        doable: list[Job] = [j for j in claimed if isinstance(j, FileJob) and j.source_id in roots]
        doable += [job for job in claimed if isinstance(job, LeafJob | PhotoJob)]
        patience = self._settings.lease_seconds / 2
        read: Callable[[Job], Read] = partial(read_job, roots, self._previews, patience)
        judge = Judge(self._classifier, self._database, self._previews)
        results = judge.judge(_until(deadline, self._map(read, doable)))
        for job in _until(deadline, (job for job in claimed if isinstance(job, OrchardJob))):
            results.compared[job] = compare(self._database, self._previews, job.orchard_id)
        return results

    def _follow_active_model(self) -> Classifier:
        """Called before jobs are taken, so that a model that kills its process blames no photo."""
        with self._database.read() as connection:
            version = models.active_version(connection)
        if not self._loaded or version != self._loaded.bundle.version:
            self._loaded = None
            bundle = ensure_model(self._settings.paths, self._database)
            self._loaded = Classifier(bundle, self._settings)
        return self._loaded

    def _queue_for_second_opinion(self) -> None:
        if time.monotonic() < self._next_redo:
            return
        self._next_redo = time.monotonic() + _RECHECK_SECONDS
        with self._database.read() as connection:
            waiting = models.count_without_second_opinion(connection, limit=1)
        if waiting:
            self._follow_active_model()
        if waiting and self._classifier.has_second_opinion():
            models.queue_for_second_opinion(self._database)
            self._next_redo += 2 * _RECHECK_SECONDS

    def _can_reach(self, source: sources.Source) -> bool:
        subject = f"{shown(source.path)} on {HOST}"
        reason = why_unreachable_within(
            self._settings.lease_seconds / 4, self._settings.mounted(source.path)
        )
        if reason:
            problems.report(self._database, Problem(Kind.SOURCE_UNREACHABLE, subject, reason))
            self._unreachable[source.id] = time.monotonic() + _RECHECK_SECONDS
            self._reached.discard(source.id)
        elif source.id not in self._reached:
            self._reached.add(source.id)
            with self._database.write() as connection:
                problems.clear(connection, Kind.SOURCE_UNREACHABLE, subject)
        return not reason


def _until[T](deadline: float, items: Iterator[T]) -> Iterator[T]:
    """A run of slow files must not outlast the lease. What is left is given back."""
    for item in items:
        yield item
        if time.monotonic() > deadline:
            return
