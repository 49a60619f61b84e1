"""The room that uploads take: measure it, limit it, and make more."""

import os
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import batched
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.db import settings, uploads
from gournet.db.database import Connection
from gournet.db.uploads import Upload
from gournet.domain.files import FileState
from gournet.domain.uploads import BYTES_A_DAY, FILES_A_DAY, KEPT_FREE, Sender
from gournet.runtime.errors import LimitReached, UsageError
from gournet.runtime.home import Home

_DAY = 86400
_ABANDONED = 7 * _DAY


@dataclass(frozen=True)
class Amount:
    files: int
    gigabytes: float


def part_path(home: Home, sender: Sender, key: str) -> Path:
    return home.incoming / f"{sender.orchard_id}-{sender.link_id}-{key}"


def file_path(home: Home, upload: Upload) -> Path:
    return home.inbox / os.fsdecode(upload.folder) / os.fsdecode(upload.name)


def amount_kept(site: Installation) -> Amount:
    with site.database.read() as connection:
        files, size = uploads.kept(connection)
    return Amount(files, size / 1e9)


def require_room(site: Installation, sender: Sender, size: int) -> None:
    if site.home.is_backup:
        raise LimitReached("This is a backup, and takes no photos.")
    site.home.incoming.mkdir(parents=True, exist_ok=True)
    parts = _unfinished(site.home)
    with site.database.read() as connection:
        _, kept = uploads.kept(connection)
        files, sent = uploads.sent_since(connection, sender.link_id or 0, time.time() - _DAY)
    own = [n for name, n in parts.items() if name.startswith(part_path(site.home, sender, "").name)]
    is_over = max(files + 1, len(own)) > FILES_A_DAY or sent + sum(own) + size > BYTES_A_DAY
    if sender.link_id and is_over:
        raise LimitReached("This link has sent all that it may in 24 hours.")
    if kept + sum(parts.values()) + size > site.settings.inbox_gigabytes * 1e9:
        raise LimitReached("The inbox is full. The agronomist can make room under Data.")
    if shutil.disk_usage(site.home.incoming).free - size < KEPT_FREE:
        raise LimitReached("The server’s disk is nearly full. Tell the agronomist.")


def clear(site: Installation, before: date) -> Amount:
    """Delete the files that came before that day, and have been read. Their results stay."""
    if site.home.is_backup:
        raise UsageError(f"{site.home.path} is a backup")
    with site.database.read() as connection:
        midnight = datetime.combine(before, datetime.min.time(), settings.policy(connection).zone)
        old = uploads.kept_from_before(connection, midnight.timestamp())
    files = size = 0
    for chunk in batched(old, 200, strict=False):
        with site.database.write() as connection:
            for upload in chunk:
                path = file_path(site.home, upload)
                if not path.exists() or _is_read(connection, upload):
                    uploads.set_cleared(connection, upload)
                    path.unlink(missing_ok=True)
                    files, size = files + 1, size + upload.size
    return Amount(files, size / 1e9)


def _is_read(connection: Connection, upload: Upload) -> bool:
    fate = uploads.fate(connection, upload)
    states = [fate.state] if fate else uploads.states_inside(connection, upload)
    return bool(states) and FileState.WAITING not in states


def _unfinished(home: Home) -> dict[str, int]:
    """Their sizes. Those that were given up are deleted."""
    sizes = {}
    for path in home.incoming.iterdir():
        with suppress(FileNotFoundError):
            if time.time() - (status := path.stat()).st_ctime > _ABANDONED:
                path.unlink()
            else:
                sizes[path.name] = status.st_size
    return sizes
