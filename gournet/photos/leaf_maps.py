"""From the leaf finder's maps to separate leaves, or to doubt that they can be parted."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 320, 256

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int32]  # each pixel's leaf, or 0

# Chances and sizes, chosen on the `tune` sheets of benchmarks/sheets.
_LEAF, _SURE_LEAF = 0.4, 0.8
_CORE, _SURE_CORE = 0.35, 0.9
_NO_SEAM, _CLEAR_SEAM, _PARTING_SEAM = 0.05, 0.25, 0.7
_LEAST_CORE, _LEAST_THIN = 10, 60  # sure pixels
_SCRAP = 0.04  # of the usual leaf's area
_SLIVER = 0.3  # the same, for a piece at the edge of the frame
_MOST_HIDDEN = 0.15  # of a leaf
_MERE_TOUCH, _MOST_STRAY_SEAM = 0.5, 1.3  # times the square root of a leaf's area


class LeafMaps(NamedTuple):
    """Each pixel's chances."""

    leaf: NDArray[np.float32]
    core: NDArray[np.float32]  # well inside a leaf, or in a hole there: one patch for each
    seam: NDArray[np.float32]  # two leaves meet here
    hidden: NDArray[np.float32]  # another leaf lies under this one
    foliage: NDArray[np.float32]  # the photo has no plain background, and the rest mean nothing


@dataclass(frozen=True)
class Parted:
    leaves: list[Mask]
    is_doubtful: bool


def part_leaves(maps: LeafMaps) -> Parted:
    body = (maps.leaf > _LEAF) | (maps.core > 0.5)
    numbers = _grown(_cores(maps), body)
    # A thin, dry leaf may be all edge.
    thin = _patches(body & (numbers == 0), maps.leaf > _SURE_LEAF, _LEAST_THIN)
    numbers = np.where(thin > 0, thin + numbers.max(), numbers)
    masks = {number: numbers == number for number in np.unique(numbers[numbers > 0])}
    is_doubtful = _join_where_no_seam(masks, maps)
    if not masks:
        return Parted([], is_doubtful=False)
    areas = [np.count_nonzero(mask) for mask in masks.values()]
    usual = float(np.average(areas, weights=areas))
    leaves = [
        mask
        for mask, area in zip(masks.values(), areas, strict=True)
        if area > usual * (_SLIVER if _is_cut_off(mask) else _SCRAP)
    ]
    return Parted(leaves, is_doubtful or any(_hides_more(leaf, numbers, maps) for leaf in leaves))


def _cores(maps: LeafMaps) -> Numbers:
    return _patches(
        (maps.core > _CORE) & (maps.seam < _PARTING_SEAM), maps.core > _SURE_CORE, _LEAST_CORE
    )


def _patches(solid: Mask, sure: Mask, least: int) -> Numbers:
    """Those that have so many sure pixels."""
    count, found = cv2.connectedComponents(solid.astype(np.uint8), connectivity=4)
    numbers = np.asarray(found, np.int32)
    is_sure = np.bincount(numbers[sure], minlength=count) >= least
    return np.asarray(np.where(is_sure[numbers], numbers, 0), np.int32)


def _grown(cores: Numbers, body: Mask) -> Numbers:
    """Each core spreads over the leaf that it lies in, until it meets another."""
    numbers = cores.astype(np.uint16)
    while (reached := body & (numbers == 0) & ((wider := _wider(numbers)) > 0)).any():
        numbers[reached] = wider[reached]
    return numbers.astype(np.int32)


def _join_where_no_seam(masks: dict[int, Mask], maps: LeafMaps) -> bool:
    """A ragged leaf can show two cores. Return whether some border is neither one nor the other."""
    is_doubtful, rims = False, {n: _wider(mask.view(np.uint8)) > 0 for n, mask in masks.items()}
    for one, other in combinations(list(masks), 2):
        if (
            one in masks
            and other in masks
            and (border := rims[one] & rims[other] & (masks[one] | masks[other])).any()
        ):
            smaller = min(np.count_nonzero(masks[n]) for n in (one, other))
            if np.count_nonzero(border) < _MERE_TOUCH * smaller**0.5:
                continue
            seam = maps.seam[border].mean()
            is_doubtful |= bool(_NO_SEAM <= seam < _CLEAR_SEAM)
            if seam < _NO_SEAM:
                masks[one] |= masks.pop(other)
                rims[one] |= rims[other]
    return is_doubtful


def _hides_more(leaf: Mask, numbers: Numbers, maps: LeafMaps) -> bool:
    area = np.count_nonzero(leaf)
    near_another = _wider(((numbers > 0) & ~leaf).view(np.uint8), 4) > 0
    stray_seam = np.count_nonzero(maps.seam[leaf & ~near_another] > _CLEAR_SEAM)
    hidden = np.count_nonzero(maps.hidden[_wider(leaf.view(np.uint8), 3) > 0] > 0.5)
    return bool(hidden > _MOST_HIDDEN * area or stray_seam > _MOST_STRAY_SEAM * area**0.5)


def _is_cut_off(mask: Mask) -> bool:
    return bool(mask[[0, -1]].any() or mask[:, [0, -1]].any())


def _wider(values: np.ndarray, by: int = 1) -> np.ndarray:
    return cv2.dilate(values, np.ones((2 * by + 1,) * 2, np.uint8))
