"""Simulated orchards, scored by the product's own statistics."""

from collections import Counter
from datetime import date

import numpy as np

from gournet.db.photos import Cell, Filter
from gournet.domain.audits import audit_order, corrected_rate
from gournet.domain.rates import model_rate
from gournet.domain.surveys import Survey

DISEASE = "anthracnose"
# What a poor classifier says of a diseased leaf, and of a healthy one.
POOR = (
    {DISEASE: 0.45, "other": 0.15, "gall_midge": 0.05, "unsure": 0.1, "healthy": 0.25},
    {
        DISEASE: 0.06,
        "other": 0.05,
        "gall_midge": 0.03,
        "sooty_mould": 0.01,
        "unsure": 0.15,
        "healthy": 0.7,
    },
)
PERFECT = ({DISEASE: 1.0}, {"healthy": 1.0})


def sick_leaves(random, rate, correlation, trees, leaves):
    """Per tree. Trees' own rates follow a beta distribution."""
    strength = 1 / correlation - 1
    return random.binomial(leaves, random.beta(rate * strength, (1 - rate) * strength, trees))


def verdict_counts(random, sick, leaves, classifier):
    """For one tree, by truth and verdict. A verdict may be ("unsure", likeliest disease)."""
    counts = Counter()
    for truth, total, says in (
        (DISEASE, sick, classifier[0]),
        ("healthy", leaves - sick, classifier[1]),
    ):
        for verdict, count in zip(
            says, random.multinomial(total, list(says.values())), strict=True
        ):
            counts[truth, verdict] += int(count)
    return counts


def survey(random, rate, correlation, trees=10, leaves=40, known=True, classifier=PERFECT):
    cells = []
    for tree, sick in enumerate(sick_leaves(random, rate, correlation, trees, leaves)):
        for (_, said), count in verdict_counts(random, sick, leaves, classifier).items():
            verdict, leaning = said if isinstance(said, tuple) else (said, None)
            place = ("", date(2026, 1, 1), False, "", str(tree) if known else "")
            cells.append(Cell(*place, verdict, False, leaning, "model", count, 0, 0, 0))
    return Survey("simulated", Filter(), cells)


def coverage(runs, rate, correlation, **design):
    random = np.random.default_rng(1)
    rates = [model_rate(survey(random, rate, correlation, **design), DISEASE) for _ in range(runs)]
    return np.mean([r.low <= rate <= r.high for r in rates])


def audit_coverage(runs, rate, correlation, answers, classifier=POOR, trees=10, leaves=40):
    """The share of intervals that hold the orchard's true rate, and their mean width."""
    random, bounds = np.random.default_rng(2), []
    for run in range(runs):
        sick = sick_leaves(random, rate, correlation, trees, leaves)
        photos = [
            pair for n in sick for pair in verdict_counts(random, n, leaves, classifier).elements()
        ]
        order = audit_order([(i, verdict) for i, (_, verdict) in enumerate(photos)], run)
        given = Counter((verdict, photos[i][0]) for i, verdict in order[:answers])
        strata = Counter(verdict for _, verdict in photos)
        bounds.append(corrected_rate(DISEASE, strata, given, [leaves] * trees)[2:])
    low, high = np.array(bounds).T
    return np.mean((low <= rate) & (rate <= high)), np.mean(high - low)
