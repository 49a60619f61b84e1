"""The figures in docs/statistics.md: python -m benchmarks.simulations DATA RUNS

Statuses are simulated with the error rates on held-out sources. RUNS is as in benchmarks.folds.
"""

import sys
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.accuracy import published, scored
from benchmarks.tables import row, table
from gournet.domain.crop import Condition
from gournet.domain.intervals import Sample, has_risen
from gournet.domain.rates import rate_of
from gournet.domain.statuses import Status, judge
from tests.support import simulation
from tests.support.simulation import DISEASE

RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
CORRELATIONS = (0.05, 0.2)


def status_of(survey, condition, level):
    return judge(survey, rate_of(survey, condition), level, Condition()).status


def intervals():
    table(
        "Coverage of 95% intervals: the worst of 5, 10 and 18 trees, and both correlations",
        "Folders",
        *(f"{r:.0%}" for r in RATES),
    )
    for name, known in (("By tree", True), ("Flat", False)):
        designs = list(product(CORRELATIONS, (5, 10, 18)))
        worst = [
            min(simulation.coverage(2000, r, c, trees=t, known=known) for c, t in designs)
            for r in RATES
        ]
        row(name, *(f"{covered:.1%}" for covered in worst))


def sheets():
    table("Sheets: coverage, and width at 10%", "Survey", *(f"{r:.0%}" for r in RATES), "Width")
    for design in simulation.SHEET_DESIGNS:
        worst = [
            min(simulation.sheet_coverage(2000, r, c, design)[0] for c in CORRELATIONS)
            for r in RATES
        ]
        _, width = simulation.sheet_coverage(2000, 0.1, 0.1, design)
        row(design, *(f"{covered:.1%}" for covered in worst), f"{100 * width:.0f}")


def audits():
    table(
        "Audits of a poor classifier: coverage, and mean width in points",
        "Answers",
        *(f"{r:.0%}" for r in RATES),
    )
    for answers in (50, 100, 300):
        cells = (
            min(simulation.audit_coverage(600, r, c, answers) for c in CORRELATIONS) for r in RATES
        )
        row(answers, *(f"{covered:.1%}, {100 * width:.0f}" for covered, width in cells))


def audits_after_events():
    table("The same, with 100 answers, after events", "Event", *(f"{r:.0%}" for r in RATES))
    for name, events in list(simulation.EVENTS.items())[1:]:
        cells = (
            min(simulation.audit_coverage(600, r, c, 100, **events) for c in CORRELATIONS)
            for r in RATES
        )
        row(name, *(f"{covered:.1%}, {100 * width:.0f}" for covered, width in cells))


def statuses(data, runs):
    table(
        "Statuses for anthracnose at a level of 10%",
        "Errors as on",
        "True share",
        *Status,
        "`other` possibly or above",
    )
    for source in ("mldid", "mld24"):
        pairs = scored(published(data, source), runs / source)
        sick = [p for label, p in pairs if label == DISEASE]
        classifier = []
        for group in (sick, [p for label, p in pairs if label == "healthy"]):
            said = Counter(
                ("unsure", p.leaning) if p.verdict == "unsure" else p.verdict for p in group
            )
            classifier.append({verdict: count / len(group) for verdict, count in said.items()})
        for rate in (0.01, 0.05, 0.15, 0.3):
            random = np.random.default_rng(3)
            surveys = [
                simulation.survey(random, rate, 0.1, classifier=classifier) for _ in range(1000)
            ]
            found = Counter(status_of(survey, DISEASE, 0.1) for survey in surveys)
            other = np.mean([status_of(s, "other", 0.2).is_alert for s in surveys])
            row(
                source,
                f"{rate:.0%}",
                *(f"{found[status] / 1000:.1%}" for status in Status),
                f"{other:.1%}",
            )


def rises():
    changes = [(0.05, 0.05), (0.2, 0.2), (0.05, 0.1), (0.1, 0.2), (0.2, 0.4), (0.05, 0.25)]
    table("Rises flagged", "Folders", *(f"{a:.0%} to {b:.0%}" for a, b in changes))
    for name, known in (("By tree", True), ("Flat", False)):
        random = np.random.default_rng(4)

        def trees(rate, random=random, known=known):
            sick = simulation.sick_leaves(random, rate, 0.1, 10, 40)
            return Sample([(n, 40) for n in sick]) if known else Sample(loose=(sum(sick), 400))

        flagged = [
            np.mean([has_risen(trees(a), trees(b)) for _ in range(10_000)]) for a, b in changes
        ]
        row(name, *(f"{share:.1%}" for share in flagged))


if __name__ == "__main__":
    intervals()
    sheets()
    audits()
    audits_after_events()
    statuses(*map(Path, sys.argv[1:]))
    rises()
