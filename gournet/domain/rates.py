"""A survey's rate for a condition: from labels, an audit's answers and the model's verdicts."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum

from gournet.domain.audit_estimates import bound, estimate
from gournet.domain.conditions import ANY_DAMAGE, OTHER
from gournet.domain.crop import Crop
from gournet.domain.intervals import Sample, cautious_effect, interval
from gournet.domain.leaves import Tally
from gournet.domain.model_doubt import at_most, discount, false_alarms, missed
from gournet.domain.surveys import Survey

_MOSTLY = 0.9
_ROUNDING = 1e-9
_BEYOND_THE_WORST = 1.5  # or the interval would fall short for the worst source itself


class Basis(StrEnum):
    MODEL = "model"  # verdicts, and labels where there are any
    AUDIT = "audit"
    MIXED = "mixed"  # an audit, beside many unchecked leaves that it was not drawn from
    LABELS = "labels"  # every leaf has one
    NOT_ASSESSED = "not_assessed"

    @property
    def is_estimate(self) -> bool:
        return self in (Basis.AUDIT, Basis.MIXED)

    @property
    def trusts_the_model(self) -> bool:
        return self in (Basis.MODEL, Basis.MIXED)


@dataclass(frozen=True)
class Rate:
    condition: str
    leaves: int  # decided ones
    unsure: int
    affected: int  # decided ones
    rate: float | None  # None if nothing is known
    low: float
    high: float
    basis: Basis
    unassessed: int = 0  # leaves on which nothing looked for it. With any, the rate is a floor
    judged: int = 0  # the decided leaves, and the unsure ones that count by their chances
    # By how much the model's doubts and errors may have raised it, and lowered it.
    over: float = 0
    under: float = 0

    @property
    def expected(self) -> int:
        return round((self.rate or 0) * self.judged)

    @property
    def is_a_count(self) -> bool:
        is_whole = self.judged == self.leaves and self.expected == self.affected
        return is_whole and not self.basis.is_estimate


def basis_of(survey: Survey) -> Basis:
    if not survey.total.unchecked:
        return Basis.LABELS
    if not survey.coverage.sampled:
        return Basis.MODEL
    covered = 1 - survey.coverage.by_verdict.unchecked / survey.total.leaves
    return Basis.AUDIT if covered >= _MOSTLY else Basis.MIXED


def uncorrected(survey: Survey) -> Tally:
    """The leaves that count just as their label or verdict says."""
    return survey.coverage.by_verdict if basis_of(survey).is_estimate else survey.total


def rate_of(survey: Survey, condition: str, crop: Crop) -> Rate:
    basis, unassessed = basis_of(survey), uncorrected(survey).unassessed(condition)
    if unassessed > survey.total.size / 2 and not survey.total.having(condition):
        return Rate(condition, 0, 0, 0, None, 0.0, 1.0, Basis.NOT_ASSESSED, unassessed)
    if basis.is_estimate:
        return replace(_audited_rate(survey, condition, basis), unassessed=unassessed)
    return replace(_counted_rate(survey, condition, basis, crop), unassessed=unassessed)


def sample_of(survey: Survey, condition: str) -> Sample:
    return survey.sample(lambda tree: (tree.expected(condition), tree.judged))


def _counted_rate(survey: Survey, condition: str, basis: Basis, crop: Crop) -> Rate:
    total, facts = survey.total, crop.about(condition)
    counts = condition, total.decided, total.unsure, total.having(condition)
    if not total.decided:  # chances alone come from photos that the model cannot read
        return Rate(*counts, None, 0.0, 1.0, basis)
    sample, size = sample_of(survey, condition), total.size
    rate = (total.expected(condition) - discount(total, condition, crop)) / total.judged
    fewest = min(
        total.having(condition) / size, sample.share - false_alarms(total, condition, crop) / size
    )
    most = survey.sample(lambda tree: (at_most(tree, condition, facts), tree.size))
    hidden = missed(total, condition, crop) / size
    over, under = max(0, rate - fewest), max(0, most.share - rate)
    # Which trees were drawn, and how the model errs here, are independent.
    low = rate - math.hypot(_BEYOND_THE_WORST * over, sample.share - interval(sample)[0])
    reach = interval(most)[1] - most.share
    if condition == ANY_DAMAGE:
        high = rate + hidden + math.hypot(under, reach)
    else:  # so much may be misnamed that it must grow with the upper end itself
        high = rate + under + reach + hidden * (1 + reach / max(most.share, _ROUNDING))
    return Rate(
        *counts,
        rate,
        low if low > _ROUNDING else 0,
        min(1, high),
        basis,
        judged=total.judged,
        over=over,
        under=under + hidden,
    )


def _audited_rate(survey: Survey, condition: str, basis: Basis) -> Rate:
    coverage = survey.coverage
    affected, leaves = estimate(coverage, condition)
    outside = coverage.by_verdict
    judged = leaves + outside.judged - outside.decided
    rate = (affected + outside.chances(condition)) / judged if leaves else None
    effect = cautious_effect(survey.sample(lambda tree: (tree.having(condition), tree.leaves)))
    # An auditor calls damage `other` while no button has its name.
    unnamed = [OTHER] if survey.total.unassessed(condition) else []
    low = min(rate or 0, bound(coverage, [condition], effect, upper=False))
    high = max(rate or 0, bound(coverage, [condition, *unnamed], effect, upper=True))
    counts = condition, round(leaves), outside.unsure, round(affected)
    return Rate(*counts, rate, low, high, basis, judged=round(judged))
