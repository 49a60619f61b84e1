"""A photo counts once, under the first of its files that is still there."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from gournet.db.database import chunks
from gournet.db.orchards import touch
from gournet.db.tables import CLASSIFIED, DUPLICATE, files, orchards, photos
from gournet.domain.folders import place, shown_path


def location(orchard_id: int, folder: bytes, name: bytes, sha256: str) -> dict[str, Any]:
    """The columns that a photo takes from the file that it is counted under."""
    path = shown_path(folder, name)
    return {"orchard_id": orchard_id, "path": path, "sha256": sha256, **vars(place(folder))}


def settle(connection: Connection, photo_ids: Iterable[int]) -> None:
    """Decide again where each photo counts, after one of its files came, changed or went."""
    hidden = set(connection.scalars(select(orchards.c.id).where(orchards.c.removed)))
    changed: set[int] = set()
    for chunk in chunks(set(photo_ids)):
        current = (
            photos.c.orchard_id.label("counted_at"),
            photos.c.path,
            photos.c.sha256.label("hash"),
        )
        query = select(files, *current).join(photos).where(files.c.photo_id.in_(chunk))
        copies = defaultdict(list)
        for row in connection.execute(query.order_by(files.c.seen_at, files.c.id)):
            copies[row.photo_id].append(row)
        for rows in copies.values():
            there = [row for row in rows if row.present and row.orchard_id not in hidden]
            # A photo with no file left stays where it was: absence never deletes a result.
            if there:
                changed |= _count_under(connection, there[0], rows)
    touch(connection, changed)


def settle_shared(connection: Connection) -> None:
    """After an orchard is removed or brought back."""
    shared = select(files.c.photo_id).where(files.c.counted_in.is_not(None))
    settle(connection, connection.scalars(shared).all())


def _count_under(connection: Connection, first: Any, rows: list[Any]) -> set[int]:
    changed = set()
    wanted = location(first.orchard_id, first.folder, first.name, first.sha256)
    if (first.counted_at, first.path, first.hash) != (
        first.orchard_id,
        wanted["path"],
        first.sha256,
    ):
        if first.counted_at != first.orchard_id:
            wanted["placed_at"] = time.time()
        connection.execute(photos.update().filter_by(id=first.photo_id), wanted)
        changed |= {first.counted_at, first.orchard_id}
    for row in rows:
        state = CLASSIFIED if row is first else DUPLICATE
        elsewhere = first.orchard_id if row.orchard_id != first.orchard_id else None
        if row.state == CLASSIFIED and not row.present:  # it was moved or renamed
            connection.execute(files.delete().filter_by(id=row.id))
        elif row.state in (CLASSIFIED, DUPLICATE) and (row.state, row.counted_in) != (
            state,
            elsewhere,
        ):
            connection.execute(
                files.update().filter_by(id=row.id), {"state": state, "counted_in": elsewhere}
            )
            changed |= {row.orchard_id, first.orchard_id}
    return changed
