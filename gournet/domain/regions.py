"""Rates over many orchards. Each orchard is one cluster, and weighs the same."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean, variance
from typing import Literal

from gournet.domain.intervals import quantile
from gournet.domain.proportions import wilson
from gournet.domain.statuses import Finding, Status
from gournet.domain.surveys import MIN_LEAVES

Period = Literal["week", "month", "quarter", "year", "all"]

_LEAST_CORRELATION = 0.2  # within an orchard. A few orchards often look alike by chance


@dataclass(frozen=True)
class Pooled:
    condition: str
    orchards: int
    rate: float  # of leaves
    low: float | None  # None with one orchard, which says nothing of the others
    high: float | None
    affected: int  # orchards with more of it than the model's errors could explain
    above: int
    affected_low: float  # the interval of their share
    affected_high: float


def period_name(day: date, period: Period) -> str:
    names = {
        "week": f"{day:%G-W%V}",
        "month": f"{day:%Y-%m}",
        "quarter": f"{day.year}-Q{(day.month + 2) // 3}",
        "year": str(day.year),
    }
    return names.get(period, "all")


def pool(by_orchard: Iterable[Iterable[Finding]]) -> list[Pooled]:
    """An orchard's findings may be from several surveys."""
    by_condition = defaultdict[str, list[list[Finding]]](list)
    for findings in by_orchard:
        own = defaultdict(list)
        for finding in findings:
            if finding.rate.rate is not None:
                own[finding.condition].append(finding)
        for condition, found in own.items():
            by_condition[condition].append(found)
    return [_pooled(condition, orchards) for condition, orchards in by_condition.items()]


def _pooled(condition: str, orchards: Sequence[Sequence[Finding]]) -> Pooled:
    def means(field: str) -> list[float]:
        return [
            fmean([getattr(f.rate, field) for f in own], [max(1, f.rate.judged) for f in own])
            for own in orchards
        ]

    count, rate, low, high = len(orchards), fmean(shares := means("rate")), None, None
    leaves = [sum(finding.rate.judged for finding in own) for own in orchards]
    if count > 1:
        size = count / fmean(_LEAST_CORRELATION + (1 - _LEAST_CORRELATION) / n for n in leaves)
        if spread := variance(shares):
            size = min(size, count * rate * (1 - rate) / spread)
        low, high = wilson(rate, size, quantile(count - 1, 0.975))
        # The model errs alike in every orchard, so more of them do not average that out.
        low, high = max(0, low - fmean(means("over"))), min(1, high + fmean(means("under")))
    found = [any(finding.is_established for finding in own) for own in orchards]
    unclear = sum(n < MIN_LEAVES and not has for n, has in zip(leaves, found, strict=True))
    return Pooled(
        condition=condition,
        orchards=count,
        rate=rate,
        low=low,
        high=high,
        affected=sum(found),
        above=sum(any(finding.status is Status.ABOVE for finding in own) for own in orchards),
        affected_low=wilson(sum(found) / count, count)[0],
        affected_high=wilson((sum(found) + unclear) / count, count)[1],
    )
