"""The geometry of the charts. templates/charts.html draws them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from gournet.domain.events import Event
from gournet.domain.statuses import Finding, Status
from gournet.reports.headline import finding_words, share_of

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
    day: date
    rate: float | None
    x: float
    y: float
    y_low: float
    y_high: float
    y_level: float


@dataclass(frozen=True)
class Trend:
    finding: Finding
    end: float
    first_day: date
    last_day: date
    points: list[TrendPoint]
    events: list[tuple[float, int, Event]]  # its x, and its number in the log below


@dataclass(frozen=True)
class Sparkline:
    shares: list[float]
    points: list[Point]


def findings_chart(findings: Sequence[Finding]) -> FindingsChart:
    rows = [
        FindingRow(
            f, finding_words(f), share_of(f), f.provisional and f.status is not Status.UNKNOWN
        )
        for f in findings
    ]
    ends = (max(f.rate.high, f.level) for f in findings if f.is_assessed)
    return FindingsChart(_axis_end(ends), rows)


def trend(findings: Sequence[tuple[date, Finding]], events: Sequence[Event]) -> Trend:
    end = _axis_end(max(finding.level, finding.rate.high) for _, finding in findings)
    first, last = findings[0][0], max([findings[-1][0], *(event.day for event in events)])

    def x(along: float) -> float:
        return round(44 + 204 * along, 1)

    def y(share: float) -> float:
        return round(96 - 82 * share / end, 1)

    points = []
    for i, (day, finding) in enumerate(findings):
        along = (day - first) / (last - first) if last > first else i / (len(findings) - 1)
        rate = finding.rate
        heights = map(y, (rate.rate or 0, rate.low, rate.high, finding.level))
        points.append(TrendPoint(day, rate.rate, x(along), *heights))
    marks = [
        (x((event.day - first) / (last - first)), number, event)
        for number, event in enumerate(events, 1)
        if first <= event.day and last > first
    ]
    return Trend(findings[-1][1], end, first, last, points, marks)


def sparkline(shares: list[float]) -> Sparkline:
    step, last = 84 / max(1, len(shares) - 1), len(shares) - 1
    points = [
        (round(88 - step * (last - i), 1), round(31 - 28 * s, 1)) for i, s in enumerate(shares)
    ]
    return Sparkline(shares, points)


def _axis_end(shares: Iterable[float]) -> float:
    highest = max(shares, default=0)
    return next((end for end in _AXES if highest <= 0.97 * end), 1.0)
