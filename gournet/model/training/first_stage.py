"""Train GourNet, and decide which leaves it may settle."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gournet.domain.conditions import HEALTHY
from gournet.model.bundle import GRAPH, Thresholds, save_arrays
from gournet.model.gate import fit_gate
from gournet.model.graphs import Floats, Network, save_graph
from gournet.model.head import softmax
from gournet.model.preprocess import PALE
from gournet.model.training.export import int8_gournet
from gournet.model.training.fit import Inputs
from gournet.model.training.jitter import jittered

_CLEARS_AT = 0.7
_SLENDER = 1.5  # laid level and stretched to fill the frame, a green fruit looks like a leaf
_LETS_THROUGH = 0.005  # of the damaged validation leaves, at most
_GATE_KEEPS = 0.92  # of the validation photos
_GATE_ACCURACY = 0.97  # on those that it keeps


@dataclass(frozen=True)
class Served:
    """Thresholds are fitted to the int8 outputs, since those are what they will get."""

    network: Network

    def outputs(self, pictures: np.ndarray) -> tuple[Floats, Floats]:
        """Chances, and the features that the gate reads."""
        logits, features = zip(*map(self.network, pictures), strict=True)
        return softmax(np.array(logits)), np.array(features)

    def accuracy(self, inputs: Inputs) -> float:
        chances, _ = self.outputs(inputs.pixels)
        return float((chances.argmax(axis=1) == inputs.targets.argmax(axis=1)).mean())


def save_gournet(weights: dict[str, Floats], train: Inputs, out: Path) -> Served:
    save_arrays(out, "gournet", weights)
    samples = train.pixels[:: len(train.pixels) // 400 + 1]
    save_graph(int8_gournet(weights, samples), out / GRAPH)
    return Served(Network(out / GRAPH))


def as_a_screen(served: Served, val: Inputs, classes: list[str]) -> Thresholds:
    """Before a second opinion. Its names do not hold on other sources, and nor does its `healthy`
    on dark or busy backgrounds."""
    confidence = _CLEARS_AT
    if HEALTHY in classes:
        healthy, random = classes.index(HEALTHY), np.random.default_rng(0)
        damaged = val.pixels[val.targets[:, healthy] == 0]
        if len(damaged):  # a GourNet that trained badly clears less, or nothing
            chances, _ = served.outputs(np.array([jittered(leaf, random) for leaf in damaged]))
            worst = float(np.quantile(chances[:, healthy], 1 - _LETS_THROUGH))
            confidence = max(confidence, round(worst + 0.01, 2))
    return Thresholds(
        gate_confidence=confidence, least_shade=PALE, least_slenderness=_SLENDER, only_healthy=True
    )


def alone(served: Served, train: Inputs, val: Inputs, out: Path) -> Thresholds:
    """With no second opinion it names diseases too, and a gate keeps it to familiar photos."""
    gate = fit_gate(served.outputs(train.pixels)[1], train.targets.argmax(axis=1))
    save_arrays(out, "gate", gate)
    chances, features = served.outputs(val.pixels)
    distances = gate.distance(features, chances.argmax(axis=1))
    right = chances.argmax(axis=1) == val.targets.argmax(axis=1)
    limit = float(np.quantile(distances, _GATE_KEEPS))
    sure = chances.max(axis=1) >= Thresholds.gate_confidence
    while (
        limit
        and (settled := sure & (distances <= limit)).any()
        and right[settled].mean() < _GATE_ACCURACY
    ):
        limit = float(distances[distances < limit].max(initial=0))
    return Thresholds(round(limit, 3) if (sure & (distances <= limit)).any() else 0.0)
