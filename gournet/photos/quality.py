"""Photos that nobody could diagnose."""

import cv2

from gournet.domain.reasons import Reason
from gournet.photos.pixels import Pixels


def flaw(square: Pixels) -> Reason | None:
    """Judge a photo at GourNet's input size."""
    grey = cv2.cvtColor(square, cv2.COLOR_RGB2GRAY)
    # A coarse copy, so that one glint or a burnt-in date does not pass for light.
    darkest, brightest, *_ = cv2.minMaxLoc(cv2.resize(grey, (16, 16), interpolation=cv2.INTER_AREA))
    if brightest < 35:
        return Reason.DARK
    if brightest - darkest < 8:
        return Reason.BLANK
    # The sharpest edge anywhere, against the contrast: a blurred background does no harm.
    edge = cv2.norm(cv2.Laplacian(grey, cv2.CV_16S), cv2.NORM_INF)
    return Reason.BLURRED if edge < max(12, 0.17 * (brightest - darkest)) else None
