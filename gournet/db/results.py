"""The worker's side of the record: commit a batch, exactly once."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, select

from gournet.db.database import Database, insert_rows, next_id
from gournet.db.identity import location, settle
from gournet.db.jobs import READ_TRIES, Job, clock, give_back
from gournet.db.models import CURRENT_COLUMNS, active_version
from gournet.db.orchards import touch
from gournet.db.tables import (
    CLASSIFIED,
    DUPLICATE,
    FAILED,
    WAITING,
    files,
    jobs,
    models,
    photos,
    predictions,
)
from gournet.photos.dates import SOURCES, Taken

PredictionRow = dict[str, Any]  # the predictions table's columns, less the photo's id


@dataclass(frozen=True)
class Reading:
    job: Job
    fingerprint: str
    sha256: str
    taken: Taken
    position: tuple[float, float] | None


@dataclass
class Results:
    model: str
    readings: list[Reading] = field(default_factory=list)
    predictions: dict[str, PredictionRow] = field(default_factory=dict)  # by fingerprint
    redone: list[tuple[Job, PredictionRow | None]] = field(default_factory=list)
    refused: list[tuple[Job, str, str]] = field(default_factory=list)  # with a state and a reason
    unreadable: list[tuple[Job, str]] = field(default_factory=list)  # for now

    def finished(self) -> list[Job]:
        others = [job for job, _ in self.redone] + [job for job, _, _ in self.refused]
        return [reading.job for reading in self.readings] + others


def known_photos(connection: Connection, fingerprints: Collection[str]) -> dict[str, Any]:
    columns = photos.c["fingerprint", "id", "orchard_id", "date_source", "latitude"]
    rows = connection.execute(select(*columns).where(photos.c.fingerprint.in_(fingerprints)))
    return {row.fingerprint: row for row in rows}


def stored_features(
    connection: Connection, photo_ids: Collection[int], backbone_id: str
) -> dict[int, bytes]:
    query = select(predictions.c.photo_id, predictions.c.features).join(models)
    usable = predictions.c.features.is_not(None), models.c.backbone_id == backbone_id
    rows = connection.execute(query.where(predictions.c.photo_id.in_(photo_ids), *usable))
    return {row.photo_id: row.features for row in rows}


def commit(database: Database, ticket: str, claimed: Sequence[Job], results: Results) -> None:
    """Store what this ticket still holds the lease for, and give back the rest of its jobs."""
    with database.write() as connection:
        if active_version(connection) == results.model:
            done = jobs.c.id.in_([job.id for job in results.finished()]), jobs.c.ticket == ticket
            held = set(connection.scalars(jobs.delete().where(*done).returning(jobs.c.id)))
            _store_files(connection, results, held)
            _store_redone(connection, [entry for entry in results.redone if entry[0].id in held])
            for job, reason in results.unreadable:
                _pause(connection, ticket, job, reason)
            touch(connection, (job.orchard_id for job in claimed if job.id in held))
            claimed = [job for job in claimed if job.id not in held]
        give_back(connection, ticket, [job.id for job in claimed])


def _store_files(connection: Connection, results: Results, held: set[int]) -> None:
    readings = [reading for reading in results.readings if reading.job.id in held]
    known = known_photos(connection, [reading.fingerprint for reading in readings])
    ids = {fingerprint: row.id for fingerprint, row in known.items()}
    first_id, now = next_id(connection, photos), time.time()
    new_photos: list[dict[str, Any]] = []
    updates: list[tuple[Job, str, str | None, int | None, str | None]] = []
    new_predictions, copies = [], []
    for reading in readings:
        job, fingerprint = reading.job, reading.fingerprint
        if is_copy := fingerprint in ids:
            copies.append(reading)
        else:
            ids[fingerprint] = photo_id = first_id + len(new_photos)
            prediction = results.predictions[fingerprint]
            new_predictions.append({"photo_id": photo_id, **prediction})
            new_photos.append(
                {"id": photo_id, "fingerprint": fingerprint, "placed_at": now}
                | location(job.orchard_id, job.folder, job.name, reading.sha256)
                | _date_columns(reading.taken)
                | _position_columns(reading.position)
                | {name: prediction[name] for name in CURRENT_COLUMNS}
            )
        state = DUPLICATE if is_copy else CLASSIFIED
        updates.append((job, state, None, ids[fingerprint], reading.sha256))
    updates += [
        (job, state, why, None, None) for job, state, why in results.refused if job.id in held
    ]
    insert_rows(connection, photos, new_photos)
    insert_rows(connection, predictions, new_predictions)
    if updates:
        keys = ("key", "state", "reason", "photo_id", "sha256")
        rows = [dict(zip(keys, (job.id, *rest), strict=True)) for job, *rest in updates]
        connection.execute(
            files.update().where(files.c.id == bindparam("key")).values(counted_in=None), rows
        )
    _keep_best_metadata(connection, copies)
    replaced = [job.earlier_photo_id for job, *_ in updates if job.earlier_photo_id]
    if copies or replaced:
        settle(connection, [*(ids[reading.fingerprint] for reading in copies), *replaced])


def _keep_best_metadata(connection: Connection, copies: list[Reading]) -> None:
    """A messenger's stripped copy may arrive before the original that has the date and place."""
    known = known_photos(connection, [reading.fingerprint for reading in copies]) if copies else {}
    # Worst first, so that the best of several copies is written last.
    for reading in sorted(copies, key=lambda copy: -SOURCES.index(copy.taken.source)):
        photo, better = known[reading.fingerprint], dict[str, Any]()
        if SOURCES.index(reading.taken.source) < SOURCES.index(photo.date_source):
            better |= _date_columns(reading.taken)
        if reading.position and photo.latitude is None:
            better |= _position_columns(reading.position)
        if better:
            connection.execute(photos.update().filter_by(id=photo.id), better)
            touch(connection, [photo.orchard_id])


def _store_redone(connection: Connection, redone: list[tuple[Job, PredictionRow | None]]) -> None:
    if lost := [-job.id for job, row in redone if not row]:
        connection.execute(
            photos.update().where(photos.c.id.in_(lost)).values(wants_second_opinion=False)
        )
    if rows := [{"photo_id": -job.id, **row} for job, row in redone if row]:
        these = predictions.c.photo_id.in_([row["photo_id"] for row in rows])
        connection.execute(
            predictions.delete().where(these, predictions.c.model == rows[0]["model"])
        )
        insert_rows(connection, predictions, rows)
        current = [{"key": row["photo_id"], **{c: row[c] for c in CURRENT_COLUMNS}} for row in rows]
        connection.execute(photos.update().where(photos.c.id == bindparam("key")), current)
        # One may have moved to another orchard since it was queued.
        homes = select(photos.c.orchard_id).where(photos.c.id.in_([row["key"] for row in current]))
        touch(connection, connection.scalars(homes).all())


def _pause(connection: Connection, ticket: str, job: Job, reason: str) -> None:
    errors = job.read_errors + 1
    due = clock(connection) + min(30, 2 ** min(errors - 1, 5))
    mine = jobs.update().where(jobs.c.id == job.id, jobs.c.ticket == ticket)
    paused = mine.values(ticket=None, due=due, read_errors=errors, attempts=job.attempts)
    if connection.execute(paused).rowcount and errors <= READ_TRIES:
        state = FAILED if errors == READ_TRIES else WAITING
        connection.execute(files.update().filter_by(id=job.id).values(state=state, reason=reason))
        touch(connection, [job.orchard_id])


def _date_columns(taken: Taken) -> dict[str, Any]:
    day = taken.at.date()
    return {
        "taken": taken.at,
        "day": day,
        "date_source": taken.source,
        "bad_clock": taken.bad_clock,
    }


def _position_columns(position: tuple[float, float] | None) -> dict[str, Any]:
    latitude, longitude = position or (None, None)
    return {"latitude": latitude, "longitude": longitude}
