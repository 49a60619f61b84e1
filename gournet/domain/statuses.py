"""A rate's status against its action level."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from gournet.domain.conditions import NO_LEAF, OTHER
from gournet.domain.crop import Condition
from gournet.domain.intervals import interval
from gournet.domain.leaves import Tally
from gournet.domain.rates import Basis, Rate, uncorrected
from gournet.domain.surveys import Survey

MIN_LEAVES = 20  # for any status but "too little evidence"


class Status(StrEnum):
    """The most urgent first."""

    ABOVE = "above"
    POSSIBLY = "possibly"
    UNKNOWN = "unknown"
    BELOW = "below"

    @property
    def rank(self) -> int:
        return list(Status).index(self)

    @property
    def is_alert(self) -> bool:
        return self in (Status.ABOVE, Status.POSSIBLY)


@dataclass(frozen=True)
class Finding:
    rate: Rate
    level: float
    status: Status
    provisional: bool
    to_review: int = 0  # doubtful leaves that stand between this and "below"
    needs_eyes: bool = False  # the model found too little, but cannot be trusted to find it

    @property
    def condition(self) -> str:
        return self.rate.condition

    @property
    def is_assessed(self) -> bool:
        return self.rate.basis is not Basis.NOT_ASSESSED

    @property
    def is_judged(self) -> bool:
        """Its status counts toward the orchard's."""
        return self.is_assessed and not self.needs_eyes

    @property
    def excess(self) -> float:
        return (self.rate.rate or 0) / self.level

    @property
    def rests_on_unsure(self) -> bool:
        """Its decided leaves alone would raise no alert."""
        return self.status is Status.POSSIBLY and not _is_near(self.rate, self.level)


def worst(statuses: Iterable[Status]) -> Status | None:
    return min(statuses, key=lambda status: status.rank, default=None)


def judge(survey: Survey, rate: Rate, level: float, facts: Condition) -> Finding:
    if rate.basis is Basis.NOT_ASSESSED:
        return Finding(rate, level, Status.UNKNOWN, provisional=False)
    leaves, size = uncorrected(survey), max(1, rate.leaves + rate.unsure)
    doubtful = _doubtful(leaves, rate.condition, facts.look_alikes)
    at_worst = (rate.affected + doubtful) / size
    likely = (rate.affected + leaves.leaning_to(rate.condition)) / size
    status = _status(rate, level, at_worst, likely)
    if status is Status.BELOW and facts.confirm_by and rate.basis.trusts_the_model:
        return Finding(rate, level, Status.UNKNOWN, provisional=True, needs_eyes=True)
    if rate.basis.is_estimate:
        return Finding(rate, level, status, rate.basis is Basis.MIXED or survey.coverage.is_thin)
    is_open = status in (Status.POSSIBLY, Status.UNKNOWN)
    to_review = _to_review(survey, rate, level, doubtful) if is_open and doubtful else 0
    return Finding(rate, level, status, not _is_checked(leaves, rate, status), to_review)


def _status(rate: Rate, level: float, at_worst: float, likely: float) -> Status:
    if rate.rate is None or rate.leaves < MIN_LEAVES:
        return Status.UNKNOWN
    if rate.low >= level:
        return Status.ABOVE
    if rate.high < level and at_worst < level:
        return Status.BELOW
    return Status.POSSIBLY if _is_near(rate, level) or likely >= level else Status.UNKNOWN


def _is_near(rate: Rate, level: float) -> bool:
    return (rate.rate or 0) >= level / 2


def _doubtful(leaves: Tally, condition: str, look_alikes: Collection[str]) -> int:
    """Leaves that may have the condition under another outcome."""
    verdicts = {OTHER, *look_alikes} - {condition}
    return sum(
        group.leaves
        for group in leaves.groups
        if group.leaning
        or (group.outcome in verdicts and not group.labelled)
        or (group.outcome not in NO_LEAF and not group.looked_for(condition))
    )


def _is_checked(leaves: Tally, rate: Rate, status: Status) -> bool:
    """An alert rests on the leaves that have the condition, and any other status on them all."""
    if status.is_alert and rate.affected:
        leaning = status is Status.POSSIBLY and leaves.leaning_to(rate.condition)
        return leaves.checked_having(rate.condition) == rate.affected and not leaning
    return all(group.labelled or group.outcome in NO_LEAF for group in leaves.groups)


def _to_review(survey: Survey, rate: Rate, level: float, doubtful: int) -> int:
    total, condition = survey.total, rate.condition

    def is_below_after(reviewed: int) -> bool:
        """Supposing that the reviewed leaves, those that lean this way first, prove clear."""
        leaning = total.leaning_to(condition)
        left = max(0, leaning - reviewed) / leaning if leaning else 0
        cleared = min(1, reviewed / total.unsure) if total.unsure else 0
        cases = (
            survey.sample(lambda t: (t.having(condition), t.decided + round(t.unsure * cleared))),
            survey.sample(
                lambda t: (t.having(condition) + round(t.leaning_to(condition) * left), t.size)
            ),
        )
        highest = max(interval(case)[1] for case in cases)
        enough = total.decided + min(reviewed, total.unsure) >= MIN_LEAVES
        at_worst = (rate.affected + doubtful - reviewed) / max(1, total.size)
        return enough and highest < level and at_worst < level

    # If even that many cannot give "below", reviewing them all may still give "above".
    return max(1, bisect_left(range(doubtful), True, key=is_below_after))
