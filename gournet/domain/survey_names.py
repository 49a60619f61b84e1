"""What a survey folder's name tells of when it was."""

import calendar
import re
from contextlib import suppress
from datetime import date

MONTHS = (
    "jan(?:uary)?",
    "feb(?:ruary)?",
    "mar(?:ch)?",
    "apr(?:il)?",
    "may",
    "june?",
    "july?",
    "aug(?:ust)?",
    "sep(?:t|tember)?",
    "oct(?:ober)?",
    "nov(?:ember)?",
    "dec(?:ember)?",
)
_MONTH = re.compile(rf"(?<![a-z])(?:{'|'.join(f'({month})' for month in MONTHS)})(?![a-z])")
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
_NUMERIC = re.compile(r"(?<!\d)(20\d\d)[-.]?(\d\d)(?:[-.]?(\d\d))?(?!\d)")


def last_day_named(name: str, arrived: date) -> date:
    """The last day that the name allows, for photos that had come by `arrived`."""
    with suppress(ValueError):  # digits that are no date
        if numeric := _NUMERIC.search(name):
            year, month = int(numeric[1]), int(numeric[2])
            day = date(year, month, int(numeric[3])) if numeric[3] else _month_end(year, month)
            return min(day, arrived)
    if named := _MONTH.search(name):
        month, given = named.lastindex or 0, _YEAR.search(name)
        year = int(given[0]) if given else arrived.year - (month > arrived.month)
        return min(_month_end(year, month), arrived)
    return arrived


def numbering(name: str) -> tuple[list[str], list[int]]:
    """Its words and its numbers. Names with the same words are in the order of their numbers."""
    return re.split(r"\d+", name), [int(digits) for digits in re.findall(r"\d+", name)]


def _month_end(year: int, month: int) -> date:
    return date(year, month, calendar.monthrange(year, month)[1])
