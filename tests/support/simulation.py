"""Simulated orchards, scored by the product's own statistics."""

from collections import Counter
from datetime import date

import numpy as np

from gournet.domain.audits import audit_order
from gournet.domain.crop import Crop
from gournet.domain.leaves import LeafGroup, SheetKey
from gournet.domain.rates import rate_of
from gournet.domain.surveys import Extent, Survey

DAY = date(2026, 12, 1)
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
FLAWLESS = Crop({})  # which allows for no errors of the model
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


def group(outcome, leaves, leaning=None, day=DAY, **more):
    classes = frozenset([DISEASE, "die_back", "sooty_mould", "powdery_mildew"])
    return LeafGroup(leaves, outcome, day, "model", classes, leaning=leaning, **more)


def survey_of(*groups):
    return Survey("simulated", Extent(""), list(groups))


def survey(random, rate, correlation, trees=10, leaves=40, known=True, classifier=PERFECT):
    groups = []
    for tree, sick in enumerate(sick_leaves(random, rate, correlation, trees, leaves)):
        for (_, said), count in verdict_counts(random, sick, leaves, classifier).items():
            verdict, leaning = said if isinstance(said, tuple) else (said, None)
            groups.append(group(verdict, count, leaning, tree=str(tree) if known else ""))
    return survey_of(*groups)


# For each tree: its sheets of ten leaves, its single leaves, and whether it has a number.
SHEET_DESIGNS = {
    "20 numbered sheets": [(1, 0, True)] * 20,
    "20 sheets, no numbers": [(1, 0, False)] * 20,
    "6 sheets, no numbers": [(1, 0, False)] * 6,
    "10 numbered trees of 4 sheets": [(4, 0, True)] * 10,
    "10 trees of 2 sheets, no numbers": [(2, 0, False)] * 10,
    "10 trees of 4 sheets, no numbers": [(4, 0, False)] * 10,
    "10 sheets, and 5 trees of 40 single leaves": [(1, 0, False)] * 10 + [(0, 40, False)] * 5,
    "20 trees of a sheet and 5 single leaves, no numbers": [(1, 5, False)] * 20,
    "The same, half of them numbered": [(1, 5, True), (1, 5, False)] * 10,
}


def sheet_survey(random, rate, correlation, design):
    strength, groups = 1 / correlation - 1, []
    for tree, (sheets, singles, numbered) in enumerate(design):
        own = random.beta(rate * strength, (1 - rate) * strength)
        for number, leaves in enumerate([singles, *[10] * sheets]):
            sheet = SheetKey(f"{tree}-{number}.jpg", None, 0) if number else None
            where = {"tree": str(tree)} if numbered else {"sheet": sheet}
            sick = random.binomial(leaves, own)
            groups += [group(DISEASE, sick, **where), group("healthy", leaves - sick, **where)]
    return survey_of(*groups)


def sheet_coverage(runs, rate, correlation, design):
    """And the intervals' mean width."""
    random = np.random.default_rng(5)
    surveys = (sheet_survey(random, rate, correlation, SHEET_DESIGNS[design]) for _ in range(runs))
    return _covered(rate, surveys)


def _covered(rate, surveys):
    low, high = np.array(
        [(r.low, r.high) for r in (rate_of(s, DISEASE, FLAWLESS) for s in surveys)]
    ).T
    return np.mean((low <= rate) & (rate <= high)), np.mean(high - low)


def coverage(runs, rate, correlation, **design):
    random = np.random.default_rng(1)
    rates = [
        rate_of(survey(random, rate, correlation, **design), DISEASE, FLAWLESS) for _ in range(runs)
    ]
    return np.mean([r.low <= rate <= r.high for r in rates])


# What may happen to an audited survey.
EVENTS = {
    "Nothing": {},
    "10 more trees come late": {"late": 10},
    "8 of the 10 trees are moved away": {"moved": 8},
    "Wrong answers are corrected, and half the sick leaves found": {"slips": 0.2, "found": 0.5},
    "All of these": {"late": 10, "moved": 8, "slips": 0.2, "found": 0.5},
}


def audited_survey(random, rate, correlation, answers, late=0, moved=0, slips=0.0, found=0.0):
    """Ten trees of 40 leaves under a poor classifier, as they lie after the events."""
    leaves = [
        (tree, truth, verdict)
        for tree, sick in enumerate(sick_leaves(random, rate, correlation, 10 + late, 40))
        for truth, verdict in verdict_counts(random, sick, 40, POOR).elements()
    ]
    drawn = [(i, verdict) for i, (tree, _, verdict) in enumerate(leaves) if tree < 10]
    asked = [i for i, _ in audit_order(drawn, int(random.integers(10**6)))[:answers]]
    labels = {i: "gall_midge" if random.random() < slips else leaves[i][1] for i in asked}
    labels |= {i: leaves[i][1] for i in asked}  # the newest label is the leaf's
    sick = [i for i, (_, truth, _) in enumerate(leaves) if truth == DISEASE]
    labels |= {i: DISEASE for i in sick if random.random() < found}
    asked = set(asked)
    alike = Counter(
        (tree, verdict, labels.get(i), i in asked)
        for i, (tree, _, verdict) in enumerate(leaves)
        if tree >= moved
    )
    return survey_of(
        *(
            group(
                label or verdict,
                count,
                "die_back" if (label or verdict) == "unsure" else None,
                tree=str(tree),
                labelled=bool(label),
                **({"audit_id": 1, "stratum": verdict, "answered": was_asked} if tree < 10 else {}),
            )
            for (tree, verdict, label, was_asked), count in alike.items()
        )
    )


def audit_coverage(runs, rate, correlation, answers, **events):
    """The share of intervals that hold the orchard's true rate, and their mean width."""
    random = np.random.default_rng(2)
    surveys = (audited_survey(random, rate, correlation, answers, **events) for _ in range(runs))
    return _covered(rate, surveys)
