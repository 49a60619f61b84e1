"""Maps that need no network. Positions are relative, so a shared page locates no orchard."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from gournet.db.leaves import Leaf
from gournet.domain.conditions import ANY_DAMAGE, HEALTHY
from gournet.domain.labels import shows

_METRES_PER_DEGREE = 111_320

Position = tuple[float, float]  # north and east, in degrees


@dataclass(frozen=True)
class Map[Thing]:
    """From 0 to 100, north up."""

    marks: list[tuple[float, float, Thing]]
    metres: int  # the length of the scale bar
    bar: float

    def is_covered(self, x: float, y: float, thing: Thing) -> bool:
        """By a later mark, so that their labels would overprint."""
        later = takewhile(lambda mark: mark[2] is not thing, reversed(self.marks))
        return any(abs(x - other_x) < 7 and abs(y - other_y) < 4 for other_x, other_y, _ in later)


@dataclass(frozen=True)
class Spot:
    """The leaves that were photographed in one place."""

    damaged: int
    leaves: int

    @property
    def size(self) -> float:
        return round(0.8 + 2.2 * math.sqrt(self.damaged / max(self.leaves, 5)), 2)


def leaf_map(leaves: Sequence[Leaf]) -> Map[Spot] | None:
    by_place = defaultdict(list)
    for leaf in leaves:
        if leaf.outcome == HEALTHY or shows(leaf.outcome, ANY_DAMAGE):
            by_place[leaf.latitude or 0, leaf.longitude or 0].append(leaf.outcome != HEALTHY)
    spots = [(place, Spot(sum(found), len(found))) for place, found in by_place.items()]
    if len(spots) < 3:
        return None
    # One photo taken in town must not shrink the orchard to a dot.
    middle = [sorted(values)[len(spots) // 2] for values in zip(*by_place, strict=True)]
    reaches = [max(map(abs, _metres(place, (middle[0], middle[1])))) for place in by_place]
    limit = 3 * sorted(reaches)[len(reaches) * 3 // 4] + 20
    return map_of([spot for spot, reach in zip(spots, reaches, strict=True) if reach <= limit])


def map_of[Thing](things: Sequence[tuple[Position, Thing]]) -> Map[Thing]:
    xs, ys = zip(*(_metres(place, things[0][0]) for place, _ in things), strict=True)
    width = max(20.0, max(xs) - min(xs), max(ys) - min(ys))
    scale, east, north = 88 / width, (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    marks = [
        (round(50 + (x - east) * scale, 1), round(50 - (y - north) * scale, 1), thing)
        for x, y, (_, thing) in zip(xs, ys, things, strict=True)
    ]
    bar = 10 ** math.floor(math.log10(width / 2))
    return Map(marks, bar, round(bar * scale, 1))


def _metres(place: Position, origin: Position) -> tuple[float, float]:
    """East and north."""
    east = ((place[1] - origin[1] + 180) % 360 - 180) * math.cos(math.radians(origin[0]))
    return east * _METRES_PER_DEGREE, (place[0] - origin[0]) * _METRES_PER_DEGREE
