"""What has been uploaded, and what became of it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from gournet.db.tables import IS_THERE, files, photos, sources, uploads
from gournet.domain.files import FileState
from gournet.domain.folders import place
from gournet.domain.uploads import INBOX, SAME_VISIT_DAYS

_IN_THE_INBOX = files.c.source_id == select(sources.c.id).filter_by(path=INBOX).scalar_subquery()


@dataclass(frozen=True)
class Upload:
    key: str
    orchard_id: int
    link_id: int | None
    folder: bytes
    name: bytes
    size: int
    sha256: str
    received_at: float
    written_at: float
    shot_at: float | None
    latitude: float | None
    longitude: float | None
    tree: int | None
    replaces: str | None
    cleared: bool = False

    @property
    def is_spot_check(self) -> bool:
        return place(self.folder, 1).spot_check


class Fate(NamedTuple):
    """Of an upload's file."""

    state: FileState
    reason: str | None
    detail: str | None
    photo_id: int | None
    orchard_id: int | None  # where that photo counts
    excluded: bool | None


def add(connection: Connection, upload: Upload) -> None:
    connection.execute(uploads.insert(), vars(upload))


def forget(connection: Connection, upload: Upload) -> None:
    connection.execute(uploads.delete().filter_by(orchard_id=upload.orchard_id, key=upload.key))


def find(connection: Connection, key: str | None, among: Collection[int]) -> Upload | None:
    """`among` are orchards."""
    return next(iter(_uploads(connection, uploads.c.key == key, _of(among))), None)


def with_content(connection: Connection, sha256: str) -> list[Upload]:
    """Of any orchard."""
    return _uploads(connection, uploads.c.sha256 == sha256, ~uploads.c.cleared)


def at_path(connection: Connection, folder: bytes, name: bytes) -> list[Upload]:
    return _uploads(connection, uploads.c.folder == folder, uploads.c.name == name)


def kept_from_before(connection: Connection, moment: float) -> list[Upload]:
    return _uploads(connection, ~uploads.c.cleared, uploads.c.received_at < moment)


def set_cleared(connection: Connection, upload: Upload) -> None:
    this = uploads.update().filter_by(orchard_id=upload.orchard_id, key=upload.key)
    connection.execute(this.values(cleared=True))


def kept(connection: Connection) -> tuple[int, int]:
    """Files and bytes."""
    return _amount(connection, ~uploads.c.cleared)


def sent_since(connection: Connection, link_id: int, moment: float) -> tuple[int, int]:
    return _amount(connection, uploads.c.link_id == link_id, uploads.c.received_at > moment)


def last_tree(connection: Connection, among: Collection[int], moments: Collection[float]) -> int:
    """The highest number in any visit around these moments, whether it came by page or folder."""
    numbers, reach = [0], timedelta(SAME_VISIT_DAYS)
    for moment in moments:
        span = moment - reach.total_seconds(), moment + reach.total_seconds()
        near = uploads.c.received_at.between(*span) | uploads.c.written_at.between(*span)
        numbers.append(
            connection.scalar(select(func.max(uploads.c.tree)).where(_of(among), near)) or 0
        )
        day = datetime.fromtimestamp(moment, UTC).date()
        theirs = photos.c.orchard_id.in_(among), photos.c.day.between(day - reach, day + reach)
        named = connection.scalars(select(photos.c.tree).where(*theirs).distinct())
        numbers += [int(tree) for tree in named if tree.isdecimal() and len(tree) < 6]
    return max(numbers)


def fate(connection: Connection, upload: Upload) -> Fate | None:
    """None until the watcher has seen it, and for a ZIP that can be read."""
    query = select(*files.c["state", "reason", "detail", "photo_id"])
    query = query.add_columns(*photos.c["orchard_id", "excluded"])
    query = query.select_from(files.outerjoin(photos, photos.c.id == files.c.photo_id))
    its = _IN_THE_INBOX, IS_THERE, files.c.folder == upload.folder, files.c.name == upload.name
    row = connection.execute(query.where(*its)).first()
    return Fate(FileState(row.state), *row[1:]) if row else None


def states_inside(connection: Connection, upload: Upload) -> Counter[FileState]:
    """Of the files in a ZIP."""
    path = upload.folder + b"/" + upload.name
    inside = _IN_THE_INBOX, IS_THERE, files.c.folder.between(path, path + b"0")
    query = select(files.c.state, func.count()).where(*inside).group_by(files.c.state)
    return Counter({FileState(state): count for state, count in connection.execute(query)})


def _of(orchard_ids: Collection[int]) -> ColumnElement[bool]:
    return uploads.c.orchard_id.in_(orchard_ids)


def _uploads(connection: Connection, *which: ColumnElement[bool]) -> list[Upload]:
    return [Upload(**row) for row in connection.execute(select(uploads).where(*which)).mappings()]


def _amount(connection: Connection, *which: ColumnElement[bool]) -> tuple[int, int]:
    count, size = connection.execute(
        select(func.count(), func.sum(uploads.c.size)).where(*which)
    ).one()
    return count, int(size or 0)
