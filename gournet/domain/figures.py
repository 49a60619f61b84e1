"""An orchard's figures on a day, the same for reports, exports and the review pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from gournet.domain.conditions import ANY_DAMAGE, conditions
from gournet.domain.crop import Crop
from gournet.domain.differences import Difference, can_compare, difference
from gournet.domain.events import Event, stage_on
from gournet.domain.leaves import LeafGroup, Tally
from gournet.domain.levels import Level, LevelChange, level_on
from gournet.domain.policy import OrchardRules
from gournet.domain.rates import Rate, rate_of
from gournet.domain.statuses import Finding, Status, judge, overall
from gournet.domain.surveys import Survey, full_surveys, group_surveys, is_order_known
from gournet.domain.visits import Span

_TREND_LENGTH = 12  # surveys
_NEARLY = 0.8


@dataclass(frozen=True)
class Figures:
    day: date
    groups: list[LeafGroup]
    rules: OrchardRules
    crop: Crop
    expected: Sequence[str]  # the classes of the model in use, and the conditions in the settings
    published: Sequence[Span] = ()  # the visits that reports have named
    level_changes: Sequence[LevelChange] = ()
    events: Sequence[Event] = ()  # up to that day, the oldest first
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
    def visits(self) -> Sequence[Span]:
        """What to remember once a report has named them."""
        if self.rules.survey_period != "visit":
            return self.published
        found = (Span(s.name, s.first_day, s.last_day) for s in self.surveys if not s.extent.folder)
        return sorted(found, key=lambda visit: visit.first_day)

    @cached_property
    def full(self) -> list[Survey]:
        """The surveys that reports speak of. A small one may raise an alarm, but not end one."""
        large, full = full_surveys(self.surveys, self.rules.overdue_days), list[Survey]()
        for survey in self.surveys:
            if survey not in large:
                full += [survey] if full and self._is_bad_news(survey, full[-1]) else []
            elif not (full and self._would_hide_an_alarm(survey, full[-1])):
                full.append(survey)
        return full

    @property
    def latest(self) -> Survey | None:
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
            self._rates[key] = rate_of(survey, condition, self.crop)
        return self._rates[key]

    def level(self, condition: str, day: date) -> Level:
        stage, facts = stage_on(day, self.events), self.crop.about(condition)
        return level_on(day, stage, condition, facts, self.level_changes)

    def judged_on(self, survey: Survey) -> date:
        """Whose levels apply. The latest survey is what today's decision rests on."""
        return self.day if survey is self.latest else survey.day

    def finding(self, survey: Survey, condition: str, day: date | None = None) -> Finding:
        level = self.level(condition, day or self.judged_on(survey))
        return judge(survey, self.rate(survey, condition), level.share, self.crop.about(condition))

    def findings_in(self, survey: Survey, day: date | None = None) -> list[Finding]:
        return [self.finding(survey, name, day) for name in (ANY_DAMAGE, *self.conditions)]

    @cached_property
    def findings(self) -> list[Finding]:
        """For the latest survey: any damage, and then the most urgent first."""
        found = self.findings_in(self.latest) if self.latest else []
        return found[:1] + sorted(
            found[1:], key=lambda f: (not f.is_assessed, f.needs_eyes, f.status.rank, -f.excess)
        )

    def differences(self, before: Survey, after: Survey) -> list[Difference]:
        """Any damage first. There are none between surveys that cannot be compared."""
        names = (ANY_DAMAGE, *self.conditions) if can_compare(before, after) else ()
        found = (
            difference(
                before, after, self.rate(before, n), self.rate(after, n), self.crop.errors(n)
            )
            for n in names
        )
        return [one for one in found if one]

    @cached_property
    def since_previous(self) -> list[Difference]:
        return self.differences(*self.full[-2:]) if len(self.full) > 1 else []

    def _is_bad_news(self, small: Survey, before: Survey) -> bool:
        """One photo is not enough, since its date may be wrong."""
        if small.total.photos == 1 or not small.total.unhealthy:
            return False
        now, then = (self._status(survey, small.day) for survey in (small, before))
        return now.is_alert and now.rank <= then.rank

    def _would_hide_an_alarm(self, survey: Survey, before: Survey) -> bool:
        """As a visit would whose first few trees are clean."""
        is_recent = (survey.day - before.day).days <= self.rules.overdue_days
        if not is_recent or survey.total.judged >= _NEARLY * before.total.judged:
            return False
        is_vague = self._status(survey, survey.day) is Status.UNKNOWN
        return is_vague and self._status(before, survey.day) is Status.ABOVE

    def _status(self, survey: Survey, day: date) -> Status:
        found = {f.condition: f.status for f in self.findings_in(survey, day) if f.is_judged}
        return overall(found) or Status.UNKNOWN
