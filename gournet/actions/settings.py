"""Show and change the report settings. Nothing else writes them."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

import tzlocal

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.actions.startup import requested_values
from gournet.crops import mango
from gournet.db import dates, orchards
from gournet.db import settings as stored
from gournet.db.database import Connection
from gournet.db.figures import known_conditions
from gournet.domain.conditions import class_name, level_name
from gournet.domain.levels import is_level
from gournet.domain.policy import OrchardRules, Policy, Rules
from gournet.domain.setting_changes import (
    Change,
    FileValues,
    Key,
    Origin,
    Values,
    checked,
    file_edits,
    flattened,
    nested,
)
from gournet.reports.mail import follow_recipients
from gournet.runtime.errors import UsageError
from gournet.runtime.machine import user_name
from gournet.runtime.settings import MACHINE_KEYS, PREFIX
from gournet.runtime.spelling import snake_case, suggestion

log = logging.getLogger(__name__)

_ZONE = Key("", "timezone")


@dataclass(frozen=True)
class Setting:
    key: Key
    value: Any
    change: Change | None  # None for a default


def current_settings(site: Installation) -> list[Setting]:
    with site.database.read() as connection:
        merged = {o.name for o in orchards.all_orchards(connection, removed=True) if o.merged_into}
        in_force, planned = stored.now_and_planned(connection)
    defaults = flattened(Rules().model_dump(mode="json"))
    found = {key: Setting(key, value, None) for key, value in defaults.items()}
    found |= {key: Setting(key, change.value, change) for key, change in in_force.items()}
    every = [*found.values(), *(Setting(key, c.value, c) for key, c in planned.items())]
    return sorted((one for one in every if one.key.orchard not in merged), key=lambda one: one.key)


def settings_history(site: Installation) -> list[Change]:
    with site.database.read() as connection:
        changes = stored.history(connection)
        present = stored.present_keys(connection, [change.key for change in changes])
    return [replace(change, key=present[change.key]) for change in changes]


def set_settings(
    site: Installation,
    given: Mapping[str, Any],
    orchard: str | None,
    author: str,
    levels_start: date | None = None,
) -> None:
    """A value of None unsets. Levels start today, unless another day is given."""
    with site.database.write() as connection:
        scope = orchards.find_orchard(connection, orchard).name if orchard else ""
        values = {_key(scope, name): value for name, value in given.items()}
        if levels_start and not any(is_level(key.name) for key in values):
            raise UsageError("only action levels have a start date")
        _change(connection, [(Origin.PERSON, values)], author, levels_start)
    for name in site.settings.requested.variables.keys() & set(map(snake_case, given)):
        log.warning("%s is set, and `run` and `watch` will store that again", PREFIX + name.upper())
    refresh_reports(site)


def unset_settings(
    site: Installation, names: Collection[str], orchard: str | None, author: str
) -> None:
    """The name of a table, such as `smtp`, stands for all that is in it."""
    with site.database.write() as connection:
        scope = orchards.find_orchard(connection, orchard).name if orchard else ""
        own, unset = [key for key in stored.values(connection) if key.orchard == scope], []
        for wanted in (_key(scope, name) for name in names):
            if not (keys := [k for k in own if wanted.name in (k.name, k.name.partition(".")[0])]):
                raise UsageError(
                    f"{wanted} is not set{suggestion(wanted.name, (k.name for k in own))}"
                )
            unset += keys
        _change(connection, [(Origin.PERSON, dict.fromkeys(unset))], author)
    refresh_reports(site)


def load_file(site: Installation, author: str) -> None:
    """Store all that the settings file says, also over changes made since it was last edited."""
    if not site.settings.config:
        raise UsageError("no gournet.toml here or in the home; name one with --config")
    with site.database.write() as connection:
        file, edits = _file_and_edits(connection, site)
        _change(connection, [(Origin.FILE, edits | file.values)], author)
        stored.record_file(connection, file)
    refresh_reports(site)


def take_in_requested(site: Installation, *, starting: bool = False) -> None:
    """For commands that write reports: store the file's edits, the variables and the flags.

    When `starting` to read photos, the file also takes back what an earlier flag had overridden.
    """
    requested = requested_values(site.settings)
    with site.database.write() as connection:
        file, edits = _file_and_edits(connection, site)
        if starting:
            in_force = stored.in_force(connection).items()
            overridden = {k for k, c in in_force if c.origin in (Origin.FLAG, Origin.VARIABLE)}
            edits |= {key: value for key, value in file.values.items() if key in overridden}
        _change(connection, list((requested | {Origin.FILE: edits}).items()), user_name())
        last = stored.last_file(connection)
        if file.values:
            stored.record_file(connection, file)
        elif last and last.values and last.path == file.path:
            stored.record_file(connection, file)
            log.warning("%s has no report settings now, and the stored ones stay", file.path)


def take_in_first(site: Installation) -> None:
    """For a server, which may be the first thing that is run in a new home."""
    with site.database.read() as connection:
        is_new = not stored.values(connection)
    if is_new:
        take_in_requested(site)


def warn_of_edits(site: Installation) -> None:
    """For commands that only read, and so go by what is stored."""
    with site.database.read() as connection:
        values, edits = stored.values(connection), _file_and_edits(connection, site)[1]
    given = site.settings.requested.variables
    if pending := [k for k, v in edits.items() if values.get(k) != v and k.name not in given]:
        message = "%s differs from the stored settings in %s; `gournet settings load` stores it"
        log.warning(message, site.settings.config, ", ".join(map(str, pending[:5])))


def warn_of_unknown_orchards(site: Installation) -> None:
    """Only a warning: the folder may be yet to come, or lie in another source."""
    with site.database.read() as connection:
        named = stored.policy(connection).orchards
        known = [orchard.name for orchard in orchards.all_orchards(connection, removed=True)]
    for name in sorted(named.keys() - set(known)):
        message = "the settings name the orchard %r, which has no folder%s"
        log.warning(message, name, suggestion(name, known))


def _key(scope: str, typed: str) -> Key:
    group, dot, part = typed.partition(".")
    if (name := snake_case(group)) in MACHINE_KEYS:
        raise UsageError(f"{name} belongs to this machine; set it in gournet.toml")
    known = OrchardRules.model_fields if scope else Policy.model_fields.keys() - {"orchards"}
    if name not in known:
        elsewhere = name in (Policy if scope else OrchardRules).model_fields
        hint = f"; {'leave out' if scope else 'give'} --orchard" if elsewhere else ""
        raise UsageError(f"{typed}: unknown setting{hint or suggestion(name, known)}")
    return Key(scope, name + dot + (level_name if is_level(name) else class_name)(part))


def _file_and_edits(connection: Connection, site: Installation) -> tuple[FileValues, Values]:
    def under_present_names(path: str, values: Values) -> FileValues:
        present = stored.present_keys(connection, list(values))
        return FileValues(path, {present[key]: value for key, value in values.items()})

    path, last = str(site.settings.config or ""), stored.last_file(connection)
    file = under_present_names(path, requested_values(site.settings)[Origin.FILE])
    edits = file_edits(file, last and under_present_names(last.path, last.values))
    # Deleting a line undoes that line, and not what someone has set since.
    theirs = {k for k, c in stored.in_force(connection).items() if c.origin is Origin.PERSON}
    return file, {k: v for k, v in edits.items() if v is not None or k not in theirs}


def _change(
    connection: Connection,
    wanted: list[tuple[Origin, Values]],
    author: str,
    levels_start: date | None = None,
) -> None:
    """Check the result as a whole, and record what differs. A later origin overrides an earlier."""
    before = stored.values(connection)
    origins = {key: origin for origin, values in wanted for key in values}
    merged = before | {key: value for _, values in wanted for key, value in values.items()}
    if merged.get(_ZONE) is None:
        merged[_ZONE], origins[_ZONE] = tzlocal.get_localzone_name() or "UTC", Origin.MACHINE
    after = checked(nested(merged), lambda place: ".".join(map(str, place)))
    # A level that is set again may be meant to start on another day.
    dated = {key for key, change in stored.in_force(connection).items() if change.starts}
    again = {k for k, origin in origins.items() if origin is Origin.PERSON and is_level(k.name)}
    again = again if levels_start else again & dated
    changed = {k: after.get(k) for k in origins if after.get(k) != before.get(k) or k in again}
    _require_known_conditions(connection, after, changed)
    planned = stored.now_and_planned(connection)[1] if again else {}
    for key, value in changed.items():
        starts = levels_start if is_level(key.name) else None
        stored.record(connection, {key: value}, origins[key], author, starts)
        if key in planned and planned[key].starts != starts:
            log.warning(
                "%s had a change planned for %s, which is dropped", key, planned[key].starts
            )
        if starts:
            log.info("%s is %s from %s", key, value, starts)
        elif before:  # the first are no news
            log.info("%s is now %s", key, "unset" if value is None else value)
    if changed:
        dates.follow_zones(connection)
        orchards.touch_all(connection)
        follow_recipients(
            connection, Policy.model_validate(nested(before)), stored.policy(connection)
        )


def _require_known_conditions(connection: Connection, values: Values, changed: Values) -> None:
    levels = [k for k, v in changed.items() if is_level(k.name) and v]
    if not levels:
        return
    policy = Policy.model_validate(nested(values))
    known = {*mango().conditions, *known_conditions(connection, policy)}
    for key in levels:
        if (name := key.name.partition(".")[2]) not in known:
            hint = suggestion(name, known) or "; if it is your own, add it to `conditions`"
            raise UsageError(f"{key}: no such condition{hint}")
