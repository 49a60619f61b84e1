"""The geometry of the charts. templates/charts.html draws them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from gournet.db.leaves import Leaf
from gournet.domain.conditions import ANY_DAMAGE, HEALTHY
from gournet.domain.labels import shows
from gournet.domain.rates import Rate
from gournet.domain.statuses import Finding, Status
from gournet.domain.surveys import Survey
from gournet.reports.headline import share_of, status_words

_METRES_PER_DEGREE = 111_320
_AXES = (0.2, 0.3, 0.4, 0.6, 0.8, 1.0)

Point = tuple[float, float]


@dataclass(frozen=True)
class FindingRow:
    finding: Finding
    status: str
    share: str
    is_provisional: bool


@dataclass(frozen=True)
class FindingsChart:
    end: float  # of its axis
    rows: list[FindingRow]


@dataclass(frozen=True)
class TrendPoint:
    survey: str
    rate: float | None
    x: float
    y: float
    y_low: float
    y_high: float


@dataclass(frozen=True)
class Trend:
    finding: Finding
    end: float
    y_level: float
    first_day: date
    last_day: date
    points: list[TrendPoint]


@dataclass(frozen=True)
class Sparkline:
    shares: list[float]
    points: list[Point]


@dataclass(frozen=True)
class Plot:
    """From 0 to 100, north up."""

    healthy: list[Point]
    unhealthy: list[Point]
    metres: int  # the length of the scale bar
    bar: float


def findings_chart(findings: Sequence[Finding]) -> FindingsChart:
    rows = [
        FindingRow(
            f, status_words(f), share_of(f), f.provisional and f.status is not Status.UNKNOWN
        )
        for f in findings
    ]
    ends = (max(f.rate.high, f.level) for f in findings if f.is_assessed)
    return FindingsChart(_axis_end(ends), rows)


def trend(finding: Finding, rates: Sequence[tuple[Survey, Rate]]) -> Trend:
    end = _axis_end([finding.level, *(rate.high for _, rate in rates)])
    first, last = rates[0][0].day, rates[-1][0].day

    def y(share: float) -> float:
        return round(96 - 88 * share / end, 1)

    points = []
    for i, (survey, rate) in enumerate(rates):
        along = (survey.day - first) / (last - first) if last > first else i / (len(rates) - 1)
        heights = y(rate.rate or 0), y(rate.low), y(rate.high)
        points.append(TrendPoint(survey.name, rate.rate, round(44 + 204 * along, 1), *heights))
    return Trend(finding, end, y(finding.level), first, last, points)


def sparkline(shares: list[float]) -> Sparkline:
    step, last = 84 / max(1, len(shares) - 1), len(shares) - 1
    points = [
        (round(88 - step * (last - i), 1), round(31 - 28 * s, 1)) for i, s in enumerate(shares)
    ]
    return Sparkline(shares, points)


def position_plot(leaves: Sequence[Leaf]) -> Plot | None:
    """Relative positions only, so that a shared report does not locate the orchard."""
    if len(leaves) < 3:
        return None
    places = [(leaf.latitude or 0, leaf.longitude or 0) for leaf in leaves]
    middle = [sorted(values)[len(places) // 2] for values in zip(*places, strict=True)]
    squeeze = math.cos(math.radians(middle[0]))
    metres = [
        (
            ((east - middle[1] + 180) % 360 - 180) * squeeze * _METRES_PER_DEGREE,
            (north - middle[0]) * _METRES_PER_DEGREE,
        )
        for north, east in places
    ]
    # One photo taken in town must not shrink the orchard to a dot.
    reaches = sorted(max(map(abs, place)) for place in metres)
    reach = max(10.0, *(r for r in reaches if r <= 3 * reaches[len(reaches) * 3 // 4] + 20))
    scale = 45 / reach
    points = [
        ((round(50 + x * scale, 1), round(50 - y * scale, 1)), leaf.outcome)
        for (x, y), leaf in zip(metres, leaves, strict=True)
        if max(abs(x), abs(y)) <= reach
    ]
    bar = 10 ** math.floor(math.log10(reach))
    healthy = [point for point, outcome in points if outcome == HEALTHY]
    unhealthy = [point for point, outcome in points if shows(outcome, ANY_DAMAGE)]
    return Plot(healthy, unhealthy, bar, round(bar * scale, 1))


def _axis_end(shares: Iterable[float]) -> float:
    highest = max(shares, default=0)
    return next((end for end in _AXES if highest <= 0.97 * end), 1.0)
