"""The files in which a stored photo can be read again."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from gournet.db.tables import files


class Original(NamedTuple):
    """A file that held a photo when it was last seen."""

    source_id: int
    folder: bytes
    name: bytes
    sha256: str | None


def originals_of(connection: Connection, photo_ids: Collection[int]) -> dict[int, list[Original]]:
    """The largest first."""
    held = select(files).where(files.c.photo_id.in_(photo_ids)).order_by(files.c.size.desc())
    found: dict[int, list[Original]] = {photo_id: [] for photo_id in photo_ids}
    for file in connection.execute(held):
        found[file.photo_id].append(Original(file.source_id, file.folder, file.name, file.sha256))
    return found
