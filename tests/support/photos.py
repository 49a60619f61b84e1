"""Distinct photos, made on the spot."""

import io
import warnings
import zipfile

import numpy as np
import pillow_heif
from PIL import Image

from gournet.demo.drawing import draw_leaf, draw_sheet
from gournet.demo.tagging import with_exif
from gournet.photos.decode import encode_jpeg

pillow_heif.register_heif_opener()


def pixels(seed, condition="healthy"):
    return draw_leaf(condition, np.random.default_rng(seed))


def jpeg(seed, condition="healthy", **exif):
    return with_exif(encode_jpeg(pixels(seed, condition), 85), **exif)


def sheet(seed, conditions=("healthy",) * 10):
    return encode_jpeg(draw_sheet(conditions, seed, np.random.default_rng(seed)), 85)


def encoded(image, form, **options):
    out = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(out, form, **options)
    return out.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` are pairs of a name and its content."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files:
            archive.writestr(name, content)
    return out.getvalue()
