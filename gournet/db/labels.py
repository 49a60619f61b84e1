"""People's labels, with their history."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from gournet.db.database import chunks, insert_rows, next_id
from gournet.db.leaves import touch_orchards_of
from gournet.db.selection import Selection
from gournet.db.tables import BOX, labels, leaves, photos
from gournet.domain.conditions import HEALTHY
from gournet.domain.labels import conditions_in
from gournet.domain.layouts import Box, same_leaves


@dataclass(frozen=True)
class Label:
    leaf_id: int
    label: str
    author: str
    given_at: float
    audit_id: int | None
    undone: bool


class LeafLabel(NamedTuple):
    id: int
    label: str | None
    box: Box


_LABEL = labels.c["leaf_id", "label", "author", "given_at", "audit_id", "undone"]


def add_labels(
    connection: Connection, given: Mapping[int, str], author: str, audit_id: int | None = None
) -> int:
    """Return the action's number, for `undo`."""
    action = next_id(connection, labels)
    shared = {"author": author, "given_at": time.time(), "action": action, "audit_id": audit_id}
    rows = [
        {"id": action + i, "leaf_id": leaf_id, "label": label, "undone": False, **shared}
        for i, (leaf_id, label) in enumerate(given.items())
    ]
    insert_rows(connection, labels, rows)
    _refresh(connection, given)
    return action


def undo(connection: Connection, action: int) -> list[Label]:
    these = labels.update().where(labels.c.action == action, ~labels.c.undone).values(undone=True)
    undone = [Label(**row._mapping) for row in connection.execute(these.returning(*_LABEL))]
    _refresh(connection, [label.leaf_id for label in undone])
    return undone


def carry_over(connection: Connection, copy_id: int, photo_id: int) -> None:
    """Give a photo's leaves the labels of its copy's, where those are the newer."""
    both = leaves_of(connection, [copy_id, photo_id])
    same = same_leaves(*([leaf.box for leaf in both[i]] for i in (copy_id, photo_id)))
    for place, theirs in enumerate(both[copy_id]):
        ours = next((both[photo_id][new] for new, old in same.items() if old == place), None)
        if not ours:
            continue
        standing = select(labels).where(
            labels.c.leaf_id.in_([theirs.id, ours.id]), ~labels.c.undone
        )
        newest = connection.execute(standing.order_by(labels.c.id.desc())).first()
        if newest and newest.leaf_id == theirs.id:
            again = {"id": next_id(connection, labels), "leaf_id": ours.id, "audit_id": None}
            again["carried_from"] = theirs.id
            connection.execute(labels.insert(), newest._asdict() | again)
            _refresh(connection, [ours.id])


def take_back(connection: Connection, copy_id: int) -> None:
    """Undo `carry_over`."""
    theirs = labels.c.carried_from.in_(select(leaves.c.id).filter_by(photo_id=copy_id))
    undone = labels.update().where(theirs).values(undone=True)
    _refresh(connection, connection.scalars(undone.returning(labels.c.leaf_id)).all())


def history(connection: Connection, leaf_id: int) -> list[Label]:
    query = select(*_LABEL).filter_by(leaf_id=leaf_id).order_by(labels.c.id.desc())
    return [Label(**row._mapping) for row in connection.execute(query)]


def newest_number(connection: Connection) -> int:
    """A page notes it, so that labels which it has not shown can be told apart."""
    return next_id(connection, labels) - 1


def given_after(connection: Connection, number: int, leaf_ids: Collection[int]) -> list[Label]:
    """The newest of each leaf's."""
    later = select(*_LABEL).where(labels.c.id > number, ~labels.c.undone).order_by(labels.c.id)
    rows = (
        r
        for c in chunks(leaf_ids)
        for r in connection.execute(later.where(labels.c.leaf_id.in_(c)))
    )
    return list({row.leaf_id: Label(**row._mapping) for row in rows}.values())


def of_action(connection: Connection, action: int) -> list[tuple[str, int]]:
    """Its labels that stand, each with its leaf's orchard."""
    query = select(labels.c.label, photos.c.orchard_id).select_from(
        labels.join(leaves).join(photos)
    )
    rows = connection.execute(query.where(labels.c.action == action, ~labels.c.undone))
    return [(row.label, row.orchard_id) for row in rows]


def labelled_since(connection: Connection, moment: float) -> set[int]:
    """The leaves that have got a label since then, and still have one."""
    recent = select(labels.c.leaf_id).where(labels.c.given_at > moment, ~labels.c.undone)
    return set(connection.scalars(recent))


def conditions_named(connection: Connection) -> list[str]:
    """Every condition that some leaf's label has."""
    standing = select(leaves.c.label).where(leaves.c.label.is_not(None)).distinct()
    return sorted({name for label in connection.scalars(standing) for name in conditions_in(label)})


def leaves_of(connection: Connection, photo_ids: Collection[int]) -> dict[int, list[LeafLabel]]:
    """Each photo's leaves, in the order of their numbers."""
    found: dict[int, list[LeafLabel]] = {}
    for chunk in chunks(photo_ids):
        query = select(*leaves.c["photo_id", "id", "label"], *BOX)
        query = query.where(leaves.c.photo_id.in_(chunk), ~leaves.c.replaced)
        for row in connection.execute(query.order_by(leaves.c.number)):
            found.setdefault(row.photo_id, []).append(LeafLabel(row.id, row.label, Box(*row[-4:])))
    return found


def to_place(connection: Connection, which: Selection) -> dict[int, LeafLabel]:
    """By photo: a label that was given before it was split.

    It waits until one of the photo's leaves has that condition, or all have some label.
    """
    # Most homes have none. Spelt as in its partial index, which the query below does not use.
    if not connection.scalar(select(leaves.c.id).where(text("replaced")).limit(1)):
        return {}
    now = leaves.alias()
    its_leaves = select(now).where(now.c.photo_id == leaves.c.photo_id, ~now.c.replaced)
    is_placed = its_leaves.where(now.c.label == leaves.c.label, now.c.label != HEALTHY).exists()
    is_open = its_leaves.where(now.c.label.is_(None)).exists()
    query = select(*leaves.c["photo_id", "id", "label"], *BOX).join_from(leaves, photos)
    query = query.where(leaves.c.label.is_not(None), leaves.c.replaced, is_open, ~is_placed)
    rows = connection.execute(query.where(*which.of_photos()).order_by(leaves.c.id))
    return {row.photo_id: LeafLabel(row.id, row.label, Box(*row[-4:])) for row in rows}


def _refresh(connection: Connection, leaf_ids: Collection[int]) -> None:
    standing = select(labels.c.label).where(labels.c.leaf_id == leaves.c.id, ~labels.c.undone)
    newest = standing.order_by(labels.c.id.desc()).limit(1).scalar_subquery()
    for chunk in chunks(leaf_ids):
        connection.execute(leaves.update().where(leaves.c.id.in_(chunk)).values(label=newest))
    touch_orchards_of(connection, leaf_ids)
