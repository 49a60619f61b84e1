"""The one thing to do next in an orchard, and how orchards rank by it."""

import math
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from gournet.domain.policy import Rules
from gournet.domain.standing import LatestSurvey, Summary, visit_due
from gournet.domain.statuses import Finding, Status
from gournet.domain.surveys import MIN_LEAVES

AUDIT_LEAVES = 100  # with more in doubt, an audit is less work than checking them all
_TREES_AT_A_TIME = 5


class Kind(StrEnum):
    ACT = "act"
    ACT_ON_ESTIMATE = "act_on_estimate"  # more evidence is not to be had
    CHECK = "check"
    AUDIT = "audit"
    MORE_TREES = "more_trees"
    NEW_VISIT = "new_visit"
    AWAIT_READING = "await_reading"
    AWAIT_EFFECT = "await_effect"
    WAIT = "wait"

    @property
    def action(self) -> str:
        return next(action for action, kinds in _ACTIONS.items() if self in kinds)


_ACTIONS = {
    "act": (Kind.ACT, Kind.ACT_ON_ESTIMATE),
    "check": (Kind.CHECK, Kind.AUDIT),
    "photograph": (Kind.MORE_TREES, Kind.NEW_VISIT),
    "wait": (Kind.AWAIT_READING, Kind.AWAIT_EFFECT, Kind.WAIT),
}


@dataclass(frozen=True)
class Step:
    kind: Kind
    count: int = 0  # leaves or trees
    day: date | None = None  # to do it by, or to wait for


def next_step(summary: Summary, today: date, rules: Rules) -> Step:
    step = _by_what_is_known(summary, today, rules)
    if summary.treated and summary.alerts and step.kind.action != "check":
        due = visit_due(summary.treated.day, rules)
        step = (
            Step(Kind.AWAIT_EFFECT, day=due)
            if today < due
            else Step(Kind.NEW_VISIT, rules.trees_per_visit)
        )
    may_have_come = summary.waiting_files and step.kind.action == "photograph"
    return Step(Kind.AWAIT_READING) if may_have_come else step


def _by_what_is_known(summary: Summary, today: date, rules: Rules) -> Step:
    survey, new_visit = summary.survey, Step(Kind.NEW_VISIT, rules.trees_per_visit)
    if not survey or not summary.visited:
        return new_visit
    if summary.status is Status.ABOVE:
        return Step(Kind.ACT)
    if today >= (due := visit_due(summary.visited, rules)) or summary.is_in_doubt:
        return new_visit
    wait = Step(Kind.WAIT, day=due)
    if summary.status is Status.BELOW:
        return wait
    if _is_worth_checking(summary, survey, rules):
        kind = Kind.CHECK if survey.to_check <= AUDIT_LEAVES else Kind.AUDIT
        return Step(kind, min(survey.to_check, AUDIT_LEAVES))
    unsettled, can_grow = summary.alerts or summary.findings[:1], today <= survey.open_until
    if not summary.damage or summary.damage.rate.judged < MIN_LEAVES <= survey.trees:
        return new_visit
    if (lacking := rules.trees_per_visit - survey.trees) > 0:
        return Step(Kind.MORE_TREES, lacking, survey.open_until) if can_grow else new_visit
    if can_grow and (more := _trees_to_settle(unsettled, survey.trees, rules)):
        return Step(Kind.MORE_TREES, more, survey.open_until)
    return Step(Kind.ACT_ON_ESTIMATE) if any(f.excess >= 1 for f in unsettled) else wait


def urgency(step: Step, summary: Summary) -> tuple[int, int, float]:
    """To sort by. Among those to check or photograph, any alert comes first."""
    status, damage = summary.status or Status.UNKNOWN, summary.damage
    action = "check" if step.kind.action == "photograph" and status.is_alert else step.kind.action
    return list(_ACTIONS).index(action), status.rank, -(damage.rate.rate or 0) if damage else 0


def _is_worth_checking(summary: Summary, survey: LatestSurvey, rules: Rules) -> bool:
    """Desk work comes before a journey, unless it is plainly trees that are lacking."""
    is_the_obstacle = summary.alerts or not summary.damage or survey.trees >= rules.trees_per_visit
    return bool(survey.to_check and survey.leaves >= MIN_LEAVES and is_the_obstacle)


def _trees_to_settle(findings: list[Finding], trees: int, rules: Rules) -> int:
    """If the shares stay as they are. None are asked for beyond twice a visit's trees.

    Each further look is another chance of a wrong status, so there cannot be many.
    """
    needed = []
    for finding in findings:
        rate, level = finding.rate, finding.level
        share = rate.rate or 0
        doubt, end = (rate.over, rate.low) if share >= level else (rate.under, rate.high)
        if (room := abs(share - level) - doubt) > 0:
            needed.append(trees * ((abs(end - share) - doubt) / room) ** 2 - trees)
    within_reach = [n for n in needed if n <= 2 * rules.trees_per_visit - trees]
    if (most := max(within_reach, default=0)) <= 0:
        return 0
    return _TREES_AT_A_TIME * math.ceil((trees + most) / _TREES_AT_A_TIME) - trees
