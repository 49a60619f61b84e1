"""Altered copies of training photos, so that the second opinion learns leaves and not paper."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from gournet.photos.pixels import Pixels, resize

Mask = NDArray[np.float32]
_LESION_COLOURS = [(25, 20, 15), (70, 45, 25), (120, 85, 45), (175, 150, 105), (170, 165, 60)]


def leaf_mask(pixels: Pixels) -> Mask | None:
    """Cut out a leaf that lies on pale paper. None if the photo is not of that kind."""
    blue, green = pixels[..., 2].astype(np.int16), pixels[..., 1].astype(np.int16)
    paleness = (blue - np.maximum(green - blue, 0)).clip(0, 255).astype(np.uint8)
    _, mask = cv2.threshold(paleness, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not outlines:
        return None
    leaf = np.zeros(mask.shape, np.uint8)
    cv2.drawContours(leaf, [max(outlines, key=cv2.contourArea)], -1, [1], cv2.FILLED)
    if not 0.03 < leaf.mean() < 0.75 or np.median(paleness[leaf == 0]) < 110:
        return None
    inner = cv2.erode(leaf, np.ones((2, 2), np.uint8))
    soft = np.asarray(cv2.GaussianBlur(inner.astype(np.float32), (3, 3), 0), np.float32)
    return soft if (soft > 0.9).any() else None


def is_leafy(pixels: Pixels) -> bool:
    red, green, blue = pixels[::4, ::4].reshape(-1, 3).T.astype(np.int16)
    return bool(((green > red + 8) & (green > blue + 8)).mean() > 0.15)


def cut_out(pixels: Pixels, random: np.random.Generator) -> Mask:
    """An oval that makes an object out of any picture."""
    height, width = pixels.shape[:2]
    axes = random.uniform(0.5, 0.9) * width, random.uniform(0.3, 0.8) * height
    oval = ((width / 2, height / 2), axes, random.uniform(-30, 30))
    return np.asarray(
        cv2.ellipse(np.zeros((height, width), np.uint8), oval, [1], cv2.FILLED), np.float32
    )


def restaged(
    pixels: Pixels, mask: Mask | None, scenes: Sequence[Pixels], random: np.random.Generator
) -> Pixels:
    """The same leaf on another background, in other light, through another camera."""
    image: np.ndarray = pixels.astype(np.float32)
    grey = image.mean(2, keepdims=True)
    image = (grey + (image - grey) * random.uniform(0.7, 1.6)).clip(0, 255)
    image = 255 * (image / 255) ** random.uniform(0.6, 1.3) * random.uniform(0.88, 1.12, 3)
    if mask is not None:
        background = _background(pixels.shape[1], pixels.shape[0], scenes, random)
        image = image * mask[..., None] + background * (1 - mask[..., None])
    haze = max(0.0, random.uniform(-0.3, 0.3))
    image = image * (1 - haze) + 170 * haze
    result = np.rot90(image.clip(0, 255).astype(np.uint8), int(random.integers(4))).copy()
    scale = random.uniform(0.6, 1.0)
    return resize(result, *(max(1, round(side * scale)) for side in result.shape[1::-1]))


def blemished(pixels: Pixels, mask: Mask, random: np.random.Generator) -> Pixels:
    """A healthy leaf with a few lesions painted on. Training sets lack mild symptoms."""
    image = pixels.astype(np.float64)
    places = np.argwhere(mask > 0.9)
    leaf_size = np.sqrt(len(places))
    rows, columns = np.mgrid[: mask.shape[0], : mask.shape[1]]
    roughness = cv2.GaussianBlur(random.normal(size=mask.shape), (0, 0), 2) * 1.6
    colour = np.array(_LESION_COLOURS[random.integers(len(_LESION_COLOURS))])
    count = int(np.exp(random.uniform(0, 2.8)))
    for row, column in places[random.integers(len(places), size=count)]:
        radius = leaf_size * np.exp(random.uniform(-3.7, -2)) / count**0.3
        stretch = random.uniform(0.7, 1.4)
        most = int(1.5 * radius * (1.7 + roughness.max())) + 1
        near = np.s_[max(0, row - most) : row + most, max(0, column - most) : column + most]
        distance = np.hypot((rows[near] - row) * stretch, (columns[near] - column) / stretch)
        distance, rough = distance / radius, roughness[near]
        for tint, reach, strength in (
            (np.array(_LESION_COLOURS[-1]), 1.7, random.uniform(0, 0.6)),  # a yellow halo
            (colour * random.uniform(0.8, 1.2), 1.0, random.uniform(0.6, 0.95)),
        ):
            cover = (((reach - distance + rough) * 3).clip(0, 1) * mask[near] * strength)[..., None]
            image[near] = image[near] * (1 - cover) + tint * (1 + rough[..., None] / 2) * cover
    return image.clip(0, 255).astype(np.uint8)


def _background(
    width: int, height: int, scenes: Sequence[Pixels], random: np.random.Generator
) -> NDArray[np.float32]:
    if scenes and random.random() < 0.45:
        return resize(scenes[int(random.integers(len(scenes)))], width, height).astype(np.float32)
    shade = random.choice([20, 50, 120, 200, 245]) + random.normal(0, 10, 3)
    uneven = cv2.resize(random.normal(0, 6, (3, 3)), (width, height))[..., None]
    return np.asarray(shade + uneven + random.normal(0, 2, (height, width, 3)), np.float32)
