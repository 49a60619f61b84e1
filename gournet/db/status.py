"""Counts for the operator."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select

from gournet.db.jobs import READ_TRIES, JobKind
from gournet.db.orchards import REMOVED
from gournet.db.photos import count_photos
from gournet.db.selection import Selection
from gournet.db.tables import IS_THERE, files, jobs, photos
from gournet.domain.files import FileState, Presence
from gournet.domain.folders import shown_path
from gournet.domain.reasons import Reason

_RATE_SECONDS = 60


@dataclass(frozen=True)
class RefusedFile:
    path: str
    state: FileState
    reason: str
    detail: str | None
    present: bool


def file_counts(connection: Connection, orchard_id: int | None = None) -> dict[FileState, int]:
    """`classified` counts photos, so that it holds when a file is replaced by another."""
    theirs = files.c.orchard_id == orchard_id if orchard_id else files.c.orchard_id.not_in(REMOVED)
    counts = dict[FileState, int]()
    for state in FileState:
        query = select(func.count()).where(files.c.state == state, theirs)
        if state is FileState.CLASSIFIED:
            counts[state] = count_photos(connection, Selection(orchard_id, excluded=None))
        else:
            query = query.where(IS_THERE) if state is FileState.DUPLICATE else query
            counts[state] = int(connection.scalar(query) or 0)
    return counts


def refused_files(
    connection: Connection, state: FileState, limit: int, orchard_id: int | None = None
) -> list[RefusedFile]:
    return _refused(connection, state, limit, orchard_id)


def _refused(
    connection: Connection,
    state: FileState,
    limit: int,
    orchard_id: int | None,
    *which: ColumnElement[bool],
) -> list[RefusedFile]:
    theirs = files.c.orchard_id == orchard_id if orchard_id else files.c.orchard_id.not_in(REMOVED)
    query = select(files).where(files.c.state == state, theirs, *which)
    rows = connection.execute(query.order_by(IS_THERE.desc(), files.c.id.desc()).limit(limit))
    return [
        RefusedFile(
            shown_path(r.folder, r.name), state, r.reason, r.detail, r.presence == Presence.THERE
        )
        for r in rows
    ]


def an_unreadable_file(connection: Connection) -> RefusedFile | None:
    found = _refused(connection, FileState.FAILED, 1, None, files.c.reason == Reason.UNREADABLE)
    tried = jobs.c.kind == JobKind.READ, jobs.c.read_errors >= READ_TRIES
    out_of_reach = files.c.id.in_(select(jobs.c.subject_id).where(*tried))
    found = found or _refused(connection, FileState.WAITING, 1, None, out_of_reach)
    return found[0] if found else None


def oldest_waiting(connection: Connection) -> float | None:
    """Its age in seconds. One from a clock that ran ahead counts as old."""
    waiting = jobs.c.kind == JobKind.READ, jobs.c.read_errors < READ_TRIES
    since = connection.scalar(select(func.min(jobs.c.queued_at)).where(*waiting))
    return None if since is None else abs(time.time() - since)


def recent_rate(connection: Connection) -> float:
    """New photos a second, lately."""
    now = time.time()
    newest = select(photos.c.placed_at).order_by(photos.c.id.desc()).limit(10_000).subquery()
    query = select(func.count(), func.min(newest.c.placed_at))
    count, since = connection.execute(
        query.where(newest.c.placed_at.between(now - _RATE_SECONDS, now + 5))
    ).one()
    return float(count / max(1.0, now - since)) if count else 0.0
