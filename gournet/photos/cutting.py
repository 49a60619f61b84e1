"""Cut each leaf out of a sheet, so that it looks as if it had been photographed alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np

from gournet.domain.layouts import Box, Outline
from gournet.photos.leaf_maps import Mask
from gournet.photos.pixels import Pixels, resize

LEAST_LENGTH = 100  # pixels
_LENGTH = 440  # as a leaf has in the preview of a photo of it alone
_MARGIN = 0.1  # of its length, at each end and side
_PAPER = 215
_LARGEST_SIDE = 4600  # to decode


@dataclass(frozen=True, eq=False)
class Shape:
    mask: Mask  # over the whole photo, but smaller
    aspect: float  # the photo's width over its height

    @cached_property
    def corners(self) -> np.ndarray:
        """Round it, as fractions of the photo."""
        lines, _ = cv2.findContours(
            self.mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        line = lines[0] if len(lines) == 1 else cv2.convexHull(np.concatenate(lines))
        return np.asarray((cv2.approxPolyDP(line, 0.8, True)[:, 0] + 0.5) / self.mask.shape[::-1])

    @property
    def outline(self) -> Outline:
        return list(self.corners.round(3).tolist())

    @cached_property
    def box(self) -> Box:
        left, top, width, height = cv2.boundingRect(self.mask.view(np.uint8))
        sides = np.array([[left, top], [left + width, top + height]]) / self.mask.shape[::-1]
        return Box(*sides.round(4).ravel().tolist())

    @cached_property
    def length(self) -> float:
        """In short sides of the photo."""
        stretched = self.corners * (self.aspect, 1) / min(self.aspect, 1)
        return max(cv2.minAreaRect(stretched.astype(np.float32))[1])


def side_to_decode(shapes: Sequence[Shape], side: int) -> int:
    """The smallest that keeps the detail. It is halved, since JPEGs decode cheaply that way."""
    length = median(shape.length for shape in shapes)
    while side > _LARGEST_SIDE or side / 2 * length >= 0.8 * _LENGTH:
        side = -(-side // 2)
    return side


def is_too_small(crop: Pixels) -> bool:
    return bool(crop.shape[1] < LEAST_LENGTH * (1 + 2 * _MARGIN))


def cut_out(photo: Pixels, shapes: Sequence[Shape]) -> Iterator[Pixels]:
    everything = np.logical_or.reduce([shape.mask for shape in shapes])
    for shape in shapes:
        crop, turn = laid_level(photo, shape.corners)
        size = crop.shape[1::-1]
        scale = min(1.0, _LENGTH * (1 + 2 * _MARGIN) / size[0])
        size = round(scale * size[0]), round(scale * size[1])
        across, down = np.array(photo.shape[:2])[::-1] / shape.mask.shape[::-1]
        enlarge = np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2], [0, 0, 1]])
        own, others = (
            cv2.warpAffine(mask.astype(np.float32), scale * turn @ enlarge, size)
            for mask in (shape.mask, everything & ~shape.mask)
        )
        yield _alone(resize(np.asarray(crop), *size), own, others, scale * across)


def laid_level(photo: Pixels, corners: np.ndarray) -> tuple[Pixels, np.ndarray]:
    """The leaf within those corners, which are fractions of the photo, and the transform."""
    turn, size = _levelling(corners * photo.shape[1::-1])
    return np.asarray(cv2.warpAffine(photo, turn, size, borderMode=cv2.BORDER_REPLICATE)), turn


def _levelling(corners: np.ndarray) -> tuple[np.ndarray, tuple[int, int]]:
    centre, (length, width), angle = cv2.minAreaRect(corners.astype(np.float32))
    if width > length:
        length, width, angle = width, length, angle + 90
    margins = 2 * _MARGIN * length
    size = max(8, round(length + margins)), max(8, round(max(width, length / 4) + margins))
    turn = cv2.getRotationMatrix2D(centre, (angle + 90) % 180 - 90, 1)
    turn[:, 2] += np.array(size) / 2 - centre
    return turn, size


def _alone(crop: Pixels, own: np.ndarray, others: np.ndarray, grain: float) -> Pixels:
    """On clean paper, which the model knows best. `grain` is the size of a mask's pixel here.

    The mask is coarse, so near its edge the leaf is what differs from the sheet round it.
    """
    outside, inside, from_others = (
        _distance(mask) / grain for mask in (own > 0.5, own <= 0.5, others > 0.5)
    )
    round_it = (outside > 1.5) & (outside < 6) & (from_others > 1.5)
    sheet = np.median(crop[round_it], axis=0) if round_it.any() else _PAPER
    differs = np.linalg.norm(crop - np.float32(sheet), axis=2)
    keep = np.maximum(inside - 1, np.minimum(1.5 - outside, (differs - 15) / 20))
    keep = cv2.blur(np.minimum(keep, from_others + inside).clip(0, 1).astype(np.float32), (3, 3))
    return np.asarray(cv2.blendLinear(crop, np.full_like(crop, _PAPER), keep, 1 - keep))


def _distance(mask: Mask) -> np.ndarray:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3).clip(0, 1000)
