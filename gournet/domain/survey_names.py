"""What a survey folder's name tells of when it was."""

import calendar
import re
from collections.abc import Iterator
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
_YEAR_FIRST = re.compile(r"(?<!\d)(20\d\d)[-.]?(\d\d)(?:[-.]?(\d\d))?(?!\d)")
_YEAR_LAST = re.compile(r"(?<!\d)(?:(\d\d?)[-.])?(\d\d?)[-.](20\d\d)(?!\d)")
_WIDEST_STEP = 26  # from week 52 to week 1, the count has started again


def last_day_named(name: str, arrived: date) -> date:
    """The last day that the name allows, for photos that had come by `arrived`."""
    for year, month, day in _numeric_readings(name):
        with suppress(ValueError):  # digits that are no date
            if date(int(year), int(month), int(day or 1)) <= arrived:
                end = _month_end(int(year), int(month))
                return min(end.replace(day=int(day)) if day else end, arrived)
    if named := _MONTH.search(name):
        number, given = named.lastindex or 0, _YEAR.search(name)
        in_year = int(given[0]) if given else arrived.year - (number > arrived.month)
        return min(_month_end(in_year, number), arrived)
    return arrived


def numbering(name: str) -> tuple[list[str], list[int]]:
    """Its words and its numbers, to sort by."""
    return re.split(r"\d+", name), [int(digits) for digits in re.findall(r"\d+", name)]


def are_numbered(one: str, other: str) -> bool:
    """Whether one number, and nothing else, puts these in order."""
    (words, numbers), (other_words, other_numbers) = numbering(one), numbering(other)
    steps = [abs(a - b) for a, b in zip(numbers, other_numbers, strict=False) if a != b]
    return words == other_words and len(steps) == 1 and steps[0] <= _WIDEST_STEP


def _numeric_readings(name: str) -> Iterator[tuple[str, str, str | None]]:
    """Year, month and day. The day is taken to come before the month, unless that cannot be."""
    if found := _YEAR_LAST.search(name):
        yield found[3], found[2], found[1]
        if found[1]:
            yield found[3], found[1], found[2]
    if found := _YEAR_FIRST.search(name):
        yield found[1], found[2], found[3]


def _month_end(year: int, month: int) -> date:
    return date(year, month, calendar.monthrange(year, month)[1])
