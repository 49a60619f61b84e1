"""Keep each photo counted once: in the place, and with the date, that its files give it."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from gournet.db.database import chunks, update_rows
from gournet.db.dates import redate, taken_columns, taken_of
from gournet.db.orchards import REMOVED, touch
from gournet.db.tables import files, photos, sources
from gournet.domain.dates import best_evidence
from gournet.domain.files import Copy, FileState, Presence, counted_copy
from gournet.domain.folders import place, shown_path, tree_in_name
from gournet.domain.layouts import Layout
from gournet.domain.uploads import tree_of_upload


def location(
    orchard_id: int, folder: bytes, name: bytes, depth: int, layout: str | None
) -> dict[str, Any]:
    """The columns that a photo takes from the file that it is counted under."""
    where = place(folder, depth)
    counted_off = tree_of_upload(name) if layout == Layout.SHEET else ""
    own = {
        "path": shown_path(folder, name),
        "tree": where.tree or tree_in_name(name) or counted_off,
    }
    return {"orchard_id": orchard_id} | vars(where) | own


def place_photos(connection: Connection, photo_ids: Iterable[int]) -> None:
    """Decide again where each photo counts, after one of its files came, changed or went."""
    removed = set(connection.scalars(REMOVED))
    for chunk in chunks(set(photo_ids)):
        copies = _copies(connection, chunk)
        photo_rows, stale = [], set()
        file_rows: list[dict[str, Any]] = []
        for photo in connection.execute(select(photos).where(photos.c.id.in_(chunk))).all():
            counted = counted_copy(copies[photo.id], removed)
            # With no file left it stays where it was: absence never deletes a result. And a file
            # that waits to be read may prove to hold another photo.
            if not counted:
                file_rows += filter(None, (_as_duplicate(c, photo) for c in copies[photo.id]))
            if not counted or counted.state is FileState.WAITING:
                continue
            if row := _photo_update(photo, counted, copies[photo.id]):
                photo_rows.append(row)
                stale |= {photo.orchard_id, counted.orchard_id}
            for copy in copies[photo.id]:
                if row := _file_update(copy, counted):
                    file_rows.append(row)
                    stale |= {copy.orchard_id, counted.orchard_id}
        update_rows(connection, photos, photo_rows)
        update_rows(connection, files, file_rows)
        redate(connection, photos.c.id.in_([row["key"] for row in photo_rows]))
        touch(connection, stale)


def place_shared_photos(connection: Connection) -> None:
    """After an orchard is removed or brought back."""
    shared = select(files.c.photo_id).where(files.c.counted_in.is_not(None))
    place_photos(connection, connection.scalars(shared).all())


def _copies(connection: Connection, photo_ids: list[int]) -> dict[int, list[Copy]]:
    query = select(files, sources.c.depth).join(sources).where(files.c.photo_id.in_(photo_ids))
    copies = defaultdict(list)
    for row in connection.execute(query.order_by(files.c.seen_at, files.c.id)):
        copy = Copy(
            file_id=row.id,
            orchard_id=row.orchard_id,
            folder=row.folder,
            name=row.name,
            depth=row.depth,
            sha256=row.sha256,
            picture_id=row.picture_id,
            size=row.size,
            seen_at=row.seen_at,
            presence=Presence(row.presence),
            state=FileState(row.state),
            counted_in=row.counted_in,
            taken=taken_of(row) if row.taken else None,
        )
        copies[row.photo_id].append(copy)
    return copies


def _photo_update(photo: Any, counted: Copy, copies: list[Copy]) -> dict[str, Any] | None:
    taken = best_evidence(taken_of(photo), counted.taken, [c.taken for c in copies if c.taken])
    wanted = location(counted.orchard_id, counted.folder, counted.name, counted.depth, photo.layout)
    wanted |= {"sha256": counted.sha256, **taken_columns(taken)}
    if all(getattr(photo, column) == value for column, value in wanted.items()):
        return None
    stays = photo.orchard_id == counted.orchard_id
    arrival = {"placed_at": photo.placed_at if stays else time.time()}
    return {"key": photo.id, "compared": photo.compared and stays, **arrival, **wanted}


def _as_duplicate(copy: Copy, photo: Any) -> dict[str, Any] | None:
    """For a merged copy that outlasts its original."""
    is_lesser = copy.presence is Presence.THERE and copy.sha256 != photo.sha256
    if not is_lesser or copy.state is not FileState.CLASSIFIED:
        return None
    return {"key": copy.file_id, "state": FileState.DUPLICATE, "counted_in": None}


def _file_update(copy: Copy, counted: Copy) -> dict[str, Any] | None:
    state = FileState.CLASSIFIED if copy is counted else FileState.DUPLICATE
    elsewhere = counted.orchard_id if copy.orchard_id != counted.orchard_id else None
    was_read = copy.state in (FileState.CLASSIFIED, FileState.DUPLICATE)
    if not was_read or (copy.state, copy.counted_in) == (state, elsewhere):
        return None
    return {"key": copy.file_id, "state": state, "counted_in": elsewhere}
