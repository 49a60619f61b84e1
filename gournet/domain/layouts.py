"""What a photo holds, and where its leaves lie."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from gournet.domain.reasons import Reason

MOST_LEAVES = 30  # in one photo
_SAME_LEAF = 0.6  # of the area that two boxes cover


class Layout(StrEnum):
    LEAF = "leaf"  # one, on a plain background
    SHEET = "sheet"
    FOLIAGE = "foliage"  # nothing lies on a plain background, so the photo is judged whole
    OVERLAPPING = "overlapping"
    CROWDED = "crowded"
    UNSPLIT = "unsplit"  # a sheet that was stored as one leaf, and whose file is gone

    @property
    def retake(self) -> Reason | None:
        """None of such a photo's leaves counts, or its retake would count them again."""
        return _RETAKES.get(self)


_RETAKES = {Layout.OVERLAPPING: Reason.OVERLAPPING, Layout.CROWDED: Reason.CROWDED}


class Box(NamedTuple):
    """As fractions of the upright photo."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return max(0.0, self.right - self.left) * max(0.0, self.bottom - self.top)

    def overlap(self, other: Box) -> float:
        """The area that both cover, over the area that either does."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        both = Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom)).area
        return both / (self.area + other.area - both)


WHOLE_PHOTO = Box(0.0, 0.0, 1.0, 1.0)
Outline = list[list[float]]  # its corners' x and y, as fractions of the upright photo


def reading_order(boxes: Sequence[Box]) -> list[int]:
    """Row by row, and from the left. A row holds the leaves whose middles are beside its first."""
    middles = [((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in boxes]
    left, order = sorted(range(len(boxes)), key=lambda i: middles[i][1]), []
    while left:
        first = left[0]
        row = [
            i
            for i in left
            if middles[i][1] <= boxes[first].bottom or boxes[i].top <= middles[first][1]
        ]
        order += sorted(row, key=lambda i: middles[i][0])
        left = [i for i in left if i not in row]
    return order


def same_leaves(before: Sequence[Box], after: Sequence[Box]) -> dict[int, int]:
    """For two readings of one shot: the place in `before` of each leaf of `after` that it has."""
    if len(before) == len(after) == 1:
        return {0: 0}
    pairs = [
        (new.overlap(old), n, o) for n, new in enumerate(after) for o, old in enumerate(before)
    ]
    same: dict[int, int] = {}
    for overlap, new, old in sorted(pairs, reverse=True):
        is_free = new not in same and old not in same.values()
        if is_free and overlap >= _SAME_LEAF and WHOLE_PHOTO not in (before[old], after[new]):
            same[new] = old
    return same
