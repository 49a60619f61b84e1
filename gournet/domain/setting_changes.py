"""Report settings as single values, and the rule for when a file or a flag changes one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import ValidationError

from gournet.domain.policy import OrchardRules, Policy, Smtp
from gournet.runtime.errors import UsageError
from gournet.runtime.spelling import suggestion


class Key(NamedTuple):
    orchard: str  # empty for all orchards
    name: str  # such as `timezone`, or `action_levels.anthracnose`

    def __str__(self) -> str:
        return f"{self.name} of {self.orchard}" if self.orchard else self.name


Values = dict[Key, Any]  # as JSON would hold them. None stands for "not set"


class Origin(StrEnum):
    PERSON = "person"  # by command, or on a page
    FILE = "file"
    VARIABLE = "variable"
    FLAG = "flag"
    MACHINE = "machine"  # the first time zone
    UPGRADE = "upgrade"


@dataclass(frozen=True)
class Change:
    key: Key
    value: Any
    origin: Origin
    author: str
    changed_at: float
    starts: date | None = None  # for a level, unless it starts when it is changed


@dataclass(frozen=True)
class FileValues:
    path: str
    values: Values


def flattened(nested: Mapping[str, Any], orchard: str = "") -> Values:
    values: Values = {}
    for name, value in nested.items():
        if name == "orchards" and not orchard:
            for folder, section in value.items():
                values |= flattened(section, folder)
        elif isinstance(value, dict):
            values |= {Key(orchard, f"{name}.{part}"): inner for part, inner in value.items()}
        else:
            values[Key(orchard, name)] = value
    return values


def nested(values: Values) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    for key, value in values.items():
        if value is not None:
            table = (
                whole.setdefault("orchards", {}).setdefault(key.orchard, {})
                if key.orchard
                else whole
            )
            group, dot, part = key.name.partition(".")
            if dot and isinstance(table.setdefault(group, {}), dict):
                table[group][part] = value
            else:
                table[group] = value
    return whole


def checked(given: Mapping[str, Any], spelling: Callable[[Sequence[object]], str]) -> Values:
    """Each value in its one stored form. `spelling` names a bad one as the user wrote it."""
    try:
        policy = Policy.model_validate(given)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        place, cause = fault["loc"], fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            section = Policy if len(place) == 1 else Smtp if place[0] == "smtp" else OrchardRules
            cause = f"unknown setting{suggestion(str(place[-1]), section.model_fields)}"
        raise UsageError(f"{spelling(place)}: {cause}") from None
    return flattened(policy.model_dump(mode="json", exclude_unset=True))


def file_edits(file: FileValues, before: FileValues | None) -> Values:
    """What someone has changed in the file since it was last taken in.

    Only a line deleted from that same file unsets a value. Another file merely lacks it, and so
    does one with no report settings at all, which may be a worker's, or empty by mishap.
    """
    earlier = before.values if before else {}
    is_same = before and before.path == file.path and file.values
    deleted = earlier.keys() - file.values.keys() if is_same else ()
    edited = {key: value for key, value in file.values.items() if earlier.get(key) != value}
    return dict.fromkeys(deleted) | edited
