"""The few EXIF facts that we use. Metadata never fails a photo: what is unreadable is absent."""

import math
import re
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from gournet.photos.exif_tags import read_directory

Tags = Mapping[int, Any]

_TIME = re.compile(r"\s*(\d{4})\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)(?:\D(\d\d))?")
_OFFSET = re.compile(r"([+-])([01]\d):?([0-5]\d)")
# Best first. Editors overwrite the last with the time of the edit.
_TIMES = {
    Base.DateTimeOriginal: Base.OffsetTimeOriginal,
    Base.DateTimeDigitized: Base.OffsetTimeDigitized,
    Base.DateTime: Base.OffsetTime,
}
_LATITUDE = GPS.GPSLatitude, GPS.GPSLatitudeRef
_LONGITUDE = GPS.GPSLongitude, GPS.GPSLongitudeRef
_WANTED = frozenset(
    {Base.Orientation, IFD.Exif, IFD.GPSInfo, *_TIMES, *_TIMES.values(), *_LATITUDE, *_LONGITUDE}
)


@dataclass(frozen=True)
class Exif:
    orientation: int = 1
    taken: datetime | None = None  # naive unless the camera gave its offset
    impossible_time: bool = False
    position: tuple[float, float] | None = None  # latitude, longitude


def read_exif(source: bytes | Image.Image) -> Exif:
    """Read an EXIF block, or that of an open image."""
    orientation, taken, impossible, position = 1, None, False, None
    # Pillow warns and raises in many ways on the tags that real cameras write.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        tags, directory = _directories(source)
        with suppress(Exception):
            orientation = _whole_number(tags.get(Base.Orientation, 1))
        details: Tags = {}
        with suppress(Exception):
            details = directory(IFD.Exif)
        with suppress(Exception):
            taken, impossible = _capture_time({**tags, **details})
        if IFD.GPSInfo in tags:
            position = _position(directory(IFD.GPSInfo))
    return Exif(orientation, taken, impossible, position)


def _directories(source: bytes | Image.Image) -> tuple[Tags, Callable[[int], Tags]]:
    """The first directory of tags, and a way to open those that it points to."""
    if not isinstance(source, bytes):
        exif = source.getexif()
        return exif, exif.get_ifd
    # Image.Exif would convert every tag, which takes as long as decoding a small photo.
    first = read_directory(source, _WANTED)
    return first, lambda pointer: read_directory(source, _WANTED, _whole_number(first[pointer]))


def _whole_number(value: Any) -> int:
    return int(value[0] if isinstance(value, tuple | bytes) else value)


def _text(tags: Tags, tag: int) -> str:
    value = tags.get(tag, "")
    return (value.decode("latin-1") if isinstance(value, bytes) else str(value)).strip(" :\0")


def _capture_time(tags: Tags) -> tuple[datetime | None, bool]:
    impossible = False
    for time_tag, offset_tag in _TIMES.items():
        # If the camera's clock was wrong, a believable time of change is an editor's.
        if not (text := _text(tags, time_tag)) or (impossible and time_tag == Base.DateTime):
            continue
        offset = _text(tags, offset_tag) or _text(tags, Base.OffsetTimeOriginal)
        if taken := _time(text, offset):
            return taken, False
        impossible = True
    return None, impossible


def _time(text: str, offset_text: str) -> datetime | None:
    if not (match := _TIME.match(text)):
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
    try:
        # Some phones write the hour after midnight as 24.
        taken = datetime(year, month, day, 0 if hour == 24 else hour, minute, second)
    except ValueError:
        return None
    if offset := _OFFSET.match(offset_text):
        shift = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        taken = taken.replace(tzinfo=timezone(-shift if offset[1] == "-" else shift))
    return taken


def _position(tags: Tags) -> tuple[float, float] | None:
    latitude, longitude = _degrees(tags, *_LATITUDE), _degrees(tags, *_LONGITUDE)
    # Phones without a fix, and tools that blank the position, write zeros.
    if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
        return latitude, longitude
    return None


def _degrees(tags: Tags, size_tag: int, side_tag: int) -> float:
    """Not a number if nothing tells the hemisphere."""
    value, side = tags[size_tag], _text(tags, side_tag)[:1].upper()
    parts = [float(part) for part in (value if isinstance(value, tuple) else [value])]
    # Unused minutes or seconds may be written as 0/0.
    size = sum(abs(p) / 60**n for n, p in enumerate(parts[:3]) if not (n and math.isnan(p)))
    if side in ("S", "W") or any(part < 0 for part in parts):
        return -size
    return size if side in ("N", "E") else math.nan
