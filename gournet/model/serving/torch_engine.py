"""Both networks in torch, a batch at a time: for a GPU, and as the reference for int8."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import timm
import torch
from safetensors.torch import load_file
from timm.layers.pos_embed import resample_abs_pos_embed

from gournet.model.bundle import Bundle
from gournet.model.graphs import Floats
from gournet.model.network import GourNet, torch_device
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH
from gournet.model.serving.backbone import Backbone
from gournet.model.serving.backbone_graph import MEAN, PATCH, STD
from gournet.photos.pixels import Pixels


class TorchEngine:
    def __init__(self, bundle: Bundle, backbone: Backbone, device: str) -> None:
        self._device = torch_device(device)
        self._gournet = GourNet(len(bundle.classes))
        self._gournet.load_state_dict(load_file(bundle.folder / "gournet.safetensors"))
        self._gournet.to(self._device).eval()
        self._weights, self._graph = backbone.weights, backbone.graph(bundle)

    @torch.inference_mode()
    def gournet(self, pictures: Sequence[Pixels]) -> tuple[Floats, Floats]:
        logits, features = self._gournet(self._batch(pictures))
        return logits.cpu().numpy(), features.cpu().numpy()

    def has_backbone(self) -> bool:
        # The graph is made only from weights that passed the hash check.
        return self._weights.exists() and self._graph.exists()

    @torch.inference_mode()
    def backbone(self, leaves: Sequence[Pixels]) -> Floats:
        mean, std = (torch.tensor(v, device=self._device).view(3, 1, 1) for v in (MEAN, STD))
        with torch.autocast(self._device.type, torch.float16, enabled=self._device.type == "cuda"):
            tokens = self._backbone.forward_features((self._batch(leaves) - mean) / std).float()
        return np.asarray(tokens.cpu().numpy())

    def _batch(self, photos: Sequence[Pixels]) -> torch.Tensor:
        return torch.from_numpy(np.stack(photos)).to(self._device).permute(0, 3, 1, 2)

    @cached_property
    def _backbone(self) -> Any:
        network = timm.create_model("vit_small_patch14_dinov2", img_size=(LEAF_HEIGHT, LEAF_WIDTH))
        weights = load_file(self._weights)
        grid = [LEAF_HEIGHT // PATCH, LEAF_WIDTH // PATCH]
        weights["pos_embed"] = resample_abs_pos_embed(weights["pos_embed"], grid)
        network.load_state_dict(weights)
        return network.to(self._device).eval()
