"""The report settings as the fields of a form. This only reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import starmap
from typing import Any, get_args
from zoneinfo import available_timezones

from gournet.actions.installation import Installation
from gournet.crops import mango
from gournet.db import orchards, settings
from gournet.db.figures import known_conditions
from gournet.domain.conditions import title
from gournet.domain.levels import TABLES, is_level
from gournet.domain.policy import Period, Rules
from gournet.domain.setting_changes import Key, flattened
from gournet.reports.languages import language_names
from gournet.reports.wording import long_date


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str  # empty if it is not set here
    otherwise: str  # what holds then
    options: dict[str, str]


_RULES = {
    "recipients": "E-mail reports to",
    "email": "Send them",
    "report_time": "Report time",
    "timezone": "Time zone",
    "language": "Language for growers and scouts",
    "trees_per_visit": "Trees in a visit",
    "overdue_days": "Days until a visit is overdue",
    "survey_period": "A survey is a",
}
_OF_AN_ORCHARD = {"region": "Region", "position": "Latitude and longitude, for the map"}
_MAIL = {
    "smtp.host": "Server",
    "smtp.port": "Port",
    "smtp.sender": "Sender’s address",
    "smtp.user": "User name",
    "smtp.security": "Security",
}
_OPTIONS = {
    "email": {"daily": "Daily", "changes": "When something changes"},
    "language": language_names(),
    "survey_period": {period: period.capitalize() for period in get_args(Period)},
    "smtp.security": {"starttls": "STARTTLS", "tls": "TLS", "none": "None"},
}


def settings_fields(site: Installation, orchard: str | None) -> dict[str, list[Field]]:
    """By heading. For one orchard, or for all."""
    with site.database.read() as connection:
        scope = orchards.find_orchard(connection, orchard).name if orchard else ""
        policy, (in_force, planned) = (
            settings.policy(connection),
            settings.now_and_planned(connection),
        )
        names = dict.fromkeys([*mango().conditions, *known_conditions(connection, policy)])
    values = {key: change.value for key, change in in_force.items()}
    otherwise = {key.name: v for key, v in flattened(Rules().model_dump(mode="json")).items()}
    otherwise |= {key.name: value for key, value in values.items() if scope and not key.orchard}
    otherwise = _default_levels(names) | otherwise
    otherwise |= {"smtp.port": 587, "smtp.security": "by the port"}

    def field(name: str, label: str) -> Field:
        options = _OPTIONS.get(name) or (_zones() if name == "timezone" else {})
        own, other = (_text(name, v) for v in (values.get(Key(scope, name)), otherwise.get(name)))
        if (plan := planned.get(Key(scope, name)) or planned.get(Key("", name))) and plan.starts:
            label += f" ({_text(name, plan.value)} from {long_date(plan.starts)})"
        return Field(name, label, own, options.get(other, other), options)

    groups = {
        "Reports": _RULES | (_OF_AN_ORCHARD if scope else {"conditions": "Conditions of your own"}),
        **{
            f"Action levels: {stage}" if stage else "Action levels": {
                f"{table}.{name}": title(name) for name in names
            }
            for table, stage in TABLES.items()
        },
        "Mail server": {} if scope else _MAIL,
    }
    return {head: [*starmap(field, fields.items())] for head, fields in groups.items() if fields}


def _default_levels(names: Iterable[str]) -> dict[str, float | None]:
    levels: dict[str, float | None] = {}
    for name in names:
        facts = mango().about(name)
        for table, stage in TABLES.items():
            levels[f"{table}.{name}"] = facts.stage_levels.get(stage) if stage else facts.level
    return levels


def _text(name: str, value: Any) -> str:
    """As a person would type it."""
    if value is None:
        return ""
    if is_level(name):
        return f"{100 * value:g}%"
    if name == "report_time":
        return str(value)[:5]
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


@cache
def _zones() -> dict[str, str]:
    return {
        zone: zone.replace("_", " ") for zone in sorted(available_timezones()) if zone[0].isupper()
    }
