"""A rate's status against its action level."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from gournet.domain.conditions import ANY_DAMAGE, NO_LEAF, OTHER, UNSURE
from gournet.domain.crop import Condition
from gournet.domain.leaves import Tally
from gournet.domain.rates import Basis, Rate, uncorrected
from gournet.domain.surveys import MIN_LEAVES, Survey

# For an alert in a survey that is too small to be "below". One sheet may be of the one sick tree.
_FEWEST_AFFECTED, _ONE_SHEET = 5, 10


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
    likely: float = 0  # the share, with the unnamed damage that looks most like it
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
    def is_established(self) -> bool:
        """There is more of it than the model's errors could explain."""
        return self.rate.low > 0

    @property
    def rests_on_doubt(self) -> bool:
        """The leaves that were given its name would alone raise no alert."""
        is_named = self.rate.affected >= self.rate.judged * self.level / 2
        return self.status is Status.POSSIBLY and not is_named


def worst(statuses: Iterable[Status]) -> Status | None:
    return min(statuses, key=lambda status: status.rank, default=None)


def overall(statuses: Mapping[str, str]) -> Status | None:
    """With no alert it is that of any damage, which the model measures best."""
    most_urgent = worst(map(Status, statuses.values()))
    if most_urgent and not most_urgent.is_alert:
        return Status(statuses.get(ANY_DAMAGE, most_urgent))
    return most_urgent


def judge(survey: Survey, rate: Rate, level: float, facts: Condition) -> Finding:
    if rate.basis is Basis.NOT_ASSESSED:
        return Finding(rate, level, Status.UNKNOWN, provisional=False)
    leaves, size = uncorrected(survey), max(1, rate.leaves + rate.unsure)
    at_worst = (rate.affected + _doubtful(leaves, rate.condition, facts.look_alikes)) / size
    likely = (rate.rate or 0) + leaves.unnamed_like(rate.condition) / size
    status = _status(rate, level, at_worst, likely)
    if status is Status.BELOW and facts.confirm_by and rate.basis.trusts_the_model:
        return Finding(rate, level, Status.UNKNOWN, True, likely, needs_eyes=True)
    if rate.basis.is_estimate:
        provisional = rate.basis is Basis.MIXED or survey.coverage.is_thin
    else:
        provisional = not _is_checked(leaves, rate, status)
    return Finding(rate, level, status, provisional, likely)


def _status(rate: Rate, level: float, at_worst: float, likely: float) -> Status:
    if rate.rate is None:
        return Status.UNKNOWN
    if rate.judged < MIN_LEAVES:
        is_plain = rate.low >= level and rate.affected >= _FEWEST_AFFECTED
        is_glaring = rate.low >= 2 * level and rate.affected > _ONE_SHEET
        return Status.ABOVE if is_glaring else Status.POSSIBLY if is_plain else Status.UNKNOWN
    if rate.low >= level:
        return Status.ABOVE
    if rate.high < level and at_worst < level:
        return Status.BELOW
    return Status.POSSIBLY if rate.rate >= level / 2 or likely >= level else Status.UNKNOWN


def _doubtful(leaves: Tally, condition: str, look_alikes: Collection[str]) -> int:
    """Leaves that may have the condition under another outcome."""
    verdicts = {UNSURE} if condition == ANY_DAMAGE else {UNSURE, OTHER, *look_alikes} - {condition}
    return sum(
        group.leaves
        for group in leaves.groups
        if (group.outcome in verdicts and not group.labelled)
        or (group.outcome not in NO_LEAF and not group.looked_for(condition))
    )


def _is_checked(leaves: Tally, rate: Rate, status: Status) -> bool:
    """An alert rests on the leaves that have the condition, and any other status on them all."""
    if status.is_alert and rate.affected:
        pointing = leaves.leaning_to(rate.condition) + leaves.unnamed_like(rate.condition)
        is_open = status is Status.POSSIBLY and pointing
        return leaves.checked_having(rate.condition) == rate.affected and not is_open
    return all(group.labelled or group.outcome in NO_LEAF for group in leaves.groups)
