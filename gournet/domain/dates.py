"""Which of the evidence dates a photo, and on what day of its orchard's calendar that falls."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum

from gournet.runtime.errors import UsageError

# Cameras with a flat clock battery restart on the first day of such years.
EARLIEST = datetime(2002, 1, 2)
CLOCK_SLACK = timedelta(days=1)  # a phone may be set to another zone


class DateSource(StrEnum):
    """The best first."""

    PERSON = "person"
    EXIF = "exif"
    FILENAME = "filename"
    ARRIVAL = "arrival"


_RANK = {source: rank for rank, source in enumerate(DateSource)}


@dataclass(frozen=True)
class Taken:
    """Kept as it was found, so that a change of zone loses nothing."""

    at: datetime  # naive
    in_utc: bool  # else it is on the orchard's own clock, whichever that is
    source: DateSource
    bad_clock: bool = False  # the camera gave a time that cannot be true

    def day(self, zone: tzinfo) -> date:
        return (self.at.replace(tzinfo=UTC).astimezone(zone) if self.in_utc else self.at).date()


def best_evidence(kept: Taken, counted_file: Taken | None, copies: Iterable[Taken]) -> Taken:
    """A better kind of evidence wins, from any copy. So a stripped copy never loses a date.

    Of two camera dates, that of the counted file wins, since someone may have corrected it.
    """
    if counted_file and counted_file.source is DateSource.EXIF:
        return counted_file
    return min([kept, *copies], key=lambda taken: _RANK[taken.source])


def file_day(mtime_ns: int, arrived: float, zone: tzinfo) -> date | None:
    """When a file was last written, if that can be true."""
    possible = EARLIEST.replace(tzinfo=UTC).timestamp() <= mtime_ns / 1e9 <= arrived
    return datetime.fromtimestamp(mtime_ns / 1e9, zone).date() if possible else None


def require_possible(day: date, today: date) -> None:
    if not EARLIEST.date() <= day <= today + CLOCK_SLACK:
        raise UsageError(f"no photo can have been taken on {day}")
