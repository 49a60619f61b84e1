"""A sheet with each leaf outlined and marked, for reports and for review."""

from dataclasses import dataclass

from gournet.db import contents
from gournet.db.database import Connection
from gournet.db.leaves import Leaf, find_leaves
from gournet.db.selection import Selection
from gournet.domain.conditions import HEALTHY, NO_LEAF, UNSURE
from gournet.domain.reasons import MENDED_BY_A_RETAKE

_MARKS = {HEALTHY: "healthy", UNSURE: "unsure"} | dict.fromkeys(NO_LEAF, "struck")


@dataclass(frozen=True)
class OutlinedLeaf:
    leaf: Leaf
    points: str  # for an SVG polygon in a square of side 1

    @property
    def mark(self) -> str:
        return _MARKS.get(self.leaf.outcome, "damaged")

    @property
    def needs_a_retake(self) -> bool:
        return self.leaf.reason in MENDED_BY_A_RETAKE

    @property
    def middle(self) -> tuple[float, float]:
        """In percent of the photo."""
        box = self.leaf.box
        return round(50 * (box.left + box.right), 1), round(50 * (box.top + box.bottom), 1)


@dataclass(frozen=True)
class SheetView:
    leaves: list[OutlinedLeaf]

    @property
    def photo(self) -> Leaf:
        return self.leaves[0].leaf

    @property
    def numbers(self) -> dict[str, list[str]]:
        """By outcome."""
        numbers: dict[str, list[str]] = {}
        for leaf in (one.leaf for one in self.leaves):
            numbers.setdefault(leaf.outcome, []).append(str(leaf.number))
        return numbers


def sheet_view(connection: Connection, photo_id: int) -> SheetView | None:
    outlines = contents.outlines(connection, photo_id)
    leaves = find_leaves(connection, Selection(photo_id=photo_id, excluded=None), None, "read")
    outlined = [
        OutlinedLeaf(leaf, " ".join(f"{x},{y}" for x, y in outlines.get(leaf.id) or ()))
        for leaf in leaves
    ]
    return SheetView(outlined) if outlined else None
