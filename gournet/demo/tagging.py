"""Give a made-up JPEG the EXIF that a camera would have written."""

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base


def with_exif(
    jpeg: bytes,
    taken: str | None = None,
    offset: str | None = None,
    position: tuple[float, float] | None = None,
) -> bytes:
    """`taken` and `offset` are written as given. `position` is negative south and west."""
    if not (taken or position):
        return jpeg
    tags = Image.Exif()
    if taken:
        zone = {Base.OffsetTimeOriginal: offset} if offset else {}
        tags[IFD.Exif] = {Base.DateTimeOriginal: taken, **zone}
    if position:
        sizes = (abs(float(degrees)) for degrees in position)
        latitude, longitude = ((int(size), 0, round(size % 1 * 3600, 3)) for size in sizes)
        tags[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "S" if position[0] < 0 else "N",
            GPS.GPSLatitude: latitude,
            GPS.GPSLongitudeRef: "W" if position[1] < 0 else "E",
            GPS.GPSLongitude: longitude,
        }
    return with_exif_block(jpeg, tags.tobytes())


def with_exif_block(jpeg: bytes, block: bytes) -> bytes:
    return jpeg[:2] + b"\xff\xe1" + (len(block) + 2).to_bytes(2) + block + jpeg[2:]
