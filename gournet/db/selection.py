"""Which photos and leaves a query is about."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from sqlalchemy import ColumnElement, func, select

from gournet.db.orchards import REMOVED
from gournet.db.tables import audit_leaves, leaves, photos
from gournet.domain.conditions import ANY_DAMAGE, HEALTHY, NO_LEAF, OTHER, UNSURE, UNUSABLE
from gournet.domain.reasons import MENDED_BY_A_RETAKE
from gournet.domain.surveys import Extent

OUTCOME = func.coalesce(leaves.c.label, leaves.c.verdict)
IS_DAMAGED = OUTCOME.not_in((HEALTHY, UNSURE, *NO_LEAF))
IS_UNNAMED = leaves.c.label.is_(None) & leaves.c.verdict.in_((UNSURE, OTHER))
TO_RETAKE = (leaves.c.label == UNUSABLE) | (
    leaves.c.label.is_(None) & leaves.c.reason.in_(MENDED_BY_A_RETAKE)
)
_DRAWN = (
    select(audit_leaves.c.leaf_id).where(audit_leaves.c.leaf_id == leaves.c.id).correlate(leaves)
)


@dataclass(frozen=True)
class Selection:
    """Unless told otherwise: all that counts, so no excluded photo, copy or removed orchard."""

    # Of photos.
    orchard_id: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    photo_id: int | None = None
    before_photo_id: int | None = None
    survey_folder: str | None = None  # "" for photos in no survey folder
    spot_check: bool | None = None
    excluded: bool | None = False
    placed_after: float | None = None
    placed_before: float | None = None
    has_position: bool = False
    dated_by_a_person: bool = False
    # Of leaves.
    leaf_ids: Collection[int] | None = None
    verdict: str | None = None
    having: str | None = None  # a condition, by label or else verdict
    leaning_to: str | None = None  # those that the model has given no name
    labelled: bool | None = None
    undrawn: bool = False  # in no audit
    not_spoken_for: bool = False  # in no audit that counts

    def within(self, extent: Extent) -> Self:
        return replace(
            self,
            survey_folder=extent.folder,
            spot_check=False,
            first_day=max(filter(None, (self.first_day, extent.first_day)), default=None),
            last_day=min(filter(None, (self.last_day, extent.last_day)), default=None),
        )

    def of_photos(self) -> list[ColumnElement[bool]]:
        c = photos.c
        return _given(
            c.orchard_id == self.orchard_id if self.orchard_id else c.orchard_id.not_in(REMOVED),
            c.copy_of.is_(None),
            self.before_photo_id and c.id < self.before_photo_id,
            self.photo_id is not None and c.id == self.photo_id,
            self.first_day and c.day >= self.first_day,
            self.last_day and c.day <= self.last_day,
            self.survey_folder is not None and c.survey_folder == self.survey_folder,
            self.spot_check is not None and c.spot_check == self.spot_check,
            self.excluded is not None and c.excluded == self.excluded,
            self.placed_after and c.placed_at > self.placed_after,
            self.placed_before and c.placed_at <= self.placed_before,
            self.dated_by_a_person and c.set_day.is_not(None),
            self.has_position and c.latitude.is_not(None) & ~c.position_doubtful,
        )

    def of_leaves(self) -> list[ColumnElement[bool]]:
        """For a query that joins leaves to their photos."""
        c = leaves.c
        return self.of_photos() + _given(
            ~c.replaced,
            self.leaf_ids is not None and c.id.in_(self.leaf_ids),
            self.verdict and c.verdict == self.verdict,
            self.having and _having(self.having),
            self.leaning_to and IS_UNNAMED & (c.leaning == self.leaning_to),
            self.labelled is True and c.label.is_not(None),
            self.labelled is False and c.label.is_(None),
            self.undrawn and ~_DRAWN.exists(),
            self.not_spoken_for and ~_DRAWN.where(audit_leaves.c.speaks).exists(),
        )


def _having(condition: str) -> ColumnElement[bool]:
    if condition == ANY_DAMAGE:
        return IS_DAMAGED
    return ("+" + OUTCOME + "+").contains(f"+{condition}+", autoescape=True)


def _given(*tests: Any) -> list[ColumnElement[bool]]:
    return [test for test in tests if isinstance(test, ColumnElement)]
