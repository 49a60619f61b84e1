"""The two ways to train GourNet: the paper's, and the one that the shipped model used."""

from dataclasses import dataclass

from PIL import Image
from torchvision.transforms import InterpolationMode, v2

from gournet.model.preprocess import SIDE

BATCH = 32
_SMALL_SIDE = 128


@dataclass(frozen=True)
class Recipe:
    name: str
    epochs: int
    learning_rate: float
    patience: int | None = None  # stop early on validation loss; without it, follow one cycle
    batch_norm: bool = False
    weight_decay: float = 0.0
    label_smoothing: float = 0.0
    small_share: float = 0.0  # of the epochs, run first on small photos at a third of the cost

    def augmentation(self, epoch: int) -> v2.Compose:
        flips = [v2.RandomHorizontalFlip(), v2.RandomVerticalFlip()]
        if self.name == "paper":
            # The paper gives no range. A fifth of a turn, with mirrored edges, is Keras's usual.
            turn = v2.RandomRotation(72, InterpolationMode.BILINEAR)
            mirror = v2.Pad(47, padding_mode="reflect")
            return v2.Compose([*flips, mirror, turn, v2.CenterCrop(SIDE), v2.PILToTensor()])
        side = _SMALL_SIDE if epoch < self.small_share * self.epochs else SIDE
        # Kept mild: a network taught to ignore light and background cannot feed the gate.
        return v2.Compose(
            [
                v2.RandomResizedCrop(side, scale=(0.6, 1.0)),
                *flips,
                v2.RandomApply([lambda photo: photo.transpose(Image.Transpose.TRANSPOSE)]),
                v2.ColorJitter(brightness=0.15, contrast=0.15),
                v2.PILToTensor(),
            ]
        )


RECIPES = {
    "paper": Recipe("paper", epochs=50, learning_rate=0.001, patience=3),
    "default": Recipe(
        "default",
        epochs=40,
        learning_rate=0.003,
        batch_norm=True,
        weight_decay=0.05,
        label_smoothing=0.05,
        small_share=0.625,
    ),
}
