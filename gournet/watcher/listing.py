"""Look at folders and files, without following links or opening any photo."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from gournet.domain.files import Signature
from gournet.domain.folders import is_set_aside, shown
from gournet.domain.reasons import Reason
from gournet.photos.archives import Archive, Member, is_archive, locate, member_at
from gournet.photos.formats import is_litter
from gournet.runtime.home import HOME_MARK


class Entry(NamedTuple):
    signature: Signature
    skip_reason: Reason | None


@dataclass
class Listing:
    files: dict[bytes, Entry] = field(default_factory=dict)
    folders: list[bytes] = field(default_factory=list)
    is_home: bool = False  # ours, or a copy of ours: full of previews that are no new photos


def list_folder(path: bytes, *, with_archives: bool = True) -> Listing:
    """`with_archives`, each ZIP that can be read is listed as a folder."""
    if found := _locate(path):
        return _list_archive(*found)
    listing = Listing()
    with os.scandir(path) as entries:
        for item in entries:
            name = os.fsdecode(item.name)
            if is_litter(name):
                listing.is_home |= name == HOME_MARK
            elif item.is_dir(follow_symlinks=False) or (with_archives and _opens(item.path)):
                listing.folders.append(item.name)
            else:
                try:
                    listing.files[item.name] = _entry(item.stat(follow_symlinks=False))
                except FileNotFoundError:
                    continue
    return listing


def files_under(path: bytes) -> Iterator[tuple[bytes, bytes, Signature]]:
    """The folder, name and signature of each file that can be listed, at any depth."""
    to_visit = [path]
    while to_visit:
        with suppress(OSError):
            listing = list_folder(folder := to_visit.pop())
            if not listing.is_home:
                yield from ((folder, name, e.signature) for name, e in listing.files.items())
                to_visit += [os.path.join(folder, name) for name in listing.folders]


def files_set_aside(root: bytes) -> Iterator[tuple[bytes, bytes, Signature]]:
    with suppress(OSError):
        for name in list_folder(root).folders:
            if is_set_aside(shown(name)):
                yield from files_under(os.path.join(root, name))


def look_at(path: bytes, *, with_archives: bool = True) -> Entry | None:
    """None if no file is there."""
    if with_archives and (found := _locate(path)):
        member = member_at(path)
        return _member_entry(found[0], member) if member else None
    try:
        status = os.lstat(path)
    except FileNotFoundError, NotADirectoryError:
        return None
    return None if stat.S_ISDIR(status.st_mode) else _entry(status)


def _opens(path: bytes) -> bool:
    return is_archive(path) and bool(_locate(path))


def _locate(path: bytes) -> tuple[Archive, bytes] | None:
    """One that cannot be read is left as a file, and so its worker gives the reason."""
    with suppress(OSError):
        return locate(path)
    return None


def _list_archive(archive: Archive, folder: bytes) -> Listing:
    files = archive.files.get(folder, {})
    return Listing(
        {n: _member_entry(archive, m) for n, m in files.items() if not is_litter(shown(n))},
        [name for name in archive.folders.get(folder, ()) if not is_litter(shown(name))],
        is_home=HOME_MARK.encode() in files,
    )


def _member_entry(archive: Archive, member: Member) -> Entry:
    signature = Signature(member.size, _storable(member.mtime_ns), _storable(archive.ctime_ns))
    return Entry(signature, Reason.LINK if member.is_link else None)


def _storable(nanoseconds: int) -> int:
    """Times in 1601 or 2300 occur, and fit no column. These still differ where the times do."""
    return nanoseconds if abs(nanoseconds) < 2**63 else -(abs(nanoseconds) % 2**62)


def _entry(status: os.stat_result) -> Entry:
    signature = Signature(
        status.st_size, _storable(status.st_mtime_ns), _storable(status.st_ctime_ns)
    )
    if stat.S_ISREG(status.st_mode):
        return Entry(signature, None)
    link = stat.S_ISLNK(status.st_mode)
    return Entry(signature, Reason.LINK if link else Reason.SPECIAL_FILE)
