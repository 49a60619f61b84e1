"""The few EXIF facts that we use. Metadata never fails a photo: what is unreadable is absent."""

import io
import re
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2

Tags = Mapping[int, Any]

_TIME = re.compile(r"\s*(\d{4})\D(\d\d)\D(\d\d)\D(\d\d)\D(\d\d)(?:\D(\d\d))?")
_OFFSET = re.compile(r"([+-])([01]\d):?([0-5]\d)")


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
            orientation = int(tags.get(Base.Orientation, 1))
        with suppress(Exception):
            taken, impossible = _capture_time(directory(IFD.Exif))
        if IFD.GPSInfo in tags:
            position = _position(directory(IFD.GPSInfo))
    return Exif(orientation, taken, impossible, position)


def _directories(source: bytes | Image.Image) -> tuple[Tags, Callable[[int], Tags]]:
    """The first directory of tags, and a way to open those that it points to."""
    if not isinstance(source, bytes):
        exif = source.getexif()
        return exif, exif.get_ifd
    # Image.Exif would convert every tag, which takes as long as decoding a small photo.
    block = source.removeprefix(b"Exif\0\0")

    def load(offset: int | None, group: int | None = None) -> Tags:
        tags, file = ImageFileDirectory_v2(block[:8], group=group), io.BytesIO(block)
        file.seek(tags.next if offset is None else offset)
        tags.load(file)
        return tags

    first = load(None)
    return first, lambda pointer: load(first[pointer], pointer)


def _capture_time(tags: Tags) -> tuple[datetime | None, bool]:
    text = str(tags.get(Base.DateTimeOriginal) or tags.get(Base.DateTimeDigitized) or "")
    if not (match := _TIME.match(text)):
        return None, bool(text.strip(" :\0"))
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
    try:
        # Some phones write the hour after midnight as 24.
        taken = datetime(year, month, day, 0 if hour == 24 else hour, minute, second)
    except ValueError:
        return None, True
    if offset := _OFFSET.match(str(tags.get(Base.OffsetTimeOriginal, ""))):
        shift = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        taken = taken.replace(tzinfo=timezone(-shift if offset[1] == "-" else shift))
    return taken, False


def _position(tags: Tags) -> tuple[float, float] | None:
    def degrees(value: int, side: int) -> float:
        size = sum(float(part) / 60**place for place, part in enumerate(tags[value]))
        return -size if tags[side][:1] in ("S", "W") else size

    latitude = degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef)
    longitude = degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef)
    # Phones without a fix, and tools that blank the position, write zeros.
    if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
        return latitude, longitude
    return None
