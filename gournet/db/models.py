"""Which models there are, which one is in use, and which leaves have yet to be scored by it."""

import time
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection, func, select, text, true

from gournet.db import facts
from gournet.db.database import Database, next_id
from gournet.db.jobs import add_leaves
from gournet.db.orchards import touch_all
from gournet.db.tables import leaves, model_changes, models, photos, predictions
from gournet.domain.model_changes import ChangeKind, Effect, ModelChange

# What a leaf's row repeats from its current prediction.
CURRENT_COLUMNS = (
    "model",
    "verdict",
    "leaning",
    "confidence",
    "reason",
    "wants_second_opinion",
    "damage_chance",
    "leaning_chance",
)
_CHANGE = TypeAdapter(ModelChange)
_COUNTS = ~leaves.c.replaced & leaves.c.photo_id.not_in(
    select(photos.c.id).where(photos.c.copy_of.is_not(None)).correlate(None)
)
_HISTORY = "active models"  # oldest first; a roll-back drops the last
_TO_REDO = text("wants_second_opinion")  # spelt as in its partial index, or SQLite ignores that


@dataclass(frozen=True)
class Model:
    version: str
    classes: list[str]
    backbone_id: str
    added_at: float


def all_models(connection: Connection) -> list[Model]:
    query = select(models).order_by(models.c.added_at)
    return [Model(**row._mapping) for row in connection.execute(query)]


def history(connection: Connection) -> list[str]:
    return list(facts.get(connection, _HISTORY) or [])


def active_version(connection: Connection) -> str | None:
    return next(reversed(history(connection)), None)


def known_classes(connection: Connection) -> list[str]:
    """The classes of the model in use, then any more that other models had."""
    active = active_version(connection)
    ordered = sorted(all_models(connection), key=lambda model: model.version != active)
    return list(dict.fromkeys(name for model in ordered for name in model.classes))


def active_classes(connection: Connection) -> list[str]:
    query = select(models.c.classes).where(models.c.version == active_version(connection))
    return list(connection.scalar(query) or [])


def register(connection: Connection, version: str, classes: list[str], backbone_id: str) -> None:
    if not connection.scalar(select(models.c.version).filter_by(version=version)):
        row = {"version": version, "classes": classes, "backbone_id": backbone_id}
        connection.execute(models.insert().values(**row, added_at=time.time()))


def switch(connection: Connection, change: ModelChange) -> int:
    """Leaves that the model has scored before get those verdicts. Return the change's id."""
    versions = history(connection)
    if change.kind is ChangeKind.ROLLED_BACK:
        while versions[-1] != change.version:
            versions.pop()
    elif change.version != active_version(connection):
        versions.append(change.version)
    facts.put(connection, _HISTORY, versions)
    earlier = predictions.c.leaf_id == leaves.c.id, predictions.c.model == versions[-1]
    restored = leaves.update().where(*earlier, leaves.c.model != versions[-1])
    connection.execute(restored.values({name: predictions.c[name] for name in CURRENT_COLUMNS}))
    touch_all(connection)
    return record(connection, change)


def record(connection: Connection, change: ModelChange) -> int:
    change_id = next_id(connection, model_changes)
    connection.execute(
        model_changes.insert(), _CHANGE.dump_python(change, mode="json") | {"id": change_id}
    )
    return change_id


def record_effects(connection: Connection, change_id: int, effects: list[Effect]) -> None:
    this = model_changes.update().filter_by(id=change_id)
    connection.execute(this.values(effects=[vars(effect) for effect in effects]))
    touch_all(connection)


def changes(connection: Connection, limit: int) -> list[ModelChange]:
    """The newest first."""
    query = select(model_changes).order_by(model_changes.c.id.desc()).limit(limit)
    return [_CHANGE.validate_python(row._asdict()) for row in connection.execute(query)]


def switches(connection: Connection, limit: int) -> list[ModelChange]:
    """The same, without the attempts that changed nothing."""
    query = select(model_changes).where(model_changes.c.kind != ChangeKind.NOT_ADAPTED.value)
    rows = connection.execute(query.order_by(model_changes.c.id.desc()).limit(limit))
    return [_CHANGE.validate_python(row._asdict()) for row in rows]


def leaves_by_model(connection: Connection) -> dict[str, int]:
    query = select(leaves.c.model, func.count()).where(_COUNTS).group_by(leaves.c.model)
    return dict(connection.execute(query).all())


def queue_outdated(database: Database, *, everything: bool = False) -> None:
    with database.write() as connection:
        outdated = true() if everything else leaves.c.model != active_version(connection)
        add_leaves(connection, outdated & _COUNTS)


def count_without_second_opinion(connection: Connection, limit: int | None = None) -> int:
    waiting = select(leaves.c.id).where(_TO_REDO, ~leaves.c.replaced).limit(limit).subquery()
    return int(connection.scalar(select(func.count()).select_from(waiting)) or 0)


def queue_for_second_opinion(database: Database) -> None:
    with database.write() as connection:
        add_leaves(connection, leaves.c.id.in_(select(leaves.c.id).where(_TO_REDO).correlate(None)))
