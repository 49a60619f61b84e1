"""Cut a leaf, with its shadow, out of a photo of it on a plain background."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np


class Level(NamedTuple):
    """A leaf laid level."""

    body: np.ndarray  # RGBA
    ratio: np.ndarray  # the photo over its paper's light, which holds the shadow

    @property
    def alpha(self):
        return cv2.extractChannel(self.body, 3)

    @property
    def was_on_paper(self):
        """Against a dark background, `ratio` holds nothing."""
        return self.ratio.min() < 250

    @property
    def size(self):
        return np.array(self.body.shape[1::-1])


@dataclass
class Cutout:
    name: str
    photo: np.ndarray
    mask: np.ndarray  # 0 or 1

    @cached_property
    def is_whole(self):
        """A tip or a stalk may leave the frame."""
        rim = self.mask.sum() - self.mask[1:-1, 1:-1].sum()
        return rim < 0.04 * self.length

    @cached_property
    def length(self):
        return max(cv2.minAreaRect(cv2.findNonZero(self.mask))[1])

    @cached_property
    def levelling(self):
        """The transform that lays it level, and the size of the result."""
        centre, (length, width), angle = cv2.minAreaRect(cv2.findNonZero(self.mask))
        if width > length:
            length, width, angle = width, length, angle + 90
        size = round(1.2 * length), round(width + 0.2 * length)
        turn = cv2.getRotationMatrix2D(centre, angle, 1)
        turn[:, 2] += np.array(size) / 2 - centre
        return turn, size

    @cached_property
    def level(self):
        turn, size = self.levelling
        light = _paper(self.photo, cv2.dilate(self.mask, _disc(21)) == 0)
        alpha = cv2.GaussianBlur(self.mask.astype(np.float32), (0, 0), 0.7)
        alpha = (1.6 * alpha - 0.6).clip(0, 1)  # inside the edge, which holds some of the paper
        # The shadow fades out before the edge of the photo, or that would show.
        away = cv2.distanceTransform(1 - self.mask, cv2.DIST_L2, 3) / (0.09 * self.length)
        inside = cv2.distanceTransform(np.pad(np.ones_like(self.mask), 1), cv2.DIST_L2, 3)
        reach = (2 - 2 * away).clip(0, 1) * (inside[1:-1, 1:-1] / 8).clip(0, 1)
        reach = np.maximum(reach, self.mask)[..., None]
        ratio = 1 + ((self.photo / light).clip(0, 1) - 1) * reach * (light.mean() > 110)
        body, ratio = np.uint8(np.dstack([self.photo, 255 * alpha])), np.uint8(255 * ratio)
        return Level(
            cv2.warpAffine(body, turn, size),
            cv2.warpAffine(ratio, turn, size, borderValue=(255,) * 3),
        )


def cut_out(name, photo):
    """None if the outline is in doubt."""
    rim = np.pad(np.zeros(np.array(photo.shape[:2]) - 8, bool), 4, constant_values=True)
    pale = photo.min(axis=2)
    is_dark = np.median(pale[rim]) < 90 and np.quantile(pale[rim], 0.9) < 120
    plain = rim & (is_dark | (pale >= 0.8 * np.quantile(pale[rim], 0.8)))
    for _ in range(2):
        light = _paper(photo, plain)
        ratio = cv2.GaussianBlur(np.log((photo + 8.0) / (light + 8)).astype(np.float32), (0, 0), 1)
        tint, shade = ratio.max(axis=2) - ratio.min(axis=2), ratio.mean(axis=2)
        plain = (tint < 0.1) & (np.abs(shade) < 0.2)
    evidence = tint + (0 if is_dark else 0.3 * (-shade - 0.5).clip(0))
    typical = np.median(evidence[evidence > 0.12]) if (evidence > 0.12).any() else 1
    marks = np.full(rim.shape, cv2.GC_PR_BGD, np.uint8)
    marks[evidence > max(0.12, 0.55 * typical)] = cv2.GC_PR_FGD
    marks[cv2.erode(plain.astype(np.uint8), _disc(9)) > 0] = cv2.GC_BGD
    if not 0.005 < (marks == cv2.GC_PR_FGD).mean() < 0.85:
        return None
    cv2.setRNGSeed(0)
    cv2.grabCut(photo, marks, None, None, None, 1, cv2.GC_INIT_WITH_MASK)
    _, pieces, facts, _ = cv2.connectedComponentsWithStats(marks & 1)
    areas = facts[1:, cv2.CC_STAT_AREA]
    if not areas.size or areas.max() < max(0.93 * areas.sum(), 0.015 * rim.size):
        return None
    leaf = (pieces == 1 + areas.argmax()).astype(np.uint8)
    holes = (_filled(leaf) > 0) & (tint < 0.1) & (np.abs(shade) < 0.3)
    mask = _filled(leaf) & ~cv2.morphologyEx(holes.astype(np.uint8), cv2.MORPH_OPEN, _disc(3))
    near = (cv2.dilate(mask, _disc(25)) > 0) & (cv2.dilate(mask, _disc(5)) == 0)
    return Cutout(name, photo, mask) if (evidence[near] > 0.5 * typical).mean() < 0.1 else None


def _paper(photo, known):
    """Its light, as a quadratic surface."""
    y, x = np.indices(photo.shape[:2], np.float32) / max(photo.shape)
    terms = np.dstack([np.ones_like(x), x, y, x * x, y * y, x * y])
    sample = terms[known][::7].astype(float)
    fit = np.linalg.solve(sample.T @ sample + 1e-2 * np.eye(6), sample.T @ photo[known][::7])
    return (terms @ fit.astype(np.float32)).clip(10, 255)


def _filled(mask):
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(np.zeros_like(mask), outlines, -1, 1, cv2.FILLED)


def _disc(size):
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size))
