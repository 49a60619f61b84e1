"""How many leaves have a condition, and the interval, where an audit speaks for some of them.

Counts are kept in threes: leaves with the condition, leaves without it, and what is no leaf.
"""

from collections import Counter
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from gournet.domain.conditions import HEALTHY, NO_LEAF, UNSURE
from gournet.domain.labels import shows
from gournet.domain.leaves import Tally
from gournet.domain.strata import Coverage, Stratum

Counts = NDArray[np.float64]

_WITH, _WITHOUT, _NO_LEAF = range(3)
_DRAWS = 2000
_SHARES = np.sin(np.linspace(0, np.pi / 2, 41)) ** 2  # finer near 0 and 1, where it matters


def estimate(coverage: Coverage, condition: str) -> tuple[float, float]:
    """Leaves with the condition, and all decided leaves."""
    totals = _counts(coverage.by_verdict.outcomes, [condition])
    for stratum in coverage.sampled:
        answers = _counts(stratum.answers, [condition])
        totals += _completed(stratum, [condition], answers / answers.sum())
    return float(totals[_WITH]), float(totals[_WITH] + totals[_WITHOUT])


def bound(
    coverage: Coverage, conditions: Collection[str], design_effect: float, *, upper: bool
) -> float:
    """One end of the 95% interval for the orchard's share of leaves with any of the conditions.

    It allows for asking about only some leaves, for the model's errors on those that the audit was
    not drawn from, and for photographing only some trees.
    """
    generator = np.random.default_rng(0)
    drawn = _draw_strata(coverage.strata, conditions, upper, generator)
    audited, others = drawn.sum(axis=0), coverage.others
    by_verdict = _counts(others.outcomes, conditions)
    leaning = min(others.unsure, sum(map(others.leaning_to, conditions))) if upper else 0
    cases = [by_verdict, by_verdict + np.array([leaning, others.unsure - leaning, 0])]
    if others.unchecked:
        unchecked = _unchecked(coverage.strata, drawn, others, conditions, upper, generator)
        cases.append(_counts(others.checked, conditions) + unchecked)
    ends = []
    for case in cases:
        affected, clear, _ = (audited + case).T
        share = affected / np.maximum(affected + clear, 1e-9)
        size = float((affected + clear).mean()) / design_effect
        extra = (0.7, 0.3) if upper else (0.3, 0.7)
        in_orchard = generator.beta(share * size + extra[0], (1 - share) * size + extra[1])
        ends.append(float(np.quantile(in_orchard, 0.975 if upper else 0.025)))
    return max(ends) if upper else min(ends)


def _counts(outcomes: Counter[str], conditions: Collection[str]) -> Counts:
    counts = np.zeros(3)
    for outcome, count in outcomes.items():
        if any(shows(outcome, condition) for condition in conditions):
            counts[_WITH] += count
        elif outcome != UNSURE:
            counts[_NO_LEAF if outcome in NO_LEAF else _WITHOUT] += count
    return counts


def _completed(stratum: Stratum, conditions: Collection[str], shares: Counts) -> Counts:
    """The stratum's counts, if the leaves that were not asked about have these shares.

    Labels on leaves that a person chose are no sample, so they only bound the result.
    """
    answers, labels = (_counts(c, conditions) for c in (stratum.answers, stratum.leaves.checked))
    lacking = answers + shares * (stratum.leaves.leaves - answers.sum()) - labels
    free = stratum.leaves.unchecked
    no_leaf = lacking[..., _NO_LEAF].clip(0, free)
    affected = lacking[..., _WITH].clip(0, free - no_leaf)
    return np.asarray(labels + np.stack([affected, free - no_leaf - affected, no_leaf], axis=-1))


def _draw_strata(
    strata: list[Stratum], conditions: Collection[str], upper: bool, generator: np.random.Generator
) -> Counts:
    """Plausible counts, by stratum and draw."""
    largest, drawn = max(stratum.leaves.leaves for stratum in strata), []
    for stratum in strata:
        # A small audit often sees no error. As in Clopper and Pearson's interval, each bound
        # supposes a little more evidence against it, shared out so that many verdicts add no bias.
        prior = np.full(3, 0.01)
        prior[_WITH if upper else _WITHOUT] += 0.5 * stratum.leaves.leaves / largest
        weights = generator.gamma(_counts(stratum.answers, conditions) + prior, size=(_DRAWS, 3))
        weights += 1e-300
        drawn.append(_completed(stratum, conditions, weights / weights.sum(axis=1, keepdims=True)))
    return np.array(drawn)


def _unchecked(
    strata: list[Stratum],
    drawn: Counts,
    others: Tally,
    conditions: Collection[str],
    upper: bool,
    generator: np.random.Generator,
) -> Counts:
    """Plausible counts for the unlabelled leaves that no audit was drawn from.

    The audit's own rate does not carry over to them. What the model says of leaves with the
    condition, and of leaves without it, does. So each draw takes a share that fits their verdicts.
    """
    said = others.outcomes - others.checked

    def sign(verdict: str) -> str:
        # Chance differences among the other verdicts would lift the lower bound.
        return verdict if upper or verdict in conditions else HEALTHY

    verdicts = {*said, *(stratum.verdict for stratum in strata), *conditions, HEALTHY} - {*NO_LEAF}
    signs = sorted(set(map(sign, verdicts)))
    seen = np.array([sum(said[v] for v in verdicts if sign(v) == one) for one in signs], float)
    members = np.array([[sign(s.verdict) == one for one in signs] for s in strata], float)
    # Where the audit met no such leaf, the model is supposed to be mostly right. Each bound also
    # supposes one more error against it: a missed leaf, or a false alarm.
    expected = {_WITH: [*conditions], _WITHOUT: [HEALTHY]}
    expected[_WITH if upper else _WITHOUT] = [*conditions, HEALTHY]
    habits = []
    for side, usual in expected.items():
        prior = np.array([1.0 if one in usual else 0.3 for one in signs])
        weights = generator.gamma(drawn[..., side].T @ members + prior) + 1e-9
        habits.append(weights / weights.sum(axis=1, keepdims=True))
    sick, well = (habit[:, None, seen > 0] for habit in habits)
    fit = np.log(sick * _SHARES[:, None] + well * (1 - _SHARES[:, None])) @ seen[seen > 0]
    share = _SHARES[(fit + generator.gumbel(size=fit.shape)).argmax(axis=1)]
    # A draw in which the model is worse than chance would read healthy verdicts as disease.
    is_sane = (habits[0] <= habits[1])[:, signs.index(HEALTHY)]
    share = generator.choice(share[is_sane] if is_sane.any() else share, _DRAWS)
    return np.asarray(np.stack([share, 1 - share, 0 * share], axis=1) * seen.sum())
