"""Intervals for a share of leaves, given that leaves of one tree are alike."""

from collections.abc import Sequence
from functools import cache

from gournet.domain.proportions import wilson

MIN_TREES = 5  # with fewer, the spread between trees cannot be measured
LEAVES_PER_TREE = 40  # assumed where trees are not known, as in Embrapa's sampling plan
CAUTIOUS_CORRELATION = 0.2
LEAST_RISE = 0.05
_LEAST_CORRELATION = 0.1  # a rare condition often shows no spread, by chance

Tree = tuple[int, int]  # affected leaves, and all leaves


def assumed_size(leaves: float, tree_sizes: Sequence[int] = ()) -> float:
    """The number of independent leaves that these are worth, on cautious assumptions."""
    per_tree = _typical_size(tree_sizes) if tree_sizes else LEAVES_PER_TREE
    return leaves / (1 + max(0, min(per_tree, leaves) - 1) * CAUTIOUS_CORRELATION)


def effective_size(trees: Sequence[Tree], *, known: bool) -> tuple[float, int | None]:
    """The effective sample size, and its degrees of freedom if it was measured."""
    trees = [tree for tree in trees if tree[1]]
    affected, sizes = sum(hit for hit, _ in trees), [size for _, size in trees]
    leaves, count = sum(sizes), len(trees)
    if not known or count < MIN_TREES:
        return assumed_size(leaves, sizes if known else ()), None
    effect = 1 + (_typical_size(sizes) - 1) * _LEAST_CORRELATION
    if 0 < (share := affected / leaves) < 1:
        spread = sum((hit - share * size) ** 2 for hit, size in trees) * count / (count - 1)
        effect = max(effect, spread / (leaves * share * (1 - share)))
    return leaves / effect, count - 1


def interval(trees: Sequence[Tree], *, known: bool) -> tuple[float, float]:
    """95%: Wilson's at the effective sample size, with a t quantile (after Korn and Graubard)."""
    size, freedom = effective_size(trees, known=known)
    return wilson(_share(trees), size, _quantile(freedom, 0.975))


def has_risen(before: Sequence[Tree], after: Sequence[Tree], *, known: bool) -> bool:
    """One-sided at 1%, and by five points or more: many are tested, so false alarms add up."""
    (size_0, free_0), (size_1, free_1) = (effective_size(t, known=known) for t in (before, after))
    rise = _share(after) - _share(before)
    if rise < LEAST_RISE or not size_0:
        return False
    pooled = (_share(before) * size_0 + _share(after) * size_1) / (size_0 + size_1)
    error = (pooled * (1 - pooled) * (1 / size_0 + 1 / size_1)) ** 0.5
    return bool(rise > error * _quantile(free_0 + free_1 if free_0 and free_1 else None, 0.99))


def _share(trees: Sequence[Tree]) -> float:
    return sum(hit for hit, _ in trees) / max(1, sum(size for _, size in trees))


def _typical_size(sizes: Sequence[int]) -> float:
    """The size of the tree that a random leaf is on."""
    return sum(size * size for size in sizes) / max(1, sum(sizes))


@cache
def _quantile(freedom: int | None, level: float) -> float:
    if freedom is None:
        return {0.975: 1.959964, 0.99: 2.326348}[level]
    from scipy.special import stdtrit  # slow to load, and flat folders do without it

    return float(stdtrit(freedom, level))
