"""Look at one folder or one file, without following links or opening anything."""

import os
import stat
from dataclasses import dataclass, field
from typing import NamedTuple

from gournet.db.database import HOME_MARK
from gournet.db.ledger import Signature
from gournet.photos.formats import is_litter


class Entry(NamedTuple):
    signature: Signature
    skip_reason: str | None


@dataclass
class Listing:
    files: dict[bytes, Entry] = field(default_factory=dict)
    folders: list[bytes] = field(default_factory=list)
    is_home: bool = False  # ours, or a copy of ours: full of previews that are no new photos


def list_folder(path: bytes) -> Listing:
    listing = Listing()
    with os.scandir(path) as entries:
        for item in entries:
            name = os.fsdecode(item.name)
            if is_litter(name):
                listing.is_home |= name == HOME_MARK
            elif item.is_dir(follow_symlinks=False):
                listing.folders.append(item.name)
            else:
                try:
                    listing.files[item.name] = _entry(item.stat(follow_symlinks=False))
                except FileNotFoundError:
                    continue
    return listing


def look_at(path: bytes) -> Entry | None:
    """None if no file is there."""
    try:
        status = os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return None if stat.S_ISDIR(status.st_mode) else _entry(status)


def _entry(status: os.stat_result) -> Entry:
    signature = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if stat.S_ISREG(status.st_mode):
        return Entry(signature, None)
    link = stat.S_ISLNK(status.st_mode)
    return Entry(signature, "a link; links are not followed" if link else "not an ordinary file")
