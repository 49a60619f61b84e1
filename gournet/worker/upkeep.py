"""What each machine does beside classifying: say that it lives, free dead workers' leases, and
keep trying for the second opinion's backbone."""

import logging
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from gournet.db import facts, jobs, problems
from gournet.db.database import Database
from gournet.domain.problems import Kind, Problem
from gournet.model.serving.backbone import backbone_of
from gournet.runtime.errors import BackboneUnavailable, Outage
from gournet.runtime.loops import repeating
from gournet.runtime.machine import HOST
from gournet.runtime.progress import Progress, silent
from gournet.runtime.settings import Settings
from gournet.worker.active_model import ensure_model

log = logging.getLogger(__name__)

_DOWNLOAD_EVERY = 300


def new_ticket() -> str:
    """With a random part, since a restarted container hands out the same process ids."""
    return f"{HOST} {os.getpid()} {secrets.token_hex(4)}"


def free_dead_leases(database: Database) -> None:
    """Only by the process id: a start time moves with the clock, and makes the living look dead.

    If another process has taken the id, the lease just runs out.
    """
    with database.read() as connection:
        tickets = jobs.held_tickets(connection)
    for ticket in tickets:
        host, pid, _ = ticket.rsplit(" ", 2)
        with suppress(psutil.NoSuchProcess):
            if host != HOST or psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE:
                continue
        jobs.release(database, ticket)


@contextmanager
def announced(
    database: Database, role: str, processes: int = 0, source_id: int | None = None
) -> Iterator[None]:
    name, member = f"{role} {HOST} {os.getpid()}", facts.Member(role, HOST, processes, source_id)
    try:
        with repeating(lambda: facts.heartbeat(database, name, member), 15):
            yield
    finally:
        with suppress(Outage):
            facts.heartbeat(database, name, None)


class BackboneKeeper:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings, self._database = settings, database
        self._next_download = 0.0

    def __call__(self, progress: Progress = silent) -> None:
        bundle, problem = ensure_model(self._settings.paths, self._database), None
        download = time.monotonic() >= self._next_download
        if self._settings.second_opinion != "never" and bundle.backbone_id:
            try:
                backbone_of(self._settings).prepare(bundle, progress, download=download)
            except BackboneUnavailable as error:
                if not download:
                    return  # the failed download's reason stands
                self._next_download = time.monotonic() + _DOWNLOAD_EVERY
                problem = Problem(Kind.SECOND_OPINION, cause=str(error))
        with self._database.read() as connection:
            before = next(iter(problems.reported(connection, Kind.SECOND_OPINION)), None)
        if problem and (problem != before or progress is not silent):
            log.warning("%s", problem)
        if problem and problem != before:
            problems.report(self._database, problem)
        elif before and not problem:
            with self._database.write() as connection:
                problems.clear(connection, Kind.SECOND_OPINION)


@contextmanager
def upkeep(settings: Settings, database: Database, keeper: BackboneKeeper) -> Iterator[None]:
    with (
        announced(database, "worker", settings.processes),
        repeating(lambda: free_dead_leases(database), 2),
        repeating(keeper, 15),
    ):
        yield
