"""The PHOTOS folders, and whether they can be read."""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from gournet.db import facts, ledger
from gournet.db.database import next_id
from gournet.db.orchards import touch
from gournet.db.tables import orchards, sources


@dataclass(frozen=True)
class Source:
    id: int
    path: bytes
    name: str
    depth: int
    online: bool
    problem: str | None
    not_read: list[str]
    scanned_at: float
    forgotten: bool
    stamps: dict[str, str]


def all_sources(connection: Connection) -> list[Source]:
    query = select(sources).where(~sources.c.forgotten).order_by(sources.c.id)
    return [Source(**row._mapping) for row in connection.execute(query)]


def find_source(connection: Connection, path: bytes) -> Source | None:
    """A forgotten one too."""
    row = connection.execute(select(sources).filter_by(path=path)).first()
    return Source(**row._mapping) if row else None


def add(connection: Connection, path: bytes, name: str) -> Source:
    row = {"id": next_id(connection, sources), "path": path, "name": name, "depth": 1}
    row |= {"online": True, "not_read": [], "scanned_at": 0, "forgotten": False, "stamps": {}}
    return Source(**connection.execute(sources.insert().returning(sources), row).one()._mapping)


def update(connection: Connection, source_id: int, **values: Any) -> Source:
    updated = sources.update().filter_by(id=source_id).values(values).returning(sources)
    return Source(**connection.execute(updated).one()._mapping)


def move(connection: Connection, source: Source, path: bytes) -> None:
    """If the new path has been read as a source of its own, that one takes over."""
    if successor := find_source(connection, path):
        update(connection, successor.id, forgotten=False)
        forget(connection, source)
        served = orchards.update().filter_by(source_id=source.id)
        connection.execute(served.values(source_id=successor.id))
    else:
        update(connection, source.id, path=path)
        _clear_problems(connection, source.id)


def forget(connection: Connection, source: Source) -> None:
    """Its photos stay. The row does too, as the origin of their files."""
    update(connection, source.id, forgotten=True)
    _clear_problems(connection, source.id)
    ledger.forget_files(connection, source.id)


def record_scan(
    connection: Connection, source_id: int, online: bool, problem: str | None, not_read: list[str]
) -> None:
    before = connection.execute(select(sources).filter_by(id=source_id)).one()
    state = {"online": online, "problem": problem, "not_read": not_read}
    update(connection, source_id, **state, scanned_at=time.time())
    if (before.online, before.problem) != (online, problem):
        _touch_orchards(connection, source_id)


def problem_name(source_id: int, host: str) -> str:
    """For a worker that cannot reach it."""
    return f"source {source_id} on {host}"


def _clear_problems(connection: Connection, source_id: int) -> None:
    update(connection, source_id, online=True, problem=None)
    facts.clear_problems(connection, problem_name(source_id, ""))
    _touch_orchards(connection, source_id)


def _touch_orchards(connection: Connection, source_id: int) -> None:
    touch(connection, connection.scalars(select(orchards.c.id).filter_by(source_id=source_id)))
