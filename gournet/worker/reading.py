"""Turn a job into pixels, or into the reason why it has none."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass

from gournet.db.jobs import FileJob, Job, LeafJob
from gournet.db.results import Reading
from gournet.domain.reasons import BadPhoto, Reason, Refusal
from gournet.photos.dates import Evidence, when_taken
from gournet.photos.decode import Decoded, decode
from gournet.photos.formats import read_photo_file
from gournet.photos.likeness import sketch
from gournet.photos.pixels import Pixels
from gournet.photos.previews import Previews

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
    roots: Mapping[int, bytes], previews: Previews, job: Job
) -> NewFile | StoredLeaf | Refused:
    if job.attempts >= _MOST_CRASHES:
        return Refused(job, BadPhoto(Reason.CRASHED))
    try:
        if isinstance(job, LeafJob):
            return StoredLeaf(job, previews.load(job.picture, job.box))
        assert isinstance(job, FileJob)
        return _read_file(roots[job.source_id], job)
    except Refusal as refusal:
        if isinstance(refusal.__cause__, MemoryError):  # the machine's, so it is tried again
            return Refused(job, BadPhoto(Reason.UNREADABLE, refusal.detail))
        # A new one, since the traceback would keep the file's bytes for the whole batch.
        return Refused(job, type(refusal)(refusal.reason, refusal.detail))
    except OSError as error:
        return Refused(job, BadPhoto(Reason.UNREADABLE, error.strerror or str(error)))


def _read_file(root: bytes, job: FileJob) -> NewFile:
    data = read_photo_file(os.path.join(root, job.folder, job.name), follow=False)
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
