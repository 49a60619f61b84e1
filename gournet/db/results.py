"""The worker's side of the record: commit a batch, exactly once."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from gournet.db import copies, jobs
from gournet.db.contents import Contents, StoredPrediction, add_leaves, replace_contents, set_layout
from gournet.db.database import Database, insert_rows, next_id, update_rows
from gournet.db.dates import taken_columns, zones
from gournet.db.jobs import FileJob, Job, LeafJob, PhotoJob
from gournet.db.leaves import touch_orchards_of
from gournet.db.models import active_version
from gournet.db.orchards import touch
from gournet.db.placement import location, place_photos
from gournet.db.tables import files, leaves, models, photos, predictions
from gournet.db.withdrawals import retire_retaken
from gournet.domain.dates import Taken
from gournet.domain.files import FileState
from gournet.domain.layouts import Layout
from gournet.domain.leaves import Sight
from gournet.domain.reasons import NotAPhoto, Reason, Refusal


@dataclass(frozen=True)
class Reading:
    job: FileJob
    fingerprint: str
    sha256: str
    taken: Taken
    position: tuple[float, float] | None
    sketch: bytes | None = None


@dataclass
class Results:
    model: str
    readings: list[Reading] = field(default_factory=list)
    contents: dict[str, Contents] = field(default_factory=dict)  # by new photo's fingerprint
    refused: dict[FileJob, Refusal] = field(default_factory=dict)
    unreadable: dict[FileJob, Refusal] = field(default_factory=dict)  # for now
    rescored: dict[LeafJob, StoredPrediction | None] = field(default_factory=dict)
    # A layout alone leaves the photo's one leaf as it is. None stands for a lost preview.
    searched: dict[PhotoJob, Contents | Layout | None] = field(default_factory=dict)
    compared: dict[Job, copies.Comparison] = field(default_factory=dict)

    def finished(self) -> list[Job]:
        return [
            *(reading.job for reading in self.readings),
            *self.refused,
            *self.rescored,
            *self.searched,
            *self.compared,
        ]


class PhotoIds(NamedTuple):
    own: int
    counted_as: int  # another, for a merged copy


def known_photos(connection: Connection, fingerprints: Collection[str]) -> dict[str, PhotoIds]:
    query = select(*photos.c["fingerprint", "id", "copy_of"])
    rows = connection.execute(query.where(photos.c.fingerprint.in_(fingerprints)))
    return {row.fingerprint: PhotoIds(row.id, row.copy_of or row.id) for row in rows}


def stored_sights(
    connection: Connection, leaf_ids: Collection[int], backbone_id: str
) -> dict[int, Sight]:
    query = select(*predictions.c["leaf_id", "features", "marks"]).join(models)
    usable = predictions.c.features.is_not(None), models.c.backbone_id == backbone_id
    rows = connection.execute(query.where(predictions.c.leaf_id.in_(leaf_ids), *usable))
    return {row.leaf_id: Sight(row.features, row.marks or []) for row in rows}


def commit(database: Database, ticket: str, claimed: Sequence[Job], results: Results) -> None:
    """Store what this ticket still holds the lease for, and give back the rest of its jobs."""
    with database.write() as connection:
        held = set()
        if active_version(connection) == results.model:
            held = jobs.finish(connection, ticket, results.finished())
            _store_files(connection, results, held)
            _store_rescored(connection, {j: p for j, p in results.rescored.items() if j.id in held})
            _store_searched(connection, {j: c for j, c in results.searched.items() if j.id in held})
            for job, refusal in results.unreadable.items():
                _pause(connection, ticket, job, refusal)
            for done, comparison in results.compared.items():
                if done.id in held:
                    copies.record(connection, comparison)
            theirs = {job.orchard_id for job in claimed if job.id in held}
            jobs.add_comparisons(connection, theirs)
            touch(connection, theirs)
        jobs.give_back(connection, ticket, [job.id for job in claimed if job.id not in held])


def _store_files(connection: Connection, results: Results, held: set[int]) -> None:
    readings = [reading for reading in results.readings if reading.job.id in held]
    refused = {job: refusal for job, refusal in results.refused.items() if job.id in held}
    ids = known_photos(connection, [reading.fingerprint for reading in readings])
    new = {r.fingerprint: r for r in reversed(readings) if r.fingerprint not in ids}
    firsts = [reading for reading in readings if new.get(reading.fingerprint) is reading]
    repeats = [reading for reading in readings if new.get(reading.fingerprint) is not reading]
    ids |= _add_photos(connection, firsts, results.contents)
    add_leaves(
        connection, {ids[r.fingerprint].own: results.contents[r.fingerprint] for r in firsts}
    )
    rows = [_read_file(r, FileState.CLASSIFIED, ids[r.fingerprint]) for r in firsts]
    rows += [_read_file(r, FileState.DUPLICATE, ids[r.fingerprint]) for r in repeats]
    update_rows(connection, files, rows)
    update_rows(connection, files, [_refused_file(*entry) for entry in refused.items()])
    for retake in (reading for reading in firsts if reading.job.replaces):
        retire_retaken(connection, retake.job.folder, retake.job.name, ids[retake.fingerprint].own)
    for copy in repeats:  # a stripped copy may have come before the original
        if copy.position:
            lacks_one = photos.c.latitude.is_(None) | photos.c.position_doubtful
            lacking = photos.update().where(
                photos.c.id == ids[copy.fingerprint].counted_as, lacks_one
            )
            connection.execute(lacking.values(_position_columns(copy.position)))
    earlier = (job.earlier_photo_id for job in [*(r.job for r in readings), *refused])
    if affected := [
        *(ids[copy.fingerprint].counted_as for copy in repeats),
        *filter(None, earlier),
    ]:
        place_photos(connection, affected)


def _add_photos(
    connection: Connection, readings: list[Reading], contents: dict[str, Contents]
) -> dict[str, PhotoIds]:
    zone_of = zones(connection, {reading.job.orchard_id for reading in readings})
    first_id, now, rows = next_id(connection, photos), time.time(), []
    for photo_id, reading in enumerate(readings, first_id):
        job, taken, zone = reading.job, reading.taken, zone_of[reading.job.orchard_id]
        held = contents[reading.fingerprint]
        rows.append(
            {
                "id": photo_id,
                "fingerprint": reading.fingerprint,
                "sha256": reading.sha256,
                "placed_at": now,
                "excluded": False,
                "sketch": reading.sketch,
                "compared": not reading.sketch,
                "kept_apart": False,
                "layout": held.layout,
                "side": held.side,
                "day": taken.day(zone),
                **location(job.orchard_id, job.folder, job.name, job.depth, held.layout),
                **taken_columns(taken),
                **_position_columns(reading.position),
            }
        )
    insert_rows(connection, photos, rows)
    return {row["fingerprint"]: PhotoIds(row["id"], row["id"]) for row in rows}


def _read_file(reading: Reading, state: FileState, photo: PhotoIds) -> dict[str, Any]:
    row = {"key": reading.job.file_id, "state": state, "reason": None, "detail": None}
    held = {"photo_id": photo.counted_as, "sha256": reading.sha256, "counted_in": None}
    held["picture_id"] = photo.own if photo.own != photo.counted_as else None
    return row | held | taken_columns(reading.taken)


def _refused_file(job: FileJob, refusal: Refusal) -> dict[str, Any]:
    state = FileState.SKIPPED if isinstance(refusal, NotAPhoto) else FileState.FAILED
    row = {"key": job.file_id, "state": state, "reason": refusal.reason, "detail": refusal.detail}
    return row | {"photo_id": None, "picture_id": None, "sha256": None, "counted_in": None}


def _store_rescored(
    connection: Connection, rescored: dict[LeafJob, StoredPrediction | None]
) -> None:
    """None stands for a leaf whose picture is lost. It keeps its verdict."""
    if not rescored:
        return
    scored = {job.leaf_id: prediction for job, prediction in rescored.items() if prediction}
    lost = [job.leaf_id for job, prediction in rescored.items() if not prediction]
    update_rows(connection, leaves, [{"key": i, "wants_second_opinion": False} for i in lost])
    version = predictions.c.model.in_({prediction.model for prediction in scored.values()})
    connection.execute(predictions.delete().where(predictions.c.leaf_id.in_(scored), version))
    insert_rows(connection, predictions, [{"leaf_id": i, **vars(p)} for i, p in scored.items()])
    update_rows(connection, leaves, [{"key": i, **p.current} for i, p in scored.items()])
    touch_orchards_of(connection, scored)  # one may have moved since it was queued


def _store_searched(
    connection: Connection, searched: dict[PhotoJob, Contents | Layout | None]
) -> None:
    for job, found in searched.items():
        if isinstance(found, Contents):
            replace_contents(connection, job.photo_id, found)
        elif found:
            set_layout(connection, job.photo_id, found)
    if searched:  # a file's name may give its tree
        place_photos(connection, (job.photo_id for job in searched))


def _pause(connection: Connection, ticket: str, job: FileJob, refusal: Refusal) -> None:
    errors = job.read_errors + 1
    if jobs.pause(connection, ticket, job) and errors <= jobs.READ_TRIES:
        # Whether one that is out of reach has moved or gone is for the watcher to say.
        fails = errors == jobs.READ_TRIES and refusal.reason is Reason.UNREADABLE
        state = FileState.FAILED if fails else FileState.WAITING
        this = files.update().filter_by(id=job.file_id)
        connection.execute(this.values(state=state, reason=refusal.reason, detail=refusal.detail))
        touch(connection, [job.orchard_id])


def _position_columns(position: tuple[float, float] | None) -> dict[str, Any]:
    latitude, longitude = position or (None, None)
    return {"latitude": latitude, "longitude": longitude, "position_doubtful": False}
