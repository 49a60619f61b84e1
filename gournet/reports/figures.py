"""An orchard's figures, read once for reports, exports and the review pages alike."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from gournet.db import audits, models, photos
from gournet.db.audits import Audit
from gournet.db.database import Connection
from gournet.db.orchards import Orchard
from gournet.domain import rates
from gournet.domain.audits import is_sufficient
from gournet.domain.conditions import HEALTHY, conditions
from gournet.domain.intervals import has_risen
from gournet.domain.policy import OrchardRules, Policy
from gournet.domain.rates import MIN_LEAVES, Finding, Rate, Status
from gournet.domain.surveys import Survey, Tally, full_surveys, group_surveys, tally


@dataclass(frozen=True)
class Figures:
    rules: OrchardRules
    conditions: list[str]
    cells: list[photos.Cell]
    surveys: list[Survey]
    audits: dict[str, Audit]  # by survey: the newest with enough answers
    late: Tally  # the latest survey's photos that its audit was not drawn from

    @cached_property
    def full(self) -> list[Survey]:
        return full_surveys(self.surveys)

    @property
    def latest(self) -> Survey | None:
        return self.full[-1] if self.full else None

    @property
    def audit(self) -> Audit | None:
        return self.audits.get(self.latest.name) if self.latest else None

    def rate(self, survey: Survey, condition: str) -> Rate:
        audit = self.audits.get(survey.name)
        return rates.audit_rate(audit, condition) if audit else rates.model_rate(survey, condition)

    @cached_property
    def findings(self) -> list[Finding]:
        """For the latest survey, the most urgent first."""
        if not self.latest:
            return []
        found = [
            rates.audit_finding(self.audit, self.late, condition, self.rules.level(condition))
            if self.audit
            else rates.model_finding(self.latest, condition, self.rules.level(condition))
            for condition in self.conditions
        ]
        return sorted(
            found, key=lambda f: (list(Status).index(f.status), -(f.rate.rate or 0) / f.level)
        )

    @cached_property
    def rises(self) -> list[str]:
        """Conditions whose photos' outcomes rose from the survey before."""
        if len(self.full) < 2 or min(survey.total.leaves for survey in self.full[-2:]) < MIN_LEAVES:
            return []
        before, after = self.full[-2:]
        known = before.trees_known and after.trees_known
        return [
            condition
            for condition in self.conditions
            if has_risen(
                rates.decided_trees(before, condition),
                rates.decided_trees(after, condition),
                known=known,
            )
            # An audit may have shown that the model's rise is not real.
            and (self.rate(after, condition).rate or 0)
            >= (self.rate(before, condition).rate or 0) + 0.05
        ]

    def unhealthy_share(self, survey: Survey) -> float | None:
        if audit := self.audits.get(survey.name):
            healthy = rates.audit_rate(audit, HEALTHY).rate
            return None if healthy is None else 1 - healthy
        return (
            1 - survey.total.outcomes[HEALTHY] / survey.total.leaves
            if survey.total.leaves
            else None
        )


def read_figures(
    connection: Connection, orchard: Orchard, policy: Policy, until: date | None = None
) -> Figures:
    rules = orchard.rules(policy)
    cells = photos.cells(connection, photos.Filter(orchard.id, last_day=until))
    # Another model's classes count only where some photo still has one.
    active, outcomes = models.active_classes(connection), {cell.outcome for cell in cells}
    classes = [
        name for name in models.known_classes(connection) if name in active or name in outcomes
    ]
    drawn = audits.find_audits(connection, orchard_id=orchard.id)
    usable = {audit.survey: audit for audit in drawn if is_sufficient(audit.strata, audit.answers)}
    surveys = group_surveys(orchard.id, cells, rules.survey_period)
    figures = Figures(rules, conditions(classes), cells, surveys, usable, tally([]))
    if figures.latest and figures.audit:
        outside = replace(figures.latest.which, outside_audit=figures.audit.id)
        return replace(figures, late=tally(photos.cells(connection, outside)))
    return figures
