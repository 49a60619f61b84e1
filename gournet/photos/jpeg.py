"""Separate a JPEG's picture from its metadata, without decoding it."""

from dataclasses import dataclass

import numpy as np

from gournet.domain.reasons import BadPhoto, Reason

START_OF_SCAN = 0xDA
SEQUENTIAL_FRAMES, PROGRESSIVE_FRAMES = (0xC0, 0xC1, 0xC9), (0xC2, 0xCA)
_APP0, _APP1, _APP2, _ADOBE, _COMMENT = 0xE0, 0xE1, 0xE2, 0xEE, 0xFE
_MOST_MARKERS = 100_000  # cameras write dozens; millions would take minutes and gigabytes


@dataclass(frozen=True)
class JpegParts:
    picture: bytes  # the JPEG with no metadata or thumbnail, up to its end marker if it has one
    exif: bytes
    icc: bytes
    in_one_pass: bool  # otherwise the decoder holds all of it in memory, at any scale


def split_jpeg(data: bytes) -> JpegParts:
    view = memoryview(data)
    kept: list[bytes | memoryview] = [view[:2]]
    exif, icc, sequential_frame = b"", list[bytes](), b""
    at = 2
    for _ in range(_MOST_MARKERS):
        if not 0 <= (at := data.find(b"\xff", at)) < len(data) - 4:
            break
        marker = data[at + 1]
        if marker in (0xFF, 0x00):  # padding
            at += 1
            continue
        end = at + 2 + int.from_bytes(view[at + 2 : at + 4])
        if marker == START_OF_SCAN:
            header = sequential_scan(data[at:end]) if sequential_frame else data[at:end]
            picture = b"".join([*kept, header, view[end : _end_of_image(data, at)]])
            has_every_channel = sequential_frame[9:10] == header[4:5]
            return JpegParts(picture, exif, b"".join(icc), has_every_channel)
        if marker in SEQUENTIAL_FRAMES:
            sequential_frame = data[at:end]
        if marker == _APP1 and data.startswith(b"Exif\0", at + 4):
            exif = exif or data[at + 4 : end]
        elif marker == _APP2 and data.startswith(b"ICC_PROFILE\0", at + 4):
            icc.append(data[at + 18 : end])
        # Adobe's segment says how the colours are coded, so it belongs to the picture.
        elif marker == _ADOBE or not (_APP0 <= marker <= 0xEF or marker == _COMMENT):
            kept.append(view[at:end])
        at = end
    raise BadPhoto(Reason.DAMAGED, "the JPEG ends too early")


def sequential_scan(header: bytes) -> bytes:
    """Only a progressive scan needs its last three fields, so Samsung and others leave them 0."""
    return header[:-3] + b"\x00\x3f\x00"


def _end_of_image(data: bytes, start: int) -> int:
    """Like `data.find`, which takes a tenth as long as decoding does on a large photo."""
    found = []
    for offset in (start, start + 1):
        is_end = np.frombuffer(data, "<u2", (len(data) - offset) // 2, offset) == 0xD9FF
        if is_end[first := int(is_end.argmax())]:
            found.append(offset + 2 * first + 2)
    return min(found, default=len(data))
