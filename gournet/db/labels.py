"""People's labels, with their history."""

import time
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from gournet.db.database import chunks, insert_rows, next_id
from gournet.db.orchards import touch
from gournet.db.tables import audit_photos, files, labels, photos
from gournet.domain.folders import shown_path


@dataclass(frozen=True)
class Label:
    label: str
    author: str
    given_at: float
    audit_id: int | None
    undone: bool


def add_labels(
    connection: Connection, given: Mapping[int, str], author: str, audit_id: int | None = None
) -> int:
    """Return the action's number, for `undo`."""
    action = next_id(connection, labels)
    shared = {"author": author, "given_at": time.time(), "action": action, "audit_id": audit_id}
    rows = [
        {"id": action + i, "photo_id": photo_id, "label": label, "undone": False, **shared}
        for i, (photo_id, label) in enumerate(given.items())
    ]
    insert_rows(connection, labels, rows)
    _refresh(connection, given)
    return action


def undo(connection: Connection, action: int) -> list[int]:
    """Return the photos that it had labelled."""
    these = labels.update().where(labels.c.action == action, ~labels.c.undone).values(undone=True)
    rows = connection.execute(these.returning(labels.c.photo_id, labels.c.audit_id)).all()
    for photo_id, audit_id in rows:
        if audit_id:
            answered = audit_photos.update().filter_by(audit_id=audit_id, photo_id=photo_id)
            connection.execute(answered.values(answer=None))
    _refresh(connection, [row.photo_id for row in rows])
    return [row.photo_id for row in rows]


def history(connection: Connection, photo_id: int) -> list[Label]:
    query = select(*labels.c["label", "author", "given_at", "audit_id", "undone"]).filter_by(
        photo_id=photo_id
    )
    return [Label(*row) for row in connection.execute(query.order_by(labels.c.id.desc()))]


def count_labelled(connection: Connection) -> int:
    return int(connection.scalar(select(func.count()).where(photos.c.label.is_not(None))) or 0)


def photo_keys(connection: Connection) -> Iterator[tuple[int, str, str, str | None]]:
    """Each photo's id, path, hash and label, then the same for the files that repeat one."""
    yield from connection.execute(select(*photos.c["id", "path", "sha256", "label"])).yield_per(
        5000
    )
    copies = select(*files.c["photo_id", "folder", "name", "sha256"], photos.c.label).join(photos)
    for row in connection.execute(copies.where(files.c.state == "duplicate")):
        yield row.photo_id, shown_path(row.folder, row.name), row.sha256, row.label


def _refresh(connection: Connection, photo_ids: Collection[int]) -> None:
    standing = select(labels.c.label).where(labels.c.photo_id == photos.c.id, ~labels.c.undone)
    newest = standing.order_by(labels.c.id.desc()).limit(1).scalar_subquery()
    for chunk in chunks(photo_ids):
        updated = photos.update().where(photos.c.id.in_(chunk)).values(label=newest)
        touch(connection, connection.scalars(updated.returning(photos.c.orchard_id)).all())
