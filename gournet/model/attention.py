"""From the backbone's tokens to a leaf's features, and to the places that speak of damage.

A lesion fills a few patches, and their mean hardly shows it. So each question that the head asks
also weighs the patches in its own way.
"""

from dataclasses import dataclass

import numpy as np

from gournet.model.graphs import Floats
from gournet.model.head import softmax

FOREIGN, UNHEALTHY, NAMES = 0, 1, slice(2, None)  # the questions
_COLUMNS, _ROWS = 20, 12
_MOST_MARKS = 5
_APART = 2  # patches, between two marks
_FAINTEST = 0.25  # of the strongest mark


def pooled(tokens: Floats) -> Floats:
    """The class token, and the patches' mean and peak."""
    return np.concatenate([tokens[0], tokens[1:].mean(axis=0), tokens[1:].max(axis=0)])


@dataclass(frozen=True)
class Attention:
    hidden: Floats  # a layer that each patch goes through
    hidden_bias: Floats
    looks: Floats  # hidden units x questions: how much each question heeds a patch
    finds: Floats  # the same: what the patch says to it

    def __call__(self, tokens: Floats) -> tuple[Floats, Floats]:
        """The features, and each patch's evidence of damage."""
        patches = np.maximum(tokens[1:] @ self.hidden + self.hidden_bias, 0)
        heed = softmax((patches @ self.looks).T)
        features = np.concatenate([pooled(tokens), (heed @ patches).ravel()])
        return features, heed[UNHEALTHY] * (patches @ self.finds[:, UNHEALTHY])


def peaks(evidence: Floats) -> list[tuple[float, float]]:
    """The strongest places, as fractions of the level leaf's width and height."""
    left, found = evidence.reshape(_ROWS, _COLUMNS).copy(), list[tuple[float, float]]()
    while len(found) < _MOST_MARKS and left.max() > max(0, _FAINTEST * float(evidence.max())):
        row, column = divmod(int(left.argmax()), _COLUMNS)
        found.append(((column + 0.5) / _COLUMNS, (row + 0.5) / _ROWS))
        left[
            max(0, row - _APART) : row + _APART + 1, max(0, column - _APART) : column + _APART + 1
        ] = 0
    return found
