"""Photos that prove to be one shot count as one: the one that was stored first.

The other keeps its row, leaves and labels, out of every figure, so that the merge can be undone.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, func, select

from gournet.db import jobs, labels
from gournet.db.contents import Contents, read_contents, replace_contents
from gournet.db.database import update_rows
from gournet.db.dates import redate, taken_columns, taken_of
from gournet.db.orchards import touch
from gournet.db.placement import location, place_photos
from gournet.db.selection import Selection
from gournet.db.tables import (
    IS_THERE,
    PICTURE,
    TO_COMPARE,
    files,
    leaves,
    photo_changes,
    photos,
    predictions,
    sources,
)
from gournet.db.withdrawals import is_withdrawn
from gournet.domain.dates import GUESSES, NEARBY_DAYS, Taken, best_evidence
from gournet.domain.folders import shown_path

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


class PictureFile(NamedTuple):
    path: str
    sha256: str


class Merge(NamedTuple):
    copy_id: int
    duplicate: PictureFile
    other: PictureFile


@dataclass(frozen=True)
class _Before:
    """What a photo had before a copy lent it more."""

    taken: Taken
    had_position: bool
    had_set_day: bool
    contents: Contents | None = None  # if it took the copy's


_BEFORE = TypeAdapter(_Before)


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


def merges(connection: Connection) -> list[Merge]:
    copy = photos.alias()
    query = select(copy.c.id, copy.c.copy_of, photos.c.sha256)
    query = query.join_from(copy, photos, copy.c.copy_of == photos.c.id)
    found = []
    for row in connection.execute(query.where(*Selection(excluded=None).of_photos())).all():
        pair = [_picture_file(connection, row.id), _picture_file(connection, row.copy_of)]
        found.append(Merge(row.id, *sorted(pair, key=lambda file: file.sha256 == row.sha256)))
    return sorted(found, key=lambda merge: merge.duplicate)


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
    labels.take_back(connection, copy.id)
    if first.picture == copy.fingerprint:
        _show_picture(connection, first.id, None)
    before = _BEFORE.validate_python(copy.before_merge)
    if before.contents:
        replace_contents(connection, first.id, before.contents)
        jobs.add_leaves(connection, leaves.c.photo_id == first.id)
    own = taken_columns(before.taken)
    if not before.had_position and first.latitude == copy.latitude:
        own |= {"latitude": None, "longitude": None, "position_doubtful": False}
    if not before.had_set_day and first.set_day == copy.set_day:
        own |= {"set_day": None}
    if file := _own_file(connection, first.id):  # which may be gone, and so place nothing
        own |= location(file.orchard_id, file.folder, file.name, file.depth, copy.layout)
        own |= {"sha256": file.sha256}
    _update(connection, first.id, **own)
    _place(connection, first, copy)


def _merge(connection: Connection, match: Match) -> None:
    first, copy = _photo(connection, match.first_id), _photo(connection, match.copy_id)
    if first.copy_of:  # three of a kind
        first = _photo(connection, first.copy_of)
    if copy.copy_of or copy.kept_apart or first.orchard_id != copy.orchard_id:
        return
    if copy.excluded or _was_excluded_beside(connection, first, copy):
        return
    if first.excluded and is_withdrawn(connection, first.id):
        return
    ours, theirs = read_contents(connection, first.id), read_contents(connection, copy.id)
    given_up = ours if theirs.is_better_than(ours) else None
    had = first.latitude is not None, first.set_day is not None
    before = _Before(taken_of(first), *had, given_up)
    _update(connection, copy.id, before_merge=_BEFORE.dump_python(before, mode="json"))
    family = (photos.c.id == copy.id) | (photos.c.copy_of == copy.id)
    connection.execute(photos.update().where(family).values(copy_of=first.id, compared=True))
    own = func.coalesce(files.c.picture_id, files.c.photo_id)
    its_files = files.update().filter_by(photo_id=copy.id)
    connection.execute(its_files.values(photo_id=first.id, picture_id=own))
    better = taken_columns(best_evidence(taken_of(first), None, [taken_of(copy)]))
    if first.latitude is None:
        better |= {c: getattr(copy, c) for c in ("latitude", "longitude", "position_doubtful")}
    _update(connection, first.id, **better, set_day=first.set_day or copy.set_day)
    if given_up:
        replace_contents(connection, first.id, theirs)
    labels.carry_over(connection, copy.id, first.id)
    if match.copy_is_sharper:
        _show_picture(connection, first.id, copy.picture or copy.fingerprint)
    _place(connection, first, copy)


def _was_excluded_beside(connection: Connection, photo: Any, copy: Any) -> bool:
    """Then it may have been excluded as the duplicate. A copy that comes later follows it."""
    last_change = select(func.max(photo_changes.c.changed_at)).filter_by(photo_id=photo.id)
    return bool(photo.excluded and (connection.scalar(last_change) or 0) > copy.placed_at)


def _own_file(connection: Connection, photo_id: int) -> Any:
    """One that holds this very picture, and not another copy of the shot."""
    counted_as = _photo(connection, photo_id).copy_of
    own = (
        files.c.photo_id == (counted_as or photo_id),
        files.c.picture_id == (counted_as and photo_id),
    )
    query = select(files, sources.c.depth).join(sources).where(*own)
    return connection.execute(query.order_by(IS_THERE.desc(), files.c.seen_at)).first()


def _picture_file(connection: Connection, photo_id: int) -> PictureFile:
    if file := _own_file(connection, photo_id):
        return PictureFile(shown_path(file.folder, file.name), file.sha256)
    photo = _photo(connection, photo_id)
    return PictureFile(photo.path, photo.sha256)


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
