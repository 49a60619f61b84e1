"""Dates as phones, apps and people write them in the names of files and folders."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from gournet.domain.dates import EARLIEST
from gournet.domain.survey_names import MONTHS

_TIME = r"(?:\D{0,4}(?P<hour>\d\d)\D?(?P<minute>\d\d)\D?(?P<second>\d\d)|(?!\d))"
_YEAR = r"(?P<year>2[05]\d\d)"  # Thai phones count from the Buddha
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}([-_. ]?)(?P<month>\d\d)\2(?P<day>\d\d){_TIME}")
_YEAR_LAST = re.compile(rf"(?<!\d)(?P<day>\d\d?)([-_.])(?P<month>\d\d?)\2{_YEAR}{_TIME}")
_MONTH_NAMED = re.compile(
    rf"(?<![a-z\d])(?:(?P<day>\d\d?)(?:st|nd|rd|th)?[-_. ]*)?(?P<month>{'|'.join(MONTHS)})[-_. ]*"
    rf"(?(day)|(?P<late_day>\d\d?)[-_., ]+){_YEAR}(?!\d)"
)
# Seconds or milliseconds since 1970, from 2017 on. Smaller numbers are counters.
_EPOCH = re.compile(r"(?<![a-z\d])(?:[a-z]*)(1[5-9]\d{8})(?:\d{3})?(?!\d)")
_IDS = re.compile(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d+_\d{12,}_(\d+_)?[no]\b")
_WORD = re.compile(r"[a-z\d]+")
_NAME_AND_NUMBER = re.compile(r"[a-z]*(\d+([a-z]{1,3}\d{4,}|t\d\d)?[a-z]*)?|\d\d?[a-z]{3,9}\d{4}")
_HEX = re.compile(r"(?=.*[a-f])[\da-f]{9,}")
_BUDDHIST_ERA = 543


class Written(NamedTuple):
    at: datetime
    in_utc: bool = False


def date_in(name: str, latest: datetime) -> Written | None:
    """None if it has none that can be true, or if day and month could be swapped."""
    text = _without_ids(_in_plain_digits(name).casefold())
    for readings in _readings(text):
        possible = {one for one in readings if EARLIEST <= one.at <= latest}
        if len(possible) == 1:
            return possible.pop()
    return None


def _readings(text: str) -> Iterator[list[Written]]:
    """For each thing that looks like a date, the ways to read it."""
    for found in _YEAR_FIRST.finditer(text):
        # A Pixel's names are in UTC.
        yield _written(found, found["month"], found["day"], in_utc=text.startswith("pxl_"))
    for found in _YEAR_LAST.finditer(text):
        is_telegrams = text[: found.start()].endswith("@")
        swapped = [] if is_telegrams else _written(found, found["day"], found["month"])
        yield _written(found, found["month"], found["day"]) + swapped
    for found in _MONTH_NAMED.finditer(text):
        month = next(n for n, name in enumerate(MONTHS, 1) if re.fullmatch(name, found["month"]))
        yield _written(found, str(month), found["day"] or found["late_day"])
    for found in _EPOCH.finditer(text):
        yield [Written(datetime.fromtimestamp(int(found[1]), UTC).replace(tzinfo=None), True)]


def _written(found: re.Match[str], month: str, day: str, in_utc: bool = False) -> list[Written]:
    parts = found.groupdict()
    year = int(parts["year"]) - _BUDDHIST_ERA * parts["year"].startswith("25")
    hour, minute, second = (int(parts.get(unit) or 0) for unit in ("hour", "minute", "second"))
    # The digits after a date may be a counter and not a time.
    is_time = bool(parts.get("hour")) and hour < 24 and max(minute, second) < 60
    with suppress(ValueError):
        at = datetime(year, int(month), int(day))
        return [
            Written(at.replace(hour=hour, minute=minute, second=second), in_utc)
            if is_time
            else Written(at)
        ]
    return []


def _in_plain_digits(name: str) -> str:
    if name.isascii():
        return name
    # Right-to-left scripts put invisible marks between the parts of a date.
    seen = (c for c in name if unicodedata.category(c) != "Cf")
    return "".join(str(unicodedata.decimal(c, c)) for c in seen)


def _without_ids(text: str) -> str:
    def unless_id(word: re.Match[str]) -> str:
        return (
            word[0] if _NAME_AND_NUMBER.fullmatch(word[0]) and not _HEX.fullmatch(word[0]) else "#"
        )

    return _WORD.sub(unless_id, _IDS.sub("#", text))
