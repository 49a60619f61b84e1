"""An audit: the order in which it asks, and when its answers begin to count."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

MIN_ANSWERS = 30
MAX_ANSWERS = 2000


@dataclass(frozen=True)
class Audit:
    id: int
    seed: int
    leaves: int  # that it was drawn from
    answered: int

    @property
    def answers_needed(self) -> int:
        return min(MIN_ANSWERS, self.leaves)

    @property
    def counts(self) -> bool:
        """Until then its answers are labels, and correct their own leaves only."""
        return self.answered >= self.answers_needed


def audit_order(leaves: Sequence[tuple[int, str]], seed: int) -> list[tuple[int, str]]:
    """Shuffle (leaf, verdict) pairs so that any first part samples each verdict at random."""
    chance = random.Random(seed)
    strata = defaultdict(list)
    for leaf in leaves:
        strata[leaf[1]].append(leaf)
    keyed = []
    for _, members in sorted(strata.items()):
        chance.shuffle(members)
        # Small verdicts get more than their share, as they hold most of the disease. The jitter
        # keeps a leaf's place from giving its verdict away.
        pace = len(members) ** 0.7
        for i, leaf in enumerate(members):
            keyed.append(((i + chance.random()) / pace if i else chance.random() - 1, leaf))
    return [leaf for _, leaf in sorted(keyed)]
