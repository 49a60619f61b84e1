"""The queue. Workers lease jobs from here, so losing a message or a worker loses no work."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, func, literal, literal_column, select

from gournet.db import facts
from gournet.db.database import Database, chunks, insert_rows, next_id
from gournet.db.orchards import REMOVED
from gournet.db.originals import Original, originals_of
from gournet.db.tables import (
    IS_THERE,
    IS_UPLOADED,
    LEAF_PICTURE,
    PICTURE,
    TO_COMPARE,
    files,
    jobs,
    leaves,
    orchards,
    photos,
    sources,
    uploads,
)
from gournet.domain.files import FileState
from gournet.domain.layouts import Layout

READ_TRIES = 3  # then a file shows as failed, though it is still tried now and again
_TURN = 128  # each orchard's first 128 files are served before any orchard's next 128
_LAST_TURN = 10**9  # stored leaves wait for new photos


class JobKind(StrEnum):
    READ = "read"
    RESCORE = "rescore"
    SEARCH = "search"  # a photo that was stored as one leaf, for more
    COMPARE = "compare"  # an orchard's new photos with its others, to find copies


_IS_READ = jobs.c.kind == JobKind.READ
_IS_RESCORE = jobs.c.kind == JobKind.RESCORE
_IS_SEARCH = jobs.c.kind == JobKind.SEARCH
_JOB = jobs.c["id", "orchard_id", "attempts", "read_errors"]


@dataclass(frozen=True, eq=False)
class Job:
    id: int
    orchard_id: int
    attempts: int  # earlier ones, which ended in a crash
    read_errors: int


@dataclass(frozen=True, eq=False)
class FileJob(Job):
    file_id: int
    source_id: int
    depth: int
    folder: bytes
    name: bytes
    mtime_ns: int
    queued_at: float  # when the watcher saw it as it is now
    earlier_photo_id: int | None
    # What a scout's page said of it.
    shot_at: float | None
    latitude: float | None
    longitude: float | None
    replaces: str | None


@dataclass(frozen=True, eq=False)
class LeafJob(Job):
    leaf_id: int
    picture: str
    is_cut_out: bool
    layout: Layout | None  # its photo's


@dataclass(frozen=True, eq=False)
class PhotoJob(Job):
    photo_id: int
    picture: str
    originals: list[Original]  # the largest first


class OrchardJob(Job):
    pass


def clock(connection: Connection) -> ColumnElement[float]:
    """The database's time, since workers' clocks may differ by more than a lease."""
    if connection.dialect.name == "sqlite":
        return literal_column("(julianday('now') - 2440587.5) * 86400", Double)
    return literal_column("date_part('epoch', statement_timestamp())", Double)


def add_files(connection: Connection, source_id: int, new: Sequence[tuple[int, int]]) -> None:
    """Queue (file, orchard) pairs, each behind its own orchard's backlog and nobody else's."""
    theirs = jobs.c.orchard_id.in_({orchard_id for _, orchard_id in new}), _IS_READ
    backlog = select(jobs.c.orchard_id, func.count()).where(*theirs).group_by(jobs.c.orchard_id)
    ahead = Counter(dict(connection.execute(backlog).all()))
    shared, rows = _fresh(JobKind.READ) | {"source_id": source_id}, []
    for job_id, (file_id, orchard_id) in enumerate(new, next_id(connection, jobs)):
        row = {"id": job_id, "subject_id": file_id, "orchard_id": orchard_id}
        rows.append(row | shared | {"turn": ahead[orchard_id] // _TURN})
        ahead[orchard_id] += 1
    insert_rows(connection, jobs, rows)


def drop_files(connection: Connection, file_ids: Collection[int]) -> None:
    for chunk in chunks(file_ids):
        connection.execute(jobs.delete().where(_IS_READ, jobs.c.subject_id.in_(chunk)))


def read_again(connection: Connection, which: ColumnElement[bool]) -> dict[int, int]:
    """Return how many files were queued in each source."""
    chosen = files.update().where(which).values(state=FileState.WAITING, reason=None, detail=None)
    by_source = defaultdict(list)
    for row in connection.execute(chosen.returning(*files.c["id", "source_id", "orchard_id"])):
        by_source[row.source_id].append((row.id, row.orchard_id))
    for source_id, new in by_source.items():
        drop_files(connection, [file_id for file_id, _ in new])
        add_files(connection, source_id, new)
    return {source_id: len(new) for source_id, new in by_source.items()}


def retry_failed(
    connection: Connection, orchard_id: int | None, skipped: Collection[int]
) -> dict[int, int]:
    """In sources that are online, and not skipped."""
    usable = select(sources.c.id).where(sources.c.online, sources.c.id.not_in(skipped))
    online = files.c.source_id.in_(usable)
    theirs = files.c.orchard_id == orchard_id if orchard_id else files.c.orchard_id.not_in(REMOVED)
    return read_again(connection, IS_THERE & (files.c.state == FileState.FAILED) & online & theirs)


def read_released_files_again(connection: Connection, source_id: int) -> None:
    """Once, after schema 0001, whose readers refused good files and lost positions' signs."""
    if facts.get(connection, key := f"read again:{source_id}"):
        doubtful = select(photos.c.id).where(photos.c.position_doubtful)
        suspect = files.c.photo_id.in_(doubtful) | (files.c.state == FileState.FAILED)
        theirs = (files.c.source_id == source_id) & files.c.orchard_id.not_in(REMOVED)
        read_again(connection, IS_THERE & theirs & suspect)
        facts.put(connection, key, None)


def add_leaves(connection: Connection, which: ColumnElement[bool]) -> None:
    queued = select(jobs.c.id).where(_IS_RESCORE, jobs.c.subject_id == leaves.c.id).exists()
    constants = _fresh(JobKind.RESCORE) | {"turn": _LAST_TURN}
    ids = leaves.c.id + next_id(connection, jobs), leaves.c.id, photos.c.orchard_id
    rows = select(*ids, *map(literal, constants.values())).select_from(leaves.join(photos))
    columns = ["id", "subject_id", "orchard_id", *constants]
    connection.execute(
        jobs.insert().from_select(columns, rows.where(which, ~leaves.c.replaced, ~queued))
    )


def drop_leaves(connection: Connection, leaf_ids: Collection[int]) -> None:
    connection.execute(jobs.delete().where(_IS_RESCORE, jobs.c.subject_id.in_(leaf_ids)))


def add_searches(database: Database) -> None:
    """For the photos whose leaves have not been looked for, or not been cut out."""
    queued = select(jobs.c.id).where(_IS_SEARCH, jobs.c.subject_id == photos.c.id).exists()
    wanted = photos.c.layout.is_(None) | (photos.c.layout == Layout.UNSPLIT)
    constants = _fresh(JobKind.SEARCH) | {"turn": _LAST_TURN}
    with database.write() as connection:
        ids = photos.c.id + next_id(connection, jobs), photos.c.id, photos.c.orchard_id
        rows = select(*ids, *map(literal, constants.values()))
        rows = rows.where(wanted, photos.c.copy_of.is_(None), ~queued)
        columns = ["id", "subject_id", "orchard_id", *constants]
        connection.execute(jobs.insert().from_select(columns, rows))


def add_comparisons(connection: Connection, orchard_ids: Collection[int] | None = None) -> None:
    """For orchards with photos to compare. Each waits for its backlog, to compare many at once."""
    queued = select(jobs.c.id).where(
        jobs.c.kind == JobKind.COMPARE, jobs.c.subject_id == orchards.c.id
    )
    new = select(photos.c.id).where(TO_COMPARE, photos.c.orchard_id == orchards.c.id)
    query = select(orchards.c.id).where(~orchards.c.removed, ~queued.exists(), new.exists())
    if orchard_ids is not None:
        query = query.where(orchards.c.id.in_(orchard_ids))
    for orchard_id in connection.scalars(query).all():
        last = select(func.max(jobs.c.turn)).where(_IS_READ, jobs.c.orchard_id == orchard_id)
        row = {"id": next_id(connection, jobs), "subject_id": orchard_id, "orchard_id": orchard_id}
        turn = {"turn": connection.scalar(last) or 0}
        connection.execute(jobs.insert(), row | turn | _fresh(JobKind.COMPARE))


def any_due(connection: Connection, skipped_sources: Collection[int] = ()) -> bool:
    return connection.scalar(_due(connection, skipped_sources).limit(1)) is not None


def claim(
    connection: Connection, ticket: str, limit: int, lease: float, skipped_sources: Collection[int]
) -> list[Job]:
    """The attempt is counted now, since a photo that kills its process cannot report that."""
    ids = list(connection.scalars(_due(connection, skipped_sources).limit(limit)))
    claimed: list[Job] = [*_file_jobs(connection, ids)]
    if len(claimed) < len(ids):
        comparisons = select(*_JOB).where(jobs.c.kind == JobKind.COMPARE, jobs.c.id.in_(ids))
        claimed += [OrchardJob(**row) for row in connection.execute(comparisons).mappings()]
        claimed += [*_photo_jobs(connection, ids), *_leaf_jobs(connection, ids)]
    # After a crash, each suspect is tried alone, so that only the guilty one uses up attempts.
    if suspects := [job for job in claimed if job.attempts]:
        claimed = suspects[:1]
    leased = {"ticket": ticket, "due": clock(connection) + lease, "attempts": jobs.c.attempts + 1}
    connection.execute(jobs.update().where(jobs.c.id.in_([j.id for j in claimed])).values(leased))
    return claimed


def finish(connection: Connection, ticket: str, done: Collection[Job]) -> set[int]:
    """Return the ids of those that the ticket still held."""
    held = jobs.delete().where(jobs.c.id.in_([job.id for job in done]), jobs.c.ticket == ticket)
    return set(connection.scalars(held.returning(jobs.c.id)))


def pause(connection: Connection, ticket: str, job: Job) -> bool:
    """After a read error. Return whether the ticket still held the job."""
    due = clock(connection) + min(30, 2 ** min(job.read_errors, 5))
    mine = jobs.update().where(jobs.c.id == job.id, jobs.c.ticket == ticket)
    paused = {"ticket": None, "read_errors": job.read_errors + 1, "attempts": job.attempts}
    return bool(connection.execute(mine.values(due=due, **paused)).rowcount)


def give_back(connection: Connection, ticket: str, ids: Collection[int]) -> None:
    """Return jobs untried, or stopped by an outage, without counting the attempt."""
    if ids:
        mine = jobs.update().where(jobs.c.id.in_(ids), jobs.c.ticket == ticket)
        connection.execute(mine.values(ticket=None, due=0, attempts=jobs.c.attempts - 1))


def release(database: Database, ticket: str) -> None:
    """End the leases of a worker that is known to be gone, without waiting for them to run out."""
    with database.write() as connection:
        held = jobs.update().where(jobs.c.ticket == ticket)
        connection.execute(held.values(ticket=None, due=0))


def retry_unreadable(database: Database) -> None:
    with database.write() as connection:
        paused = jobs.update().where(jobs.c.read_errors >= READ_TRIES, jobs.c.ticket.is_(None))
        connection.execute(paused.values(due=0, read_errors=READ_TRIES - 1))


def held_tickets(connection: Connection) -> set[str]:
    """Leased jobs lie at the front of the queue. Any that this misses wait out their lease."""
    front = select(jobs.c.ticket).order_by(jobs.c.turn, jobs.c.id).limit(20_000).subquery()
    return set(connection.scalars(select(front).where(front.c.ticket.is_not(None)).distinct()))


def remaining(
    connection: Connection, kind: JobKind | None = None, source_id: int | None = None
) -> int:
    query = select(func.count()).where(jobs.c.read_errors < READ_TRIES)
    if kind:
        query = query.where(jobs.c.kind == kind)
    if source_id:
        query = query.where(jobs.c.source_id == source_id)
    return int(connection.scalar(query) or 0)


def is_busy(connection: Connection, orchard_id: int) -> bool:
    query = select(jobs.c.id).where(
        jobs.c.orchard_id == orchard_id, jobs.c.read_errors < READ_TRIES
    )
    return connection.scalar(query.limit(1)) is not None


def is_being_worked_on(connection: Connection, orchard_id: int) -> bool:
    """With no worker running, its queue will not empty, so there is nothing to wait for."""
    return facts.has_worker(connection) and is_busy(connection, orchard_id)


def _fresh(kind: JobKind) -> dict[str, Any]:
    return {"kind": kind.value, "queued_at": time.time(), "due": 0, "attempts": 0, "read_errors": 0}


def _due(connection: Connection, skipped_sources: Collection[int]) -> Any:
    reachable = ~_IS_READ | jobs.c.source_id.not_in(skipped_sources)
    # No lease or pause is a day long, so then the clock has been set back.
    is_due = ~jobs.c.due.between(clock(connection) + 1e-3, clock(connection) + 86400)
    ready = select(jobs.c.id).where(is_due, reachable)
    return ready.order_by(jobs.c.turn, jobs.c.id)


def _file_jobs(connection: Connection, ids: list[int]) -> list[FileJob]:
    columns = [*_JOB, files.c.id.label("file_id"), files.c.photo_id.label("earlier_photo_id")]
    columns += [
        *files.c["source_id", "folder", "name", "mtime_ns"],
        jobs.c.queued_at,
        sources.c.depth,
        *uploads.c["shot_at", "latitude", "longitude", "replaces"],
    ]
    joined = jobs.join(files, files.c.id == jobs.c.subject_id).join(sources)
    joined = joined.outerjoin(uploads, IS_UPLOADED)
    query = select(*columns).select_from(joined).where(_IS_READ, jobs.c.id.in_(ids))
    return [FileJob(**row) for row in connection.execute(query.order_by(jobs.c.id)).mappings()]


def _photo_jobs(connection: Connection, ids: list[int]) -> list[PhotoJob]:
    query = select(*_JOB, photos.c.id.label("photo_id"), PICTURE)
    query = query.join_from(jobs, photos, photos.c.id == jobs.c.subject_id)
    rows = connection.execute(query.where(_IS_SEARCH, jobs.c.id.in_(ids))).mappings().all()
    originals = originals_of(connection, [row["photo_id"] for row in rows])
    return [PhotoJob(**row, originals=originals[row["photo_id"]]) for row in rows]


def _leaf_jobs(connection: Connection, ids: list[int]) -> list[LeafJob]:
    joined = jobs.join(leaves, leaves.c.id == jobs.c.subject_id).join(photos)
    query = select(
        *_JOB, jobs.c.subject_id, LEAF_PICTURE, leaves.c.crop, photos.c.layout
    ).select_from(joined)
    return [
        LeafJob(
            id=row.id,
            orchard_id=row.orchard_id,
            attempts=row.attempts,
            read_errors=row.read_errors,
            leaf_id=row.subject_id,
            picture=row.picture,
            is_cut_out=bool(row.crop),
            layout=row.layout and Layout(row.layout),
        )
        for row in connection.execute(
            query.where(_IS_RESCORE, jobs.c.id.in_(ids)).order_by(jobs.c.id)
        )
    ]
