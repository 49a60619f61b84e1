"""The queue. Workers lease jobs from here, so losing a message or a worker loses no work."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, func, literal, literal_column, select

from gournet.db.database import Database, insert_rows
from gournet.db.tables import files, jobs, photos

READ_TRIES = 3  # then a file shows as failed, though it is still tried now and again
_TURN = 128  # each orchard's first 128 files are served before any orchard's next 128
_LAST_TURN = 10**9  # stored photos wait for new ones


@dataclass(frozen=True)
class Job:
    id: int
    orchard_id: int
    source_id: int
    attempts: int  # earlier ones, which ended in a crash
    read_errors: int
    # For a file:
    folder: bytes
    name: bytes
    seen_at: float
    earlier_photo_id: int | None
    # For a stored photo:
    fingerprint: str | None


def clock(connection: Connection) -> ColumnElement[float]:
    """The database's time, since workers' clocks may differ by more than a lease."""
    if connection.dialect.name == "sqlite":
        return literal_column("(julianday('now') - 2440587.5) * 86400", Double)
    return literal_column("date_part('epoch', statement_timestamp())", Double)


def add_files(connection: Connection, source_id: int, new: Sequence[tuple[int, int]]) -> None:
    """Queue (file, orchard) pairs, each behind its own orchard's backlog and nobody else's."""
    theirs = jobs.c.orchard_id.in_({orchard_id for _, orchard_id in new}) & (jobs.c.id > 0)
    backlog = select(jobs.c.orchard_id, func.count()).where(theirs).group_by(jobs.c.orchard_id)
    ahead = Counter(dict(connection.execute(backlog).all()))
    fresh = {"source_id": source_id, "due": 0, "attempts": 0, "read_errors": 0}
    rows = []
    for file_id, orchard_id in new:
        rows.append(
            {"id": file_id, "orchard_id": orchard_id, "turn": ahead[orchard_id] // _TURN, **fresh}
        )
        ahead[orchard_id] += 1
    insert_rows(connection, jobs, rows)


def add_photos(connection: Connection, which: ColumnElement[bool]) -> None:
    queued = select(jobs.c.id).where(jobs.c.id == -photos.c.id).exists()
    constants = {"source_id": 0, "turn": _LAST_TURN, "due": 0, "attempts": 0, "read_errors": 0}
    rows = select(-photos.c.id, photos.c.orchard_id, *map(literal, constants.values()))
    columns = ["id", "orchard_id", *constants]
    connection.execute(jobs.insert().from_select(columns, rows.where(which, ~queued)))


def any_due(connection: Connection, skipped_sources: Collection[int] = ()) -> bool:
    return connection.scalar(_due(connection, skipped_sources).limit(1)) is not None


def claim(
    connection: Connection, ticket: str, limit: int, lease: float, skipped_sources: Collection[int]
) -> list[Job]:
    """The attempt is counted now, since a photo that kills its process cannot report that."""
    ids = list(connection.scalars(_due(connection, skipped_sources).limit(limit)))
    columns = [*jobs.c["id", "orchard_id", "source_id", "attempts", "read_errors"]]
    columns += [*files.c["folder", "name", "seen_at", "photo_id"], photos.c.fingerprint]
    both = jobs.outerjoin(files, files.c.id == jobs.c.id).outerjoin(
        photos, photos.c.id == -jobs.c.id
    )
    query = select(*columns).select_from(both).where(jobs.c.id.in_(ids)).order_by(jobs.c.id)
    claimed = [Job(*row) for row in connection.execute(query)]
    # After a crash, each suspect is tried alone, so that only the guilty one uses up attempts.
    if suspects := [job for job in claimed if job.attempts]:
        claimed = suspects[:1]
    leased = {"ticket": ticket, "due": clock(connection) + lease, "attempts": jobs.c.attempts + 1}
    connection.execute(
        jobs.update().where(jobs.c.id.in_([job.id for job in claimed])).values(leased)
    )
    return claimed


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


def remaining(connection: Connection, source_ids: Collection[int] | None = None) -> int:
    query = select(func.count()).where(jobs.c.read_errors < READ_TRIES)
    if source_ids is not None:
        query = query.where(jobs.c.source_id.in_(source_ids))
    return int(connection.scalar(query) or 0)


def is_busy(connection: Connection, orchard_id: int) -> bool:
    query = select(jobs.c.id).where(
        jobs.c.orchard_id == orchard_id, jobs.c.read_errors < READ_TRIES
    )
    return connection.scalar(query.limit(1)) is not None


def _due(connection: Connection, skipped_sources: Collection[int]) -> Any:
    ready = jobs.c.due <= clock(connection), jobs.c.source_id.not_in(skipped_sources)
    return select(jobs.c.id).where(*ready).order_by(jobs.c.turn, jobs.c.id)
