"""The watcher's side of the record: which files exist, and which need reading."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from gournet.db import jobs as queue
from gournet.db.database import Database, chunks, insert_rows, next_id
from gournet.db.identity import settle
from gournet.db.orchards import touch
from gournet.db.tables import CLASSIFIED, FAILED, SKIPPED, WAITING, files, jobs

Signature = tuple[int, int, int]  # size, mtime and ctime. Sync tools can fake all but the last


class Known(NamedTuple):
    id: int
    orchard_id: int
    signature: Signature


class Sighting(NamedTuple):
    folder: bytes
    name: bytes
    orchard_id: int
    signature: Signature
    skip_reason: str | None = None


def has_files(database: Database, source_id: int) -> bool:
    with database.read() as connection:
        return (
            connection.scalar(select(files.c.id).filter_by(source_id=source_id).limit(1))
            is not None
        )


def known_folders(database: Database, source_id: int) -> set[bytes]:
    query = select(files.c.folder).where(files.c.source_id == source_id).distinct()
    with database.read() as connection:
        return set(connection.scalars(query))


def known_files(
    database: Database, source_id: int, folder: bytes, names: Collection[bytes] | None = None
) -> dict[bytes, Known]:
    """The files that were there when last seen."""
    with database.read() as connection:
        rows = _rows(connection, source_id, folder, names)
        return {row[0]: Known(row[1], row[2], row[3:6]) for row in rows if row[6]}


def record_files(database: Database, source_id: int, sightings: Sequence[Sighting]) -> None:
    """Record new and changed files, and queue them. Recording one twice does nothing."""
    by_folder = defaultdict(list)
    for sighting in sightings:
        by_folder[sighting.folder].append(sighting)
    now = time.time()
    with database.write() as connection:
        first_id = next_id(connection, files)
        new: list[dict[str, Any]] = []
        changed = []
        for folder, seen in by_folder.items():
            old = {
                row.name: row
                for row in _rows(connection, source_id, folder, [s.name for s in seen])
            }
            for _, name, orchard_id, signature, skip_reason in seen:
                values = {
                    "orchard_id": orchard_id,
                    "size": signature[0],
                    "mtime_ns": signature[1],
                    "ctime_ns": signature[2],
                    "present": True,
                    "state": SKIPPED if skip_reason else WAITING,
                    "reason": skip_reason,
                    "seen_at": now,
                }
                if not (row := old.get(name)):
                    path = {"source_id": source_id, "folder": folder, "name": name}
                    new.append({"id": first_id + len(new), **path, **values})
                elif row[2:7] != (orchard_id, *signature, True):
                    # A file that is merely touched keeps its place as the first copy.
                    touched = row.present and row[3:5] == signature[:2]
                    changed.append(
                        values | {"key": row.id, "seen_at": row.seen_at if touched else now}
                    )
        insert_rows(connection, files, new)
        if changed:
            connection.execute(files.update().where(files.c.id == bindparam("key")), changed)
            connection.execute(jobs.delete().where(jobs.c.id == bindparam("key")), changed)
        waiting = (row for row in [*new, *changed] if row["state"] == WAITING)
        queue.add_files(
            connection, source_id, [(r.get("id") or r["key"], r["orchard_id"]) for r in waiting]
        )
        touch(connection, (row["orchard_id"] for row in [*new, *changed]), source_id=source_id)


def record_gone(database: Database, gone: Collection[int], renamed: Collection[int]) -> None:
    """`renamed` are those of the gone files that have turned up under another name."""
    for chunk in chunks(gone):
        with database.write() as connection:
            these = files.c.id.in_(chunk)
            rows = connection.execute(
                select(files.c.photo_id, files.c.orchard_id).where(these)
            ).all()
            connection.execute(jobs.delete().where(jobs.c.id.in_(chunk)))
            connection.execute(files.update().where(these).values(present=False))
            unread = files.update().where(these, files.c.state == WAITING)
            connection.execute(
                unread.values(state=FAILED, reason="removed before it could be read")
            )
            moved = files.c.id.in_([file_id for file_id in chunk if file_id in renamed])
            connection.execute(files.delete().where(moved, files.c.state != CLASSIFIED))
            settle(connection, (row.photo_id for row in rows if row.photo_id))
            touch(connection, (row.orchard_id for row in rows))


def _rows(
    connection: Connection, source_id: int, folder: bytes, names: Collection[bytes] | None
) -> list[Any]:
    columns = files.c[
        "name", "id", "orchard_id", "size", "mtime_ns", "ctime_ns", "present", "seen_at"
    ]
    query = select(*columns).where(files.c.source_id == source_id, files.c.folder == folder)
    if names is None:
        return list(connection.execute(query))
    parts = (query.where(files.c.name.in_(chunk)) for chunk in chunks(names))
    return [row for part in parts for row in connection.execute(part)]
