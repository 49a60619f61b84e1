"""Orchards simulated from what the model really said of sources that it had not seen."""

import csv
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np

from gournet.crops import mango
from gournet.domain.conditions import ANY_DAMAGE, HEALTHY, NO_LEAF, OTHER
from gournet.domain.crop import Errors
from gournet.domain.figures import Figures
from gournet.domain.leaves import LeafGroup, Tally
from gournet.domain.model_doubt import at_most
from gournet.domain.policy import OrchardRules

TABLE = Path(__file__).with_name("held_out.csv")
COLUMNS = [
    "source",
    "half",
    "label",
    "verdict",
    "leaning",
    "damage_chance",
    "leaning_chance",
    "leaves",
]
DAY = date(2026, 12, 1)
DISEASES = [name for name in mango().conditions if name not in (ANY_DAMAGE, OTHER)]
_CLASSES = frozenset([*DISEASES, HEALTHY])
_FEWEST = 30  # leaves of one source and kind, to measure an error rate on


@cache
def said(half):
    """By source and true label: a group for each leaf."""
    leaves = defaultdict(lambda: defaultdict(list))
    with TABLE.open() as file:
        for row in csv.DictReader(file):
            if row["half"] == half and row["verdict"] not in NO_LEAF:
                leaf = LeafGroup(1, row["verdict"], DAY, "model", _CLASSES)._replace(
                    leaning=row["leaning"] or None,
                    damage_chances=float(row["damage_chance"]) if row["damage_chance"] else None,
                    leaning_chances=float(row["leaning_chance"] or 0),
                )
                leaves[row["source"]][row["label"]] += [leaf] * int(row["leaves"])
    return leaves


def measured_errors(without=None):
    """For each condition, the worst of any source and true class."""
    kinds = [
        (label, Tally(leaves))
        for source, by_label in said("measure").items()
        for label, leaves in by_label.items()
        if source != without and len(leaves) >= _FEWEST
    ]

    def worst(count, labels):
        """With half a leaf more, since an error that was never seen can still happen."""
        shares = [(count(t) + 0.5) / (t.size + 1) for label, t in kinds if label in labels]
        return round(max(shares, default=0), 3)

    def of(name):
        has_it = [*DISEASES, OTHER] if name == ANY_DAMAGE else [name]
        called = [t.expected(name) / t.judged for label, t in kinds if label == HEALTHY]
        return Errors(
            usual_false_alarms=round(fmean(called), 3) if name == ANY_DAMAGE else 0,
            false_alarms=worst(lambda t: t.expected(name), [HEALTHY]),
            mistaken=worst(lambda t: t.expected(name), set(DISEASES) - set(has_it)),
            missed=worst(lambda t: t.size - at_most(t, name, mango().about(name)), has_it),
        )

    return {name: of(name) for name in (ANY_DAMAGE, *DISEASES)}


def crop_without(source):
    """As if the errors had been measured without it."""
    errors, facts = measured_errors(source), mango().conditions
    return replace(mango(), conditions={n: replace(facts[n], errors=errors.get(n)) for n in facts})


def diseases_of(source):
    return [label for label in said("test")[source] if label != HEALTHY]


def trees(random, source, shares, count=20, *, first=0, week=0, correlation=0.1):
    """Each with a sheet of ten leaves. `shares` are the orchard's true ones, by label.

    Return pairs of a true label and a group.
    """
    strength, pool, found = 1 / correlation - 1, said("test")[source], []
    labels, chances = [*shares, HEALTHY], [*shares.values(), 1 - sum(shares.values())]
    for tree in range(first, first + count):
        own = random.dirichlet(np.array(chances) * strength + 1e-9)
        for label, leaves in zip(labels, random.multinomial(10, own), strict=True):
            for i in random.integers(len(pool[label]), size=leaves):
                where = {"tree": str(tree), "day": DAY + timedelta(weeks=week)}
                found.append((label, pool[label][i]._replace(**where)))
    return found


def figures(leaves, crop=None):
    alike = Counter(group for _, group in leaves)
    groups = [
        g._replace(
            leaves=n,
            damage_chances=g.damage_chances and n * g.damage_chances,
            leaning_chances=n * g.leaning_chances,
        )
        for g, n in alike.items()
    ]
    return Figures(max(g.day for g in groups), groups, OrchardRules(), crop or mango(), DISEASES)


def checked(leaves):
    """As after a person has labelled those that the model did not call healthy."""
    rightly = {"labelled": True, "leaning": None, "damage_chances": None, "leaning_chances": 0}
    return [
        (label, group if group.outcome == HEALTHY else group._replace(outcome=label, **rightly))
        for label, group in leaves
    ]
