"""Files: their states, which one has moved where, and which one a photo counts under."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gournet.domain.dates import DateSource, Taken
from gournet.domain.reasons import Reason


class FileState(StrEnum):
    WAITING = "waiting"
    CLASSIFIED = "classified"
    DUPLICATE = "duplicate"
    FAILED = "failed"
    SKIPPED = "skipped"


class Presence(StrEnum):
    THERE = "there"
    TIDIED = "tidied"  # into a folder that is set aside
    GONE = "gone"


class Signature(NamedTuple):
    """Sync tools can fake all but the last."""

    size: int
    mtime_ns: int
    ctime_ns: int

    def is_touched(self, later: Signature) -> bool:
        """Whether the later file is most likely this one, with nothing new in it."""
        return (self.size, self.mtime_ns) == (later.size, later.mtime_ns)


class File(NamedTuple):
    """A file as the watcher sees it. It has an id once it is recorded."""

    folder: bytes
    name: bytes
    orchard_id: int
    signature: Signature
    skip_reason: Reason | None = None
    id: int | None = None


class Sample(NamedTuple):
    """A recorded file, by which to recognise a folder that has moved."""

    folder: bytes
    name: bytes
    size: int
    mtime_ns: int
    sha256: str | None


@dataclass(frozen=True)
class Copy:
    """A file that holds, or once held, a certain photo."""

    file_id: int
    orchard_id: int
    folder: bytes
    name: bytes
    depth: int  # its source's
    sha256: str
    picture_id: int | None  # files that differ in their pixels differ in this
    size: int
    seen_at: float
    presence: Presence
    state: FileState
    counted_in: int | None
    taken: Taken | None

    @property
    def is_cameras(self) -> bool:
        return bool(self.taken and self.taken.source is DateSource.EXIF)


def counted_copy(copies: Sequence[Copy], removed_orchards: Collection[int]) -> Copy | None:
    """The first copy of the original that has not been deleted. None if there is none.

    An orchard, and a folder in it, is as early as the first copy that it ever held. So a file that
    is edited, or replaced by a sync tool, does not lose its place to a later copy elsewhere.
    """
    in_order = sorted(copies, key=lambda copy: (copy.seen_at, copy.file_id))
    original = max(in_order, key=_originality, default=None)
    in_order = [copy for copy in in_order if original and copy.picture_id == original.picture_id]
    orchards = [copy.orchard_id for copy in in_order]
    folders = [(copy.orchard_id, copy.folder) for copy in in_order]
    standing = (
        copy
        for copy in in_order
        if copy.presence is not Presence.GONE and copy.orchard_id not in removed_orchards
    )

    def precedence(copy: Copy) -> tuple[int, bool, int]:
        folder = folders.index((copy.orchard_id, copy.folder))
        return orchards.index(copy.orchard_id), not copy.is_cameras, folder

    return min(standing, key=precedence, default=None)


def _originality(copy: Copy) -> tuple[bool, int]:
    """A chat copy or a thumbnail lies in no tree's folder, and must not speak for its photo."""
    return copy.is_cameras, copy.size


# A move keeps the size, and the name or the time. The strongest likeness comes first.
_LIKENESSES: tuple[Callable[[File], Hashable], ...] = (
    lambda f: (f.signature.size, f.signature.mtime_ns, f.name, f.orchard_id),
    lambda f: (f.signature.size, f.signature.mtime_ns, f.name),
    lambda f: (f.signature.size, f.signature.mtime_ns, f.orchard_id),
    lambda f: (f.signature.size, f.name, f.orchard_id),
    lambda f: (f.signature.size, f.signature.mtime_ns),
    lambda f: (f.signature.size, f.name),
)


def pair_moves(left: Iterable[File], appeared: Iterable[File]) -> dict[File, File]:
    """For each new file, the one that has left and that it most likely was.

    A wrong pair does no harm to the counts, since the file is read again.
    """
    old, new, pairs = list(left), list(appeared), dict[File, File]()
    for likeness in _LIKENESSES if old and new else ():
        alike = defaultdict(list)
        for file in reversed(old):
            alike[likeness(file)].append(file)
        for file in new:
            if file not in pairs and (candidates := alike.get(likeness(file))):
                pairs[file] = candidates.pop()
        old = [file for candidates in alike.values() for file in reversed(candidates)]
    return pairs
