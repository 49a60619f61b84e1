"""The settings that decide what reports say and when. They are kept in the database, so that
every machine follows the same ones."""

import re
from datetime import date, datetime, time
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from gournet.domain.conditions import level_name
from gournet.domain.labels import condition_name
from gournet.domain.levels import TABLES
from gournet.runtime.settings import AnyCase, from_text
from gournet.runtime.spelling import suggestion


@cache
def _zone_name(text: str) -> str:
    try:
        if "/" in text or text == "UTC":
            return ZoneInfo(text).key
    except KeyError, ValueError, OSError:
        pass
    zones = {name.casefold(): name for name in available_timezones()}
    if found := zones.get(text.strip().replace(" ", "_").casefold()):
        return found
    raise ValueError(f"unknown time zone {text!r}{suggestion(text, zones.values())}")


def _clock(value: object) -> object:
    if isinstance(value, time):
        return value.replace(tzinfo=None)
    match = re.fullmatch(
        r"(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d))?)?\s*([ap]m)?", str(value).strip().lower()
    )
    if not match or isinstance(value, float) or (match[4] and int(match[1]) > 12):
        raise ValueError(f'{value!r} is not a time of day; write it like "18:00"')
    hour = int(match[1]) % 12 + 12 * (match[4] == "pm") if match[4] else int(match[1])
    return time(hour, int(match[2] or 0), int(match[3] or 0))


def _level(value: object) -> float:
    text = str(value).strip().replace(",", ".")
    try:
        level = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        level = 0
    if not 0 < level < 1:
        raise ValueError(f'{value!r} is not a share of leaves; write ten percent as "10%"')
    return level


def _position(value: object) -> tuple[float, float]:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    number = r"(-?\d+(?:[.,]\d+)?)°?\s*"
    if match := re.fullmatch(rf"\(?{number}([NS]?)[,;\s]+{number}([EW]?)\)?", text.strip().upper()):
        north, east = (
            float(degrees.replace(",", ".")) * (-1 if side in ("S", "W") else 1)
            for degrees, side in (match.group(1, 2), match.group(3, 4))
        )
        if abs(north) <= 90 and abs(east) <= 180:
            return north, east
    raise ValueError(f'{value!r} is not a latitude and a longitude; write it like "24.6, 88.3"')


def _address(text: str) -> str:
    if not re.fullmatch(r"[^\s@<>,;\"()]+@[^\s@<>,;\"()]+", text.strip()):
        raise ValueError(f"{text!r} is not an e-mail address")
    return text.strip()


Zone = Annotated[str, AfterValidator(_zone_name)]
Clock = Annotated[time, BeforeValidator(_clock)]
Levels = dict[Annotated[str, AfterValidator(level_name)], Annotated[float, BeforeValidator(_level)]]
Address = Annotated[str, AfterValidator(_address)]
Addresses = Annotated[list[Address], from_text(lambda text: re.findall(r"[^,;\s]+", text))]
Conditions = Annotated[
    list[Annotated[str, AfterValidator(condition_name)]],
    from_text(lambda text: re.findall(r"[^,;\s][^,;]*", text)),
]
Period = Literal["visit", "day", "week", "month"]
Language = Literal["en", "es", "pt", "bn", "hi"]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Smtp(Section):
    host: str
    sender: Address
    port: int = Field(587, gt=0, lt=65536)
    user: str | None = None
    # Unless set: TLS on port 465, none to this machine itself, and STARTTLS otherwise.
    security: Annotated[Literal["starttls", "tls", "none"] | None, AnyCase] = None


class Rules(Section):
    """What may be set for all orchards, and again for one."""

    timezone: Zone = "UTC"
    report_time: Clock = time(18)
    survey_period: Annotated[Period, AnyCase] = "visit"
    language: Annotated[Language, AnyCase] = "en"
    overdue_days: int = Field(default=10, gt=0)
    trees_per_visit: int = Field(default=20, gt=0, le=1000)
    action_levels: Levels = {}
    flush_levels: Levels = {}
    flowering_levels: Levels = {}
    fruiting_levels: Levels = {}
    recipients: Addresses = []
    email: Annotated[Literal["daily", "changes"], AnyCase] = "daily"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def day_at(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()


class OrchardRules(Rules):
    name: str | None = None  # shown in place of the folder's name
    region: Annotated[str, AfterValidator(str.strip)] | None = None
    position: Annotated[tuple[float, float], BeforeValidator(_position)] | None = None


class Policy(Rules):
    orchards: dict[str, OrchardRules] = {}
    smtp: Smtp | None = None
    notice: str | None = None  # a line at the top of every report
    conditions: Conditions = []  # the user's own, beside those that labels have brought in

    def for_orchard(self, name: str) -> OrchardRules:
        values = {key: getattr(self, key) for key in Rules.model_fields}
        if own := self.orchards.get(name):
            values |= {key: getattr(own, key) for key in own.model_fields_set}
            values |= {table: getattr(self, table) | getattr(own, table) for table in TABLES}
        return OrchardRules.model_construct(**values)
