"""Report settings, kept as the history of their changes."""

import time
from datetime import date

from sqlalchemy import ColumnElement, Connection, func, select

from gournet.db import facts
from gournet.db.database import insert_rows, next_id
from gournet.db.orchards import names
from gournet.db.tables import orchards, setting_changes
from gournet.domain.levels import TABLES, LevelChange
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy, Rules
from gournet.domain.setting_changes import Change, FileValues, Key, Origin, Values, nested
from gournet.runtime.spelling import loose_name

_FILE = "settings file"


def policy(connection: Connection) -> Policy:
    return Policy.model_validate(nested(values(connection)))


def values(connection: Connection) -> Values:
    return {key: change.value for key, change in in_force(connection).items()}


def in_force(connection: Connection, day: date | None = None) -> dict[Key, Change]:
    """Each setting's newest change. An orchard's are under its present name.

    With `day`, levels that start later are passed over.
    """
    newest = select(func.max(setting_changes.c.id)).group_by(*setting_changes.c["orchard", "name"])
    if day:
        newest = newest.where(func.coalesce(setting_changes.c.starts, day) <= day)
    changes = _changes(connection, setting_changes.c.id.in_(newest))
    present = present_keys(connection, [change.key for change in changes])
    latest = {present[change.key]: change for change in changes}
    return {key: change for key, change in latest.items() if change.value is not None}


def now_and_planned(connection: Connection) -> tuple[dict[Key, Change], dict[Key, Change]]:
    today = policy(connection).day_at(time.time())
    planned = {k: c for k, c in in_force(connection).items() if (c.starts or today) > today}
    return in_force(connection, today), planned


def present_keys(connection: Connection, keys: list[Key]) -> dict[Key, Key]:
    """Any name that an orchard has had stands for it, so its settings outlive a rename."""
    if not any(key.orchard for key in keys):
        return {key: key for key in keys}
    known = names(connection)
    name_of = dict(connection.execute(select(orchards.c.id, orchards.c.name)).all())
    return {
        key: Key(name_of.get(known.find(key.orchard), loose_name(key.orchard)), key.name)
        for key in keys
    }


def history(connection: Connection) -> list[Change]:
    return _changes(connection)


def level_changes(connection: Connection, orchard: Orchard, rules: Rules) -> list[LevelChange]:
    """Those from before the orchard was known hold for its earliest photos too."""
    changes = _changes(connection, setting_changes.c.name.contains("_levels."))
    present, found = present_keys(connection, [change.key for change in changes]), []
    for change in changes:
        if (scope := present[change.key].orchard) in ("", orchard.name):
            table, _, condition = change.key.name.partition(".")
            is_first = change.changed_at <= orchard.created_at or change.origin is Origin.UPGRADE
            starts = change.starts or (date.min if is_first else rules.day_at(change.changed_at))
            found.append(LevelChange(condition, TABLES[table], not scope, starts, change.value))
    return found


def record(
    connection: Connection, changed: Values, origin: Origin, author: str, starts: date | None = None
) -> None:
    first_id = next_id(connection, setting_changes)
    shared = {"origin": origin, "author": author, "changed_at": time.time(), "starts": starts}
    rows = [
        {"id": first_id + i, "orchard": key.orchard, "name": key.name, "value": value, **shared}
        for i, (key, value) in enumerate(changed.items())
    ]
    insert_rows(connection, setting_changes, rows)


def last_file(connection: Connection) -> FileValues | None:
    """The settings file as it was when last taken in."""
    if not (stored := facts.get(connection, _FILE)):
        return None
    return FileValues(stored["path"], {Key(*key): value for key, value in stored["values"]})


def record_file(connection: Connection, file: FileValues) -> None:
    facts.put(connection, _FILE, {"path": file.path, "values": list(file.values.items())})


def _changes(connection: Connection, *which: ColumnElement[bool]) -> list[Change]:
    rows = connection.execute(select(setting_changes).where(*which).order_by(setting_changes.c.id))
    return [
        Change(
            Key(row.orchard, row.name),
            row.value,
            Origin(row.origin),
            row.author,
            row.changed_at,
            row.starts,
        )
        for row in rows
    ]
