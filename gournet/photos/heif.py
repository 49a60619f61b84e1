"""What the decoders do not tell about a HEIC or AVIF, read from the boxes of its container."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from PIL import Image

# HEVC escapes every third zero in a row. AV1 does not, but codes flat areas in a few bytes.
_HOLES = {b"hvc1": bytes(16), b"av01": bytes(512)}
_MOST_PARTS = 20_000  # a 260 MP photo has about a thousand tiles


def has_hole(data: bytes) -> bool:
    """Whether zeros stand in for coded picture. Metadata and padding may hold any number."""
    with suppress(KeyError, EOFError):  # a broken container is for the decoder to refuse
        meta = _meta(data)
        holes = {item: _HOLES[kind] for item, kind in _item_kinds(meta[b"iinf"]) if kind in _HOLES}
        for item, start, end in islice(_extents(meta[b"iloc"]), _MOST_PARTS):
            if item in holes and data.find(holes[item], start, end) >= 0:
                return True
    return False


def colour_codes(image: Image.Image, data: bytes) -> tuple[int, int] | None:
    """The primaries and the transfer curve of the image's nclx tag."""
    if nclx := image.info.get("nclx_profile"):
        return nclx["color_primaries"], nclx["transfer_characteristics"]
    if image.format == "AVIF":
        with suppress(KeyError):
            for kind, body in _boxes(dict(_boxes(_meta(data)[b"iprp"]))[b"ipco"]):
                if kind == b"colr" and bytes(body[:4]) == b"nclx":
                    return int.from_bytes(body[4:6]), int.from_bytes(body[6:8])
    return None


def _boxes(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    for _ in range(_MOST_PARTS):
        size, start = int.from_bytes(data[:4]) or len(data), 8
        if size == 1:
            size, start = int.from_bytes(data[8:16]), 16
        if size < start:
            return
        yield bytes(data[4:8]), data[start:size]
        data = data[size:]


def _meta(data: bytes) -> dict[bytes, memoryview]:
    return dict(_boxes(dict(_boxes(memoryview(data)))[b"meta"][4:]))


def _item_kinds(iinf: memoryview) -> Iterator[tuple[int, bytes]]:
    for _, entry in _boxes(iinf[6 if bytes(iinf[:1]) == b"\0" else 8 :]):
        id_end = 8 if bytes(entry[:1]) == b"\3" else 6
        yield int.from_bytes(entry[4:id_end]), bytes(entry[id_end + 2 : id_end + 6])


def _extents(iloc: memoryview) -> Iterator[tuple[int, int, int]]:
    """Each piece of an item: the item's id, and where the piece starts and ends in the file."""
    fields = io.BytesIO(iloc)

    def number(size: int) -> int:
        if len(field := fields.read(size)) < size:
            raise EOFError
        return int.from_bytes(field)

    version = number(4) >> 24
    offset_size, length_size = divmod(number(1), 16)
    base_size, index_size = divmod(number(1), 16)
    id_size = 4 if version == 2 else 2
    for _ in range(min(number(id_size), _MOST_PARTS)):
        item = number(id_size)
        is_in_file = not version or number(2) & 15 == 0
        number(2)  # the data reference
        base = number(base_size)
        for _ in range(number(2)):
            number(index_size if version else 0)
            start, length = base + number(offset_size), number(length_size)
            yield (item, start, start + length) if is_in_file else (item, 0, 0)
