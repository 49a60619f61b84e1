"""Read a ZIP as a folder, by paths such as `north/visit.zip/tree-1/a.jpg`. Nothing is unpacked."""

import io
import os
import re
import stat
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import IO, Any, NamedTuple
lazy import zipfile

from gournet.domain.reasons import BadPhoto, Reason

MOST_ENTRIES = 20_000
MOST_GIGABYTES = 20  # unpacked
_LARGEST_INDEX = 400 * MOST_ENTRIES  # bytes. A larger one is refused before it is parsed
_SUFFIX = re.compile(rb"\.zip(?=[/\\]|$)", re.IGNORECASE)
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_TOO_MANY = f"a ZIP may hold {MOST_ENTRIES:,} files"


class Member(NamedTuple):
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    @property
    def size(self) -> int:
        return self.info.file_size

    @property
    def mtime_ns(self) -> int:
        return int(time.mktime((*self.info.date_time, 0, 0, -1))) * 10**9

    @property
    def is_link(self) -> bool:
        return stat.S_ISLNK(self.info.external_attr >> 16)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.archive.open(self.info) as file:
                yield file
        except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError) as error:
            raise BadPhoto(Reason.DAMAGED, "its part of the ZIP is broken") from error


class Archive:
    def __init__(self, ctime_ns: int) -> None:
        self.ctime_ns = ctime_ns
        self.files = defaultdict[bytes, dict[bytes, Member]](dict)  # by folder in it, and name
        self.folders = defaultdict[bytes, set[bytes]](set)  # the names of each folder's folders

    def add(self, member: Member) -> None:
        # Old tools write a name's bytes as they are, and Python reads those as code page 437.
        coding = "utf-8" if member.info.flag_bits & _NAMED_IN_UTF8 else "cp437"
        path = member.info.orig_filename.encode(coding).replace(b"\0", b"")
        *folders, name = [p[:255] for p in re.split(rb"[/\\]", path) if p.strip(b".")] or [b"_"]
        folders = folders[:32]
        for depth, folder in enumerate(folders):
            self.folders[b"/".join(folders[:depth])].add(folder)
        beside = self.files[b"/".join(folders)]
        if name in beside:  # unlike a folder, a ZIP may hold a name twice
            name = (b" (%d)" % len(beside)).join(os.path.splitext(name))
        beside[name] = member


def is_archive(name: bytes) -> bool:
    return name[-4:].lower() == b".zip"


def locate(path: bytes) -> tuple[Archive, bytes] | None:
    """The readable ZIP that a path leads to or into, and the rest of the path."""
    for suffix in _SUFFIX.finditer(path):
        with suppress(BadPhoto, FileNotFoundError, NotADirectoryError):
            if archive := open_archive(path[: suffix.end()]):
                return archive, path[suffix.end() + 1 :].replace(os.fsencode(os.sep), b"/")
    return None


def member_at(path: bytes) -> Member | None:
    if not (found := locate(path)):
        return None
    folder, _, name = found[1].rpartition(b"/")
    return found[0].files.get(folder, {}).get(name)


def open_archive(path: bytes) -> Archive | None:
    """None if that is no ordinary file."""
    if not stat.S_ISREG((status := os.lstat(path)).st_mode):
        return None
    read = _read_index(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if isinstance(read, Archive):
        return read
    raise BadPhoto(*read)


@lru_cache(maxsize=32)
def _read_index(path: bytes, size: int, _: int, ctime_ns: int) -> Archive | tuple[Reason, str]:
    """A refusal is returned, so that it is remembered too."""
    file: Any = _Unheld(path, size)
    try:
        index = zipfile.ZipFile(file)
    except OverflowError:
        return Reason.TOO_LARGE, _TOO_MANY
    except zipfile.BadZipFile, NotImplementedError, ValueError:
        return Reason.DAMAGED, "not a whole ZIP"
    file.largest_read = size
    entries = [entry for entry in index.infolist() if not entry.filename.endswith(("/", "\\"))]
    if len(entries) > MOST_ENTRIES:
        return Reason.TOO_LARGE, _TOO_MANY
    if sum(entry.file_size for entry in entries) > MOST_GIGABYTES * 10**9:
        return Reason.TOO_LARGE, f"a ZIP may unpack to {MOST_GIGABYTES} GB"
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        return Reason.CLOSED_ZIP, "it has a password"
    # Python unpacks the other methods with no bound on memory.
    if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in entries):
        return Reason.CLOSED_ZIP, "its compression is not Deflate"
    archive = Archive(ctime_ns)
    for entry in entries:
        archive.add(Member(index, entry))
    return archive


class _Unheld(io.RawIOBase):
    """A file that is open only during each read, since Windows lets nobody move an open one."""

    def __init__(self, path: bytes, size: int) -> None:
        self._path, self._size, self._position = path, size, 0
        self.largest_read = _LARGEST_INDEX

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._size - self._position)
        if (wanted := left if size < 0 else min(size, left)) > self.largest_read:
            raise OverflowError
        with open(self._path, "rb") as file:
            file.seek(self._position)
            self._position += len(content := file.read(wanted))
        return content
