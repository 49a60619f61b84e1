"""The second opinion's head. It asks in turn: is it a leaf, is it unhealthy, and with what?

The questions are apart because the second carries over to other orchards far better than the third.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, conditions
from gournet.model.graphs import Floats

Features = NDArray[np.int8]  # a row for each leaf, as it is stored
STEP = 0.2
_WHOLE_LEAF = 768  # the class token and the patches' mean; their peak is mostly about lesions


def compact(features: Floats) -> Features:
    return np.asarray(np.round(features / STEP).clip(-127, 127), np.int8)


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))


def answers(classes: Sequence[str]) -> list[str]:
    """What a head's examples may show, in the order of their stored numbers."""
    return [*conditions(classes), HEALTHY, NOT_A_LEAF]


@dataclass(frozen=True)
class Opinions:
    """One row per photo."""

    foreign: Floats  # the chance that it is no mango leaf
    likeness: Floats  # cosine similarity to the nearest remembered leaf
    unhealthy: Floats
    names: Floats  # if it is unhealthy, the chance of each condition, `other` last


@dataclass(frozen=True)
class Head:
    mean: Floats
    spread: Floats
    # Each is (features + 1) x answers, the bias last.
    leaf: Floats
    health: Floats
    name: Floats
    # Remembered examples: they define likeness, and keep `adapt` from forgetting.
    examples: Features
    example_answers: NDArray[np.int64]

    def inputs(self, features: Features) -> Floats:
        scaled = (features - self.mean) / self.spread
        return np.hstack([scaled, np.ones((len(features), 1))], dtype=np.float32)

    def __call__(self, features: Features) -> Opinions:
        x = self.inputs(features)
        return Opinions(
            foreign=softmax(x @ self.leaf)[:, 1],
            likeness=(directions(features) @ self._known_leaves.T).max(axis=1),
            unhealthy=softmax(x @ self.health)[:, 1],
            names=softmax(x @ self.name),
        )

    @cached_property
    def _known_leaves(self) -> Floats:
        return directions(self.examples[self.example_answers <= self.name.shape[1]])


def directions(features: Features) -> Floats:
    whole = features[:, :_WHOLE_LEAF].astype(np.float32)
    return np.asarray(whole / (np.linalg.norm(whole, axis=1, keepdims=True) + 1e-6))
