"""The gate: how far a photo lies from GourNet's training photos of the class that it names."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gournet.model.runtime import Floats

_SHRINKAGE = 0.01  # keeps int8 rounding in near-constant features from looking like novelty


@dataclass(frozen=True)
class Gate:
    whitening: Floats
    centres: Floats  # one per class, whitened

    def distance(self, features: Floats, classes: NDArray[np.int64]) -> Floats:
        """Mahalanobis distance, scaled so that training photos lie near 1."""
        offsets = features @ self.whitening - self.centres[classes]
        return np.asarray(np.sqrt((offsets**2).mean(axis=1)))


def fit_gate(features: Floats, classes: NDArray[np.int64]) -> Gate:
    centres = np.stack([features[classes == i].mean(axis=0) for i in range(classes.max() + 1)])
    spread = features.std(axis=0) + 0.02 * features.std(axis=0).mean() + 1e-6
    residuals = ((features - centres[classes]) / spread).astype(np.float64)
    covariance = residuals.T @ residuals / len(residuals) + _SHRINKAGE * np.eye(len(spread))
    values, vectors = np.linalg.eigh(covariance)
    whitening = (vectors / np.sqrt(values) / spread[:, None]).astype(np.float32)
    return Gate(whitening, centres @ whitening)
