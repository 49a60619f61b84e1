"""Know a folder again, under another name or on another drive."""

import hashlib
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress

from gournet.domain.files import Sample, Signature
from gournet.domain.folders import is_set_aside, orchard_folder, shown
from gournet.domain.reasons import Refusal
from gournet.photos.formats import is_litter, read_photo_file
from gournet.runtime.home import HOME_MARK

SAMPLE_SIZE = 15
_GET_GENERATION = 0x80087601  # Linux's FS_IOC_GETVERSION
_MOST_TRIED = 50  # files of one size, of which uncompressed formats give many


def orchard_stamps(root: bytes, depth: int) -> dict[bytes, str]:
    """Each folder that could be an orchard's, with what a rename leaves as it is."""
    stamps, parents = {}, [b""]
    while parents:
        parent = parents.pop()
        with suppress(OSError), os.scandir(os.path.join(root, parent)) as entries:
            for entry in entries:
                folder = parent + b"/" + entry.name if parent else entry.name
                if _is_read(entry, folder) and orchard_folder(folder, depth) == folder:
                    stamps[folder] = f"{entry.inode()} {_birth(entry)}"
                    parents += [folder] if folder.count(b"/") < depth - 1 else []
    return stamps


def holds_most(samples: Sequence[Sample], files: Iterable[tuple[bytes, bytes, Signature]]) -> bool:
    """Whether more than half of the recorded files are among these, under any name."""
    if not samples:
        return False
    sizes, by_size = {sample.size for sample in samples}, defaultdict(list)
    for folder, name, signature in files:
        if signature.size in sizes:
            by_size[signature.size].append((folder, name, signature))
    found = 0
    for sample in samples:
        likeliest = sorted(by_size[sample.size], key=lambda file: file[1] != sample.name)
        found += any(_is_sample(sample, *file) for file in likeliest[:_MOST_TRIED])
    return found > len(samples) / 2


def _birth(entry: os.DirEntry[bytes]) -> object:
    """A file number is handed out again after a delete. This tells its two owners apart."""
    status = entry.stat()
    if sys.platform != "linux":
        return getattr(status, "st_birthtime", status.st_ctime)
    import fcntl  # not on Windows

    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, handle := os.open(entry.path, os.O_RDONLY | os.O_DIRECTORY))
        if generation := int.from_bytes(fcntl.ioctl(handle, _GET_GENERATION, bytes(8))):
            return generation
    return status.st_mtime_ns  # on a share. Then only a folder left as it was is known by this


def _is_read(entry: os.DirEntry[bytes], folder: bytes) -> bool:
    return (
        entry.is_dir(follow_symlinks=False)
        and not is_litter(os.fsdecode(entry.name))
        and not (folder == entry.name and is_set_aside(shown(folder)))
        and not os.path.exists(os.path.join(entry.path, os.fsencode(HOME_MARK)))
    )


def _is_sample(sample: Sample, folder: bytes, name: bytes, signature: Signature) -> bool:
    if not sample.sha256:  # it was never read
        return (name, signature.mtime_ns) == (sample.name, sample.mtime_ns)
    with suppress(Refusal, OSError):
        content = read_photo_file(os.path.join(folder, name), follow=False)
        return hashlib.sha256(content).hexdigest() == sample.sha256
    return False
