"""Fit the second opinion's head, from nothing or from an earlier head."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from gournet.model.graphs import Floats
from gournet.model.head import Features, Head, softmax

Numbers = NDArray[np.int64]  # positions in head.answers()

_REMEMBERED = 1500
# Chosen on the even-numbered photos of other orchards, like the thresholds in bundle.py.
_STIFFNESS = {"leaf": 200.0, "health": 300.0, "name": 50.0}
_OTHER_WEIGHT = 4.0  # mild symptoms are what other orchards mostly have
_SUSPICION = 0.6  # added to the log-odds of "unhealthy": the head misses mild symptoms
_LABEL_WEIGHT = 40.0  # one of the user's labels, against one remembered example


def fit_head(features: Features, answers: Numbers, conditions: int) -> Head:
    def blank(columns: int) -> Floats:
        return np.zeros((features.shape[1] + 1, columns), np.float32)

    kept = np.random.default_rng(0).permutation(len(answers))[:_REMEMBERED]
    mean, spread = features.mean(0, dtype=np.float32), features.std(0, dtype=np.float32) + 0.01
    head = Head(mean, spread, blank(2), blank(2), blank(conditions), features[kept], answers[kept])
    x = head.inputs(features)
    fitted: dict[str, Any] = {}
    for part, (rows, targets) in _questions(answers, conditions).items():
        weights = np.ones(len(answers), np.float32)
        if part == "health":
            healthy = answers == conditions
            weights[answers == conditions - 1] = _OTHER_WEIGHT
            weights[healthy] = weights[rows & ~healthy].sum() / max(1, healthy.sum())
        elif part == "name":  # a disease with few photos must not lose every close call
            named = answers < conditions - 1
            sizes = np.bincount(answers[named])
            weights[named] = sizes.mean() / sizes[answers[named]]
        start, wanted = getattr(head, part), np.eye(getattr(head, part).shape[1])[targets[rows]]
        fitted[part] = _regress(x[rows], wanted, weights[rows], start, _STIFFNESS[part])
    fitted["health"][-1, 1] += _SUSPICION
    return replace(head, **fitted)


def refit_head(head: Head, features: Features, answers: Numbers) -> Head:
    """Learn new examples, while holding the answers to the remembered ones where they are."""
    conditions = head.name.shape[1]
    new, old = head.inputs(features), head.inputs(head.examples)
    asked_before = _questions(head.example_answers, conditions)
    fitted: dict[str, Any] = {}
    for part, (rows, targets) in _questions(answers, conditions).items():
        # Shown one side only, it would learn that everything from this orchard is on that side.
        if part == "health" and np.bincount(targets[rows], minlength=2).min() < 2:
            continue
        start, held = getattr(head, part), old[asked_before[part][0]]
        wanted = np.vstack([np.eye(start.shape[1])[targets[rows]], softmax(held @ start)])
        weights = np.r_[np.full(rows.sum(), _LABEL_WEIGHT), np.full(len(held), 4.0)]
        fitted[part] = _regress(
            np.vstack([new[rows], held]), wanted, weights, start, _STIFFNESS[part]
        )
    return replace(
        head,
        examples=np.vstack([head.examples, features[-_REMEMBERED:]]),
        example_answers=np.r_[head.example_answers, answers[-_REMEMBERED:]],
        **fitted,
    )


def _questions(answers: Numbers, conditions: int) -> dict[str, tuple[NDArray[np.bool_], Numbers]]:
    """For each part of the head: the examples that it learns from, and their targets."""
    unhealthy, leaf = answers < conditions, answers <= conditions
    return {
        "leaf": (np.ones(len(answers), bool), (~leaf).astype(np.int64)),
        "health": (leaf, unhealthy.astype(np.int64)),
        "name": (unhealthy, answers),
    }


def _regress(
    x: Floats, wanted: np.ndarray, weights: np.ndarray, start: Floats, stiffness: float
) -> Floats:
    """Logistic regression with soft targets, pulled toward `start` and not toward zero."""
    if not len(x):
        return start
    pull = np.r_[np.full(len(start) - 1, stiffness), 0.1][:, None]  # the bias is all but free
    weighted = (wanted * weights[:, None]).astype(np.float32)

    def cost(flat: np.ndarray) -> tuple[float, np.ndarray]:
        change = flat.reshape(start.shape)
        chances = softmax(x @ (start + change).astype(np.float32))
        loss = -(weighted * np.log(chances + 1e-30)).sum(dtype=np.float64)
        slope = x.T @ (chances * weights[:, None] - weighted).astype(np.float32)
        return loss + (pull * change**2).sum() / 2, (slope + pull * change).ravel()

    best = minimize(
        cost, np.zeros(start.size), jac=True, method="L-BFGS-B", options={"maxiter": 200}
    )
    return np.asarray(start + best.x.reshape(start.shape), np.float32)
