"""Size, orientation and colour: what makes any decoded image an upright sRGB preview."""

import io
import math
from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

Pixels = NDArray[np.uint8]  # height x width x RGB

PREVIEW_SIDE = 380
# A 12 MP JPEG decoded at an eighth is 375 to 390 px: near enough to save a resize.
_SLACK = 400 / PREVIEW_SIDE
_MOST_OBLONG = 4
_WHOLE_PIXELS = 26_000_000
_BAND_PIXELS = 2_000_000

# Photos are spread over processes, one per core. Threads would only compete with them.
cv2.setNumThreads(0)


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    # Bilinear is several times faster, but aliases once it skips pixels.
    steep = pixels.shape[1] > 1.5 * width or pixels.shape[0] > 1.5 * height
    method = cv2.INTER_AREA if steep else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=method))


def shrink(pixels: Pixels, side: int = PREVIEW_SIDE) -> Pixels:
    """Bring an image's short side down to about `side`. A small one is returned as it is."""
    height, width = pixels.shape[:2]
    excess = max(min(height, width), max(height, width) / _MOST_OBLONG) / side
    if excess <= _SLACK:
        return pixels
    return resize(pixels, max(1, round(width / excess)), max(1, round(height / excess)))


def upright(pixels: Pixels, orientation: int) -> Pixels:
    """Undo an EXIF orientation. Values outside 2-8 mean that there is nothing to undo."""
    if 5 <= orientation <= 8:
        pixels = np.asarray(cv2.transpose(pixels))
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return pixels if flip is None else np.asarray(cv2.flip(pixels, flip))


def to_srgb(pixels: Pixels, icc: bytes) -> Pixels:
    transform = _srgb_transform(icc) if icc else None
    return pixels if transform is None else np.asarray(transform.apply(Image.fromarray(pixels)))


def flatten_in_bands(image: Image.Image, see_band: Callable[[memoryview], object]) -> Pixels:
    """Like `flatten`, with no copy of a large image: that is reduced after `see_band` has it."""
    width, height = image.size
    factor = math.ceil(math.sqrt(width * height / _WHOLE_PIXELS))
    rows = factor * math.ceil(_BAND_PIXELS / width / factor)
    bands = []
    for top in range(0, height, rows):
        band = flatten(image.crop((0, top, width, min(top + rows, height))))
        see_band(np.ascontiguousarray(band).data)
        bands.append(band if factor == 1 else np.asarray(Image.fromarray(band).reduce(factor)))
    return np.concatenate(bands)


def flatten(image: Image.Image) -> Pixels:
    """Give any of Pillow's modes as 8-bit RGB, with transparency on white."""
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


@lru_cache(maxsize=16)
def _srgb_transform(icc: bytes) -> ImageCms.ImageCmsTransform | None:
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(icc))
        if (profile.profile.profile_description or "").startswith("sRGB"):
            return None
        return ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), "RGB", "RGB")
    except OSError, ValueError, ImageCms.PyCMSError:
        return None  # broken, or not for RGB: metadata never fails a photo
