"""Which of the evidence dates a photo, and on what day of its orchard's calendar that falls."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum

from gournet.runtime.errors import UsageError

# Cameras with a flat clock battery restart on the first day of such years.
EARLIEST = datetime(2002, 1, 2)
NEARBY_DAYS = 60  # a chat copy bears the day on which it was sent
CLOCK_SLACK = timedelta(days=1)  # a phone may be set to another zone


class DateSource(StrEnum):
    """The best first."""

    PERSON = "person"
    EXIF = "exif"
    UPLOAD = "upload"
    SIDECAR = "sidecar"
    FILENAME = "filename"
    FOLDER = "folder"
    FILE_TIME = "file_time"
    ARRIVAL = "arrival"


GUESSES = (DateSource.FILE_TIME, DateSource.ARRIVAL)  # the photo was taken by then, not then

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


def best_evidence(kept: Taken, counted_file: Taken | None, copies: Sequence[Taken]) -> Taken:
    """A better kind of evidence wins, from any copy. So a stripped copy never loses a date.

    Of two camera dates, or two folders', the counted file's wins: someone may have corrected it.
    A name may bear the day on which a copy was forwarded, so an earlier written date beats it.
    Of two guesses, a clearly earlier one wins.
    """
    best = min([kept, *copies], key=lambda taken: _RANK[taken.source])
    if best.source in GUESSES:
        earliest = min([kept, *copies], key=lambda taken: taken.at)
        return earliest if earliest.at < kept.at - CLOCK_SLACK else kept
    if best.source is DateSource.FILENAME:
        written = (taken for taken in [best, *copies] if taken.source not in GUESSES)
        return min(written, key=lambda taken: taken.at)
    may_be_corrected = best.source in (DateSource.EXIF, DateSource.FOLDER)
    if counted_file and may_be_corrected and counted_file.source is best.source:
        return counted_file
    return best


def require_possible(day: date, today: date) -> None:
    if not EARLIEST.date() <= day <= today + CLOCK_SLACK:
        raise UsageError(f"no photo can have been taken on {day}")
