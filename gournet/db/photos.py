"""Photos as people choose them, and what people decide about them."""

import time
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from statistics import median_low
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, select

from gournet.db.database import chunks, insert_rows, next_id
from gournet.db.dates import redate
from gournet.db.leaves import DATE_SOURCE
from gournet.db.orchards import touch
from gournet.db.selection import Selection
from gournet.db.tables import IS_THERE, files, photo_changes, photos
from gournet.domain.files import FileState
from gournet.domain.folders import shown_path
from gournet.domain.layouts import Layout


class ChangeKind(StrEnum):
    DATED = "dated"
    RESET = "reset"  # to its own date
    EXCLUDED = "excluded"
    RESTORED = "restored"


@dataclass(frozen=True)
class PhotoChange:
    kind: ChangeKind
    day: date | None
    author: str
    changed_at: float


class Photo(NamedTuple):
    id: int
    orchard_id: int
    path: str
    day: date
    date_source: str
    excluded: bool
    sha256: str
    is_there: bool  # its file still lies at that path


class PhotoKey(NamedTuple):
    """One way in which people name a photo."""

    photo_id: int
    path: str
    sha256: str
    is_copy: bool


def find_photos(connection: Connection, which: Selection) -> list[Photo]:
    query = _photos(which).order_by(photos.c.path, photos.c.id)
    return [Photo._make(row) for row in connection.execute(query)]


def latest_photos(connection: Connection, which: Selection, skip: int, limit: int) -> list[Photo]:
    query = _photos(which).order_by(photos.c.day.desc(), photos.c.id.desc())
    return [Photo._make(row) for row in connection.execute(query.offset(skip).limit(limit))]


def _photos(which: Selection) -> Select[Any]:
    columns = *photos.c["id", "orchard_id", "path", "day"], DATE_SOURCE, photos.c.excluded
    its_file = files.c.photo_id == photos.c.id, files.c.state == FileState.CLASSIFIED
    query = select(*columns, photos.c.sha256, select(files).where(*its_file, IS_THERE).exists())
    return query.where(*which.of_photos())


def count_photos(connection: Connection, which: Selection) -> int:
    query = select(func.count()).select_from(photos).where(*which.of_photos())
    return int(connection.scalar(query) or 0)


def survey_days(connection: Connection, orchard_id: int) -> list[tuple[str, date]]:
    """Each survey folder, or "" for none, with each day on which it has photos."""
    which = Selection(orchard_id, spot_check=False).of_photos()
    query = select(photos.c.survey_folder, photos.c.day).where(*which).distinct()
    return [(row.survey_folder, row.day) for row in connection.execute(query)]


def photo_keys(connection: Connection) -> Iterator[PhotoKey]:
    """Each photo's path and hash, then those of the other files that hold or held one."""
    counted = select(*photos.c["id", "path", "sha256"]).where(photos.c.copy_of.is_(None))
    for row in connection.execute(counted).yield_per(5000):
        yield PhotoKey(row.id, row.path, row.sha256, is_copy=False)
    copies = select(files).where(files.c.state == FileState.DUPLICATE)
    for row in connection.execute(copies).yield_per(5000):
        yield PhotoKey(row.photo_id, shown_path(row.folder, row.name), row.sha256, is_copy=True)


def shared_with_other_orchards(connection: Connection, orchard_id: int) -> tuple[int, int]:
    """Photos in two orchards' folders: those counted here, and those counted in the other."""
    count = select(func.count(files.c.photo_id.distinct())).where(IS_THERE)
    here = count.where(files.c.counted_in == orchard_id)
    there = count.filter_by(state=FileState.DUPLICATE, orchard_id=orchard_id)
    there = there.where(files.c.counted_in.is_not(None))
    return int(connection.scalar(here) or 0), int(connection.scalar(there) or 0)


def set_day(connection: Connection, ids: Collection[int], day: date | None, author: str) -> int:
    """Return how many photos that changed."""
    changed = _change(connection, ids, "set_day", day)
    _record(connection, changed, ChangeKind.DATED if day else ChangeKind.RESET, day, author)
    for chunk in chunks(changed):
        redate(connection, photos.c.id.in_(chunk))
    return len(changed)


def set_excluded(connection: Connection, ids: Collection[int], excluded: bool, author: str) -> int:
    changed = _change(connection, ids, "excluded", excluded)
    kind = ChangeKind.EXCLUDED if excluded else ChangeKind.RESTORED
    _record(connection, changed, kind, None, author)
    return len(changed)


def history(connection: Connection, photo_ids: Collection[int]) -> dict[int, list[PhotoChange]]:
    found: dict[int, list[PhotoChange]] = {}
    for chunk in chunks(photo_ids):
        query = select(photo_changes).where(photo_changes.c.photo_id.in_(chunk))
        for row in connection.execute(query.order_by(photo_changes.c.id)):
            change = PhotoChange(ChangeKind(row.kind), row.day, row.author, row.changed_at)
            found.setdefault(row.photo_id, []).append(change)
    return found


def _change(connection: Connection, ids: Collection[int], column: str, value: Any) -> list[int]:
    changed = []
    for chunk in chunks(ids):
        differing = photos.c.id.in_(chunk), photos.c[column].is_distinct_from(value)
        updated = photos.update().where(*differing).values({column: value})
        rows = connection.execute(updated.returning(photos.c.id, photos.c.orchard_id)).all()
        touch(connection, (row.orchard_id for row in rows))
        changed += [row.id for row in rows]
    return changed


def _record(
    connection: Connection, ids: list[int], kind: ChangeKind, day: date | None, author: str
) -> None:
    shared = {"kind": kind, "day": day, "author": author, "changed_at": time.time()}
    numbered = enumerate(ids, next_id(connection, photo_changes))
    insert_rows(
        connection, photo_changes, [{"id": i, "photo_id": p, **shared} for i, p in numbered]
    )


def count_layouts(connection: Connection) -> Counter[Layout]:
    query = select(photos.c.layout, func.count()).where(*Selection().of_photos())
    rows = connection.execute(query.group_by(photos.c.layout))
    return Counter({Layout(layout): count for layout, count in rows if layout})


def middle_position(connection: Connection, orchard_id: int) -> tuple[float, float] | None:
    """A median of its latest photos, so that one taken in town does not move the orchard."""
    placed = Selection(orchard_id, has_position=True).of_photos()
    query = select(*photos.c["latitude", "longitude"]).where(*placed).order_by(photos.c.day.desc())
    if not (rows := connection.execute(query.limit(200)).all()):
        return None
    return median_low(row.latitude for row in rows), median_low(row.longitude for row in rows)


def a_path_by_place(connection: Connection, which: Selection) -> dict[tuple[str, str], str]:
    """For each block and tree."""
    keys = photos.c["block", "tree"]
    query = (
        select(*keys, func.min(photos.c.path).label("path"))
        .where(*which.of_photos())
        .group_by(*keys)
    )
    return {(row.block, row.tree): row.path for row in connection.execute(query)}
