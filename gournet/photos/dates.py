"""When a photo was taken: by its camera, else by its file name, else when it arrived."""

import re
from datetime import UTC, datetime

from gournet.domain.dates import CLOCK_SLACK, EARLIEST, DateSource, Taken
from gournet.photos.exif import Exif

_IN_NAME = re.compile(
    r"(?<!\d)(20\d\d)([-_.]?)(\d\d)\2(\d\d)(?:\D{0,4}(\d\d)\D?(\d\d)\D?(\d\d)|(?!\d))"
)


def when_taken(exif: Exif, name: str, arrived: float) -> Taken:
    arrival = datetime.fromtimestamp(int(arrived), UTC).replace(tzinfo=None)
    latest = arrival + CLOCK_SLACK
    if exif.taken and EARLIEST <= exif.taken.replace(tzinfo=None) <= latest:
        in_utc = exif.taken.tzinfo is not None
        at = exif.taken.astimezone(UTC) if in_utc else exif.taken
        return Taken(at.replace(tzinfo=None), in_utc, DateSource.EXIF)
    bad_clock = exif.impossible_time or exif.taken is not None
    named = _date_in(name)
    if named and EARLIEST <= named <= latest:
        return Taken(named, False, DateSource.FILENAME, bad_clock)
    return Taken(arrival, True, DateSource.ARRIVAL, bad_clock)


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
