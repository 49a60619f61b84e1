"""The watcher's side of the record: which files exist, and which need reading."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, select

from gournet.db import jobs
from gournet.db.database import chunks, insert_rows, next_id, update_rows
from gournet.db.orchards import touch
from gournet.db.placement import place_photos
from gournet.db.tables import IS_THERE, IS_TIDIED, files, is_there, sources
from gournet.domain.files import File, FileState, Presence, Sample, Signature
from gournet.domain.reasons import Reason
from gournet.domain.uploads import INBOX
from gournet.photos.formats import has_photo_suffix

_SHOWN_AS_REMOVED = 14 * 86400  # seconds
_FILE = files.c["id", "folder", "name", "orchard_id", "size", "mtime_ns", "ctime_ns"]


def has_files(connection: Connection, source_id: int) -> bool:
    return connection.scalar(select(files.c.id).filter_by(source_id=source_id).limit(1)) is not None


def known_folders(connection: Connection, source_id: int) -> set[bytes]:
    query = select(files.c.folder).where(IS_THERE, files.c.source_id == source_id)
    return set(connection.scalars(query.distinct()))


def known_files(
    connection: Connection, source_id: int, folder: bytes, names: Collection[bytes] | None = None
) -> dict[bytes, File]:
    """The files that were there when last seen."""
    query = select(*_FILE).where(IS_THERE, files.c.source_id == source_id, files.c.folder == folder)
    parts = [query] if names is None else [query.where(files.c.name.in_(c)) for c in chunks(names)]
    return {file.name: file for part in parts for file in map(_file, connection.execute(part))}


def tidied_files(connection: Connection, source_id: int, sizes: Iterable[int]) -> list[File]:
    query = select(*_FILE).where(IS_TIDIED, files.c.source_id == source_id)
    if connection.execute(query.limit(1)).first() is None:
        return []
    parts = (query.where(files.c.size.in_(chunk)) for chunk in chunks(set(sizes)))
    return [_file(row) for part in parts for row in connection.execute(part)]


def sample(
    connection: Connection, source_id: int, count: int, folders: Collection[bytes] | None = None
) -> list[Sample]:
    """Some of the files that were there when last seen, from all over."""
    query = select(files).where(IS_THERE, files.c.source_id == source_id, files.c.size > 0)
    query = query.where(files.c.state != FileState.SKIPPED)
    if folders is not None:
        query = query.where(files.c.folder.in_(list(folders)[:900]))
    rows = connection.execute(query.order_by(files.c.size % 251, files.c.id).limit(count))
    return [Sample(row.folder, row.name, row.size, row.mtime_ns, row.sha256) for row in rows]


def record_files(
    connection: Connection, source_id: int, found: Sequence[File], earlier: Mapping[File, File]
) -> None:
    """Record new and changed files, and queue them. Recording one twice does nothing.

    `earlier` gives what a file was before it moved. It keeps that row, and so its place in line.
    """
    at_path = _at_paths(connection, source_id, found)
    unmoved = _unchanged(connection, [earlier[file] for file in found if file in earlier])
    first_id, now = next_id(connection, files), time.time()
    new, changed, replaced = list[dict[str, Any]](), list[dict[str, Any]](), list[File]()
    for file in found:
        known, before = at_path.get((file.folder, file.name)), earlier.get(file)
        if known and (known.orchard_id, known.signature) == (file.orchard_id, file.signature):
            continue
        if before not in unmoved:
            before = known if known and known.signature.is_touched(file.signature) else None
        if known and known != before:
            replaced.append(known)
        if before:
            changed.append({"key": before.id, **_columns(file)})
        else:
            origin = {"id": first_id + len(new), "source_id": source_id, "seen_at": now}
            new.append(origin | _columns(file))
    _clear_paths(connection, replaced, moving={row["key"] for row in changed})
    insert_rows(connection, files, new)
    update_rows(connection, files, changed)
    jobs.drop_files(connection, [row["key"] for row in changed])
    recorded = [(row["id"], row) for row in new] + [(row["key"], row) for row in changed]
    waiting = [(i, row["orchard_id"]) for i, row in recorded if row["state"] is FileState.WAITING]
    jobs.add_files(connection, source_id, waiting)
    # An orchard that also gets uploads must still hear that its folder is offline.
    is_inbox = connection.scalar(select(sources.c.path).filter_by(id=source_id)) == INBOX
    fed_by = {} if is_inbox else {"source_id": source_id}
    touch(connection, (row["orchard_id"] for _, row in recorded), **fed_by)
    touch(connection, (file.orchard_id for file in unmoved))


def record_left(connection: Connection, left: Collection[File], presence: Presence) -> None:
    """A file that held a photo keeps its row. A failed or skipped one is forgotten."""
    # Another watcher may have followed one to its new place.
    for chunk in chunks(_unchanged(connection, left)):
        ids = [file.id for file in chunk if file.id]
        these, no_photo = files.c.id.in_(ids), files.c.photo_id.is_(None)
        rows = connection.execute(select(files.c.photo_id, files.c.orchard_id).where(these)).all()
        jobs.drop_files(connection, ids)
        named_as_photos = files.c.id.in_([file.id for file in chunk if has_photo_suffix(file.name)])
        missed = named_as_photos & (files.c.state == FileState.WAITING)
        connection.execute(files.delete().where(these, no_photo, ~missed))
        lost = {"state": FileState.FAILED, "reason": Reason.REMOVED, "detail": None}
        connection.execute(files.update().where(these, no_photo).values(lost))
        connection.execute(files.update().where(these, ~no_photo).values(state=FileState.DUPLICATE))
        connection.execute(files.update().where(these).values(presence=presence))
        place_photos(connection, (row.photo_id for row in rows if row.photo_id))
        touch(connection, (row.orchard_id for row in rows))


def forget_files(connection: Connection, source_id: int) -> None:
    """For a source that will not be read again."""
    theirs = files.c.source_id == source_id
    there = connection.execute(select(*_FILE).where(IS_THERE, theirs))
    record_left(connection, [_file(row) for row in there], Presence.GONE)
    connection.execute(files.delete().where(theirs, files.c.photo_id.is_(None)))


def expire_removed(connection: Connection, source_id: int) -> None:
    """A file that went unread stops being shown once it is back, or after a while."""
    other = files.alias()
    same = [other.c[column] == files.c[column] for column in ("source_id", "folder", "name")]
    is_back = select(other.c.id).where(is_there(other), *same).exists()
    removed = files.c.state == FileState.FAILED, files.c.reason == Reason.REMOVED
    over = is_back | (files.c.seen_at < time.time() - _SHOWN_AS_REMOVED)
    expired = files.delete().where(files.c.source_id == source_id, *removed, over)
    touch(connection, connection.scalars(expired.returning(files.c.orchard_id)).all())


def _clear_paths(connection: Connection, replaced: list[File], moving: Collection[int]) -> None:
    """Make way for other files. Those that are only trading places keep all else."""
    record_left(connection, [file for file in replaced if file.id not in moving], Presence.GONE)
    making_way = [{"key": f.id, "presence": Presence.GONE} for f in replaced if f.id in moving]
    update_rows(connection, files, making_way)


def _at_paths(
    connection: Connection, source_id: int, found: Iterable[File]
) -> dict[tuple[bytes, bytes], File]:
    names = defaultdict(list)
    for file in found:
        names[file.folder].append(file.name)
    return {
        (folder, name): file
        for folder in names
        for name, file in known_files(connection, source_id, folder, names[folder]).items()
    }


def _unchanged(connection: Connection, seen: Collection[File]) -> set[File]:
    parts = (select(*_FILE).where(files.c.id.in_(c)) for c in chunks(file.id for file in seen))
    return {_file(row) for part in parts for row in connection.execute(part)} & set(seen)


def _file(row: Any) -> File:
    signature = Signature(row.size, row.mtime_ns, row.ctime_ns)
    return File(row.folder, row.name, row.orchard_id, signature, id=row.id)


def _columns(file: File) -> dict[str, Any]:
    return {
        "folder": file.folder,
        "name": file.name,
        "orchard_id": file.orchard_id,
        **file.signature._asdict(),
        "presence": Presence.THERE,
        "state": FileState.SKIPPED if file.skip_reason else FileState.WAITING,
        "reason": file.skip_reason,
        "detail": None,
    }
