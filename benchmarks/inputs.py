"""Distinct photos for the benchmarks, made from the public sets and kept between runs."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import cv2
import numpy as np
from PIL import Image

from gournet.demo.tagging import with_exif_block
from gournet.model.training.datasets import labelled_photos
from gournet.photos.decode import decode_file, encode_jpeg
from gournet.photos.formats import photo_files
from gournet.photos.jpeg import split_jpeg
from tests.support.photos import encoded

ORCHARDS = 10


def photo_set(work, data, kind, count):
    """Return a PHOTOS folder. `kind` is small, unseen, or a format for 12 MP photos."""
    folder = work / f"{kind}-{count}"
    if not (folder / ".made").exists():
        with ProcessPoolExecutor() as pool:
            list(
                pool.map(
                    partial(_write, folder, data, kind), range(count), chunksize=max(1, count // 64)
                )
            )
        (folder / ".made").touch()
    return folder


def _write(folder, data, kind, i):
    path = (
        folder
        / f"orchard-{i % ORCHARDS}"
        / f"tree-{i // 400}"
        / f"{i}.{kind if kind in ('heic', 'png') else 'jpg'}"
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    origins = _origins(data, kind)
    origin, variant = origins[i * 7919 % len(origins)], i // len(origins)
    path.write_bytes(
        _small(origin, variant) if kind in ("small", "unseen") else _large(origin, kind, i)
    )


@cache
def _origins(data, kind):
    if kind not in ("small", "unseen"):
        return photo_files(data / "other-orchards")
    examples = labelled_photos(data / "mangoleafbd", data / "mangoleafbd-splits.csv", "by_leaf")
    return [e.path for e in examples if kind == "small" or e.part == "test"]


def _small(origin, variant):
    """Flipped and shifted, so that none is a copy. It keeps the EXIF, since reading that costs."""
    pixels = decode_file(origin).pixels[
        :: -1 if variant % 2 else 1, :: -1 if variant % 4 > 1 else 1
    ]
    pixels = np.ascontiguousarray(np.roll(pixels, 3 * (variant // 4), axis=(0, 1)))
    jpeg, exif = encode_jpeg(pixels, 90), split_jpeg(origin.read_bytes()).exif
    return with_exif_block(jpeg, exif) if exif else jpeg


@cache
def _grain():
    return (
        np.random.default_rng(0).integers(0, 16, (3000 + 2048, 4000, 1), np.uint8).repeat(3, axis=2)
    )


def _large(origin, kind, i):
    """Enlarged, with sensor-like grain that brings a JPEG to about 3 MB."""
    pixels = cv2.add(
        cv2.resize(decode_file(origin).pixels, (4000, 3000)), _grain()[i % 2048 :][:3000]
    )
    if kind == "heic":  # phones embed a thumbnail
        return encoded(
            pixels, "HEIF", quality=50, thumbnails=[512], enc_params={"preset": "ultrafast"}
        )
    if kind == "png":
        return encoded(pixels, "PNG", compress_level=1)
    tags = Image.Exif()
    tags[0x0112] = 6 if i % 2 else 1
    return encoded(pixels, "JPEG", quality=90, progressive=kind == "progressive", exif=tags)
