"""The pictures in a report. Their caps keep it under 2 MB, whatever the orchard's size."""

import base64
from contextlib import suppress
from dataclasses import dataclass, replace

from gournet.db.database import Connection
from gournet.db.leaves import Leaf, evidence, find_leaves, find_sheets
from gournet.db.selection import Selection
from gournet.domain.conditions import ANY_DAMAGE, HEALTHY, UNSURE
from gournet.domain.reasons import BadPhoto
from gournet.domain.standing import Summary
from gournet.domain.uploads import as_sent
from gournet.photos.decode import encode_jpeg
from gournet.photos.pixels import Pixels, resize
from gournet.photos.previews import Previews
from gournet.photos.rings import ringed
from gournet.reports.sheet_view import SheetView, sheet_view

_LEAVES, _SHEETS = 3, 3
_SIDE, _SMALL_SIDE = 480, 290


@dataclass(frozen=True)
class Example:
    image: str  # a data address
    outcome: str
    file_name: str
    number: int | None  # on its sheet
    checked: bool
    has_rings: bool


@dataclass(frozen=True)
class Examples:
    connection: Connection
    previews: Previews
    survey: Selection

    def of(self, condition: str, count: int = _LEAVES, *, small: bool = False) -> list[Example]:
        """The clearest leaves that have it or, if those are too few, that point to it."""
        doubtful = replace(self.survey, leaning_to=condition)
        if condition == ANY_DAMAGE:
            doubtful = replace(self.survey, having=UNSURE)
        found: list[Leaf] = []
        for which in (replace(self.survey, having=condition), doubtful):
            if len(found) < count:
                found += find_leaves(self.connection, which, count - len(found), "clearest")
        drawn = (self._example(leaf, _SMALL_SIDE if small else _SIDE) for leaf in found)
        return [example for example in drawn if example]

    def of_the_finding(self, summary: Summary) -> Example | None:
        if not summary.survey:
            return None
        damaged = [*(finding.condition for finding in summary.suspects), ANY_DAMAGE]
        is_mostly_damaged = summary.alerts or not summary.damage or summary.damage.excess >= 1
        shown = damaged if is_mostly_damaged else [HEALTHY]
        return next((example for condition in shown for example in self.of(condition, 1)), None)

    def sickest_sheets(self) -> list[tuple[SheetView, str]]:
        shown = []
        for photo_id in find_sheets(self.connection, self.survey, _SHEETS, sickest=True):
            with suppress(BadPhoto):
                if sheet := sheet_view(self.connection, photo_id):
                    shown.append((sheet, _address(self.previews.load(sheet.photo.photo_picture))))
        return shown

    def _example(self, leaf: Leaf, longest: int) -> Example | None:
        try:
            pixels = self.previews.load(leaf.picture)
        except BadPhoto:
            return None
        scale, marks = min(1.0, longest / max(pixels.shape[:2])), evidence(self.connection, leaf)
        small = resize(pixels, *(max(1, round(side * scale)) for side in pixels.shape[1::-1]))
        picture = ringed(small, marks)
        if picture.shape[0] > picture.shape[1]:  # lying down, it fills a phone's width
            picture = picture.swapaxes(0, 1)[::-1].copy()
        return Example(
            image=_address(picture),
            outcome=leaf.outcome,
            file_name=as_sent(leaf.path).rpartition("/")[2],
            number=leaf.number if leaf.is_on_a_sheet else None,
            checked=bool(leaf.label),
            has_rings=bool(marks),
        )


def _address(pixels: Pixels) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(encode_jpeg(pixels, 72)).decode()
