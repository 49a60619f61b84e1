"""Which days make one survey, for photos that lie in no survey folder."""

import calendar
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from gournet.domain.policy import Period

LONGEST_STEP = 2  # days from one day with photos to the next, so a day of rain parts no visit
LONGEST_VISIT = 7  # days, or daily scouting would be one endless survey


@dataclass(frozen=True)
class Span:
    name: str
    first_day: date
    last_day: date

    def holds(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day


def spans(
    days: Iterable[date],
    period: Period,
    published: Sequence[Span] = (),
    folders: Collection[str] = (),
) -> list[Span]:
    """Oldest first. Each of the days is in exactly one. No visit is named like one of `folders`."""
    in_order = sorted(set(days))
    if period == "visit":
        return _named(_joined(_pieces(in_order, published)), folders)
    return list(dict.fromkeys(_calendar_span(day, period) for day in in_order))


def last_day_to_join(first_day: date, last_day: date, period: Period) -> date:
    """Photos that are taken later begin another survey."""
    if period != "visit":
        return _calendar_span(last_day, period).last_day
    return min(last_day + timedelta(LONGEST_STEP), first_day + timedelta(LONGEST_VISIT - 1))


def _pieces(days: list[date], published: Sequence[Span]) -> list[Span]:
    """Days stay together once a report has had them together, so late photos recut nothing."""
    names = {
        visit.first_day + timedelta(n): visit.name
        for visit in published
        for n in range((visit.last_day - visit.first_day).days + 1)
    }
    pieces: list[Span] = []
    for day in days:
        piece = Span(names.get(day, ""), day, day)
        if piece.name and pieces and pieces[-1].name == piece.name and _fits(pieces[-1], piece):
            piece = replace(pieces.pop(), last_day=day)
        pieces.append(piece)
    return pieces


def _joined(pieces: list[Span]) -> list[Span]:
    visits: list[Span] = []
    for piece in pieces:
        if visits and _fits(before := visits[-1], piece):
            visits[-1] = Span(before.name or piece.name, before.first_day, piece.last_day)
        else:
            visits.append(piece)
    return visits


def _fits(visit: Span, piece: Span) -> bool:
    near = (piece.first_day - visit.last_day).days <= LONGEST_STEP
    return near and (piece.last_day - visit.first_day).days < LONGEST_VISIT


def _named(visits: list[Span], folders: Collection[str]) -> list[Span]:
    """A visit is named after its first day, and keeps a name that has been published."""
    taken, given, named = {*folders, *(visit.name for visit in visits)}, set(folders), []
    for visit in visits:
        name = visit.name
        if not name or name in given:
            options = (f"{visit.first_day}{f'-{n}' * (n > 1)}" for n in count(1))
            name = next(option for option in options if option not in taken)
        taken.add(name)
        given.add(name)
        named.append(replace(visit, name=name))
    return named


def _calendar_span(day: date, period: Period) -> Span:
    if period == "day":
        return Span(day.isoformat(), day, day)
    if period == "month":
        last = calendar.monthrange(day.year, day.month)[1]
        return Span(f"{day:%Y-%m}", day.replace(day=1), day.replace(day=last))
    monday = day - timedelta(days=day.weekday())
    return Span(f"{day:%G-W%V}", monday, monday + timedelta(days=6))
