"""What GourNet is shown in training, and how often."""

from collections.abc import Iterator, Sequence

import numpy as np

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF
from gournet.model.graphs import Floats
from gournet.model.preprocess import PALE, level_leaf, squeezed, with_margin
from gournet.model.training.copies import blemished, cut_out, is_leafy, leaf_mask, restaged
from gournet.model.training.datasets import Example, decoded
from gournet.model.training.fit import Inputs
from gournet.model.training.recipes import Recipe
from gournet.model.training.sampling import chances
from gournet.photos.pixels import Pixels
from gournet.runtime.progress import Progress

_DAMAGED, _PAINTED = "damaged", "painted"
# Of each epoch. GourNet's job is to clear healthy leaves, and nothing that is nearly one.
_SHARES = {HEALTHY: 0.33, _DAMAGED: 0.5, _PAINTED: 0.11, NOT_A_LEAF: 0.06}


def gournet_inputs(
    examples: Sequence[Example], classes: list[str], recipe: Recipe, progress: Progress
) -> Inputs:
    """Only the photos that show one of the classes, just as they are."""
    pictures, targets = [], []
    for example, pixels in decoded([e for e in examples if e.label in classes], progress):
        leaf = with_margin(level_leaf(pixels).pixels) if recipe.sees_leaf else squeezed(pixels)
        pictures.append(leaf)
        targets.append(_target(example.label, classes))
    return Inputs(np.array(pictures), np.array(targets))


def screening_inputs(
    examples: Sequence[Example], classes: list[str], seed: int, progress: Progress
) -> Inputs:
    """Also what must not be cleared: unnamed damage, painted lesions and other things."""
    random = np.random.default_rng(seed)
    pictures, targets, cells = [], [], []
    for example, pixels in decoded(examples, progress):
        for leaf, label in _pictures(example.label, pixels, random):
            pictures.append(with_margin(leaf))
            targets.append(_target(label, classes))
            cells.append((label if label in _SHARES else _DAMAGED, (label, example.source)))
    leaves = sum(kind in (HEALTHY, _DAMAGED) for kind, _ in cells)
    return Inputs(np.array(pictures), np.array(targets), leaves * chances(cells, _SHARES))


def _pictures(
    label: str, pixels: Pixels, random: np.random.Generator
) -> Iterator[tuple[Pixels, str]]:
    leaf = level_leaf(pixels)
    if label == NOT_A_LEAF:
        if leaf.shade < PALE and not is_leafy(pixels):
            leaf = level_leaf(restaged(pixels, cut_out(pixels, random), [], random))
        if leaf.shade >= PALE:  # GourNet settles no other
            yield leaf.pixels, label
        return
    yield leaf.pixels, label
    if label == HEALTHY and (mask := leaf_mask(pixels)) is not None:
        for _ in range(2):
            yield level_leaf(blemished(pixels, mask, random)).pixels, _PAINTED


def _target(label: str, classes: list[str]) -> Floats:
    """What has no class of its own is anything but healthy."""
    fits = [name == label if label in classes else name != HEALTHY for name in classes]
    return np.array(fits, np.float32) / np.float32(sum(fits))
