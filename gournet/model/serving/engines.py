"""What runs the two networks: int8 on OpenVINO unless torch is asked for."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Protocol

import numpy as np

from gournet.model.bundle import GRAPH, Bundle
from gournet.model.graphs import Floats, Network
from gournet.model.serving.backbone import Backbone
from gournet.photos.pixels import Pixels
from gournet.runtime.errors import needs_torch
lazy from gournet.model.serving.torch_engine import TorchEngine


class Engine(Protocol):
    def gournet(self, pictures: Sequence[Pixels]) -> tuple[Floats, Floats]:
        """Logits, and the features that the gate reads."""

    def has_backbone(self) -> bool: ...

    def backbone(self, leaves: Sequence[Pixels]) -> Floats:
        """Each leaf's tokens."""


class Int8Engine:
    def __init__(self, bundle: Bundle, backbone: Backbone) -> None:
        self._gournet = Network(bundle.folder / GRAPH)
        self._graph, self._is_whole = backbone.graph(bundle), partial(backbone.is_ready, bundle)

    def gournet(self, pictures: Sequence[Pixels]) -> tuple[Floats, Floats]:
        logits, features = zip(*map(self._gournet, pictures), strict=True)
        return np.array(logits), np.array(features)

    def has_backbone(self) -> bool:
        return "_backbone" in vars(self) or self._is_whole()

    def backbone(self, leaves: Sequence[Pixels]) -> Floats:
        return np.array([self._backbone(leaf)[0] for leaf in leaves])

    @cached_property
    def _backbone(self) -> Network:
        return Network(self._graph)


def check_device(device: str) -> None:
    if device != "cpu":
        with needs_torch(f"--device {device}"):
            import timm  # noqa: F401

            from gournet.model.network import torch_device
        torch_device(device)


def make_engine(bundle: Bundle, backbone: Backbone, device: str) -> Engine:
    if device == "cpu":
        return Int8Engine(bundle, backbone)
    check_device(device)
    return TorchEngine(bundle, backbone, device)
