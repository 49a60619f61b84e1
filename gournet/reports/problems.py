"""The one account of what is wrong, for `status --check`, the overview and the exit codes."""

import shutil
from collections.abc import Iterator

from gournet.db import facts, orchards, problems, reports, sources, status
from gournet.db.database import Connection
from gournet.domain.folders import shown
from gournet.domain.problems import Kind, Problem
from gournet.runtime.home import Home

_STALLED_SECONDS = 180
_LEAST_FREE_BYTES = 10_000_000  # a model's copy takes 7 MB


def find_problems(connection: Connection, home: Home) -> list[Problem]:
    """The gravest first. Most are read off the present state, so they end when that is mended."""
    found = [*_disk(home), *problems.reported(connection), *_intake(connection), *_mail(connection)]
    # A worker can look alive and take no work, so progress is judged by the queue itself.
    waited = status.oldest_waiting(connection) or 0
    is_explained = any(problem.stops_all_work for problem in found)
    if waited > _STALLED_SECONDS and not status.recent_rate(connection) and not is_explained:
        found.append(Problem(Kind.STALLED if facts.has_worker(connection) else Kind.NO_WORKER))
    return sorted(found, key=lambda problem: list(Kind).index(problem.kind))


def _disk(home: Home) -> Iterator[Problem]:
    """Looked at here, since a worker could not write down that the disk is full."""
    for folder in (home.path, home.previews):
        if folder.exists() and shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            yield Problem(Kind.DISK_FULL, str(folder))
            return


def _intake(connection: Connection) -> Iterator[Problem]:
    for source in sources.all_sources(connection):
        if not source.online:
            yield Problem(Kind.SOURCE_OFFLINE, shown(source.path), source.problem or "")
        for unreadable in source.unreadable:
            yield Problem(Kind.FOLDER_UNREADABLE, unreadable.folder, unreadable.cause)
    if file := status.an_unreadable_file(connection):
        yield Problem(Kind.FILES_UNREADABLE, file.path, file.detail or "")


def _mail(connection: Connection) -> Iterator[Problem]:
    if unsent := [email for email in reports.unsent_emails(connection) if email.error]:
        names = {orchard.id: orchard.name for orchard in orchards.all_orchards(connection)}
        for email in unsent:
            yield Problem(Kind.EMAIL, f"{names[email.orchard_id]}, {email.day}", str(email.error))
