"""Distinct photos, made on the spot."""

import io

import numpy as np
import pillow_heif
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from gournet.demo.drawing import draw_leaf
from gournet.photos.decode import encode_jpeg

pillow_heif.register_heif_opener()


def pixels(seed, condition="healthy"):
    return draw_leaf(condition, np.random.default_rng(seed))


def jpeg(seed, **exif):
    return with_exif(encode_jpeg(pixels(seed), 85), **exif)


def encoded(image, form, **options):
    out = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(out, form, **options)
    return out.getvalue()


def with_exif(data, taken=None, offset=None, position=None):
    if not (taken or position):
        return data
    tags = Image.Exif()
    if taken:
        tags[IFD.Exif] = {Base.DateTimeOriginal: taken} | (
            {Base.OffsetTimeOriginal: offset} if offset else {}
        )
    if position:
        north, east = ((int(v), 0, round(v % 1 * 3600, 3)) for v in position)
        tags[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "N",
            GPS.GPSLatitude: north,
            GPS.GPSLongitudeRef: "E",
            GPS.GPSLongitude: east,
        }
    block = tags.tobytes()
    return data[:2] + b"\xff\xe1" + (len(block) + 2).to_bytes(2) + block + data[2:]
