"""How a rate differs between two surveys."""

import math
from dataclasses import dataclass
from enum import StrEnum

from gournet.domain.conditions import ANY_DAMAGE, OTHER
from gournet.domain.crop import Errors
from gournet.domain.intervals import LEAST_RISE, has_risen, interval
from gournet.domain.rates import Rate, sample_of
from gournet.domain.surveys import MIN_LEAVES, Survey, is_order_known

# The named conditions are many, so their false alarms add up.
_FALSE_ALARMS, _NAMED_FALSE_ALARMS = 0.015, 0.001
_HARDLY_CHECKED = 0.1  # of the damaged leaves


class Direction(StrEnum):
    ROSE = "rose"
    FELL = "fell"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Difference:
    condition: str
    before: float
    after: float
    low: float  # the 95% interval of after less before
    high: float
    direction: Direction

    @property
    def may_be_none(self) -> bool:
        return self.low <= 0 <= self.high


def mixes_models(*surveys: Survey) -> bool:
    """If so, they may differ for that reason alone."""
    return len({g.model for survey in surveys for g in survey.groups if not g.labelled}) > 1


def can_compare(before: Survey, after: Survey) -> bool:
    are_enough = all(s.total.decided >= max(MIN_LEAVES, s.total.size / 2) for s in (before, after))
    return are_enough and is_order_known(before, after) and not mixes_models(before, after)


def difference(
    before: Survey, after: Survey, then: Rate, now: Rate, errors: Errors
) -> Difference | None:
    """Newcombe's interval. None if either survey did not look for the condition throughout."""
    if then.rate is None or now.rate is None or then.unassessed or now.unassessed:
        return None
    first, second = sample_of(before, then.condition), sample_of(after, now.condition)
    # The model errs alike in two surveys that nobody has corrected. That only shrinks a change.
    errs_alike = _is_as_the_model_said(before) and _is_as_the_model_said(after)
    if now.condition == OTHER and not errs_alike and before.total.to_check + after.total.to_check:
        return None  # it shrinks as people name the damage
    (down_0, up_0), (down_1, up_1) = (
        _reaches(sample.share, *interval(sample))
        if errs_alike
        else _reaches(share, rate.low, rate.high)
        for sample, share, rate in ((first, then.rate, then), (second, now.rate, now))
    )
    change = now.rate - then.rate
    low, high = change - math.hypot(down_1, up_0), change + math.hypot(up_1, down_0)
    if errs_alike:
        seen = 1 - errors.missed
        low, high = max(-1, min(low, low / seen)), min(1, max(high, high / seen))
    risk = _FALSE_ALARMS if now.condition == ANY_DAMAGE else _NAMED_FALSE_ALARMS
    direction = Direction.UNCLEAR
    if change >= LEAST_RISE and low > 0 and has_risen(first, second, risk):
        direction = Direction.ROSE
    elif -change >= LEAST_RISE and high < 0 and has_risen(second, first, risk):
        direction = Direction.FELL
    return Difference(now.condition, then.rate, now.rate, low, high, direction)


def _reaches(share: float, low: float, high: float) -> tuple[float, float]:
    return share - low, high - share


def _is_as_the_model_said(survey: Survey) -> bool:
    total = survey.total
    return total.checked.total() <= _HARDLY_CHECKED * total.unhealthy
