"""From the networks' outputs to a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER, UNSURE, UNUSABLE, conditions
from gournet.domain.leaves import Sight
from gournet.domain.reasons import Reason
from gournet.model.bundle import Thresholds
from gournet.model.head import Features, Head

_VERDICTS = {Reason.BLANK: NOT_A_LEAF, Reason.OVERLAPPING: UNUSABLE, Reason.CROWDED: UNUSABLE}


@dataclass(frozen=True)
class Prediction:
    verdict: str
    probabilities: dict[str, float]  # by class, from the network that decided
    gournet_probabilities: dict[str, float]
    is_familiar: bool  # a photo of the kind on which GourNet may be trusted
    reason: Reason | None = None  # why there is no diagnosis
    sight: Sight | None = None  # the second opinion's, if it was asked

    @property
    def features(self) -> bytes | None:
        return self.sight.features if self.sight else None

    @property
    def decided_by(self) -> str:
        return "second_opinion" if self.sight else "gournet"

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
    def damage_chance(self) -> float:
        return 1 - self.probabilities.get(HEALTHY, 0)

    @property
    def counts_by_chance(self) -> bool:
        """Chances that come from a flawed picture mean nothing."""
        return self.reason in (Reason.BORDERLINE, Reason.UNFAMILIAR, Reason.NO_SECOND_OPINION)

    @property
    def wants_second_opinion(self) -> bool:
        return self.reason == Reason.NO_SECOND_OPINION


def rounded(chances: np.ndarray) -> Any:
    """As plain numbers, without digits that mean nothing and would be stored for each photo."""
    return chances.astype(np.float64).round(8).tolist()


def first_opinion(
    chances: dict[str, float], is_familiar: bool, flaw: Reason | None, limits: Thresholds
) -> Prediction:
    if flaw:
        verdict = _VERDICTS.get(flaw, UNSURE)
        return Prediction(verdict, chances, chances, is_familiar, flaw)
    best = max(chances, key=chances.__getitem__)
    may_say_it = best == HEALTHY or not limits.only_healthy
    if is_familiar and may_say_it and chances[best] >= limits.gate_confidence:
        return Prediction(best, chances, chances, is_familiar)
    return Prediction(UNSURE, chances, chances, is_familiar, Reason.NO_SECOND_OPINION)


def features_of(sights: Sequence[Sight]) -> Features:
    return np.array([np.frombuffer(sight.features, np.int8) for sight in sights])


def second_opinions(
    firsts: Sequence[Prediction], sights: Sequence[Sight], head: Head, limits: Thresholds
) -> list[Prediction]:
    classes = list(firsts[0].probabilities)
    names = conditions(classes)
    opinions = head(features_of(sights))
    results = []
    for i, first in enumerate(firsts):
        unhealthy = float(opinions.unhealthy[i]) if HEALTHY in classes else 1.0
        named = opinions.names[i].astype(np.float64) + 1e-30
        by_disease = dict(zip(names, rounded(unhealthy * named / named[:-1].sum()), strict=True))
        chances = {name: by_disease.get(name, round(1 - unhealthy, 8)) for name in classes}
        reason = None
        if opinions.foreign[i] > limits.foreign or opinions.likeness[i] < limits.no_likeness:
            verdict, reason = NOT_A_LEAF, Reason.NO_LEAF
        elif (
            opinions.foreign[i] > limits.maybe_foreign
            or opinions.likeness[i] < limits.little_likeness
        ):
            verdict, reason = UNSURE, Reason.UNFAMILIAR
        elif unhealthy < limits.healthy:
            verdict = HEALTHY
        elif unhealthy < limits.unhealthy:
            verdict, reason = UNSURE, Reason.BORDERLINE
        else:
            verdict = names[named.argmax()] if named.max() >= limits.name else OTHER
        results.append(
            replace(first, verdict=verdict, probabilities=chances, reason=reason, sight=sights[i])
        )
    return results
