"""Turn a job into pixels, or into the reason why it has none."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import tzinfo

from gournet.db.jobs import Job
from gournet.db.results import Reading
from gournet.db.tables import FAILED, SKIPPED
from gournet.domain.folders import shown
from gournet.photos.dates import when_taken
from gournet.photos.decode import Decoded, decode
from gournet.photos.formats import read_photo_file
from gournet.photos.pixels import Pixels
from gournet.photos.previews import Previews
from gournet.runtime.errors import BadPhoto, NotAPhoto

_MOST_CRASHES = 4  # one in a batch, and three alone


@dataclass(frozen=True)
class NewFile:
    reading: Reading
    decoded: Decoded


@dataclass(frozen=True)
class StoredPhoto:
    job: Job
    pixels: Pixels


@dataclass(frozen=True)
class Refused:
    job: Job
    state: str | None  # None if it may well work next time
    reason: str


def read_job(
    roots: Mapping[int, bytes], zones: Mapping[int, tzinfo], previews: Previews, job: Job
) -> NewFile | StoredPhoto | Refused:
    if job.attempts >= _MOST_CRASHES:
        return Refused(job, FAILED, "reading it crashed or hung the worker several times")
    try:
        if job.fingerprint:
            return StoredPhoto(job, previews.load(job.fingerprint))
        data = read_photo_file(
            os.path.join(roots[job.source_id], job.folder, job.name), follow=False
        )
        decoded = decode(data)
    except NotAPhoto as error:
        return Refused(job, SKIPPED, str(error))
    except BadPhoto as error:
        return Refused(job, FAILED, str(error).replace("\0", ""))
    except OSError as error:
        return Refused(job, None, f"cannot be read: {error.strerror or error}")
    taken = when_taken(decoded.exif, shown(job.name), job.seen_at, zones[job.orchard_id])
    sha256 = hashlib.sha256(data).hexdigest()
    return NewFile(Reading(job, decoded.fingerprint, sha256, taken, decoded.exif.position), decoded)
