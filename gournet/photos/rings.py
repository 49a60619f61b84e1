"""Point out places on a picture, without hiding them."""

from collections.abc import Iterable, Sequence

import cv2

from gournet.photos.pixels import Pixels

_RADIUS = 0.05  # of the longer side
_OUTLINE, _RING = (30, 30, 30), (255, 235, 60)  # one of the two shows on any leaf or background


def ringed(pixels: Pixels, places: Iterable[Sequence[float]]) -> Pixels:
    """`places` are x and y, as fractions of the picture."""
    picture, (height, width) = pixels.copy(), pixels.shape[:2]
    radius, line = round(_RADIUS * max(height, width)), max(2, max(height, width) // 250)
    for x, y in places:
        for colour, thickness in ((_OUTLINE, line + 1), (_RING, line)):
            centre = round(x * width), round(y * height)
            cv2.circle(picture, centre, radius, colour, thickness, cv2.LINE_AA)
    return picture
