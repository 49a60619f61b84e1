"""Audits. Each keeps the leaves and verdicts that it was drawn from, in the order to ask them."""

import time
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from gournet.db.database import insert_rows, next_id
from gournet.db.leaves import touch_orchards_of
from gournet.db.selection import Selection
from gournet.db.tables import audit_leaves, audits, leaves, photos
from gournet.domain.audits import MAX_ANSWERS, Audit
from gournet.runtime.errors import NotFound

_WITH_PHOTOS = audit_leaves.join(leaves).join(photos)


class Whereabouts(NamedTuple):
    """Where some of an audit's leaves now lie."""

    audit_id: int
    orchard_id: int
    survey_folder: str
    day: date
    leaves: int


def create_audit(connection: Connection, seed: int, order: Sequence[tuple[int, str]]) -> int:
    audit_id = next_id(connection, audits)
    row = {"id": audit_id, "seed": seed, "leaves": len(order), "created_at": time.time()}
    connection.execute(audits.insert().values(**row, counts=False))
    fresh = {"audit_id": audit_id, "answered": False, "speaks": False}
    rows = [
        {"position": position, "leaf_id": leaf_id, "verdict": verdict, **fresh}
        for position, (leaf_id, verdict) in enumerate(order)
    ]
    insert_rows(connection, audit_leaves, rows)
    return audit_id


def get_audit(connection: Connection, audit_id: int) -> Audit:
    if not (row := connection.execute(select(audits).filter_by(id=audit_id)).first()):
        raise NotFound("no such audit")
    answered = select(func.count()).where(
        audit_leaves.c.audit_id == audit_id, audit_leaves.c.answered
    )
    return Audit(row.id, row.seed, row.leaves, connection.scalar(answered) or 0)


def whereabouts(
    connection: Connection, *, orchard_id: int | None = None, audit_id: int | None = None
) -> list[Whereabouts]:
    """Spot checks are in no survey, so leaves that have become such are left out."""
    keys = audit_leaves.c.audit_id, *photos.c["orchard_id", "survey_folder", "day"]
    query = select(*keys, func.count()).select_from(_WITH_PHOTOS).group_by(*keys)
    query = query.where(*Selection(orchard_id, spot_check=False).of_leaves())
    if audit_id:
        query = query.where(audit_leaves.c.audit_id == audit_id)
    return [Whereabouts._make(row) for row in connection.execute(query)]


def leaves_of(connection: Connection, audit_id: int) -> set[int]:
    return set(connection.scalars(select(audit_leaves.c.leaf_id).filter_by(audit_id=audit_id)))


def next_leaves(connection: Connection, audit: Audit, limit: int) -> list[int]:
    """Those that no longer count are passed over. Their answers would change nothing."""
    if audit.answered >= MAX_ANSWERS:
        return []
    query = select(audit_leaves.c.leaf_id).select_from(_WITH_PHOTOS)
    query = query.where(audit_leaves.c.audit_id == audit.id, ~audit_leaves.c.answered)
    query = query.where(*Selection().of_leaves()).order_by(audit_leaves.c.position)
    return list(connection.scalars(query.limit(limit)))


def set_answered(connection: Connection, audit_id: int, leaf_id: int, answered: bool) -> None:
    """The answer itself is the leaf's label, so that a later correction counts."""
    asked = audit_leaves.update().filter_by(audit_id=audit_id, leaf_id=leaf_id)
    connection.execute(asked.values(answered=answered))
    counts = get_audit(connection, audit_id).counts
    flipped = audits.update().where(audits.c.id == audit_id, audits.c.counts != counts)
    if connection.execute(flipped.values(counts=counts)).rowcount:
        _choose_speakers(connection, audit_id)


def _choose_speakers(connection: Connection, audit_id: int) -> None:
    rival, own = audit_leaves.alias(), audit_leaves.alias()
    counting = select(func.max(rival.c.audit_id)).join_from(rival, audits).where(audits.c.counts)
    newest = counting.where(rival.c.leaf_id == audit_leaves.c.leaf_id).scalar_subquery()
    affected = audit_leaves.c.leaf_id.in_(select(own.c.leaf_id).where(own.c.audit_id == audit_id))
    speaks = audit_leaves.c.audit_id == func.coalesce(newest, 0)
    connection.execute(audit_leaves.update().where(affected).values(speaks=speaks))
    touch_orchards_of(connection, leaves_of(connection, audit_id))
