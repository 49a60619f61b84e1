"""From the networks' outputs to a verdict."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER, UNSURE, conditions
from gournet.domain.reasons import Reason
from gournet.model.bundle import Thresholds
from gournet.model.head import Features, Head


@dataclass(frozen=True)
class Prediction:
    verdict: str
    probabilities: dict[str, float]  # by class, from the network that decided
    gournet_probabilities: dict[str, float]
    distance: float  # the gate's
    reason: Reason | None = None  # why there is no diagnosis
    features: bytes | None = None  # the backbone's, if it was asked

    @property
    def decided_by(self) -> str:
        return "second_opinion" if self.features else "gournet"

    @property
    def top_class(self) -> str:
        return max(self.probabilities, key=self.probabilities.__getitem__)

    @property
    def gournet_class(self) -> str:
        return max(self.gournet_probabilities, key=self.gournet_probabilities.__getitem__)

    @property
    def leaning(self) -> str:
        """The likeliest disease."""
        diseases = (name for name in self.probabilities if name != HEALTHY)
        return max(diseases, key=self.probabilities.__getitem__)

    @property
    def wants_second_opinion(self) -> bool:
        return self.reason == Reason.NO_SECOND_OPINION


def rounded(chances: np.ndarray) -> Any:
    """As plain numbers, without digits that mean nothing and would be stored for each photo."""
    return chances.astype(np.float64).round(8).tolist()


def first_opinion(
    chances: dict[str, float], distance: float, flaw: Reason | None, limits: Thresholds
) -> Prediction:
    if flaw:
        return Prediction(
            NOT_A_LEAF if flaw == Reason.BLANK else UNSURE, chances, chances, distance, flaw
        )
    best = max(chances, key=chances.__getitem__)
    if distance <= limits.gate_distance and chances[best] >= limits.gate_confidence:
        return Prediction(best, chances, chances, distance)
    return Prediction(UNSURE, chances, chances, distance, Reason.NO_SECOND_OPINION)


def second_opinions(
    firsts: list[Prediction], features: Features, head: Head, limits: Thresholds
) -> list[Prediction]:
    classes = list(firsts[0].probabilities)
    names = conditions(classes)
    opinions = head(features)
    results = []
    for i, first in enumerate(firsts):
        unhealthy = float(opinions.unhealthy[i]) if HEALTHY in classes else 1.0
        named = opinions.names[i].astype(np.float64) + 1e-30
        by_disease = dict(zip(names, rounded(unhealthy * named / named[:-1].sum()), strict=True))
        chances = {name: by_disease.get(name, round(1 - unhealthy, 8)) for name in classes}
        reason = None
        if opinions.foreign[i] > limits.foreign or opinions.likeness[i] < limits.no_likeness:
            verdict, reason = NOT_A_LEAF, Reason.NO_LEAF
        elif opinions.likeness[i] < limits.little_likeness:
            verdict, reason = UNSURE, Reason.UNFAMILIAR
        elif unhealthy < limits.healthy:
            verdict = HEALTHY
        elif unhealthy < limits.unhealthy:
            verdict, reason = UNSURE, Reason.BORDERLINE
        else:
            verdict = names[named.argmax()] if named.max() >= limits.name else OTHER
        stored = features[i].tobytes()
        results.append(
            replace(first, verdict=verdict, probabilities=chances, reason=reason, features=stored)
        )
    return results
