"""How often each example is drawn, when classes and sources differ in size."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from gournet.model.graphs import Floats


def chances(cells: Sequence[tuple[str, Hashable]], shares: Mapping[str, float]) -> Floats:
    """Each example has a kind, which gets its share, and a group within that, such as a source.

    A group counts by the root of its size: a small one is heard, and is not learnt by heart.
    """
    sizes, totals = Counter(cells), defaultdict[str, float](float)
    for (kind, _), size in sizes.items():
        totals[kind] += size**0.5
    weights = np.array([shares[c[0]] / totals[c[0]] / sizes[c] ** 0.5 for c in cells])
    return np.asarray(weights / weights.sum(), np.float32)
