"""Compose the photo of a sheet, at any size."""

from dataclasses import dataclass

import cv2
import numpy as np

from benchmarks.sheets import backdrops
from benchmarks.sheets.cutouts import Level
from benchmarks.sheets.layout import lay_out


@dataclass
class Sheet:
    photo: np.ndarray
    turns: list[np.ndarray]  # from each leaf's level picture to the photo, the lowest leaf first


def compose(rng, stock, leaves, size=(4032, 3024), kind="white", touching=0.0, clutter=True):
    while True:
        photo, free, colour = _setting(rng, stock, size, kind, clutter)
        try:
            turns = lay_out(rng, [leaf.alpha for leaf in leaves], free, touching)
            break
        except OverflowError:
            continue
    # Multiplying keeps all of a leaf's edge and shadow, but tints it, and loses it in the dark.
    multiply = kind == "white" and colour.min() > 150 and not touching and rng.random() < 0.5
    drop = rng.normal(0, 0.005 * size[0], 2) if rng.random() < 0.5 else None
    for leaf, turn in zip(leaves, turns, strict=True):
        put(photo, leaf, turn, multiply and leaf.was_on_paper, drop)
    silhouettes = [stock.leaves[i].mask for i in rng.integers(len(stock.leaves), size=4)]
    photo *= backdrops.light(rng, size, silhouettes)
    return Sheet(developed(rng, photo), turns)


def put(photo, leaf, turn, multiply=False, drop=None):
    """Lay a leaf on a photo. `drop` is the offset of a shadow to add to its own."""
    width, height = leaf.size
    corners = cv2.transform(np.float32([[(0, 0), (width, 0), (0, height), (width, height)]]), turn)[
        0
    ]
    left, top = np.floor(corners.min(axis=0)).clip(0, photo.shape[1::-1]).astype(int)
    right, bottom = np.ceil(corners.max(axis=0)).clip(0, photo.shape[1::-1]).astype(int)
    if not (part := photo[top:bottom, left:right]).size:
        return
    turn, size = turn - [[0, 0, left], [0, 0, top]], part.shape[1::-1]
    if (scale := np.hypot(*turn[:, 0])) < 0.7:  # or it would alias
        leaf = Level(*(cv2.blur(layer, (round(1 / scale),) * 2) for layer in leaf))
    method = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_LINEAR
    body = cv2.warpAffine(leaf.body, turn, size, flags=method)
    part *= cv2.warpAffine(
        leaf.ratio, turn, size, flags=method, borderValue=(255,) * 3
    ) * np.float32(1 / 255)
    alpha = body[..., 3] * np.float32(1 / 255)
    if drop is not None:
        shadow = cv2.warpAffine(alpha, np.c_[np.eye(2), drop], size)
        shadow = cv2.blur(shadow, (1 + 2 * int(np.abs(drop).max() / 2),) * 2)
        part *= (1 - 0.4 * shadow * (1 - alpha))[..., None]
    if not multiply:
        part += (body[..., :3] - part) * alpha[..., None]


def developed(rng, photo):
    """With a sensor's noise."""
    grain = rng.standard_normal(photo.shape[:2], np.float32) * np.float32(rng.uniform(0.5, 3.5))
    return (photo + grain[..., None]).clip(0, 255).astype(np.uint8)


def _setting(rng, stock, size, kind, clutter):
    """The photo without its leaves, where they may go, and the sheet's colour."""
    colour = backdrops.colour_of(rng, kind)
    photo, free = backdrops.material(rng, size, colour), np.full(size[::-1], 255, np.uint8)
    if not clutter:
        return photo, free, colour
    if rng.random() < 0.55:
        free, ground = backdrops.sheet_area(rng, size), backdrops.ground(rng, size, stock)
        for _ in range(rng.integers(12) * (rng.random() < 0.3)):  # fallen leaves
            put_anywhere(rng, ground, stock, (0.12, 0.35))
        _cover(photo, ground, 255 - free)
    things = [backdrops.trinket(rng, size) for _ in range(rng.integers(4) * (rng.random() < 0.25))]
    if rng.random() < 0.5:
        things.append(backdrops.writing(rng, size, colour.max() < 100))
    if rng.random() < 0.35:
        things.append(backdrops.hand(rng, size, stock))
    for paint, mask in things:
        _cover(photo, paint, mask)
        free[mask > 0] = 0
    return photo, free, colour


def put_anywhere(rng, photo, stock, lengths):
    leaf = stock.leaves[rng.integers(len(stock.leaves))].level
    middle, scale = leaf.size / 2, rng.uniform(*lengths) * photo.shape[1]
    turn = cv2.getRotationMatrix2D(middle, rng.uniform(0, 360), scale / leaf.size[0])
    turn[:, 2] += rng.random(2) * photo.shape[1::-1] - middle
    put(photo, leaf, turn)


def _cover(photo, paint, mask):
    photo += (paint - photo) * (mask * np.float32(1 / 255))[..., None]
