"""The geometry of the charts. templates/charts.html draws them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gournet.db.photos import Photo

_METRES_PER_DEGREE = 111_320
_AXES = (0.2, 0.3, 0.4, 0.6, 0.8, 1.0)


@dataclass(frozen=True)
class Plot:
    points: list[tuple[float, float, str]]  # from 0 to 100, north up, with the outcome
    metres: int  # the length of the scale bar
    bar: float


def axis_end(shares: Iterable[float]) -> float:
    highest = max(shares, default=0)
    return next((end for end in _AXES if highest <= 0.97 * end), 1.0)


def position_plot(photos: Sequence[Photo]) -> Plot | None:
    """Relative positions only, so that a shared report does not locate the orchard."""
    if len(photos) < 3:
        return None
    places = [(photo.latitude or 0, photo.longitude or 0) for photo in photos]
    middle = [sorted(values)[len(places) // 2] for values in zip(*places, strict=True)]
    squeeze = math.cos(math.radians(middle[0]))
    metres = [
        (
            ((east - middle[1] + 180) % 360 - 180) * squeeze * _METRES_PER_DEGREE,
            (north - middle[0]) * _METRES_PER_DEGREE,
        )
        for north, east in places
    ]
    # One photo taken in town must not shrink the orchard to a dot.
    reaches = sorted(max(map(abs, place)) for place in metres)
    reach = max(10.0, *(r for r in reaches if r <= 3 * reaches[len(reaches) * 3 // 4] + 20))
    scale = 45 / reach
    points = [
        (round(50 + x * scale, 1), round(50 - y * scale, 1), photo.outcome)
        for (x, y), photo in zip(metres, photos, strict=True)
        if max(abs(x), abs(y)) <= reach
    ]
    bar = 10 ** math.floor(math.log10(reach))
    return Plot(points, bar, bar * scale)
