"""An orchard's figures, the same for reports, exports and the review pages."""

from dataclasses import dataclass, field
from functools import cached_property

from gournet.domain.conditions import ANY_DAMAGE, conditions
from gournet.domain.crop import Crop
from gournet.domain.intervals import LEAST_RISE, has_risen
from gournet.domain.leaves import LeafGroup, Tally
from gournet.domain.policy import OrchardRules
from gournet.domain.rates import Rate, decided_sample, rate_of
from gournet.domain.statuses import MIN_LEAVES, Finding, judge
from gournet.domain.surveys import Survey, full_surveys, group_surveys, is_order_known
from gournet.domain.visits import Span

_TREND_LENGTH = 12  # surveys


@dataclass(frozen=True)
class Figures:
    groups: list[LeafGroup]
    rules: OrchardRules
    crop: Crop
    expected: list[str]  # the classes of the model in use, and the conditions in the settings
    published: list[Span]  # the visits that reports have named
    _rates: dict[tuple[Survey, str], Rate] = field(default_factory=dict, init=False)

    @cached_property
    def total(self) -> Tally:
        return Tally(self.groups)

    @cached_property
    def conditions(self) -> list[str]:
        """Another model's classes, and the user's own, count where some leaf here has one."""
        return conditions([*self.expected, *sorted(self.total.conditions)])

    @cached_property
    def surveys(self) -> list[Survey]:
        return group_surveys(self.groups, self.rules.survey_period, self.published)

    @cached_property
    def visits(self) -> list[Span]:
        """What to remember once a report has named them."""
        if self.rules.survey_period != "visit":
            return self.published
        found = (Span(s.name, s.first_day, s.last_day) for s in self.surveys if not s.extent.folder)
        return sorted(found, key=lambda visit: visit.first_day)

    @cached_property
    def full(self) -> list[Survey]:
        return full_surveys(self.surveys)

    @property
    def latest(self) -> Survey | None:
        """The survey that the report speaks of."""
        return self.full[-1] if self.full else None

    @property
    def strays(self) -> list[Survey]:
        """Newer, but too small to take its place."""
        return self.surveys[self.surveys.index(self.latest) + 1 :] if self.latest else []

    @cached_property
    def rivals(self) -> list[Survey]:
        """Surveys that may be later than the latest, for all that anyone can tell."""
        if not (latest := self.latest):
            return []
        return [s for s in self.surveys if s is not latest and not is_order_known(s, latest)]

    @property
    def in_sequence(self) -> list[Survey]:
        """The surveys of a trend. Those whose order is not known would draw a false one."""
        return [survey for survey in self.full if survey not in self.rivals][-_TREND_LENGTH:]

    def rate(self, survey: Survey, condition: str) -> Rate:
        if (key := (survey, condition)) not in self._rates:
            self._rates[key] = rate_of(survey, condition)
        return self._rates[key]

    def findings_in(self, survey: Survey) -> list[Finding]:
        return [
            judge(
                survey,
                self.rate(survey, condition),
                self.rules.level(condition, self.crop),
                self.crop.about(condition),
            )
            for condition in self.conditions
        ]

    @cached_property
    def findings(self) -> list[Finding]:
        """For the latest survey, the most urgent first."""
        found = self.findings_in(self.latest) if self.latest else []
        return sorted(
            found, key=lambda f: (not f.is_assessed, f.needs_eyes, f.status.rank, -f.excess)
        )

    @cached_property
    def mixes_models(self) -> bool:
        """The last two surveys rest on more than one, so they may differ for that reason alone."""
        return len({g.model for s in self.full[-2:] for g in s.groups if not g.labelled}) > 1

    @cached_property
    def rises(self) -> list[str]:
        """Conditions that rose from the survey before."""
        if len(self.full) < 2 or min(s.total.decided for s in self.full[-2:]) < MIN_LEAVES:
            return []
        before, after = self.full[-2:]
        if self.mixes_models or not is_order_known(before, after):
            return []
        return [name for name in self.conditions if self._has_risen(before, after, name)]

    def unhealthy_share(self, survey: Survey) -> float | None:
        return self.rate(survey, ANY_DAMAGE).rate

    def _has_risen(self, before: Survey, after: Survey, condition: str) -> bool:
        if not has_risen(decided_sample(before, condition), decided_sample(after, condition)):
            return False
        # An audit may show that it is not real, or nothing may have looked for it before.
        then, now = self.rate(before, condition), self.rate(after, condition)
        return not then.unassessed and (now.rate or 0) >= (then.rate or 0) + LEAST_RISE
