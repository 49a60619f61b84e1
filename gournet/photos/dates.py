"""When a photo was taken, by the first of these readers that can tell."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from gournet.domain.dates import CLOCK_SLACK, EARLIEST, DateSource, Taken
from gournet.domain.folders import shown
from gournet.domain.reasons import Refusal
from gournet.photos.exif import Exif
from gournet.photos.formats import opened
from gournet.photos.written_dates import Written, date_in

_LARGEST_SIDECAR = 100_000
_UNUSABLE = OSError, Refusal, ValueError, LookupError, TypeError, OverflowError, RecursionError


@dataclass(frozen=True)
class Evidence:
    exif: Exif
    root: bytes
    folder: bytes  # under the root
    name: bytes
    mtime_ns: int
    arrived: float
    shot_at: float | None = None  # if it was taken on a scout's page

    @property
    def latest(self) -> datetime:
        return _in_utc(self.arrived) + CLOCK_SLACK


def _camera(file: Evidence) -> Written | None:
    if not (taken := file.exif.taken):
        return None
    if not taken.tzinfo or not EARLIEST <= taken.replace(tzinfo=None) <= file.latest:
        return Written(taken.replace(tzinfo=None))
    return Written(taken.astimezone(UTC).replace(tzinfo=None), in_utc=True)


def _upload(file: Evidence) -> Written | None:
    return Written(_in_utc(file.shot_at), in_utc=True) if file.shot_at else None


def _sidecar(file: Evidence) -> Written | None:
    """Google Takeout moves the date into a file beside the photo, and cuts long names short."""
    # `a(1).jpg` has `a.jpg(1).json`, and `a-edited.jpg` shares `a.jpg.json`.
    stem, suffix = os.path.splitext(file.name)
    parts = re.fullmatch(rb"(.*?)(?:-edited)?(\(\d+\))?", stem, re.DOTALL)
    base, number = (parts[1], parts[2] or b"") if parts else (stem, b"")
    long_names = base + suffix + b".supplemental-metadata", base + suffix
    for name in dict.fromkeys([*(n[:46] + number for n in long_names), file.name[:46], stem[:46]]):
        path = os.path.join(file.root, file.folder, name + b".json")
        with suppress(*_UNUSABLE), opened(path, follow=False) as (sidecar, _):
            facts = json.loads(sidecar.read(_LARGEST_SIDECAR))
            return Written(_in_utc(int(facts["photoTakenTime"]["timestamp"])), in_utc=True)
    return None


def _file_name(file: Evidence) -> Written | None:
    return date_in(shown(file.name), file.latest)


def _folder_name(file: Evidence) -> Written | None:
    return _date_of_folder(file.folder, file.latest.replace(hour=0, minute=0, second=0))


def _file_time(file: Evidence) -> Written | None:
    """Only where it tells more than the arrival: copying often sets it anew."""
    written = file.mtime_ns // 10**9
    is_older = 0 < written < file.arrived - CLOCK_SLACK.total_seconds()
    return Written(_in_utc(written), in_utc=True) if is_older else None


_READERS: dict[DateSource, Callable[[Evidence], Written | None]] = {
    DateSource.EXIF: _camera,
    DateSource.UPLOAD: _upload,
    DateSource.SIDECAR: _sidecar,
    DateSource.FILENAME: _file_name,
    DateSource.FOLDER: _folder_name,
    DateSource.FILE_TIME: _file_time,
}


def when_taken(file: Evidence) -> Taken:
    bad_clock = file.exif.impossible_time or file.exif.taken is not None  # unless it is used
    for source, read in _READERS.items():
        if (found := read(file)) and EARLIEST <= found.at <= file.latest:
            return Taken(
                found.at, found.in_utc, source, bad_clock and source is not DateSource.EXIF
            )
    return Taken(_in_utc(file.arrived), True, DateSource.ARRIVAL, bad_clock)


@lru_cache(maxsize=1024)
def _date_of_folder(folder: bytes, latest: datetime) -> Written | None:
    """The innermost that has one, or else three levels such as 2026/12/03."""
    levels = re.findall(r"(?<![^/])(2\d\d\d)/(\d\d)/(\d\d)(?![^/])", shown(folder))
    names = [*reversed(shown(folder).split("/")), *map("-".join, levels)]
    return next(filter(None, (date_in(name, latest) for name in names)), None)


def _in_utc(moment: float) -> datetime:
    return datetime.fromtimestamp(int(moment), UTC).replace(tzinfo=None)
