"""A survey's rate for a condition: from labels, an audit's answers and the model's verdicts."""

from dataclasses import dataclass, replace
from enum import StrEnum

from gournet.domain.audit_estimates import bound, estimate
from gournet.domain.conditions import OTHER
from gournet.domain.intervals import Sample, cautious_effect, interval
from gournet.domain.leaves import Tally
from gournet.domain.surveys import Survey

_MOSTLY = 0.9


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
    affected: int
    rate: float | None  # None if nothing is known
    low: float
    high: float
    basis: Basis
    unassessed: int = 0  # leaves on which nothing looked for it. With any, the rate is a floor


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


def rate_of(survey: Survey, condition: str) -> Rate:
    basis = basis_of(survey)
    rate = (_audited_rate if basis.is_estimate else _counted_rate)(survey, condition, basis)
    unassessed = uncorrected(survey).unassessed(condition)
    if unassessed > survey.total.size / 2 and not survey.total.having(condition):
        return Rate(condition, 0, 0, 0, None, 0.0, 1.0, Basis.NOT_ASSESSED, unassessed)
    return replace(rate, unassessed=unassessed)


def decided_sample(survey: Survey, condition: str) -> Sample:
    return survey.sample(lambda tree: (tree.having(condition), tree.decided))


def _counted_rate(survey: Survey, condition: str, basis: Basis) -> Rate:
    total, cases = survey.total, [decided_sample(survey, condition)]
    if total.unsure or total.unassessed(condition):  # none, and all, of the doubtful leaves
        cases.append(survey.sample(lambda tree: (tree.having(condition), tree.size)))
        cases.append(survey.sample(lambda tree: (_at_most(tree, condition), tree.size)))
    lows, highs = zip(*map(interval, cases), strict=True)
    affected = total.having(condition)
    rate = affected / total.decided if total.decided else None
    return Rate(
        condition, total.decided, total.unsure, affected, rate, min(lows), max(highs), basis
    )


def _at_most(leaves: Tally, condition: str) -> int:
    doubtful = leaves.leaning_to(condition) + leaves.unassessed(condition, damaged_only=True)
    return leaves.having(condition) + doubtful


def _audited_rate(survey: Survey, condition: str, basis: Basis) -> Rate:
    coverage = survey.coverage
    affected, leaves = estimate(coverage, condition)
    rate = affected / leaves if leaves else None
    effect = cautious_effect(survey.sample(lambda tree: (tree.having(condition), tree.leaves)))
    # An auditor calls damage `other` while no button has its name.
    unnamed = [OTHER] if survey.total.unassessed(condition) else []
    low = min(rate or 0, bound(coverage, [condition], effect, upper=False))
    high = max(rate or 0, bound(coverage, [condition, *unnamed], effect, upper=True))
    unsure = coverage.by_verdict.unsure
    return Rate(condition, round(leaves), unsure, round(affected), rate, low, high, basis)
