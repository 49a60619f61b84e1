"""Read photos: in counted groups for figures, and one by one for pages and exports."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, case, false, func, select

from gournet.db.database import Database
from gournet.db.tables import DUPLICATE, audit_photos, files, models, orchards, photos, predictions
from gournet.domain.conditions import BORDERLINE, UNSURE, UNUSABLE

_OUTCOME = func.coalesce(photos.c.label, photos.c.verdict)
_TO_RETAKE = (photos.c.label == UNUSABLE) | (
    photos.c.label.is_(None) & (photos.c.reason != BORDERLINE) & ~photos.c.wants_second_opinion
)
_PAGE = 5000


@dataclass(frozen=True)
class Filter:
    orchard_id: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    survey_folder: str | None = None  # "" for photos in no survey folder
    spot_check: bool | None = None
    verdict: str | None = None
    outcome: str | None = None
    labelled: bool | None = None
    placed_after: float | None = None
    placed_before: float | None = None
    outside_audit: int | None = None
    ids: Collection[int] | None = None
    before_id: int | None = None
    has_position: bool = False
    to_retake: bool = False

    def conditions(self) -> list[ColumnElement[bool]]:
        c = photos.c
        audited = select(audit_photos.c.photo_id).where(
            audit_photos.c.audit_id == self.outside_audit
        )
        hidden = select(orchards.c.id).where(orchards.c.removed)
        tests = [
            c.orchard_id == self.orchard_id if self.orchard_id else c.orchard_id.not_in(hidden),
            c.day >= self.first_day if self.first_day else None,
            c.day <= self.last_day if self.last_day else None,
            c.survey_folder == self.survey_folder if self.survey_folder is not None else None,
            c.spot_check == self.spot_check if self.spot_check is not None else None,
            c.verdict == self.verdict if self.verdict else None,
            _OUTCOME.in_([self.outcome]) if self.outcome else None,
            c.label.is_not(None) if self.labelled else None,
            c.label.is_(None) if self.labelled is False else None,
            c.placed_at > self.placed_after if self.placed_after is not None else None,
            c.placed_at <= self.placed_before if self.placed_before else None,
            c.id.not_in(audited) if self.outside_audit else None,
            c.id.in_(self.ids) if self.ids is not None else None,
            c.id < self.before_id if self.before_id else None,
            c.latitude.is_not(None) if self.has_position else None,
            _TO_RETAKE if self.to_retake else None,
        ]
        return [test for test in tests if test is not None]


class Cell(NamedTuple):
    """Photos that are alike in all that the figures depend on."""

    survey_folder: str
    day: date
    spot_check: bool
    block: str
    tree: str
    outcome: str
    labelled: bool
    leaning: str | None  # for unsure photos
    model: str
    photos: int
    dated_by_arrival: int
    bad_clocks: int
    awaiting_second_opinion: int


class Photo(NamedTuple):
    id: int
    orchard_id: int
    fingerprint: str
    path: str
    sha256: str
    block: str
    tree: str
    survey_folder: str
    spot_check: bool
    taken: datetime
    day: date
    date_source: str
    bad_clock: bool
    latitude: float | None
    longitude: float | None
    model: str
    verdict: str
    leaning: str
    confidence: float
    reason: str | None
    label: str | None

    @property
    def outcome(self) -> str:
        return self.label or self.verdict


class Answer(NamedTuple):
    """The rest of a photo's current prediction."""

    top_class: str
    decided_by: str
    gournet_class: str
    probabilities: dict[str, float]


def cells(connection: Connection, which: Filter) -> list[Cell]:
    c = photos.c
    leaning = case((c.label.is_(None) & (c.verdict == UNSURE), c.leaning)).label("leaning_to")
    keys = [*c["survey_folder", "day", "spot_check", "block", "tree"], _OUTCOME.label("outcome")]
    keys += [c.label.is_not(None).label("labelled"), leaning, c.model]
    flags = [c.date_source == "arrival", c.bad_clock, c.wants_second_opinion & c.label.is_(None)]
    query = select(*keys, func.count(), *(func.count().filter(flag) for flag in flags))
    return [
        Cell._make(row)
        for row in connection.execute(query.where(*which.conditions()).group_by(*keys))
    ]


def find_photos(
    connection: Connection,
    which: Filter,
    limit: int,
    order: Literal["newest", "clearest", "spread"] = "newest",
) -> list[Photo]:
    orders: dict[str, list[Any]] = {
        "newest": [photos.c.id.desc()],
        "clearest": [photos.c.label.is_(None), photos.c.confidence.desc(), photos.c.id],
        "spread": [photos.c.fingerprint],  # as good as random, and the same each time
    }
    return [
        Photo._make(row)
        for row in connection.execute(_photos(which).order_by(*orders[order]).limit(limit))
    ]


def count_photos(connection: Connection, which: Filter) -> int:
    return int(
        connection.scalar(select(func.count()).select_from(photos).where(*which.conditions())) or 0
    )


def verdicts(connection: Connection, which: Filter) -> list[tuple[int, str]]:
    query = (
        select(photos.c.id, photos.c.verdict)
        .where(*which.conditions())
        .order_by(photos.c.fingerprint)
    )
    return [(row.id, row.verdict) for row in connection.execute(query)]


def stream_photos(database: Database, which: Filter) -> Iterator[tuple[Photo, Answer]]:
    """A page to a transaction, so that a slow reader of the export holds nobody up."""
    current = (predictions.c.photo_id == photos.c.id) & (predictions.c.model == photos.c.model)
    extra = predictions.c["top_class", "decided_by", "gournet_class", "probabilities"]
    query = _photos(which).add_columns(*extra).join(predictions, current).order_by(photos.c.id)
    last, width = 0, len(Photo._fields)
    while True:
        with database.read() as connection:
            classes = {row.version: row.classes for row in connection.execute(select(models))}
            rows: list[Any] = list(connection.execute(query.where(photos.c.id > last).limit(_PAGE)))
        for row in rows:
            photo = Photo._make(row[:width])
            chances = dict(zip(classes[photo.model], row[-1], strict=True))
            yield photo, Answer(row[-4], row[-3], row[-2], chances)
        if len(rows) < _PAGE:
            return
        last = rows[-1].id


def shared_with_other_orchards(connection: Connection, orchard_id: int) -> tuple[int, int]:
    """Photos in two orchards' folders: those counted here, and those counted in the other."""
    count = select(func.count(files.c.photo_id.distinct())).where(files.c.present != false())
    here = count.where(files.c.counted_in == orchard_id)
    there = count.filter_by(state=DUPLICATE, orchard_id=orchard_id).where(
        files.c.counted_in.is_not(None)
    )
    return int(connection.scalar(here) or 0), int(connection.scalar(there) or 0)


def _photos(which: Filter) -> Select[Any]:
    return select(*photos.c[Photo._fields]).where(*which.conditions())
