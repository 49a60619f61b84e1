"""Photos that nobody could diagnose, and what the scout should do about them."""

import cv2

from gournet.photos.pixels import Pixels

BLANK = "blank: nothing is in the frame"
DARK = "too dark: retake it in daylight"
BLURRED = "blurred: hold still, and tap the leaf to focus"


def flaw(square: Pixels) -> str | None:
    """Judge a photo at GourNet's input size."""
    grey = cv2.cvtColor(square, cv2.COLOR_RGB2GRAY)
    # A coarse copy, so that one glint or a burnt-in date does not pass for light.
    darkest, brightest, *_ = cv2.minMaxLoc(cv2.resize(grey, (16, 16), interpolation=cv2.INTER_AREA))
    if brightest < 35:
        return DARK
    if brightest - darkest < 8:
        return BLANK
    # The sharpest edge anywhere, against the contrast: a blurred background does no harm.
    edge = cv2.norm(cv2.Laplacian(grey, cv2.CV_16S), cv2.NORM_INF)
    return BLURRED if edge < max(12, 0.17 * (brightest - darkest)) else None
