"""Audits. Each keeps the photos and verdicts that it was drawn from, in the order to ask them."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from gournet.db.database import insert_rows, next_id
from gournet.db.labels import add_labels
from gournet.db.tables import audit_photos, audits

MAX_ANSWERS = 2000


@dataclass(frozen=True)
class Audit:
    id: int
    orchard_id: int
    survey: str
    seed: int
    strata: dict[str, int]
    trees: list[int]
    created_at: float
    answers: dict[tuple[str, str], int]  # by the model's verdict and the person's answer

    @property
    def answered(self) -> int:
        return sum(self.answers.values())


def create_audit(
    connection: Connection,
    orchard_id: int,
    survey: str,
    seed: int,
    order: Sequence[tuple[int, str]],
    trees: list[int],
) -> int:
    audit_id = next_id(connection, audits)
    row = {"id": audit_id, "orchard_id": orchard_id, "survey": survey, "seed": seed, "trees": trees}
    strata = dict(Counter(verdict for _, verdict in order))
    connection.execute(audits.insert().values(**row, strata=strata, created_at=time.time()))
    rows = [
        {"audit_id": audit_id, "position": position, "photo_id": photo_id, "verdict": verdict}
        for position, (photo_id, verdict) in enumerate(order)
    ]
    insert_rows(connection, audit_photos, rows)
    return audit_id


def find_audits(connection: Connection, **which: int) -> list[Audit]:
    """By `id` or `orchard_id`, oldest first."""
    found = []
    for row in connection.execute(select(audits).filter_by(**which).order_by(audits.c.id)).all():
        pair = audit_photos.c.verdict, audit_photos.c.answer
        answered = select(*pair, func.count()).where(audit_photos.c.answer.is_not(None))
        asked = audit_photos.c.audit_id == row.id, audit_photos.c.position < MAX_ANSWERS
        counts = connection.execute(answered.where(*asked).group_by(*pair))
        found.append(Audit(**row._mapping, answers={(v, a): count for v, a, count in counts}))
    return found


def next_photos(connection: Connection, audit_id: int, limit: int) -> list[int]:
    query = select(audit_photos.c.photo_id).filter_by(audit_id=audit_id, answer=None)
    query = query.where(audit_photos.c.position < MAX_ANSWERS).order_by(audit_photos.c.position)
    return list(connection.scalars(query.limit(limit)))


def answer(
    connection: Connection, audit_id: int, photo_id: int, label: str, author: str
) -> int | None:
    """Only the next photo may be answered, or the sample would not be random. None if it is not."""
    if next_photos(connection, audit_id, 1) != [photo_id]:
        return None
    asked = audit_photos.update().filter_by(audit_id=audit_id, photo_id=photo_id)
    connection.execute(asked.where(audit_photos.c.position < MAX_ANSWERS).values(answer=label))
    return add_labels(connection, {photo_id: label}, author, audit_id)
