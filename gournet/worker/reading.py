"""Turn a job into pixels, or into the reason why it has none."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from gournet.db.jobs import FileJob, Job, LeafJob
from gournet.db.results import Reading
from gournet.domain.reasons import BadPhoto, Reason, Refusal
from gournet.photos.dates import Evidence, when_taken
from gournet.photos.decode import Decoded, decode
from gournet.photos.formats import read_photo_file
from gournet.photos.likeness import sketch
from gournet.photos.pixels import Pixels
from gournet.photos.previews import Previews
from gournet.runtime.patience import within

_MOST_CRASHES = 4  # one in a batch, and three alone


@dataclass(frozen=True)
class NewFile:
    reading: Reading
    decoded: Decoded


@dataclass(frozen=True)
class StoredLeaf:
    job: LeafJob
    pixels: Pixels


@dataclass(frozen=True)
class Refused:
    job: Job
    refusal: Refusal


def read_job(
    roots: Mapping[int, bytes], previews: Previews, patience: float, job: Job
) -> NewFile | StoredLeaf | Refused:
    if job.attempts >= _MOST_CRASHES:
        return Refused(job, BadPhoto(Reason.CRASHED))
    try:
        if isinstance(job, LeafJob):
            return StoredLeaf(job, previews.load(job.picture, job.box))
        assert isinstance(job, FileJob)
        return _read_file(roots[job.source_id], job, patience)
    except Refusal as refusal:
        if isinstance(refusal.__cause__, MemoryError):  # the machine's, so it is tried again
            return Refused(job, BadPhoto(Reason.UNREADABLE, refusal.detail))
        # A new one, since the traceback would keep the file's bytes for the whole batch.
        return Refused(job, type(refusal)(refusal.reason, refusal.detail))
    except (FileNotFoundError, TimeoutError) as error:
        return Refused(job, BadPhoto(Reason.OUT_OF_REACH, error.strerror or str(error)))
    except OSError as error:
        return Refused(job, BadPhoto(Reason.UNREADABLE, error.strerror or str(error)))


def _read_file(root: bytes, job: FileJob, patience: float) -> NewFile:
    path, read = os.path.join(root, job.folder, job.name), partial(read_photo_file, follow=False)
    # If it was the share that hung the last worker, that must not use up the photo's attempts.
    data = within(patience, read, path) if job.attempts else read(path)
    decoded = decode(data)
    taken = when_taken(
        Evidence(decoded.exif, root, job.folder, job.name, job.mtime_ns, job.queued_at)
    )
    sha256 = hashlib.sha256(data).hexdigest()
    return NewFile(
        Reading(
            job, decoded.fingerprint, sha256, taken, decoded.exif.position, sketch(decoded.pixels)
        ),
        decoded,
    )
