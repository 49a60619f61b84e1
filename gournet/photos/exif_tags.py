"""Look up tags in an EXIF block. Only those asked for are read, whatever the others claim."""

import math
import re
import struct
from contextlib import suppress

Value = bytes | tuple[float, ...]

_PREFIXES = re.compile(rb"(?:Exif\0[\0\xff])*+")  # some editors add theirs to the camera's
_ORDERS = {b"II": "<", b"MM": ">"}
_TEXTS = (1, 2, 7)
_NUMBERS = {3: "H", 4: "L", 8: "h", 9: "l", 11: "f", 12: "d", 13: "L"}
_FRACTIONS = {5: "LL", 10: "ll"}
_ENTRY_SIZE = 12
_MOST_VALUES = 64


def read_directory(block: bytes, wanted: frozenset[int], at: int | None = None) -> dict[int, Value]:
    """The first directory, or the one at an offset. Tags that are broken are left out."""
    prefixes = _PREFIXES.match(block)
    block = block[prefixes.end() if prefixes else 0 :]
    tags: dict[int, Value] = {}
    with suppress(KeyError, struct.error):
        order = _ORDERS[block[:2]]
        start = struct.unpack_from(order + "L", block, 4)[0] if at is None else at
        (count,) = struct.unpack_from(order + "H", block, start)
        for entry in range(start + 2, start + 2 + count * _ENTRY_SIZE, _ENTRY_SIZE):
            (tag,) = struct.unpack_from(order + "H", block, entry)
            if tag in wanted:
                with suppress(KeyError, struct.error):
                    tags[tag] = _value(block, order, entry)
    return tags


def _value(block: bytes, order: str, entry: int) -> Value:
    kind, count, offset = struct.unpack_from(order + "HLL", block, entry + 2)
    code = "c" if kind in _TEXTS else _FRACTIONS.get(kind) or _NUMBERS[kind]
    is_inline = count * struct.calcsize(order + code) <= 4
    layout = order + code * min(count, _MOST_VALUES)
    values = struct.unpack_from(layout, block, entry + 8 if is_inline else offset)
    if kind in _TEXTS:
        return b"".join(values)
    if kind in _FRACTIONS:
        pairs = zip(values[::2], values[1::2], strict=True)
        return tuple(above / below if below else math.nan for above, below in pairs)
    return values
