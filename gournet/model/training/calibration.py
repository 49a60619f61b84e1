"""Make the second opinion's chances true of photos from elsewhere, and choose its thresholds.

Both come from answers to sources that the answering head was not trained on. On its own sources a
head is nearly always right, and would learn from them to be far too sure.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit, log_softmax

from gournet.model.bundle import Thresholds
from gournet.model.graphs import Floats
from gournet.model.head import Features, Head, softmax
from gournet.model.training.sampling import chances

_HEALTHY, _UNHEALTHY = 0.5, 0.65  # chances of damage, between which a leaf is unsure
_LEAST_NAME, _MOST_WRONG_NAMES = 0.5, 0.08
_DOUBTED, _REFUSED = 0.015, 0.002  # the shares of true leaves that may be taken for something else
_PULL = 0.002  # toward no change, for when the answers are few or all right


@dataclass(frozen=True)
class Answers:
    """A head's logits for leaves that it has not seen."""

    sources: NDArray[np.str_]
    truth: NDArray[np.int64]  # positions in head.answers()
    foreign: Floats
    unhealthy: Floats
    names: Floats
    could_name: NDArray[np.bool_]  # it had been taught that disease


def answer(head: Head, features: Features, sources: list[str], truth: list[int]) -> Answers:
    x, diseases = head.inputs(features), head.name.shape[1] - 1
    taught = head.example_answers[head.example_answers < diseases]
    logits = x @ head.leaf[:, 1], x @ head.health[:, 1], x @ head.name[:, :-1]
    return Answers(np.array(sources), np.array(truth), *logits, np.isin(truth, taught))


def calibrated(head: Head, folds: Sequence[Answers], limits: Thresholds) -> tuple[Head, Thresholds]:
    seen = Answers(*map(np.concatenate, zip(*(vars(fold).values() for fold in folds), strict=True)))
    health = head.health * np.float32(_health_scale(seen))
    sharpness, name_at = _name_scale(seen)
    names = head.name * np.float32(sharpness)
    names[:, -1] = head.name[:, -1]
    doubted, refused = expit(np.quantile(seen.foreign, [1 - _DOUBTED, 1 - _REFUSED]))
    return replace(head, health=health, name=names), replace(
        limits,
        healthy=_HEALTHY,
        unhealthy=_UNHEALTHY,
        name=name_at,
        maybe_foreign=round(max(0.2, float(doubted)), 3),
        foreign=round(max(0.7, float(refused)), 3),
    )


def _health_scale(seen: Answers) -> float:
    """As if half of the leaves were damaged, since the sources' own shares mean nothing.

    There is no shift. A head that lacks a source errs one way on it, but the final head has that
    source, and a shift would correct it twice.
    """
    is_healthy = seen.truth == seen.names.shape[1] + 1
    cells = list(zip(map(str, is_healthy), seen.sources, strict=True))
    weights, sign = chances(cells, {"True": 1, "False": 1}), np.where(is_healthy, -1, 1)
    return _best_factor(lambda factor: weights @ log_expit(factor * sign * seen.unhealthy))


def _best_factor(likelihood: Callable[[float], Any]) -> float:
    def cost(factor: float) -> float:
        return float(_PULL * (factor - 1) ** 2 - likelihood(factor))

    return float(minimize_scalar(cost, bounds=(0.2, 5)).x)


def _name_scale(seen: Answers) -> tuple[float, float]:
    """The factor for the logits, and the lowest chance at which few names are wrong."""
    logits, truth = seen.names[seen.could_name], seen.truth[seen.could_name]
    if not len(truth):
        return 1.0, Thresholds.name
    weights = chances([("", source) for source in seen.sources[seen.could_name]], {"": 1})
    rights = np.arange(len(truth)), truth
    sharpness = _best_factor(lambda factor: weights @ log_softmax(factor * logits, axis=1)[rights])
    sure, is_wrong = softmax(sharpness * logits).max(axis=1), logits.argmax(axis=1) != truth
    steps = np.arange(_LEAST_NAME, 0.955, 0.01)
    fitting = (at for at in steps if weights @ (is_wrong & (sure >= at)) <= _MOST_WRONG_NAMES)
    return sharpness, round(float(next(fitting, steps[-1])), 2)
