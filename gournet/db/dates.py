"""Keep each photo's day in step with its evidence, its orchard's zone and what people have set."""

from collections.abc import Collection
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, select

from gournet.db import jobs, settings
from gournet.db.database import update_rows
from gournet.db.orchards import all_orchards, touch
from gournet.db.tables import IS_THERE, files, orchards, photos
from gournet.domain.dates import CLOCK_SLACK, GUESSES, DateSource, Taken
from gournet.domain.files import FileState

TAKEN_COLUMNS = ("taken", "taken_in_utc", "date_source", "bad_clock")


def taken_of(row: Any) -> Taken:
    return Taken(row.taken, row.taken_in_utc, DateSource(row.date_source), row.bad_clock)


def taken_columns(taken: Taken | None) -> dict[str, Any]:
    values = (taken.at, taken.in_utc, taken.source, taken.bad_clock) if taken else (None,) * 4
    return dict(zip(TAKEN_COLUMNS, values, strict=True))


def zones(connection: Connection, orchard_ids: Collection[int]) -> dict[int, ZoneInfo]:
    query = select(orchards.c.id, orchards.c.timezone).where(orchards.c.id.in_(orchard_ids))
    return {row.id: ZoneInfo(row.timezone) for row in connection.execute(query)}


def redate(connection: Connection, which: ColumnElement[bool]) -> None:
    columns = photos.c[("id", "orchard_id", "set_day", "day", *TAKEN_COLUMNS)]
    changed, stale = [], set()
    for row in connection.execute(
        select(*columns, orchards.c.timezone).join(orchards).where(which)
    ):
        if (day := row.set_day or taken_of(row).day(ZoneInfo(row.timezone))) != row.day:
            changed.append({"key": row.id, "day": day})
            stale.add(row.orchard_id)
    update_rows(connection, photos, changed)
    touch(connection, stale)


def redate_orchard(connection: Connection, orchard_id: int) -> None:
    redate(connection, (photos.c.orchard_id == orchard_id) & photos.c.taken_in_utc)


def mend_future_guesses(connection: Connection, now: datetime) -> None:
    """Under a clock that ran ahead, arrivals would stay the latest survey until that day came."""
    for orchard_id in connection.scalars(select(orchards.c.id)).all():
        ahead = photos.c.orchard_id == orchard_id, photos.c.day > now.date() + 2 * CLOCK_SLACK
        guessed = photos.update().where(*ahead, photos.c.date_source.in_(GUESSES))
        if connection.execute(guessed.values(taken=now)).rowcount:
            redate_orchard(connection, orchard_id)


def follow_zones(connection: Connection, orchard_ids: Collection[int] | None = None) -> None:
    """Call this after a change to the settings, or to which orchard they name."""
    policy = settings.policy(connection)
    for orchard in all_orchards(connection, orchard_ids, removed=True):
        if (zone := orchard.rules(policy).timezone) != orchard.timezone:
            touch(connection, [orchard.id], timezone=zone)
            redate_orchard(connection, orchard.id)
            # Schema 0001 did not keep a camera's offset, so only the file can tell.
            unknown = files.c.date_source.is_(None) & (files.c.state == FileState.CLASSIFIED)
            jobs.read_again(connection, IS_THERE & unknown & (files.c.orchard_id == orchard.id))
