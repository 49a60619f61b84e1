"""When a photo was taken: by its camera, else by its file name, else when it arrived."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from gournet.photos.exif import Exif

SOURCES = ("exif", "filename", "arrival")  # best first
_IN_NAME = re.compile(
    r"(?<!\d)(20\d\d)([-_.]?)(\d\d)\2(\d\d)(?:\D{0,4}(\d\d)\D?(\d\d)\D?(\d\d)|(?!\d))"
)
# Cameras with a flat clock battery restart on the first day of such years.
_EARLIEST = datetime(2002, 1, 2)


@dataclass(frozen=True)
class Taken:
    at: datetime  # naive, on the orchard's clock
    source: str
    bad_clock: bool  # the camera gave a time that cannot be true


def when_taken(exif: Exif, name: str, arrived: float, zone: tzinfo) -> Taken:
    arrival = datetime.fromtimestamp(arrived, zone).replace(tzinfo=None, microsecond=0)
    latest = arrival + timedelta(days=1)  # a phone may be set to another zone
    if exif.taken and _EARLIEST <= exif.taken.replace(tzinfo=None) <= latest:
        local = exif.taken.astimezone(zone) if exif.taken.tzinfo else exif.taken
        return Taken(local.replace(tzinfo=None), "exif", False)
    bad_clock = exif.impossible_time or exif.taken is not None
    named = _date_in(name)
    if named and _EARLIEST <= named <= latest:
        return Taken(named, "filename", bad_clock)
    return Taken(arrival, "arrival", bad_clock)


def _date_in(name: str) -> datetime | None:
    for match in _IN_NAME.finditer(name):
        year, month, day, *clock = (int(part or 0) for part in match.group(1, 3, 4, 5, 6, 7))
        # The digits after a date may be a counter and not a time.
        hour, minute, second = clock if clock[0] < 24 and max(clock) < 60 else (0, 0, 0)
        try:
            return datetime(year, month, day, hour, minute, second)
        except ValueError:
            continue
    return None
