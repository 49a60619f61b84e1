"""Tell from a file's first bytes what it is, and read it only if it is a photo within limits."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from gournet.domain.reasons import BadPhoto, NotAPhoto, Reason
from gournet.photos.archives import is_archive, member_at, open_archive

MAX_BYTES = 200_000_000
MAX_MEGAPIXELS = 260
MAX_SIDE = 65_535

PHOTO_SUFFIXES = frozenset(
    b".jpg .jpeg .jpe .jfif .mpo .png .heic .heif .hif .avif .webp .tif .tiff .bmp".split()
)
_RAW_SUFFIXES = frozenset(b".dng .nef .nrw .arw .sr2 .pef .srw .cr2 .3fr .erf .kdc .iiq".split())

_PHOTO = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|II[*+]\0|MM\0[*+]|BM....\0\0\0\0"
    rb"|....ftyp(hei[cxms]|hev[cx]|m[is]f1|avi[fs])",
    re.DOTALL,
)
_OTHER = [
    (re.compile(pattern, re.DOTALL), reason)
    for pattern, reason in (
        (rb"II\*\0....CR|....ftypcrx |FUJIFILMCCD|IIR[OS]|MMOR|IIU\0", Reason.RAW),
        (rb"....(ftyp(?!hei|hev|m[is]f1|avi)|moov|wide)|RIFF....AVI |\x1aE\xdf\xa3", Reason.VIDEO),
        (rb"PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b|.{257}ustar", Reason.ARCHIVE),
        (rb"%PDF", Reason.PDF),
        (rb"GIF8", Reason.GIF),
    )
]


_LITTER = re.compile(
    r"\..*|~\$.*|@eaDir|@Recycle|@Recently-Snapshot|#recycle|#snapshot|\$RECYCLE\.BIN|__MACOSX"
    r"|System Volume Information|lost\+found|(eh)?Thumbs\.db|desktop\.ini|Icon\r"
    r"|.*\.(part|partial|filepart|crdownload|download|tmp|!sync)"
    r"|.*\.\w+_original",  # what ExifTool keeps of a file whose date it has corrected
    re.IGNORECASE | re.DOTALL,
)


def is_litter(name: str) -> bool:
    """What systems and sync tools leave behind, often as valid JPEGs."""
    return _LITTER.fullmatch(name) is not None


def has_photo_suffix(name: bytes) -> bool:
    return os.path.splitext(name)[1].lower() in PHOTO_SUFFIXES


def visible_files(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        found += [Path(parent, name) for name in names if not is_litter(name)]
    return sorted(found)


def photo_files(folder: Path) -> list[Path]:
    return [p for p in visible_files(folder) if has_photo_suffix(os.fsencode(p.name))]


def read_photo_file(path: str | bytes | os.PathLike[str], *, follow: bool = True) -> bytes:
    with opened(path := os.fsencode(path), follow=follow) as (file, size):
        if is_archive(path) and not member_at(path):
            open_archive(path)  # which says why it was not read as a folder
        require_photo(file.read(512), path, size)
        file.seek(0)
        return file.read(size)


@contextmanager
def opened(path: bytes, *, follow: bool) -> Iterator[tuple[IO[bytes], int]]:
    """An ordinary file, or one in a ZIP, with its size."""
    if member := member_at(path):
        with member.open() as file:
            yield file, member.size
        return
    # Without O_NONBLOCK, opening a named pipe would wait for a writer for ever.
    extra = getattr(os, "O_NONBLOCK", 0) | (0 if follow else getattr(os, "O_NOFOLLOW", 0))
    with open(path, "rb", 512, opener=lambda name, flags: os.open(name, flags | extra)) as file:
        if not stat.S_ISREG((status := os.fstat(file.fileno())).st_mode):
            raise NotAPhoto(Reason.SPECIAL_FILE)
        yield file, status.st_size


def require_photo(head: bytes, name: bytes, size: int) -> None:
    """`head` is the first 512 bytes of a file of that name and size."""
    _require_photo_format(head, os.path.splitext(name)[1].lower())
    if size > MAX_BYTES:
        raise BadPhoto(Reason.TOO_LARGE, f"{size / 1e6:.0f} MB is over the limit of 200 MB")


def require_size(width: int, height: int, megapixels: int = MAX_MEGAPIXELS, kind: str = "") -> None:
    if (size := width * height / 1e6) > megapixels:
        limit = f"{megapixels} for {kind}" if kind else megapixels
        raise BadPhoto(Reason.TOO_LARGE, f"{size:.0f} megapixels is over the limit of {limit}")
    if (side := max(width, height)) > MAX_SIDE:
        raise BadPhoto(Reason.TOO_LARGE, f"a side of {side:,} px is over the limit of {MAX_SIDE:,}")


def _require_photo_format(head: bytes, suffix: bytes) -> None:
    if head.startswith(b"\xff\xd8\xff"):
        return
    if suffix == b".zip":
        raise NotAPhoto(Reason.STRAY_ZIP)
    for pattern, reason in _OTHER:
        if pattern.match(head):
            raise NotAPhoto(reason)
    if suffix in _RAW_SUFFIXES and head[:2] in (b"II", b"MM"):
        raise NotAPhoto(Reason.RAW)
    if _PHOTO.match(head):
        return
    if suffix in PHOTO_SUFFIXES:
        raise BadPhoto(Reason.DAMAGED, "not image data") if head else BadPhoto(Reason.EMPTY)
    raise NotAPhoto(Reason.NOT_A_PHOTO)
