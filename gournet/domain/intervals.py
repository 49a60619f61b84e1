"""Intervals for a share of leaves, given that leaves of one tree are alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

lazy from scipy.special import stdtrit

from gournet.domain.proportions import wilson

MIN_TREES = 5  # with fewer, the spread between trees cannot be measured
LEAVES_PER_TREE = 40  # assumed where trees are not known, as in Embrapa's sampling plan
CAUTIOUS_CORRELATION = 0.2
LEAST_RISE = 0.05
_LEAST_CORRELATION = 0.1  # a rare condition often shows no spread, by chance
_FEW_LOOSE = 0.1  # so small a share of loose leaves counts as one more tree
_FEWEST_TREES = 10  # in a visit. Sheets with no number may come from so few
_MOST_NEIGHBOURS = 4  # sheets that may be of the same tree as the one before them

Tree = tuple[float, int]  # affected leaves, some perhaps by their chances, and all leaves


@dataclass(frozen=True)
class Sample:
    """A survey's leaves, by what is known of where they grew."""

    trees: Sequence[Tree] = ()
    sheets: Sequence[Tree] = ()  # with no tree's number, in the order that they were taken
    loose: Tree = (0, 0)  # single leaves with no tree's number

    @property
    def leaves(self) -> int:
        return sum(size for _, size in (*self.trees, *self.sheets, self.loose))

    @property
    def share(self) -> float:
        return sum(hit for hit, _ in (*self.trees, *self.sheets, self.loose)) / max(1, self.leaves)

    def parted(self) -> tuple[list[Tree], int]:
        """Whatever counts as a tree, and the number of other leaves."""
        few = self.loose[1] <= _FEW_LOOSE * self.leaves
        trees = [*self.trees, *self.sheets, *[self.loose] * few]
        return [tree for tree in trees if tree[1]], 0 if few else self.loose[1]

    @property
    def spread_is_measured(self) -> bool:
        return len(self.parted()[0]) >= MIN_TREES


def cautious_effect(sample: Sample) -> float:
    """How many of these leaves are worth one independent leaf, at the least."""
    effect = _assumed_effect(sample, CAUTIOUS_CORRELATION)
    if sample.sheets:  # only their spread can tell whether several are of one tree
        effect = max(effect, _effect(sample)[0])
    return _with_loose(sample, effect)


def effective_size(sample: Sample) -> tuple[float, int | None]:
    """The effective sample size, and its degrees of freedom if it was measured."""
    effect, freedom = _effect(sample)
    return sample.leaves / _with_loose(sample, effect), freedom


def interval(sample: Sample) -> tuple[float, float]:
    """95%: Wilson's at the effective sample size, with a t quantile (after Korn and Graubard)."""
    size, freedom = effective_size(sample)
    return wilson(sample.share, size, quantile(freedom, 0.975))


def has_risen(before: Sample, after: Sample, false_alarms: float) -> bool:
    """By five points or more, and by a one-sided test."""
    (size_0, free_0), (size_1, free_1) = effective_size(before), effective_size(after)
    rise = after.share - before.share
    if rise < LEAST_RISE or not size_0:
        return False
    pooled = (before.share * size_0 + after.share * size_1) / (size_0 + size_1)
    error = (pooled * (1 - pooled) * (1 / size_0 + 1 / size_1)) ** 0.5
    freedom = free_0 + free_1 if free_0 and free_1 else None
    return bool(rise > error * quantile(freedom, 1 - false_alarms))


def _effect(sample: Sample) -> tuple[float, int | None]:
    """The design effect of its trees and sheets, and the degrees of freedom."""
    trees, _ = sample.parted()
    if not sample.spread_is_measured:
        return _assumed_effect(sample, CAUTIOUS_CORRELATION), None
    known, least = Sample(trees), _assumed_effect(sample, _LEAST_CORRELATION)
    if not 0 < (share := known.share) < 1:
        return least, len(trees) - 1
    spread = sum((hit - share * size) ** 2 for hit, size in trees)
    shared = _shared([hit - share * size for hit, size in sample.sheets if size])
    count = max(2.0, len(trees) * spread / (spread + shared) if shared else len(trees))
    measured = (spread + shared) * count / (count - 1) / (known.leaves * share * (1 - share))
    return max(least, measured), max(MIN_TREES, round(count)) - 1


def _shared(departures: Sequence[float]) -> float:
    """The variance that sheets share with those just after them, as they do if of one tree."""
    shared = 0.0
    for step in range(1, _MOST_NEIGHBOURS + 1):
        alike = sum(a * b for a, b in zip(departures, departures[step:], strict=False))
        if alike <= 0:
            break
        shared += 2 * alike
    return shared


def _assumed_effect(sample: Sample, correlation: float) -> float:
    """It rests on the size of the tree that a random leaf is on."""
    sizes, sheets = [size for _, size in sample.parted()[0]], [size for _, size in sample.sheets]
    trees = _FEWEST_TREES if sample.spread_is_measured else 1
    per_tree = min(LEAVES_PER_TREE, sum(sheets) / trees)
    pairs = sum(n * n for n in sizes) + sum(n * max(0, per_tree - n) for n in sheets)
    return 1 + max(0, pairs / max(1, sum(sizes)) - 1) * correlation


def _with_loose(sample: Sample, effect: float) -> float:
    _, loose = sample.parted()
    theirs = 1 + (min(loose, LEAVES_PER_TREE) - 1) * CAUTIOUS_CORRELATION
    return effect + (theirs - effect) * loose / max(1, sample.leaves)


@cache
def quantile(freedom: int | None, level: float) -> float:
    return NormalDist().inv_cdf(level) if freedom is None else float(stdtrit(freedom, level))
