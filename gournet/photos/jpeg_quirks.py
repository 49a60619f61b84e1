"""Tell a JPEG that is whole but untidy from a damaged one. The strict decoder refuses both.

Its complaint cannot settle it: zeros decode as picture, so a hole too leaves bytes to spare.
"""

import re
from bisect import bisect_left
from itertools import islice
from typing import NamedTuple

import numpy as np
import simplejpeg

from gournet.domain.reasons import BadPhoto, Reason
from gournet.photos.jpeg import (
    PROGRESSIVE_FRAMES,
    SEQUENTIAL_FRAMES,
    START_OF_SCAN,
    sequential_scan,
)
from gournet.photos.pixels import Pixels

_END = b"\xff\xd9"
_RESTART_INTERVAL = 0xDD
_MARKER = re.compile(rb"\xff[^\0\xff]")
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_MARKER_BUT_RESTART = re.compile(rb"\xff[^\0\xff\xd0-\xd7]")
_SAMSUNG_TRAILER = re.compile(rb"\0\0..[\x01-\x40]\0\0\0\w{6}", re.DOTALL)  # a block's name
_SPARE = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")

_HOLE = bytes(64)
_MOST_PADDING = 64  # more than this, unless it is zeros, is picture that damage left undecoded
_READ_AHEAD = 16  # the decoder does not count as spare what it has already buffered
_MOST_SEGMENTS, _MOST_RESTARTS = 1000, 500_000
_FILLER = bytes(n * 89 % 255 for n in range(1, 65))  # varied, and with no marker in it


class _Scan(NamedTuple):
    header: bytes  # with all the segments since the scan before
    coded: bytes


def tidy_jpeg(picture: bytes) -> bytes:
    """The picture with an end marker and no trailer. Decode it leniently: padding may remain."""
    scans, has_end = _scans(picture)
    if not has_end and (trailer := _SAMSUNG_TRAILER.search(scans[-1].coded)):
        scans[-1], has_end = _Scan(scans[-1].header, scans[-1].coded[: trailer.start()]), True
    # A copy in progress ends in zeros, which must not pass for the last rows.
    scans = [_Scan(scan.header, _without_zero_padding(scan.coded)) for scan in scans]
    spare, marker = _spare_bytes(scans)
    if not spare or marker == _END[1]:
        _require(spare <= _MOST_PADDING or not has_end)
        scans = _trimmed(scans, spare + _READ_AHEAD)
        spare, _ = _spare_bytes(scans)
    _require(_HOLE not in scans[-1].coded)
    if spare:  # the decoder stopped at this padding, so it has not vouched for the rest
        _require(not any(_HOLE in scan.coded for scan in scans))
        _require(spare <= _MOST_PADDING and _nothing_is_missing(scans))
    return _joined(scans)


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise BadPhoto(Reason.DAMAGED, "part of the JPEG is missing")


def _scans(picture: bytes) -> tuple[list[_Scan], bool]:
    """The scans that make the picture whole, and whether an end marker follows them."""
    scans: list[_Scan] = []
    awaited: set[tuple[int, int]] = set()  # each channel's coefficients
    is_sequential, scan_end = False, _MARKER
    start = at = 0
    for _ in range(_MOST_SEGMENTS):
        if not (found := _MARKER.search(picture, max(at, 2))) or found[0] == _END:
            break
        marker = found[0][1]
        at = found.end() + int.from_bytes(picture[found.end() : found.end() + 2])
        body = picture[found.end() + 2 : at]
        if marker in SEQUENTIAL_FRAMES + PROGRESSIVE_FRAMES:
            is_sequential = marker in SEQUENTIAL_FRAMES
            awaited = {(channel, n) for channel in body[6:18:3] for n in range(64)}
        elif marker == _RESTART_INTERVAL:
            scan_end = _MARKER_BUT_RESTART if any(body) else _MARKER
        elif marker == START_OF_SCAN:
            header = sequential_scan(picture[start:at]) if is_sequential else picture[start:at]
            first, last, precision = header[-3:]
            if precision & 15 == 0:  # their last bit
                awaited -= {(c, n) for c in body[1:-3:2][:4] for n in range(first, last + 1)}
            following = scan_end.search(picture, at)
            start = following.start() if following else len(picture)
            scans.append(_Scan(header, picture[at:start]))
            if not awaited:
                return scans, picture.startswith(_END, start)
            at = start
    raise BadPhoto(Reason.DAMAGED, "the JPEG ends too early")


def _joined(scans: list[_Scan]) -> bytes:
    return b"".join([*(part for scan in scans for part in scan), _END])


def _without_zero_padding(coded: bytes) -> bytes:
    """Two zeros are left before each marker, because the last code may end in them."""
    ends = [found.start() for found in islice(_RESTART.finditer(coded), _MOST_RESTARTS)]
    pieces = []
    for start, end in zip([0, *ends], [*ends, len(coded)], strict=True):
        piece = coded[start:end].rstrip(b"\xff")
        pieces.append(piece[: len(piece.rstrip(b"\0")) + 2])
    return b"".join(pieces)


def _decode_small(scans: list[_Scan], *, strict: bool) -> Pixels:
    pixels = simplejpeg.decode_jpeg(_joined(scans), min_height=1, min_width=1, strict=strict)
    return np.asarray(pixels)


def _spare_bytes(scans: list[_Scan]) -> tuple[int, int | None]:
    """The first bytes that the decoder has no use for: how many, and before which marker."""
    try:
        _decode_small(scans, strict=True)
    except ValueError as complaint:
        if not (spare := _SPARE.search(str(complaint))):
            raise
        return int(spare[1]), int(spare[2], 16)
    return 0, None


def _trimmed(scans: list[_Scan], most: int) -> list[_Scan]:
    """Cut after the last byte that is needed, so that no trailer enters the fingerprint."""
    header, coded = scans[-1]

    def cut(length: int) -> list[_Scan]:
        return [*scans[:-1], _Scan(header, coded[:length])]

    def is_enough(length: int) -> bool:
        try:
            _spare_bytes(cut(length))
        except ValueError:
            return False
        return True

    shortest = max(0, len(coded) - most)
    # The count is usually right to within the read-ahead, which saves most of the search.
    near = min(shortest + _READ_AHEAD, len(coded))
    longest = near if is_enough(near) else len(coded)
    return cut(bisect_left(range(longest), True, lo=shortest, key=is_enough))


def _nothing_is_missing(scans: list[_Scan]) -> bool:
    """Bytes added before each marker change the picture only where the decoder had run short."""
    filled = []
    for header, coded in scans:
        numbers = [found[0][1] % 8 for found in islice(_RESTART.finditer(coded), _MOST_RESTARTS)]
        if len(numbers) == _MOST_RESTARTS or any(n != at % 8 for at, n in enumerate(numbers)):
            return False
        one_more = coded + bytes([0xFF, 0xD0 + len(numbers) % 8]) + _FILLER
        filled.append(_Scan(header, _RESTART.sub(lambda found: _FILLER + found[0], one_more)))
    return np.array_equal(_decode_small(scans, strict=False), _decode_small(filled, strict=False))
