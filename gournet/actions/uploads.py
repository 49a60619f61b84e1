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
from gournet.db.withdrawals import is_withdrawn, own_photo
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
    is_safe: bool = False
    is_repeat: bool = False  # the same file had come before


def receive(site: Installation, sender: Sender, offer: Offer, offset: int, piece: bytes) -> Receipt:
    """A piece that does not come next is passed over, so an empty one asks where to go on."""
    part = inbox.part_path(site.home, sender, offer.key)
    with site.database.read() as connection:
        known = _upload(connection, sender, offer.key)
    if known and _file_away(site, known, part):
        return Receipt(offer.size, is_safe=True)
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


def withdraw(site: Installation, sender: Sender, key: str, *, undo: bool) -> None:
    """Exclude the photo that an upload brought. Nobody else's exclusion is undone."""
    with site.database.write() as connection:
        upload = _upload(connection, sender, key)
        if not (photo_id := upload and own_photo(connection, upload)):
            raise NotFound("no such photo")
        if not undo or is_withdrawn(connection, photo_id):
            photos.set_excluded(connection, [photo_id], not undo, sender.name)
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
    mistaken: list[Upload] = []
    with site.database.write() as connection:
        if not (upload := _upload(connection, sender, offer.key)) and sha256:
            before = uploads.with_content(connection, sha256)
            before = [one for one in before if inbox.file_path(site.home, one).exists()]
            mistaken = [one for one in before if _is_corrected(connection, one, sender, offer)]
            if any(_is_ours(connection, one, sender) for one in before if one not in mistaken):
                part.unlink(missing_ok=True)
                return Receipt(offer.size, is_safe=True, is_repeat=True)
            uploads.add(connection, upload := _new(connection, sender, offer, sha256))
            for one in mistaken:
                _give_way(connection, one, sender)
    if not upload or not _file_away(site, upload, part):
        return Receipt(0)
    for one in mistaken:
        inbox.file_path(site.home, one).unlink(missing_ok=True)
    return Receipt(offer.size, is_safe=True)


def _is_ours(connection: Connection, upload: Upload, sender: Sender) -> bool:
    return upload.orchard_id in orchards.family(connection, sender.orchard_id)


def _is_corrected(connection: Connection, before: Upload, sender: Sender, offer: Offer) -> bool:
    """To send a file again moves it, if it was taken out or is now said to be a spot check."""
    if (photo_id := own_photo(connection, before)) and is_withdrawn(connection, photo_id):
        return True
    return _is_ours(connection, before, sender) and offer.is_spot_check > before.is_spot_check


def _give_way(connection: Connection, upload: Upload, sender: Sender) -> None:
    if (photo_id := own_photo(connection, upload)) and is_withdrawn(connection, photo_id):
        photos.set_excluded(connection, [photo_id], False, sender.name)
    uploads.set_cleared(connection, upload)


def _new(connection: Connection, sender: Sender, offer: Offer, sha256: str) -> Upload:
    now, retaken = time.time(), _upload(connection, sender, offer.replaces)
    written, name = max(0.0, now - max(0.0, offer.age)), offer.name.encode()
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
        replaces=retaken.key if retaken else None,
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
