"""Endless training examples for the leaf finder: a picture, and the maps that it should give."""

import re

import cv2
import numpy as np

from benchmarks.sheets import backdrops
from benchmarks.sheets.compose import compose, developed, put, put_anywhere
from gournet.photos.leaf_maps import HEIGHT, WIDTH

_SHAPES = [(384, 288)] * 5 + [(416, 234), (390, 260), (320, 320), (440, 200)]
_SEAM = np.ones((5, 5), np.uint8)


class Examples:
    def __init__(self, stock):
        self.stock = stock
        self.whole = [leaf for leaf in stock.leaves if leaf.is_whole]
        # Dead leaves pass for hands, and MLDID's ragged ones for two leaves.
        self.hard = [leaf for leaf in self.whole if re.search(r"mldid|/die.back/", leaf.name, re.I)]
        self.shapes = {leaf.name: _shapes(leaf.level.alpha) for leaf in stock.leaves}

    def __call__(self, rng):
        make = rng.choice(
            [self._sheet, self._close_up, self._real, self._foliage], p=[0.68, 0.08, 0.12, 0.12]
        )
        photo, placed = make(rng, _SHAPES[rng.integers(len(_SHAPES))])
        stretch = np.array([[WIDTH], [HEIGHT]]) / np.array([photo.shape[1::-1]]).T
        maps = _maps([(self.shapes[leaf.name], stretch * turn) for leaf, turn in placed])
        foliage = np.full((HEIGHT, WIDTH), 255 * (make == self._foliage), np.uint8)
        return cv2.resize(_worn(rng, photo), (WIDTH, HEIGHT)), np.dstack([maps, foliage])

    def _pick(self, rng):
        among = (self.whole, self.hard, self.stock.leaves)[rng.choice(3, p=[0.4, 0.45, 0.15])]
        return among[rng.integers(len(among))]

    def _sheet(self, rng, size):
        count = rng.integers(1, 17) if rng.random() < 0.9 else rng.integers(17, 37)
        leaves = [self._pick(rng) for _ in range(count)]
        kind = rng.choice(backdrops.KINDS, p=[0.4, 0.35, 0.25])
        touching = rng.choice([0, 0.25, 0.7], p=[0.5, 0.3, 0.2])
        has_rim = rng.random() < 0.1
        pictures = [_varied(rng, leaf.level, has_rim) for leaf in leaves]
        sheet = compose(rng, self.stock, pictures, size, kind, touching)
        # Held closer, so that leaves may run out of the frame.
        closer = cv2.getRotationMatrix2D(
            np.array(size) / 2, 0, rng.choice([1, 1, 1, rng.uniform(1, 1.3)])
        )
        turns = [closer @ np.vstack([turn, (0, 0, 1)]) for turn in sheet.turns]
        return cv2.warpAffine(sheet.photo, closer, size), list(zip(leaves, turns, strict=True))

    def _close_up(self, rng, size):
        """One leaf, or none, on any sheet."""
        if rng.random() < 0.15:
            return compose(rng, self.stock, [], size, rng.choice(backdrops.KINDS)).photo, []
        colour = backdrops.colour_of(rng, rng.choice(backdrops.KINDS))
        photo, leaf = backdrops.material(rng, size, colour), self._pick(rng)
        middle, scale = leaf.level.size / 2, rng.uniform(0.6, 1.5) * size[0]
        turn = cv2.getRotationMatrix2D(middle, rng.normal(0, 30), scale / leaf.level.size[0])
        turn[:, 2] += rng.normal(0.5, 0.05, 2) * size - middle
        put(photo, _varied(rng, leaf.level, False), turn, drop=rng.normal(0, 4, 2))
        return developed(rng, photo * backdrops.light(rng, size, [])), [(leaf, turn)]

    def _real(self, rng, _):
        leaf = self.stock.leaves[rng.integers(len(self.stock.leaves))]
        size = leaf.photo.shape[1::-1]
        turn = cv2.getRotationMatrix2D(np.array(size) / 2, 0, 1 + abs(rng.normal(0, 0.25)))
        if size[0] < size[1]:
            turn, size = turn[::-1].copy(), size[::-1]
        photo = cv2.warpAffine(leaf.photo, turn, size) * backdrops.light(rng, size, [])
        back = np.vstack([cv2.invertAffineTransform(leaf.levelling[0]), (0, 0, 1)])
        return developed(rng, photo), [(leaf, turn @ back)]

    def _foliage(self, rng, size):
        photos = self.stock.foliage if rng.random() < 0.75 else self.stock.grounds
        photo = backdrops.scene(rng, size, photos)
        if rng.random() < 0.4:
            for layer in range(rng.integers(1, 4)):
                photo = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.3, 3)) * rng.uniform(0.6, 1)
                for _ in range(rng.integers(1, 20 // (layer + 1))):
                    put_anywhere(rng, photo, self.stock, (0.3, 1))
        return developed(rng, photo), []


def _varied(rng, level, has_rim):
    """Another colour, and perhaps with some of its paper still round it."""
    gain = np.float32(rng.uniform(0.7, 1.4) * np.exp(rng.normal(0, rng.choice([0.04, 0.15]), 3)))
    body = cv2.multiply(level.body, (*gain.tolist(), 1))
    if has_rim:
        body[..., 3] = cv2.dilate(level.alpha, np.ones((rng.integers(3, 9),) * 2, np.uint8))
    return level._replace(body=body)


def _shapes(alpha):
    """Small maps of a level leaf: all of it, its blade without the stalk, and its core."""
    shrink = 128 / alpha.shape[1]
    mask = cv2.resize(alpha, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    solid = np.pad(mask > 100, 12).astype(np.uint8)
    closed = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, cv2.getStructuringElement(2, (15, 15)))
    for _ in range(2):
        depth = cv2.distanceTransform(closed, cv2.DIST_L2, 3)
        core = (depth > 0.3 * depth.max()).astype(np.uint8)
        if cv2.connectedComponents(core)[0] <= 2:
            break
        cv2.fillConvexPoly(closed, cv2.convexHull(cv2.findNonZero(core)), 1)  # a shoot, say
    reach = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3 + 2 * int(0.4 * depth.max()),) * 2)
    blade = closed & cv2.dilate(core, reach)
    extra = [cv2.resize(255 * m[12:-12, 12:-12], alpha.shape[::-1]) for m in (blade, core)]
    return np.dstack([alpha, *extra])


def _maps(placed):
    """The first four of `LeafMaps`."""
    leaf, owner, cores, hidden = (np.zeros((HEIGHT, WIDTH), np.uint8) for _ in range(4))
    for number, (shapes, turn) in enumerate(placed, 1):
        whole, blade, core = cv2.split(cv2.warpAffine(shapes, turn, (WIDTH, HEIGHT)))
        leaf, on = np.maximum(leaf, whole), blade > 127
        hidden[on & (owner > 0)] = 255
        owner[on], cores[on] = number, 0
        cores[core > 127] = 255
    highest, lowest = cv2.dilate(owner, _SEAM), cv2.erode(owner - np.uint8(1), _SEAM) + np.uint8(1)
    seam = (highest != lowest) * np.uint8(255)
    return np.dstack([leaf, cores & ~seam, seam, hidden])


def _worn(rng, photo):
    if rng.random() < 0.25:
        photo = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.4, 1.5))
    exposure, gamma = rng.uniform(0.75, 1.2), np.exp(rng.normal(0, 0.2))
    curve = 255 * (exposure * (np.arange(256) / 255) ** gamma).clip(0, 1)
    photo = cv2.LUT(photo, curve.astype(np.uint8))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 100))]
    return cv2.imdecode(cv2.imencode(".jpg", photo, quality)[1], cv2.IMREAD_COLOR)
