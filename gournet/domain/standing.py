"""Where an orchard stands: its latest report in brief."""

import math
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

from gournet.domain.conditions import ANY_DAMAGE, OTHER
from gournet.domain.differences import Difference, Direction
from gournet.domain.events import Event
from gournet.domain.figures import Figures
from gournet.domain.intervals import LEAVES_PER_TREE
from gournet.domain.leaves import Tally
from gournet.domain.policy import Rules
from gournet.domain.rates import basis_of
from gournet.domain.statuses import Finding, Status, overall
from gournet.domain.surveys import MIN_LEAVES, Extent, Survey
from gournet.domain.treatments import treated_since
from gournet.domain.visits import last_day_to_join

_WORRYING = 3  # damaged leaves. Fewer may be the model's slips
_SUSPECT = 0.2  # of the damage


@dataclass(frozen=True)
class LatestSurvey:
    extent: Extent
    day: date
    undated: bool
    has_rivals: bool  # another may be later
    leaves: int
    trees: int  # with as many for its single leaves as the intervals assume
    to_check: int  # leaves in doubt, unless an audit speaks for them
    open_until: date  # the last day on which more photos would join it
    reasons: list[str]  # why leaves have no diagnosis, the commonest first


@dataclass(frozen=True)
class SmallVisit:
    """Newer than the latest survey, but too small to take its place."""

    day: date
    judged: int
    damaged: int
    casts_doubt: bool  # on good news from the survey


@dataclass(frozen=True)
class Summary:
    """It is stored, so that the overview reads no leaves."""

    survey: LatestSurvey | None = None
    findings: list[Finding] = field(default_factory=list)  # any damage first
    since_previous: list[Difference] = field(default_factory=list)
    newer: list[SmallVisit] = field(default_factory=list)
    treated: Event | None = None  # since the survey
    spotted: int = 0  # damaged leaves in spot checks, since the survey
    trend: list[float] = field(default_factory=list)  # the damaged share, survey by survey
    leaves: int = 0
    failed_files: int = 0
    waiting_files: int = 0
    position: tuple[float, float] | None = None

    @property
    def damage(self) -> Finding | None:
        """None if nothing is known."""
        return next((f for f in self.findings[:1] if f.rate.rate is not None), None)

    @property
    def judged(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_judged]

    @property
    def alerts(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status.is_alert]

    @property
    def is_in_doubt(self) -> bool:
        return any(visit.casts_doubt for visit in self.newer)

    @property
    def status(self) -> Status | None:
        return overall(self.statuses)

    @property
    def statuses(self) -> dict[str, str]:
        """As they are kept with each day's report."""
        found = {finding.condition: finding.status.value for finding in self.judged}
        if self.is_in_doubt and found.get(ANY_DAMAGE) == Status.BELOW:
            found[ANY_DAMAGE] = Status.UNKNOWN.value
        return found

    @property
    def damage_status(self) -> Status | None:
        return Status(self.statuses[ANY_DAMAGE]) if self.findings else None

    @property
    def is_provisional(self) -> bool:
        shown = self.alerts or self.judged
        return self.status is not Status.UNKNOWN and any(f.provisional for f in shown)

    @property
    def suspects(self) -> list[Finding]:
        """What the damage most likely is, the likeliest first."""
        if not (damage := self.damage) or not self.alerts:
            return []
        least = max(_SUSPECT * damage.likely, _WORRYING / damage.rate.judged)
        named = [f for f in self.findings[1:] if f.condition != OTHER and f.likely > 0]
        notable = [f for f in named if f.status is Status.ABOVE or f.likely >= least]
        notable = notable or [f for f in named if f.status.is_alert]
        return sorted(notable, key=lambda f: (f.status is not Status.ABOVE, -f.likely))

    @property
    def is_mostly_unnamed(self) -> bool:
        shares = {finding.condition: finding.rate.rate or 0 for finding in self.findings}
        return shares.get(OTHER, 0) > shares.get(ANY_DAMAGE, 0) / 2

    @property
    def visited(self) -> date | None:
        days = [visit.day for visit in self.newer if visit.judged >= MIN_LEAVES]
        return max([self.survey.day, *days]) if self.survey else None

    def moved(self, direction: Direction) -> list[Difference]:
        """A fall is no news from a survey that has too little evidence."""
        if direction is Direction.FELL and self.status is Status.UNKNOWN:
            return []
        return [one for one in self.since_previous if one.direction is direction]

    def is_overdue(self, today: date, rules: Rules) -> bool:
        last = self.treated.day if self.treated and self.alerts else self.visited
        return bool(last and today > visit_due(last, rules))


def visit_due(last: date, rules: Rules) -> date:
    return last + timedelta(rules.overdue_days)


def summarise(figures: Figures) -> Summary:
    """All that its leaves and its log can tell."""
    if not (survey := figures.latest):
        return Summary(leaves=figures.total.leaves)
    shares = (figures.rate(one, ANY_DAMAGE).rate for one in figures.in_sequence)
    level = figures.findings[0].level
    return Summary(
        survey=_in_brief(survey, figures),
        findings=figures.findings,
        since_previous=figures.since_previous,
        newer=[_small_visit(stray, level) for stray in figures.strays[-3:]],
        treated=treated_since(figures),
        spotted=Tally(
            g for g in figures.groups if g.spot_check and g.day >= survey.first_day
        ).unhealthy,
        trend=[share for share in shares if share is not None],
        leaves=figures.total.leaves,
    )


def _in_brief(survey: Survey, figures: Figures) -> LatestSurvey:
    total, reasons = survey.total, Counter[str]()
    for group in survey.groups:
        if group.reason:
            reasons[group.reason] += group.leaves
    period = "visit" if survey.extent.folder else figures.rules.survey_period
    return LatestSurvey(
        extent=survey.extent,
        day=survey.day,
        undated=survey.undated,
        has_rivals=bool(figures.rivals),
        leaves=total.size,
        trees=survey.known_trees + math.floor(survey.loose.size / LEAVES_PER_TREE),
        to_check=0 if basis_of(survey).is_estimate else total.to_check - total.size + total.judged,
        open_until=last_day_to_join(survey.first_day, survey.last_day, period),
        reasons=[reason for reason, _ in reasons.most_common(2)],
    )


def _small_visit(survey: Survey, level: float) -> SmallVisit:
    total = survey.total
    damaged = round(total.expected(ANY_DAMAGE))
    looks_bad = damaged >= max(_WORRYING, level * total.judged)
    was_lost = total.leaves - total.judged >= MIN_LEAVES
    return SmallVisit(survey.day, total.judged, damaged, looks_bad or was_lost)
