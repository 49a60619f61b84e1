"""Photos that their sender took out, or retook. Unlike other exclusions, sending undoes these."""

from sqlalchemy import Connection

from gournet.db import orchards, photos, uploads
from gournet.db.leaves import to_retake
from gournet.db.photos import ChangeKind
from gournet.db.selection import Selection
from gournet.db.uploads import Upload
from gournet.domain.files import FileState
from gournet.domain.uploads import SENT_BY, Sender


def is_withdrawn(connection: Connection, photo_id: int) -> bool:
    changes = photos.history(connection, [photo_id]).get(photo_id, [])
    last = [c for c in changes if c.kind in (ChangeKind.EXCLUDED, ChangeKind.RESTORED)][-1:]
    return any(c.kind is ChangeKind.EXCLUDED and c.author.startswith(SENT_BY) for c in last)


def own_photo(connection: Connection, upload: Upload) -> int | None:
    """Not one that came from elsewhere first."""
    fate = uploads.fate(connection, upload)
    return fate.photo_id if fate and fate.state is FileState.CLASSIFIED else None


def retire_retaken(connection: Connection, folder: bytes, name: bytes, photo_id: int) -> None:
    """Once a retake has been read. A bad one does not take a good photo's place."""
    is_good = not _needs_a_retake(connection, photo_id)
    for retake in uploads.at_path(connection, folder, name):
        family = orchards.family(connection, orchards.successor(connection, retake.orchard_id).id)
        author, key, seen = Sender(retake.orchard_id, retake.link_id).name, retake.replaces, set()
        while key not in seen and (earlier := uploads.find(connection, key, family)):
            seen.add(key)
            old, key = own_photo(connection, earlier), earlier.replaces
            if old and old != photo_id and (is_good or _needs_a_retake(connection, old)):
                photos.set_excluded(connection, [old], True, author)


def _needs_a_retake(connection: Connection, photo_id: int) -> bool:
    return bool(to_retake(connection, Selection(photo_id=photo_id), 1))
