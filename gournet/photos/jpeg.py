"""Separate a JPEG's picture from its metadata, without decoding it."""

from dataclasses import dataclass

import numpy as np

from gournet.domain.reasons import BadPhoto, Reason

_APP0, _APP1, _APP2, _ADOBE, _COMMENT, _START_OF_SCAN = 0xE0, 0xE1, 0xE2, 0xEE, 0xFE, 0xDA


@dataclass(frozen=True)
class JpegParts:
    picture: bytes  # a valid JPEG with no metadata, thumbnail or trailer
    exif: bytes
    icc: bytes


def split_jpeg(data: bytes) -> JpegParts:
    view = memoryview(data)
    kept, exif, icc = [view[:2]], b"", b""
    at = 2
    while 0 <= (at := data.find(b"\xff", at)) < len(data) - 4:
        marker = data[at + 1]
        if marker in (0xFF, 0x00):  # padding
            at += 1
            continue
        if marker == _START_OF_SCAN:
            if (end := _end_of_image(data, at)) < 0:
                break
            return JpegParts(b"".join([*kept, view[at : end + 2]]), exif, icc)
        end = at + 2 + int.from_bytes(view[at + 2 : at + 4])
        if marker == _APP1 and data.startswith(b"Exif\0\0", at + 4):
            exif = exif or data[at + 4 : end]
        elif marker == _APP2 and data.startswith(b"ICC_PROFILE\0", at + 4):
            icc += data[at + 18 : end]
        # Adobe's segment says how the colours are coded, so it belongs to the picture.
        elif marker == _ADOBE or not (_APP0 <= marker <= 0xEF or marker == _COMMENT):
            kept.append(view[at:end])
        at = end
    raise BadPhoto(Reason.DAMAGED, "the JPEG ends too early")


def _end_of_image(data: bytes, start: int) -> int:
    """Like `data.find`, which takes a tenth as long as decoding does on a large photo."""
    found = []
    for offset in (start, start + 1):
        is_end = np.frombuffer(data, "<u2", (len(data) - offset) // 2, offset) == 0xD9FF
        if is_end[first := int(is_end.argmax())]:
            found.append(offset + 2 * first)
    return min(found, default=-1)
