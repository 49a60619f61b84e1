"""The gate: how far a photo lies from GourNet's training photos of the class that it names."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gournet.model.graphs import Floats

_FLOOR = 0.001  # keeps int8 rounding in near-constant features from looking like novelty
_POOLED_WEIGHT = 100  # in photos: a small class leans on the covariance of all classes


@dataclass(frozen=True)
class Gate:
    """One of each per class. With one covariance for all, objects on pale paper pass for leaves."""

    centres: Floats
    whitenings: NDArray[np.float16]
    spread: Floats

    def distance(self, features: Floats, classes: NDArray[np.int64]) -> Floats:
        """Mahalanobis distance, scaled so that training photos lie under 1."""
        offsets = (_evened(features) - self.centres[classes]) / self.spread
        for i in set(classes.tolist()):
            offsets[classes == i] @= self._whitenings[i]
        return np.asarray(np.sqrt((offsets**2).mean(axis=1)))

    @cached_property
    def _whitenings(self) -> Floats:
        return self.whitenings.astype(np.float32)


def fit_gate(features: Floats, classes: NDArray[np.int64]) -> Gate:
    x, members = _evened(features), [classes == i for i in range(classes.max() + 1)]
    centres = np.stack([x[rows].mean(axis=0) for rows in members])
    spread = x.std(axis=0) + 0.02 * x.std(axis=0).mean() + 1e-6
    residuals = ((x - centres[classes]) / spread).astype(np.float64)
    pooled = _POOLED_WEIGHT * residuals.T @ residuals / len(residuals)
    whitenings = []
    for own in (residuals[rows] for rows in members):
        covariance = (own.T @ own + pooled) / (len(own) + _POOLED_WEIGHT)
        whitenings.append(
            np.linalg.cholesky(np.linalg.inv(covariance + _FLOOR * np.eye(len(spread))))
        )
    return Gate(centres, np.array(whitenings, np.float16), spread)


def _evened(features: Floats) -> Floats:
    """Square roots, so that a channel that is too quiet counts as much as one that is too loud."""
    return np.sqrt(np.maximum(features, 0))
