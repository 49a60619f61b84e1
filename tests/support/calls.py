"""How often reports on simulated orchards are right. A survey is 20 sheets of 10 leaves."""

from collections import Counter

import numpy as np

from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.differences import Direction
from gournet.domain.next_steps import Kind, next_step
from gournet.domain.regions import pool
from gournet.domain.standing import summarise
from gournet.domain.statuses import Status
from tests.support.held_out import checked, diseases_of, figures, trees

_OTHER_DAMAGE = 0.1  # beside a named condition
_BETWEEN_ORCHARDS = 0.2  # the correlation within one


def accuracy(runs, source, condition, share, crop=None):
    """The mean bias, the coverage and the mean width."""
    random, found = np.random.default_rng(1), []
    for _ in range(runs):
        if condition == ANY_DAMAGE:
            shares = {_one(random, source): share}
        else:
            shares = {condition: share, _one(random, source, condition): _OTHER_DAMAGE}
        orchard = figures(trees(random, source, shares), crop)
        rate = orchard.rate(orchard.latest, condition)
        found.append((rate.rate - share, rate.low <= share <= rate.high, rate.high - rate.low))
    return np.mean(found, axis=0)


def statuses(runs, source, share):
    """The shares of each status for any damage, with anything "above", and told to wait."""
    random, found, above, waits = np.random.default_rng(2), Counter(), 0, 0
    for _ in range(runs):
        orchard = figures(trees(random, source, {_one(random, source): share}))
        summary = summarise(orchard)
        found[summary.findings[0].status] += 1
        above += summary.status is Status.ABOVE
        waits += next_step(summary, orchard.day, orchard.rules).kind is Kind.WAIT
    return {status: found[status] / runs for status in Status}, above / runs, waits / runs


def rises(runs, source, before, after):
    """How often anything is flagged as risen, and the change's interval holds the truth."""
    random, found = np.random.default_rng(3), []
    for _ in range(runs):
        disease = _one(random, source)
        first = trees(random, source, {disease: before})
        changes = figures(first + trees(random, source, {disease: after}, week=1)).since_previous
        is_flagged = any(change.direction is Direction.ROSE for change in changes)
        found.append((is_flagged, changes[0].low <= after - before <= changes[0].high))
    return np.mean(found, axis=0)


def after_following_steps(runs, source, share):
    """How often any damage is "above", and "below": at first, and once no step is left."""
    random, found = np.random.default_rng(4), []
    for _ in range(runs):
        shares, seen = {_one(random, source): share}, []
        leaves = trees(random, source, shares)
        while True:
            summary = summarise(orchard := figures(leaves))
            seen.append(summary.findings[0].status)
            step = next_step(summary, orchard.day, orchard.rules)
            if step.kind.action == "check":
                leaves = checked(leaves)
            elif step.kind is Kind.MORE_TREES:
                leaves += trees(random, source, shares, step.count, first=summary.survey.trees)
            else:
                break
        found.append(
            [s is one for s in (seen[0], seen[-1]) for one in (Status.ABOVE, Status.BELOW)]
        )
    return np.mean(found, axis=0)


def region_coverage(runs, source, share, orchards):
    random, strength, covered = np.random.default_rng(5), 1 / _BETWEEN_ORCHARDS - 1, 0
    for _ in range(runs):
        own = random.beta(share * strength, (1 - share) * strength, orchards)
        each = (figures(trees(random, source, {_one(random, source): s})) for s in own)
        [pooled] = pool([orchard.finding(orchard.latest, ANY_DAMAGE)] for orchard in each)
        covered += pooled.low <= share <= pooled.high
    return covered / runs


def _one(random, source, but=None):
    """An orchard's damage is of one kind, so the model's errors there do not average out."""
    return str(random.choice([name for name in diseases_of(source) if name != but]))
