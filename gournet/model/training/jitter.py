"""A level leaf as another phone, in other light, might have shown it."""

import cv2
import numpy as np

from gournet.photos.pixels import Pixels, resize


def jittered(leaf: Pixels, random: np.random.Generator, scale: float = 1) -> Pixels:
    height, width = (round(side * scale) for side in leaf.shape[:2])
    moved = _moved(resize(leaf, width, height), random)
    return _refocused(_relit(moved, random), random)


def _factor(random: np.random.Generator, spread: float, count: int = 1) -> np.ndarray:
    return np.exp(random.uniform(-spread, spread, count))


def _moved(leaf: Pixels, random: np.random.Generator) -> Pixels:
    size = leaf.shape[1::-1]
    centre = (np.array(size) - 1) / 2
    stretch = np.r_[_factor(random, 0.12), _factor(random, 0.3)] * random.choice([-1, 1], 2)
    turn = cv2.getRotationMatrix2D((0, 0), random.uniform(-10, 10), 1)[:, :2] * stretch
    shift = centre * (1 + random.uniform(-0.06, 0.06, 2)) - turn @ centre
    moved = cv2.warpAffine(leaf, np.c_[turn, shift], size, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(moved)


def _relit(leaf: Pixels, random: np.random.Generator) -> Pixels:
    saturation = _factor(random, 0.5)
    mixed = cv2.transform(leaf, np.eye(3) * saturation + (1 - saturation) / 3)
    tones = np.linspace(0, 1, 256)[:, None] ** _factor(random, 0.45)
    tones = (tones - 0.45) * _factor(random, 0.3) + 0.45
    tones = 255 * tones * _factor(random, 0.3) * _factor(random, 0.12, 3)
    return np.asarray(cv2.LUT(mixed, tones.clip(0, 255).astype(np.uint8)[None]))


def _refocused(leaf: Pixels, random: np.random.Generator) -> Pixels:
    """Anywhere from blurred to sharpened."""
    blur = random.uniform(-1, 1)
    soft = cv2.GaussianBlur(leaf, (5, 5), random.uniform(0.6, 1.3))
    return np.asarray(cv2.addWeighted(leaf, 1 - blur, soft, blur, 0))
