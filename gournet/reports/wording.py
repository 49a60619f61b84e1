"""Numbers, dates and lists in words."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from gournet.domain.conditions import title
from gournet.reports.languages import language, locale_of, plural, translated
from gournet.reports.languages import number as number


def percent(share: float | None) -> str:
    """Never rounds something to nothing, or nearly all to all."""
    if share is None:
        return "–"
    precise = 0 < share < 0.0995 or 0.99 < share < 1
    digits = f"{100 * share:.{int(precise)}f}".removesuffix(".0")
    digits = "<0.1" if 0 < share < 0.001 else ">99.9" if 0.999 < share < 1 else digits
    return digits.replace(".", _decimal_mark(language())) + "%"


@lru_cache
def _decimal_mark(language: str) -> str:
    return get_decimal_symbol(locale_of(language))


def level(share: float) -> str:
    """As it was set: 12.5% is not 12%."""
    return f"{100 * share:.4g}%".replace(".", _decimal_mark(language()))


def points(difference: float) -> str:
    return f"{round(100 * difference):+}".replace("+0", "0").replace("-", "\N{MINUS SIGN}")


def counted(count: int, noun: str, plural: str = "") -> str:
    """For pages that are in English only."""
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def leaves(count: int) -> str:
    return plural("%(num)s leaf", "%(num)s leaves", count)


def named(outcome: str) -> str:
    """A condition of the user's own is in no catalogue, and keeps its name."""
    return " + ".join(translated(title(name)) for name in outcome.split("+"))


def date_as(day: date, pattern: str) -> str:
    return _date_in(language(), day, pattern)


@lru_cache(maxsize=4096)
def _date_in(language: str, day: date, pattern: str) -> str:
    return format_date(day, pattern, locale_of(language))


def long_date(day: date) -> str:
    return date_as(day, "long")


def medium_date(day: date) -> str:
    return date_as(day, "d MMM y")


def short_date(day: date) -> str:
    return date_as(day, "d MMM")


def age(days: int) -> str:
    if days > 1:
        return plural("%(num)s day ago", "%(num)s days ago", days)
    return translated("yesterday") if days == 1 else translated("today")


def listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=locale_of(language()))


def conditions_listed(names: Iterable[str]) -> str:
    return listed(named(name).lower() for name in names)


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
