"""Where each orchard stands, how orchards rank, and how far a condition has spread among them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from gournet.domain.figures import Figures
from gournet.domain.policy import Rules
from gournet.domain.proportions import wilson
from gournet.domain.statuses import MIN_LEAVES, Finding, Status, worst
from gournet.domain.surveys import Extent


@dataclass(frozen=True)
class LatestSurvey:
    extent: Extent
    day: date
    undated: bool
    unsure: int
    has_rivals: bool  # another may be later


@dataclass(frozen=True)
class Summary:
    """An orchard's latest report in brief. It is stored, so that the overview reads no leaves."""

    survey: LatestSurvey | None
    findings: list[Finding]
    rises: list[str]
    trend: list[float]  # the share of unhealthy leaves, survey by survey
    leaves: int

    @property
    def judged(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_judged]

    @property
    def status(self) -> Status | None:
        return worst(finding.status for finding in self.judged)

    @property
    def alerts(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status.is_alert]

    @property
    def is_provisional(self) -> bool:
        shown = self.alerts or self.judged
        return self.status is not Status.UNKNOWN and any(f.provisional for f in shown)


@dataclass(frozen=True)
class Spread:
    """A condition's prevalence: the share of surveyed orchards that have it."""

    condition: str
    orchards: int
    affected: int
    above: int
    rate: float
    low: float
    high: float


def summarise(figures: Figures, rises: list[str]) -> Summary:
    survey = figures.latest
    shares = map(figures.unhealthy_share, figures.in_sequence)
    return Summary(
        LatestSurvey(
            survey.extent, survey.day, survey.undated, survey.total.unsure, bool(figures.rivals)
        )
        if survey
        else None,
        figures.findings,
        rises,
        [share for share in shares if share is not None],
        figures.total.leaves,
    )


def is_overdue(surveyed: date, today: date, rules: Rules) -> bool:
    return (today - surveyed).days > rules.overdue_days


def need(summary: Summary, *, out_of_date: bool) -> tuple[int, float]:
    """The rank in the overview. Findings come first, then orchards that we know too little of."""
    status = summary.status
    excess = sum(finding.excess for finding in summary.findings if finding.status is status)
    if status and status.is_alert:
        return status.rank, -excess
    if out_of_date or status is None:
        return 2, summary.survey.day.toordinal() if summary.survey else 0
    return 3 if status is Status.UNKNOWN else 4, -excess


def spread(summaries: Iterable[Summary]) -> list[Spread]:
    by_condition = defaultdict(list)
    for summary in summaries:
        for finding in summary.findings:
            if finding.rate.leaves >= MIN_LEAVES:
                by_condition[finding.condition].append(finding)
    rows = []
    for condition, found in by_condition.items():
        affected = sum(finding.rate.affected > 0 for finding in found)
        above = sum(finding.status is Status.ABOVE for finding in found)
        rate = affected / len(found)
        rows.append(Spread(condition, len(found), affected, above, rate, *wilson(rate, len(found))))
    return sorted(rows, key=lambda row: (-row.above, -row.affected, row.condition))
