"""The two ways to train GourNet: the paper's, and the one that the shipped model used."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from torchvision.transforms import InterpolationMode, v2

from gournet.model.preprocess import SIDE
from gournet.model.training.jitter import jittered
from gournet.photos.pixels import Pixels

BATCH = 32
_SMALL = 0.645  # of each side

# The paper gives no range. A fifth of a turn, with mirrored edges, is Keras's usual.
_AS_IN_THE_PAPER = v2.Compose(
    [
        v2.RandomHorizontalFlip(),
        v2.RandomVerticalFlip(),
        v2.Pad(47, padding_mode="reflect"),
        v2.RandomRotation(72, InterpolationMode.BILINEAR),
        v2.CenterCrop(SIDE),
    ]
)


@dataclass(frozen=True)
class Recipe:
    epochs: int
    learning_rate: float
    sees_leaf: bool = False  # and not the whole photo
    patience: int | None = None  # stop early on validation loss; without it, follow one cycle
    batch_norm: bool = False
    weight_decay: float = 0.0
    label_smoothing: float = 0.0
    small_share: float = 0.0  # of the epochs, run first on small pictures at under half the cost

    def augmented(self, pixels: Pixels, epoch: int, random: np.random.Generator) -> Pixels:
        if not self.sees_leaf:
            return np.asarray(_AS_IN_THE_PAPER(Image.fromarray(pixels)))
        return jittered(pixels, random, _SMALL if epoch < self.small_share * self.epochs else 1)


RECIPES = {
    "paper": Recipe(epochs=50, learning_rate=0.001, patience=3),
    "default": Recipe(
        epochs=30,
        learning_rate=0.003,
        sees_leaf=True,
        batch_norm=True,
        weight_decay=0.05,
        label_smoothing=0.05,
        small_share=0.8,
    ),
}
