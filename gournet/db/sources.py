"""The PHOTOS folders and the inbox, and whether they can be read."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from gournet.db import ledger, problems
from gournet.db.database import next_id
from gournet.db.orchards import family, names_of, touch
from gournet.db.tables import orchards, sources
from gournet.domain.folders import shown
from gournet.domain.problems import Kind
from gournet.domain.uploads import INBOX


class Unreadable(NamedTuple):
    folder: str
    orchard: str  # the name of the orchard's folder that it is in, or of the region's that it is
    cause: str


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
    unreadable: list[Unreadable]

    @property
    def is_inbox(self) -> bool:
        return self.path == INBOX


def all_sources(connection: Connection) -> list[Source]:
    query = select(sources).where(~sources.c.forgotten).order_by(sources.c.id)
    return [_source(row) for row in connection.execute(query)]


def photo_folders(connection: Connection) -> list[Source]:
    """The sources that are users' own."""
    return [source for source in all_sources(connection) if not source.is_inbox]


def inbox(connection: Connection) -> Source:
    """It is added when first needed."""
    return find_source(connection, INBOX) or add(connection, INBOX, "inbox")


def find_source(connection: Connection, path: bytes) -> Source | None:
    """A forgotten one too."""
    row = connection.execute(select(sources).filter_by(path=path)).first()
    return _source(row) if row else None


def add(connection: Connection, path: bytes, name: str) -> Source:
    row = {"id": next_id(connection, sources), "path": path, "name": name, "depth": 1}
    row |= {"online": True, "not_read": [], "scanned_at": 0, "forgotten": False, "stamps": {}}
    row |= {"unreadable": []}
    return _source(connection.execute(sources.insert().returning(sources), row).one())


def update(connection: Connection, source_id: int, **values: Any) -> Source:
    updated = sources.update().filter_by(id=source_id).values(values).returning(sources)
    return _source(connection.execute(updated).one())


def move(connection: Connection, source: Source, path: bytes) -> None:
    """If the new path has been read as a source of its own, that one takes over."""
    if successor := find_source(connection, path):
        update(connection, successor.id, forgotten=False)
        forget(connection, source)
        served = orchards.update().filter_by(source_id=source.id)
        connection.execute(served.values(source_id=successor.id))
    else:
        update(connection, source.id, path=path)
        _clear_problems(connection, source)


def forget(connection: Connection, source: Source) -> None:
    """Its photos stay. The row does too, as the origin of their files."""
    update(connection, source.id, forgotten=True)
    _clear_problems(connection, source)
    ledger.forget_files(connection, source.id)


def record_scan(
    connection: Connection,
    source_id: int,
    offline: str | None,
    unreadable: list[Unreadable],
    not_read: list[str],
) -> None:
    before = _source(connection.execute(select(sources).filter_by(id=source_id)).one())
    state = {"online": not offline, "problem": offline, "unreadable": unreadable}
    update(connection, source_id, **state, not_read=not_read, scanned_at=time.time())
    if (before.problem, before.unreadable) != (offline, unreadable):
        _touch_orchards(connection, source_id)


def unreadable_in(connection: Connection, orchard_id: int) -> list[tuple[str, str]]:
    """The folders that hold or would hold an orchard's photos, each with the cause."""
    unreadable = [one for source in all_sources(connection) for one in source.unreadable]
    if not unreadable:
        return []
    members = family(connection, orchard_id)
    names = [f"{name}/" for member in members for name in names_of(connection, member)]
    return [
        (one.folder, one.cause)
        for one in unreadable
        if any(name.startswith(f"{one.orchard}/") for name in names)
    ]


def _source(row: Any) -> Source:
    unreadable = [Unreadable(*folder) for folder in row.unreadable]
    return Source(**{**row._mapping, "unreadable": unreadable})


def _clear_problems(connection: Connection, source: Source) -> None:
    update(connection, source.id, online=True, problem=None, unreadable=[])
    problems.clear(connection, Kind.SOURCE_UNREACHABLE, shown(source.path))
    _touch_orchards(connection, source.id)


def _touch_orchards(connection: Connection, source_id: int) -> None:
    touch(connection, connection.scalars(select(orchards.c.id).filter_by(source_id=source_id)))
