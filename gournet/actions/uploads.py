"""Take in an upload, piece by piece. Any piece may come again, and the file still arrives once."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from gournet.actions import inbox
from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import orchards, photos, settings, uploads
from gournet.db.database import Connection
from gournet.db.uploads import Upload
from gournet.domain.folders import tree_in_name
from gournet.domain.reasons import BadPhoto, Reason
from gournet.domain.uploads import LARGEST_ZIP, Offer, Sender, inbox_path
from gournet.photos.archives import is_archive
from gournet.photos.formats import require_photo
from gournet.runtime.errors import NotFound, UsageError
from gournet.runtime.manifest import hash_of
from gournet.runtime.storage import move_durably


@dataclass(frozen=True)
class Receipt:
    received: int  # bytes. The next piece starts here
    kept_as: str | None = None  # once it is safe: its key, or that of the same file sent before


def receive(site: Installation, sender: Sender, offer: Offer, offset: int, piece: bytes) -> Receipt:
    """A piece that does not come next is passed over, so an empty one asks where to go on."""
    part = inbox.part_path(site.home, sender, offer.key)
    with site.database.read() as connection:
        known = _upload(connection, sender, offer.key)
    if known and _file_away(site, known, part):
        return Receipt(offer.size, known.key)
    if not offer.size:
        raise BadPhoto(Reason.EMPTY)
    received = part.stat().st_size if part.exists() else 0
    if max(received, offset + len(piece)) > offer.size:
        raise UsageError("that is more than the file's size")
    if piece and offset == received:
        _require_usable(offer, piece if not offset else None)
        inbox.require_room(site, sender, offer.size - received)
        _write(part, offset, piece)
        received += len(piece)
    return _finish(site, sender, offer, part) if received == offer.size else Receipt(received)


def withdraw(site: Installation, sender: Sender, key: str, author: str, *, undo: bool) -> None:
    """Exclude the photo that an upload brought."""
    with site.database.write() as connection:
        if not _exclude(connection, sender, _upload(connection, sender, key), author, not undo):
            raise NotFound("no such photo")
    refresh_reports(site)


def _upload(connection: Connection, sender: Sender, key: str | None) -> Upload | None:
    return uploads.find(connection, key, orchards.family(connection, sender.orchard_id))


def _require_usable(offer: Offer, first_piece: bytes | None) -> None:
    if is_archive(name := offer.name.encode()):
        if offer.size > LARGEST_ZIP:
            raise BadPhoto(Reason.TOO_LARGE, f"a ZIP may have {LARGEST_ZIP // 10**9} GB")
    else:
        require_photo(first_piece[:512] if first_piece else b"\xff\xd8\xff", name, offer.size)


def _write(part: Path, offset: int, piece: bytes) -> None:
    part.touch()
    with part.open("r+b") as file:  # not appended: a second tab may be sending the same piece
        file.seek(offset)
        file.write(piece)
        file.flush()
        os.fsync(file.fileno())


def _finish(site: Installation, sender: Sender, offer: Offer, part: Path) -> Receipt:
    """The row first, which fixes the file's name. A repeat then finds it, whatever was cut off."""
    sha256 = hash_of(part)
    with site.database.write() as connection:
        family = orchards.family(connection, sender.orchard_id)
        upload = uploads.find(connection, offer.key, family)
        upload = upload or uploads.with_content(connection, sha256, family)
        if not upload and sha256:
            uploads.add(connection, upload := _new(connection, sender, offer, sha256))
    if not upload or not _file_away(site, upload, part):
        return Receipt(0)
    return Receipt(offer.size, upload.key)


def _new(connection: Connection, sender: Sender, offer: Offer, sha256: str) -> Upload:
    now, retaken = time.time(), _upload(connection, sender, offer.replaces)
    written, name = max(0.0, now - max(0.0, offer.age)), offer.name.encode()
    _exclude(connection, sender, retaken, "a retake", excluded=True)
    tree = retaken.tree if retaken else int(tree_in_name(name) or 0) or None
    if retaken and retaken.is_spot_check:
        offer = replace(offer, is_spot_check=True)
    if not tree and sender.link_id and not (is_archive(name) or offer.is_spot_check):
        family = orchards.family(connection, sender.orchard_id)
        tree = uploads.last_tree(connection, family, {now, written}) + 1
    today = settings.policy(connection).day_at(now)
    folder, name = inbox_path(sender.orchard_id, today, offer, tree)
    latitude, longitude = offer.position or (None, None)
    return Upload(
        key=offer.key,
        orchard_id=sender.orchard_id,
        link_id=sender.link_id,
        folder=folder,
        name=name,
        size=offer.size,
        sha256=sha256,
        received_at=now,
        written_at=written,
        shot_at=written if offer.is_fresh else None,
        latitude=latitude,
        longitude=longitude,
        tree=tree,
    )


def _file_away(site: Installation, upload: Upload, part: Path) -> bool:
    """Return whether it has arrived. If not, it must be sent again."""
    path = inbox.file_path(site.home, upload)
    if not upload.cleared and not path.exists() and hash_of(part) == upload.sha256:
        with suppress(FileNotFoundError):  # a second tab was quicker
            os.utime(part, (upload.written_at, upload.written_at))
            move_durably(part, path)
    if upload.cleared or path.exists():
        part.unlink(missing_ok=True)
        return True
    with site.database.write() as connection:
        uploads.forget(connection, upload)
    return False


def _exclude(
    connection: Connection, sender: Sender, upload: Upload | None, author: str, excluded: bool
) -> bool:
    fate = upload and uploads.fate(connection, upload)
    if not fate or not fate.photo_id or fate.orchard_id != sender.orchard_id:
        return False
    photos.set_excluded(connection, [fate.photo_id], excluded, author)
    return True
