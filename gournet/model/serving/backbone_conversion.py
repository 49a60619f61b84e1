"""Convert the backbone's weights to int8 with a bundle's ranges. Run as a program."""

import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from gournet.model.attention import pooled
from gournet.model.bundle import load_bundle
from gournet.model.graphs import Floats, Network, save_graph
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH
from gournet.model.serving.backbone_graph import int8_backbone


def reference_features(network: Network) -> Floats:
    """The features of a fixed pattern: a shaded, ribbed oval."""
    y, x = np.indices((LEAF_HEIGHT, LEAF_WIDTH))
    inside = (x / LEAF_WIDTH - 0.5) ** 2 + (y / LEAF_HEIGHT - 0.5) ** 2 < 0.18
    green = np.stack([40 + x // 8, 110 + 30 * ((x + y) % 24 < 3), 30 + y // 8], axis=2)
    return pooled(network(np.where(inside[..., None], green, 215).astype(np.uint8))[0])


def convert(weights: Path, bundle: Path, target: Path) -> None:
    ranges = load_bundle(bundle).arrays("backbone")
    save_graph(int8_backbone(load_file(weights), ranges), target)
    found, expected = reference_features(Network(target)), ranges["reference"]
    if found @ expected < 0.98 * np.linalg.norm(found) * np.linalg.norm(expected):
        sys.exit("the converted network does not give the reference features on this processor")


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
