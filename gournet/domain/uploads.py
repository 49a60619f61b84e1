"""Uploads: their limits, and their names in the inbox."""

import re
from dataclasses import dataclass
from datetime import date

from gournet.domain.folders import shown
from gournet.domain.orchards import safe_name

INBOX = b"inbox"  # a source's path. It is within the home, which each machine may mount elsewhere
PIECE_BYTES = 512_000  # a lost signal costs no more, and proxies take that much by default
LARGEST_ZIP = 2 * 10**9
FILES_A_DAY, BYTES_A_DAY = 2000, 10 * 10**9  # for each scout's link
KEPT_FREE = 10**9  # on the home's disk, for the database and previews
KEY = "[a-z]{24}"  # the phone's own name for an upload. Digits might pass for a date
SENT_BY = "its sender, through "
SAME_VISIT_DAYS = 3  # tree numbers start again after so long

_FOLDER = re.compile(rb"uploads-(\d{1,18})(?:/|$)")
_NUMBERED = re.compile(r"scouted-(\d+)_.*_[a-z]{8}(\.\w*)?", re.DOTALL)


@dataclass(frozen=True)
class Sender:
    orchard_id: int
    link_id: int | None = None  # a scout's, whose photos are numbered as trees

    @property
    def name(self) -> str:
        """In a photo's history."""
        return f"{SENT_BY}link {self.link_id}" if self.link_id else f"{SENT_BY}Send photos"


@dataclass(frozen=True)
class Offer:
    """What a page says of a file that it sends."""

    key: str
    name: str
    size: int
    age: float = 0  # seconds since it was written. Unlike a time, it is right on a wrong clock
    is_fresh: bool = False  # taken on the page, so that is when it was taken too
    position: tuple[float, float] | None = None
    replaces: str | None = None  # the key of the photo that it retakes
    is_spot_check: bool = False


def inbox_path(orchard_id: int, day: date, offer: Offer, tree: int | None) -> tuple[bytes, bytes]:
    """The folder, which outlasts a rename, and the name. The phone's name may hold a date."""
    parts = re.fullmatch(r"(.*?)(\.[A-Za-z0-9]{1,5})?", offer.name, re.DOTALL)
    stem, suffix = (parts[1], parts[2] or "") if parts else ("", "")
    folder, stem = f"uploads-{orchard_id}/{day:%Y-%m}", safe_name(stem.lstrip("~")) or "photo"
    folder += "/spot-check" * offer.is_spot_check
    if suffix.lower() == ".zip":  # its name is read as a folder's, such as `tree-3`
        return f"{folder}/{offer.key[:8]}".encode(), f"{stem}{suffix}".encode()
    number = f"scouted-{tree}_" if tree else ""
    return folder.encode(), f"{number}{stem}_{offer.key[:8]}{suffix}".encode()


def orchard_of_folder(folder: bytes) -> int:
    """0 for a folder that is not ours."""
    return int(match[1]) if (match := _FOLDER.match(folder)) else 0


def as_sent(path: str) -> str:
    """A photo's path for a reader: an upload's is its tree, or the name that its phone gave it."""
    if not (own := re.fullmatch(r"uploads-\d+/\d{4}-\d\d/(.*)", path, re.DOTALL)):
        return path
    name = re.sub(
        r"(^|(?<=/))[a-z]{8}/(?=[^/]*\.zip)|_[a-z]{8}(?=(\.\w*)?$)", "", own[1], count=1, flags=re.I
    )
    return re.sub(r"^scouted-(\d+)_(.*)", r"tree \1 (\2)", name)


def tree_of_upload(name: bytes) -> str:
    """The number that a scout's page gave. It holds only if the photo proves to be a sheet."""
    return match[1] if (match := _NUMBERED.fullmatch(shown(name))) else ""
