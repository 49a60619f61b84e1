"""The report settings as the fields of a form. This only reads."""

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
from gournet.domain.policy import Language, Period, Rules
from gournet.domain.setting_changes import Key, flattened
from gournet.reports.languages import locale_of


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
    "language": "Language of the scouts’ page",
    "trees_per_visit": "Trees in a visit",
    "overdue_days": "Days until a visit is overdue",
    "survey_period": "A survey is a",
}
_MAIL = {
    "smtp.host": "Server",
    "smtp.port": "Port",
    "smtp.sender": "Sender’s address",
    "smtp.user": "User name",
    "smtp.security": "Security",
}
_OPTIONS = {
    "email": {"daily": "Daily", "changes": "When something changes"},
    "language": {
        code: str(locale_of(code).language_name).capitalize() for code in get_args(Language)
    },
    "survey_period": {period: period.capitalize() for period in get_args(Period)},
    "smtp.security": {"starttls": "STARTTLS", "tls": "TLS", "none": "None"},
}


def settings_fields(site: Installation, orchard: str | None) -> dict[str, list[Field]]:
    """By heading. For one orchard, or for all."""
    with site.database.read() as connection:
        scope = orchards.find_orchard(connection, orchard).name if orchard else ""
        values, policy = settings.values(connection), settings.policy(connection)
        names = dict.fromkeys([*mango().conditions, *known_conditions(connection, policy)])
    wider = policy if scope else Rules()
    otherwise = {key.name: v for key, v in flattened(wider.model_dump(mode="json")).items()}
    otherwise |= {f"action_levels.{name}": wider.level(name, mango()) for name in names}
    otherwise |= {"smtp.port": 587, "smtp.security": "by the port"}

    def field(name: str, label: str) -> Field:
        options = _OPTIONS.get(name) or (_zones() if name == "timezone" else {})
        own, other = (_text(name, v) for v in (values.get(Key(scope, name)), otherwise.get(name)))
        return Field(name, label, own, options.get(other, other), options)

    groups = {
        "Reports": _RULES | ({} if scope else {"conditions": "Conditions of your own"}),
        "Action levels": {f"action_levels.{name}": title(name) for name in names},
        "Mail server": {} if scope else _MAIL,
    }
    return {head: [*starmap(field, fields.items())] for head, fields in groups.items() if fields}


def _text(name: str, value: Any) -> str:
    """As a person would type it."""
    if value is None:
        return ""
    if name.startswith("action_levels."):
        return f"{100 * value:g}%"
    if name == "report_time":
        return str(value)[:5]
    return ", ".join(value) if isinstance(value, list) else str(value)


@cache
def _zones() -> dict[str, str]:
    return {
        zone: zone.replace("_", " ") for zone in sorted(available_timezones()) if zone[0].isupper()
    }
