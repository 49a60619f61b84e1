"""Convert colours that a file describes by ITU-T H.273 codes, and not by an ICC profile."""

import numpy as np

from gournet.photos.pixels import Pixels

# From linear light in each set of primaries to linear sRGB.
_P3 = ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0982))
_BT2020 = ((1.6605, -0.5876, -0.0729), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1188))
_TO_SRGB = {9: _BT2020, 11: _P3, 12: _P3}
_HDR_TRANSFERS = (16, 18)  # these would need tone mapping; the other curves are close to sRGB's

_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def coded_to_srgb(pixels: Pixels, primaries: int, transfer: int) -> Pixels:
    if primaries not in _TO_SRGB or transfer in _HDR_TRANSFERS:
        return pixels
    light = (_LINEAR[pixels] @ np.array(_TO_SRGB[primaries], np.float32).T).clip(0, 1)
    levels = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(levels * 255), np.uint8)
