"""Turn a job into pixels, or into the reason why it has none."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from gournet.db.jobs import FileJob, Job, LeafJob, PhotoJob
from gournet.db.originals import Original
from gournet.db.results import Reading
from gournet.domain.layouts import Layout
from gournet.domain.reasons import BadPhoto, Reason, Refusal
from gournet.model.finding.splitting import Split, as_shown, look_at, split_photo
from gournet.model.preprocess import Shown
from gournet.photos.dates import Evidence, when_taken
from gournet.photos.decode import Decoded, decode
from gournet.photos.formats import read_photo_file
from gournet.photos.likeness import sketch
from gournet.photos.previews import Previews
from gournet.runtime.patience import within

_MOST_CRASHES = 4  # one in a batch, and three alone


@dataclass(frozen=True)
class NewFile:
    reading: Reading
    decoded: Decoded
    split: Split


@dataclass(frozen=True)
class StoredPhoto:
    job: PhotoJob
    layout: Layout
    original: tuple[Decoded, Split] | None = None  # if its one leaf must give way


@dataclass(frozen=True)
class StoredLeaf:
    job: LeafJob
    shown: Shown


@dataclass(frozen=True)
class Refused:
    job: Job
    refusal: Refusal


Read = NewFile | StoredPhoto | StoredLeaf | Refused


def read_job(roots: Mapping[int, bytes], previews: Previews, patience: float, job: Job) -> Read:
    if job.attempts >= _MOST_CRASHES:
        return Refused(job, BadPhoto(Reason.CRASHED))
    try:
        if isinstance(job, LeafJob):
            picture = previews.load(job.picture)
            return StoredLeaf(job, as_shown(picture, job.layout, is_cut_out=job.is_cut_out))
        if isinstance(job, PhotoJob):
            return _search(roots, previews, patience, job)
        assert isinstance(job, FileJob)
        return _read_file(roots[job.source_id], job, patience)
    except Refusal as refusal:
        if isinstance(refusal.__cause__, MemoryError):  # the machine's, so it is tried again
            return Refused(job, BadPhoto(Reason.UNREADABLE, refusal.detail))
        # A new one, since the traceback would keep the file's bytes for the whole batch.
        return Refused(job, type(refusal)(refusal.reason, refusal.detail))
    except (FileNotFoundError, NotADirectoryError, TimeoutError) as error:
        return Refused(job, BadPhoto(Reason.OUT_OF_REACH, error.strerror or str(error)))
    except OSError as error:
        return Refused(job, BadPhoto(Reason.UNREADABLE, error.strerror or str(error)))


def _read_file(root: bytes, job: FileJob, patience: float) -> NewFile:
    path, read = os.path.join(root, job.folder, job.name), partial(read_photo_file, follow=False)
    # If it was the share that hung the last worker, that must not use up the photo's attempts.
    data = within(patience, read, path) if job.attempts else read(path)
    decoded = decode(data)
    taken = when_taken(
        Evidence(decoded.exif, root, job.folder, job.name, job.mtime_ns, job.queued_at, job.shot_at)
    )
    sha256, position = hashlib.sha256(data).hexdigest(), decoded.exif.position
    if not position and job.latitude is not None and job.longitude is not None:
        position = job.latitude, job.longitude
    return NewFile(
        Reading(job, decoded.fingerprint, sha256, taken, position, sketch(decoded.pixels)),
        decoded,
        split_photo(data, decoded),
    )


def _search(
    roots: Mapping[int, bytes], previews: Previews, patience: float, job: PhotoJob
) -> StoredPhoto:
    """Its preview tells whether the original is needed."""
    preview = previews.load(job.picture)
    layout, shapes = look_at(Shown(preview), min(preview.shape[:2]))
    if not shapes and not layout.retake:
        return StoredPhoto(job, layout)
    if data := read_original(roots, job.originals, patience):
        return StoredPhoto(job, layout, (decoded := decode(data), split_photo(data, decoded)))
    return StoredPhoto(job, layout if layout is Layout.LEAF else Layout.UNSPLIT)


def read_original(
    roots: Mapping[int, bytes], originals: Iterable[Original], patience: float
) -> bytes | None:
    """The first of these files that still holds what it did."""
    for file in (file for file in originals if file.source_id in roots):
        path = os.path.join(roots[file.source_id], file.folder, file.name)
        with suppress(Refusal, OSError):
            data = within(patience, partial(read_photo_file, follow=False), path)
            if hashlib.sha256(data).hexdigest() == file.sha256:
                return data
    return None
