"""Counts for the operator."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from gournet.db.tables import CLASSIFIED, STATES, WAITING, files, orchards, photos
from gournet.domain.folders import shown_path

_RATE_SECONDS = 60


@dataclass(frozen=True)
class Refusal:
    path: str
    state: str
    reason: str
    present: bool


def file_counts(connection: Connection, orchard_id: int | None = None) -> dict[str, int]:
    """`classified` counts photos, so that it holds when a file is replaced by another."""
    hidden = list(connection.scalars(select(orchards.c.id).where(orchards.c.removed)))
    counts = {}
    for state in STATES:
        table = photos if state == CLASSIFIED else files
        query = select(func.count()).select_from(table)
        if table is files:
            query = query.where(files.c.state == state)
        if orchard_id:
            query = query.where(table.c.orchard_id == orchard_id)
        elif hidden:
            query = query.where(table.c.orchard_id.not_in(hidden))
        counts[state] = int(connection.scalar(query) or 0)
    return counts


def refusals(
    connection: Connection, state: str, limit: int, orchard_id: int | None = None
) -> list[Refusal]:
    query = select(files).join(orchards).where(files.c.state == state, ~orchards.c.removed)
    if orchard_id:
        query = query.where(files.c.orchard_id == orchard_id)
    rows = connection.execute(
        query.order_by(files.c.present.desc(), files.c.id.desc()).limit(limit)
    )
    return [Refusal(shown_path(r.folder, r.name), r.state, r.reason, r.present) for r in rows]


def oldest_waiting(connection: Connection) -> float | None:
    """Its age in seconds."""
    since = connection.scalar(select(func.min(files.c.seen_at)).where(files.c.state == WAITING))
    return None if since is None else max(0.0, time.time() - since)


def recent_rate(connection: Connection) -> float:
    """New photos a second, lately."""
    now = time.time()
    newest = select(photos.c.placed_at).order_by(photos.c.id.desc()).limit(10_000).subquery()
    query = select(func.count(), func.min(newest.c.placed_at))
    count, since = connection.execute(query.where(newest.c.placed_at > now - _RATE_SECONDS)).one()
    return float(count / max(1.0, now - since)) if count else 0.0
