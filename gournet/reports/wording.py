"""Numbers, dates and lists in words."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from gournet.domain.conditions import title
from gournet.reports.languages import language, locale_of

_LOCALE = locale_of("en")


def percent(share: float | None) -> str:
    """Never rounds something to nothing, or nearly all to all."""
    if share is None:
        return "–"
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    precise = 0 < share < 0.0995 or 0.99 < share < 1
    return f"{100 * share:.{int(precise)}f}%".replace(".0%", "%")


@lru_cache(maxsize=4096)
def number(count: int) -> str:
    return format_decimal(count, locale=_LOCALE)


def counted(count: int, noun: str, plural: str = "") -> str:
    is_one = _LOCALE.plural_form(count) == "one"
    return f"{number(count)} {noun if is_one else plural or noun + 's'}"


def leaves(count: int) -> str:
    return counted(count, "leaf", "leaves")


def date_as(day: date, pattern: str) -> str:
    return _date_in(language(), day, pattern)


@lru_cache(maxsize=4096)
def _date_in(language: str, day: date, pattern: str) -> str:
    return format_date(day, pattern, locale_of(language))


def long_date(day: date) -> str:
    return date_as(day, "long")


def short_date(day: date) -> str:
    return date_as(day, "d MMM")


def age(days: int) -> str:
    return "today" if days <= 0 else "yesterday" if days == 1 else f"{days:,} days ago"


def listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=_LOCALE)


def conditions_listed(names: Iterable[str]) -> str:
    return listed(title(name).lower() for name in names)


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
