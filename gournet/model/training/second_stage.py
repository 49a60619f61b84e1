"""Train the second opinion: quantisation ranges for the backbone, then its head."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER, conditions
from gournet.model.bundle import save_arrays
from gournet.model.graphs import Network
from gournet.model.head import answers, compact
from gournet.model.preprocess import leaf_input
from gournet.model.serving.backbone_conversion import reference_features
from gournet.model.serving.backbone_graph import int8_backbone, measure_ranges
from gournet.model.training.copies import blemished, cut_out, leaf_mask, restaged
from gournet.model.training.datasets import Example
from gournet.model.training.head_fitting import fit_head
from gournet.photos.decode import decode_file
from gournet.photos.pixels import Pixels
from gournet.runtime.progress import Progress, tracked

_HEALTHY_COPIES = 4  # one healthy class stands against all the others
_CALIBRATION_PHOTOS = 128


def train_second_stage(
    examples: Sequence[Example],
    classes: list[str],
    weights: Path,
    out: Path,
    seed: int,
    progress: Progress,
) -> None:
    random = np.random.default_rng(seed)
    shuffled = [examples[i] for i in random.permutation(len(examples))]
    non_leaves = [example for example in shuffled if example.label == NOT_A_LEAF]
    scenes = [
        pixels for e in non_leaves[:600] if not _is_leafy(pixels := decode_file(e.path).pixels)
    ]
    backbone = load_file(weights)
    samples = (leaf_input(pixels) for e in shuffled for pixels, _ in _views(e, scenes, random))
    ranges = measure_ranges(backbone, islice(samples, 0, 3 * _CALIBRATION_PHOTOS, 3))
    network = Network(int8_backbone(backbone, ranges))
    features, targets = [], []
    for example in tracked(shuffled, "Training the second opinion", progress):
        for pixels, label in _views(example, scenes, random):
            features.append(compact(network(leaf_input(pixels))[0]))
            targets.append(answers(classes).index(label))
    save_arrays(out, "backbone", ranges | {"reference": reference_features(network)})
    save_arrays(
        out, "head", fit_head(np.array(features), np.array(targets), len(conditions(classes)))
    )


def _is_leafy(pixels: Pixels) -> bool:
    """Another plant's leaf would make a background with symptoms of its own."""
    red, green, blue = pixels[::4, ::4].reshape(-1, 3).T.astype(np.int16)
    return bool(((green > red + 8) & (green > blue + 8)).mean() > 0.15)


def _views(
    example: Example, scenes: Sequence[Pixels], random: np.random.Generator
) -> Iterator[tuple[Pixels, str]]:
    pixels = decode_file(example.path).pixels
    yield pixels, example.label
    if example.label == NOT_A_LEAF:
        # Or anything at all that lay on paper would pass for a leaf.
        if not _is_leafy(pixels):
            yield restaged(pixels, cut_out(pixels, random), [], random), NOT_A_LEAF
        return
    mask = leaf_mask(pixels)
    for _ in range(_HEALTHY_COPIES if example.label == HEALTHY else 1):
        yield restaged(pixels, mask, scenes, random), example.label
        if example.label == HEALTHY and mask is not None and (mask > 0.9).any():
            yield restaged(blemished(pixels, mask, random), mask, scenes, random), OTHER
