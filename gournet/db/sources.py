"""The PHOTOS folders, and whether they can be read."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, select

from gournet.db.database import Database, next_id
from gournet.db.tables import orchards, sources


@dataclass(frozen=True)
class Source:
    id: int
    path: bytes
    online: bool
    problem: str | None
    not_read: list[str]
    scanned_at: float


def all_sources(connection: Connection) -> list[Source]:
    return [Source(*row) for row in connection.execute(select(sources).order_by(sources.c.id))]


def find_source(connection: Connection, path: bytes) -> int | None:
    found: int | None = connection.scalar(select(sources.c.id).where(sources.c.path == path))
    return found


def register_source(database: Database, path: bytes) -> int:
    with database.write() as connection:
        if not (source_id := find_source(connection, path)):
            source_id = next_id(connection, sources)
            row = {"id": source_id, "path": path, "online": True, "not_read": [], "scanned_at": 0}
            connection.execute(sources.insert(), row)
        return source_id


def record_scan(
    database: Database, source_id: int, online: bool, problem: str | None, not_read: list[str]
) -> None:
    this = sources.c.id == source_id
    with database.write() as connection:
        before = connection.execute(select(sources.c.online, sources.c.problem).where(this)).one()
        state = {"online": online, "problem": problem, "not_read": not_read}
        connection.execute(sources.update().where(this).values(**state, scanned_at=time.time()))
        if tuple(before) != (online, problem):
            served = orchards.update().where(orchards.c.source_id == source_id)
            connection.execute(served.values(revision=orchards.c.revision + 1))
