"""A survey's rate for each condition, and its status against the action level."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum

from gournet.db.audits import Audit
from gournet.domain.audits import corrected_rate
from gournet.domain.conditions import OTHER, UNUSABLE
from gournet.domain.intervals import Tree, interval
from gournet.domain.surveys import Survey, Tally

MIN_LEAVES = 20  # for any status but "too little evidence"
# On visits that it has not seen, the model takes each of these for the other.
_LOOK_ALIKES = {"sooty_mould": "powdery_mildew", "powdery_mildew": "sooty_mould"}


class Status(StrEnum):
    """The most urgent first."""

    ABOVE = "above"
    POSSIBLY = "possibly"
    UNKNOWN = "unknown"
    BELOW = "below"


@dataclass(frozen=True)
class Rate:
    condition: str
    leaves: int
    unsure: int
    affected: int
    rate: float | None  # None if no leaf was decided
    low: float
    high: float
    basis: str


@dataclass(frozen=True)
class Finding:
    rate: Rate
    level: float
    status: Status
    provisional: bool
    to_review: int = 0  # doubtful photos that stand between this and "below"


def decided_trees(survey: Survey, condition: str) -> list[Tree]:
    return [(tree.outcomes[condition], tree.leaves) for tree in survey.trees.values()]


def model_rate(survey: Survey, condition: str) -> Rate:
    total, trees = survey.total, survey.trees.values()
    cases = [decided_trees(survey, condition)]
    if total.unsure:  # none, and all, of the unsure photos that lean this way
        cases.append([(t.outcomes[condition], t.leaves + t.unsure) for t in trees])
        cases.append(
            [(t.outcomes[condition] + t.leanings[condition], t.leaves + t.unsure) for t in trees]
        )
    lows, highs = zip(*(interval(case, known=survey.trees_known) for case in cases), strict=True)
    affected = total.outcomes[condition]
    rate = affected / total.leaves if total.leaves else None
    return Rate(
        condition, total.leaves, total.unsure, affected, rate, min(lows), max(highs), "model"
    )


def audit_rate(audit: Audit, condition: str) -> Rate:
    leaves, rate, low, high = corrected_rate(condition, audit.strata, audit.answers, audit.trees)
    return Rate(
        condition,
        round(leaves),
        0,
        round(rate * leaves),
        rate if leaves else None,
        low,
        high,
        "audit",
    )


def model_finding(survey: Survey, condition: str, level: float) -> Finding:
    rate, total = model_rate(survey, condition), survey.total
    unnamed = _misnamed(total, condition)
    doubtful, size = total.unsure + unnamed, max(1, survey.size)

    def is_below_after(reviewed: int) -> bool:
        """Supposing that the reviewed photos, those that lean this way first, prove clear."""
        leaning = total.leanings[condition]
        left = max(0, leaning - reviewed) / leaning if leaning else 0
        cleared = min(1, reviewed / total.unsure) if total.unsure else 0
        trees = [(t.outcomes[condition], t.leanings[condition], t) for t in survey.trees.values()]
        cases = [
            [(hit, t.leaves + round(t.unsure * cleared)) for hit, _, t in trees],
            [(hit + round(lean * left), t.leaves + t.unsure) for hit, lean, t in trees],
        ]
        highest = max(interval(case, known=survey.trees_known)[1] for case in cases)
        enough = total.leaves + min(reviewed, total.unsure) >= MIN_LEAVES
        return enough and highest < level and (rate.affected + doubtful - reviewed) / size < level

    status = _status(
        rate,
        level,
        (rate.affected + doubtful) / size,
        (rate.affected + total.leanings[condition]) / size,
    )
    to_review = 0
    if status in (Status.POSSIBLY, Status.UNKNOWN) and doubtful:
        # If even that many cannot give "below", reviewing them all may still give "above".
        to_review = max(1, bisect_left(range(doubtful), True, key=is_below_after))
    if status in (Status.ABOVE, Status.POSSIBLY) and rate.affected:
        checked = total.checked[condition] == rate.affected and not (
            status is Status.POSSIBLY and total.leanings[condition]
        )
    else:
        checked = total.checked.total() >= total.photos - (total.no_leaf - total.checked[UNUSABLE])
    return Finding(rate, level, status, not checked, to_review)


def audit_finding(audit: Audit, late: Tally, condition: str, level: float) -> Finding:
    """`late` photos came after the audit was drawn. They change no rate, but may cast doubt."""
    rate = audit_rate(audit, condition)
    size = max(1, rate.leaves + late.leaves + late.unsure)
    likely = rate.affected + late.outcomes[condition] + late.leanings[condition]
    unnamed = _misnamed(late, condition)
    worst = rate.affected + late.outcomes[condition] + late.unsure + unnamed
    status = _status(rate, level, worst / size, likely / size)
    return Finding(rate, level, status, provisional=late.photos > 0.1 * size)


def _misnamed(photos: Tally, condition: str) -> int:
    """Unchecked photos that may have this condition under another verdict."""
    verdicts = {OTHER, _LOOK_ALIKES.get(condition, OTHER)} - {condition}
    return sum(photos.outcomes[verdict] - photos.checked[verdict] for verdict in verdicts)


def _status(rate: Rate, level: float, at_worst: float, likely: float) -> Status:
    if rate.rate is None or rate.leaves < MIN_LEAVES:
        return Status.UNKNOWN
    if rate.low >= level:
        return Status.ABOVE
    if rate.high < level and at_worst < level:
        return Status.BELOW
    return Status.POSSIBLY if rate.rate >= level / 2 or likely >= level else Status.UNKNOWN
