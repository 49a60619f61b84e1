"""Photos that prove to be one shot count as one: the one that was stored first.

The other keeps its row, leaves and labels, out of every figure, so that the merge can be undone.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from gournet.db import jobs, labels
from gournet.db.database import update_rows
from gournet.db.dates import redate, taken_columns, taken_of
from gournet.db.orchards import touch
from gournet.db.placement import place_photos
from gournet.db.selection import Selection
from gournet.db.tables import PICTURE, TO_COMPARE, files, leaves, photos, predictions
from gournet.domain.dates import GUESSES, NEARBY_DAYS, best_evidence

_MOST_NEIGHBOURS = 50_000


class Shot(NamedTuple):
    id: int
    picture: str  # its preview's name
    sketch: bytes | None
    day: date
    is_guessed: bool


class Match(NamedTuple):
    first_id: int
    copy_id: int
    copy_is_sharper: bool


@dataclass(frozen=True)
class Comparison:
    sketches: dict[int, bytes | None]  # of the photos that have now been compared
    matches: list[Match]


class MergedCopy(NamedTuple):
    photo_id: int
    path: str
    counted_as: str  # that photo's path
    sha256: str


def to_compare(connection: Connection, orchard_id: int, limit: int) -> list[Shot]:
    query = _shots(orchard_id).where(TO_COMPARE).order_by(photos.c.id)
    return [Shot._make(row) for row in connection.execute(query.limit(limit))]


def neighbours(connection: Connection, orchard_id: int, shots: Collection[Shot]) -> list[Shot]:
    """The orchard's photos of nearby days. A guessed day is near to any."""
    query = _shots(orchard_id).where(photos.c.sketch.is_not(None))
    if not any(shot.is_guessed for shot in shots):
        days, reach = [shot.day for shot in shots], timedelta(NEARBY_DAYS)
        nearby = photos.c.day.between(min(days) - reach, max(days) + reach)
        query = query.where(nearby | photos.c.date_source.in_(GUESSES))
    newest = query.order_by(photos.c.day.desc()).limit(_MOST_NEIGHBOURS)
    return [Shot._make(row) for row in connection.execute(newest)]


def record(connection: Connection, comparison: Comparison) -> None:
    rows = [{"key": i, "sketch": s, "compared": True} for i, s in comparison.sketches.items()]
    update_rows(connection, photos, rows)
    for match in sorted(comparison.matches):
        _merge(connection, match)


def merged_copies(connection: Connection) -> list[MergedCopy]:
    copy = photos.alias()
    query = select(copy.c.id, copy.c.path, photos.c.path, copy.c.sha256)
    query = query.join_from(copy, photos, copy.c.copy_of == photos.c.id)
    query = query.where(*Selection(excluded=None).of_photos())
    return [MergedCopy._make(row) for row in connection.execute(query.order_by(copy.c.path))]


def count_merged(connection: Connection, orchard_id: int) -> int:
    copy = photos.alias()
    query = select(func.count()).join_from(copy, photos, copy.c.copy_of == photos.c.id)
    return (
        connection.scalar(
            query.where(copy.c.copy_of.is_not(None), photos.c.orchard_id == orchard_id)
        )
        or 0
    )


def separate(connection: Connection, copy_id: int) -> None:
    """For good: it is not merged again."""
    copy = _photo(connection, copy_id)
    first = _photo(connection, copy.copy_of)
    _update(connection, copy.id, copy_of=None, kept_apart=True)
    its_files = files.update().where(files.c.photo_id == first.id, files.c.picture_id == copy.id)
    connection.execute(its_files.values(photo_id=copy.id, picture_id=None))
    if first.picture == copy.fingerprint:
        _show_picture(connection, first.id, None)
    dated = select(files).where(files.c.photo_id == first.id, files.c.taken.is_not(None))
    if own := [taken_of(row) for row in connection.execute(dated.order_by(files.c.seen_at))]:
        _update(connection, first.id, **taken_columns(best_evidence(own[0], None, own)))
    _place(connection, first, copy)


def _merge(connection: Connection, match: Match) -> None:
    first, copy = _photo(connection, match.first_id), _photo(connection, match.copy_id)
    if first.copy_of:  # three of a kind
        first = _photo(connection, first.copy_of)
    if copy.copy_of or copy.kept_apart or first.orchard_id != copy.orchard_id:
        return
    family = (photos.c.id == copy.id) | (photos.c.copy_of == copy.id)
    connection.execute(photos.update().where(family).values(copy_of=first.id, compared=True))
    own = func.coalesce(files.c.picture_id, files.c.photo_id)
    its_files = files.update().filter_by(photo_id=copy.id)
    connection.execute(its_files.values(photo_id=first.id, picture_id=own))
    better = taken_columns(best_evidence(taken_of(first), None, [taken_of(copy)]))
    if first.latitude is None:
        better |= {c: getattr(copy, c) for c in ("latitude", "longitude", "position_doubtful")}
    _update(connection, first.id, **better, set_day=first.set_day or copy.set_day)
    labels.carry_over(connection, copy.id, first.id)
    if match.copy_is_sharper:
        _show_picture(connection, first.id, copy.picture or copy.fingerprint)
    _place(connection, first, copy)


def _show_picture(connection: Connection, photo_id: int, picture: str | None) -> None:
    """Its leaves are judged again from that picture."""
    _update(connection, photo_id, picture=picture)
    its_leaves = predictions.c.leaf_id.in_(select(leaves.c.id).filter_by(photo_id=photo_id))
    connection.execute(predictions.update().where(its_leaves).values(features=None))
    jobs.add_leaves(connection, leaves.c.photo_id == photo_id)


def _place(connection: Connection, *both: Any) -> None:
    place_photos(connection, [photo.id for photo in both])
    redate(connection, photos.c.id.in_([photo.id for photo in both]))
    touch(connection, [photo.orchard_id for photo in both])


def _shots(orchard_id: int) -> Any:
    is_guessed = photos.c.date_source.in_(GUESSES)
    query = select(photos.c.id, PICTURE, photos.c.sketch, photos.c.day, is_guessed)
    return query.where(photos.c.orchard_id == orchard_id, photos.c.copy_of.is_(None))


def _photo(connection: Connection, photo_id: int) -> Any:
    return connection.execute(select(photos).filter_by(id=photo_id)).one()


def _update(connection: Connection, photo_id: int, **values: Any) -> None:
    connection.execute(photos.update().filter_by(id=photo_id).values(values))
