"""Refit the second opinion's head to new examples."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from gournet.model.graphs import Floats
from gournet.model.head import Features, Head, softmax

Numbers = NDArray[np.int64]  # positions in head.answers()

_REMEMBERED = 1500
_STIFFNESS = {"leaf": 200.0, "health": 300.0, "name": 50.0}
_LABEL_WEIGHT = 40.0  # one of the user's labels, against one remembered example


def refit_head(head: Head, features: Features, answers: Numbers, anchors: Features) -> Head:
    """Learn new examples, while holding the answers to the remembered ones where they are.

    `anchors` are the user's damaged leaves of which no label speaks. Their names are held too, or
    it would learn that whatever comes from this orchard has the diseases that were labelled.
    """
    conditions = head.name.shape[1]
    new, old = head.inputs(features), head.inputs(head.examples)
    asked_before = _questions(head.example_answers, conditions)
    fitted: dict[str, Any] = {}
    for part, (rows, targets) in _questions(answers, conditions).items():
        # Shown one side only, it would learn that everything from this orchard is on that side.
        if part == "health" and np.bincount(targets[rows], minlength=2).min() < 2:
            continue
        start, held = getattr(head, part), old[asked_before[part][0]]
        weights = np.r_[np.full(rows.sum(), _LABEL_WEIGHT), np.full(len(held), 4.0)]
        if part == "name" and len(anchors):
            held = np.vstack([held, head.inputs(anchors)])
            weights = np.r_[weights, np.full(len(anchors), _LABEL_WEIGHT)]
        wanted = np.vstack([np.eye(start.shape[1])[targets[rows]], softmax(held @ start)])
        x = np.vstack([new[rows], held])
        fitted[part] = _regress(x, wanted, weights, start, _STIFFNESS[part])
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
