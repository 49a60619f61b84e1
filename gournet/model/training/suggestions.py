"""Choose the leaves whose labels would teach the model most."""

from collections.abc import Sequence

import numpy as np

from gournet.model.graphs import Floats


class Chooser:
    """Each choice is the leaf most like the many that no label is near yet."""

    def __init__(
        self, unlabelled: Sequence[bytes], labelled: Sequence[bytes], doubt: Floats
    ) -> None:
        """`doubt` is how much there is to learn about each unlabelled leaf."""
        shared = min(map(len, [*unlabelled, *labelled]))  # features begin alike in every model
        rows = [np.frombuffer(row, np.int8, shared) for row in (*unlabelled, *labelled)]
        x = np.array(rows, np.float32)
        x = (x - x.mean(axis=0)) / (x.std(axis=0) + 1)
        x /= np.linalg.norm(x, axis=1, keepdims=True) + 1e-6
        likeness = x @ x[: len(unlabelled)].T
        self._likeness, self._doubt = likeness[: len(unlabelled)], doubt
        self._nearest = likeness[len(unlabelled) :].max(axis=0, initial=0)

    def choose(self, among: Sequence[int]) -> int:
        gains = np.maximum(self._likeness[list(among)] - self._nearest, 0) @ self._doubt
        chosen = among[int(gains.argmax())]
        self._nearest = np.maximum(self._nearest, self._likeness[chosen])
        return chosen
