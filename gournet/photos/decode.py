"""Decode a photo at preview size, and fingerprint its picture apart from its metadata."""

import io
import os
import warnings
from dataclasses import dataclass, replace
from functools import cache

import simplejpeg
import xxhash
from PIL import Image, UnidentifiedImageError
lazy import pillow_heif

from gournet.domain.reasons import BadPhoto, NotAPhoto, Reason, Refusal
from gournet.photos.exif import Exif, read_exif
from gournet.photos.formats import read_photo_file, require_size
from gournet.photos.heif import colour_codes, has_hole
from gournet.photos.jpeg import split_jpeg
from gournet.photos.jpeg_quirks import tidy_jpeg
from gournet.photos.memory import require_image_fits, require_jpeg_fits
from gournet.photos.pixels import PREVIEW_SIDE, Pixels, flatten_in_bands, shrink, to_srgb, upright
from gournet.photos.primaries import coded_to_srgb

# Of the side that is wanted. This lets a 12 MP JPEG be decoded at an eighth for its preview.
_SMALLEST_DECODE, _SMALLEST_THUMBNAIL = 0.895, 0.79
_FORMATS = ("PNG", "WEBP", "TIFF", "BMP", "AVIF", "HEIF")
_DNG_VERSION, _SUB_IMAGES, _SUBFILE_TYPE = 50706, 330, 254


@dataclass(frozen=True)
class Decoded:
    pixels: Pixels  # upright sRGB
    fingerprint: str  # the same for copies that differ only in metadata
    exif: Exif
    side: int  # the short one, in the file
    ready_preview: bytes | None = None  # the JPEG itself, when it needed no change

    def preview(self) -> bytes:
        return self.ready_preview or encode_jpeg(self.pixels, quality=88)


def encode_jpeg(pixels: Pixels, quality: int) -> bytes:
    return bytes(simplejpeg.encode_jpeg(pixels, quality, colorsubsampling="420"))


def decode_file(path: str | bytes | os.PathLike[str]) -> Decoded:
    return decode(read_photo_file(path))


def decode(data: bytes, side: int = PREVIEW_SIDE) -> Decoded:
    """`side` is the short side that is wanted. A picture is never enlarged."""
    try:
        return (_decode_jpeg if data.startswith(b"\xff\xd8") else _decode_other)(data, side)
    except Refusal:
        raise
    except MemoryError as error:
        raise BadPhoto(Reason.TOO_LARGE, "this machine lacks the memory") from error
    except UnidentifiedImageError as error:
        raise BadPhoto(Reason.DAMAGED, "its header is unreadable") from error
    except Exception as error:  # each codec has its own exceptions for bad data
        raise BadPhoto(Reason.DAMAGED, str(error).strip()) from error


def _decode_jpeg(data: bytes, side: int) -> Decoded:
    parts = split_jpeg(data)
    picture = parts.picture
    height, width, colours, subsampling = simplejpeg.decode_jpeg_header(picture)
    require_size(width, height)
    if not parts.in_one_pass:
        require_jpeg_fits(width, height, colours, subsampling)
    small = min(height, width) <= (least := int(side * _SMALLEST_DECODE))
    floor = 0 if small else least
    try:
        # Strict mode refuses the half-copied and holed files that Pillow would show in part.
        stored = simplejpeg.decode_jpeg(picture, min_height=floor, min_width=floor, strict=True)
        is_regular = True
    except ValueError:
        picture, is_regular = tidy_jpeg(picture), False
        stored = simplejpeg.decode_jpeg(picture, min_height=floor, min_width=floor, strict=False)
    exif = read_exif(parts.exif)
    pixels = upright(to_srgb(shrink(stored, side), parts.icc), exif.orientation)
    unchanged = is_regular and small and pixels is stored
    fingerprint = xxhash.xxh3_128_hexdigest(picture)
    return Decoded(pixels, fingerprint, exif, min(height, width), picture if unchanged else None)


def _decode_other(data: bytes, side: int) -> Decoded:
    _prepare_pillow()
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        full_size = image.size
        require_size(*full_size)
        _require_finished_picture(image, data)
        if image.format == "HEIF":  # its embedded thumbnail decodes a hundred times faster
            image.draft(None, (int(side * _SMALLEST_THUMBNAIL),) * 2)
        require_image_fits(image)
        image.load()
        digest = xxhash.xxh3_128(repr(full_size).encode())
        pixels = shrink(flatten_in_bands(image, digest.update), side)
    # After load(), which has already turned a TIFF or HEIC and cleared its orientation.
    exif = read_exif(image)
    if image.format == "HEIF":  # the orientation is not cleared if it follows a doubled prefix
        exif = replace(exif, orientation=1)
    if icc := image.info.get("icc_profile"):
        pixels = to_srgb(pixels, icc)
    elif codes := colour_codes(image, data):
        pixels = coded_to_srgb(pixels, *codes)
    return Decoded(upright(pixels, exif.orientation), digest.hexdigest(), exif, min(full_size))


def _require_finished_picture(image: Image.Image, data: bytes) -> None:
    tags = getattr(image, "tag_v2", {})
    if _DNG_VERSION in tags or (_SUB_IMAGES in tags and tags.get(_SUBFILE_TYPE) == 1):
        raise NotAPhoto(Reason.RAW)
    # These codecs accept the zeros that stand in for the rest of a copy in progress.
    zeros = 16384 if image.format in ("BMP", "TIFF") else 512
    if image.format != "PNG" and data.endswith(bytes(zeros)):
        raise BadPhoto(Reason.DAMAGED, "the file ends in zeros")
    if image.format in ("HEIF", "AVIF") and has_hole(data):
        raise BadPhoto(Reason.DAMAGED, "part of the picture is zeros")


@cache
def _prepare_pillow() -> None:
    pillow_heif.register_heif_opener(decode_threads=1)
    Image.MAX_IMAGE_PIXELS = None  # require_size() applies our own, higher limit
