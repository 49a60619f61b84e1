"""What the two networks see. Training and serving both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from gournet.domain.reasons import Reason
from gournet.photos.pixels import Pixels, resize

SIDE = 224
LEAF_WIDTH, LEAF_HEIGHT = 280, 168
MARGIN = 3  # with it, GourNet has exactly the paper's number of parameters
PALE = 120  # a background of this shade or more is like the paper that scouts are asked for
_SEARCH_SIDE = 64
_STEADY = np.eye(6, dtype=np.float32) / 1000  # keeps a fit to very few pixels solvable


@dataclass(frozen=True)
class LevelLeaf:
    """The leaf laid level and filling the frame, or else the whole photo.

    Mild symptoms are a few pixels wide, and are lost when most of the frame is background.
    """

    pixels: Pixels
    corners: np.ndarray  # its top left, top right and bottom right, as fractions of the photo
    shade: float  # how pale the background is: its darkest colour channel, 0 to 255
    slenderness: float  # its length over its width. 0 if no outline was found
    is_alone: bool = False  # plainly one leaf, and large in the frame

    def in_photo(self, across: float, down: float) -> tuple[float, float]:
        """From fractions of this picture to fractions of the photo."""
        left, right, bottom = self.corners
        x, y = left + across * (right - left) + down * (bottom - right)
        return float(x), float(y)


@dataclass(frozen=True)
class Shown:
    """A photo in the forms that the networks take, each made once and only if it is wanted."""

    pixels: Pixels
    flaw: Reason | None = None  # if one is already known

    @cached_property
    def square(self) -> Pixels:
        return squeezed(self.pixels)

    @cached_property
    def leaf(self) -> LevelLeaf:
        return level_leaf(self.pixels)


def squeezed(pixels: Pixels) -> Pixels:
    """The whole photo as a square, which is the paper's input."""
    return resize(pixels, SIDE, SIDE)


def with_margin(leaf: Pixels) -> Pixels:
    """GourNet's input. The network itself scales it to 0-1."""
    return np.asarray(
        cv2.copyMakeBorder(leaf, MARGIN, MARGIN, MARGIN, MARGIN, cv2.BORDER_REPLICATE)
    )


def level_leaf(pixels: Pixels) -> LevelLeaf:
    height, width = pixels.shape[:2]
    scale = max(height, width) / _SEARCH_SIDE
    small = resize(pixels, max(4, round(width / scale)), max(4, round(height / scale)))
    rim = small.reshape(-1, 3)[_geometry(*small.shape[:2])[1]]
    shade = float(_quantile(rim.min(axis=1), 0.65))  # the leaf may run out of the frame
    mask = _foreground(small)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    box = _leaf_box(outlines, mask.size)
    if box is None:
        level = np.asarray(cv2.transpose(pixels), np.uint8) if height > width else pixels
        whole = np.array([[0, 0], [0, 1] if height > width else [1, 0], [1, 1]], np.float32)
        return LevelLeaf(resize(level, LEAF_WIDTH, LEAF_HEIGHT), whole, shade, 0)
    centre, (across, along), angle = box
    length = along * 1.05 + 2
    padded = max(across * 1.1 + 2, length / 3), length
    corners = cv2.boxPoints((centre, padded, angle))[:3] * scale
    frame = np.array([[0, 0], [LEAF_WIDTH, 0], [LEAF_WIDTH, LEAF_HEIGHT]], np.float32)
    turn, size = cv2.getAffineTransform(corners, frame), (LEAF_WIDTH, LEAF_HEIGHT)
    warped = cv2.warpAffine(pixels, turn, size, borderMode=cv2.BORDER_REPLICATE)
    level = np.asarray(warped, np.uint8)
    is_alone = along > max(0.55 * _SEARCH_SIDE, 1.8 * across) and _is_one_blade(
        outlines, along * across
    )
    return LevelLeaf(level, corners / (width, height), shade, along / across, is_alone)


def _is_one_blade(outlines: Sequence[np.ndarray], box_area: float) -> bool:
    """Two leaves that touch leave a notch between them, and a sheet of paper fills its box."""
    blade, *rest = sorted(outlines, key=cv2.contourArea, reverse=True)
    is_smooth = 0.82 * cv2.contourArea(cv2.convexHull(blade)) < (area := cv2.contourArea(blade))
    is_single = all(max(cv2.boundingRect(line)[2:]) < 6 for line in rest)
    return is_smooth and is_single and area < 0.85 * box_area


def _leaf_box(
    outlines: Sequence[np.ndarray], frame: int
) -> tuple[tuple[float, float], tuple[float, float], float] | None:
    """The box round whatever differs from a plain background: centre, sides and angle."""
    areas = [cv2.contourArea(outline) for outline in outlines]
    if max(areas, default=0) < 0.02 * frame:
        return None
    large = [line for line, area in zip(outlines, areas, strict=True) if area > max(areas) / 5]
    (x, y), (across, along), angle = cv2.minAreaRect(np.concatenate(large))
    if across * along > 0.8 * frame:
        return None
    if across > along:
        across, along, angle = along, across, angle + 90
    return (x + 0.5, y + 0.5), (across, along), angle


def _foreground(small: Pixels) -> Pixels:
    """What differs from a smooth background. Empty if the background is not smooth."""
    shape = small.shape[:2]
    terms, rim = _geometry(*shape)
    colours = cv2.cvtColor(small, cv2.COLOR_RGB2YCrCb).reshape(-1, 3).T.astype(np.float32, "C")
    colours[0] *= 0.25  # shadows change brightness far more than colour
    distance = _length(colours - _quantile(colours[:, rim], 0.5)[:, None])
    for _ in range(3):  # fit the light's fall-off to what has looked like background so far
        plain = distance <= _otsu(distance)
        known = terms * plain
        fit = np.linalg.solve(known @ terms.T + _STEADY, known @ colours.T)
        distance = _length(colours - fit.T @ terms)
    unevenness = _quantile(distance[rim], 0.65)
    redness, blueness = _quantile(colours[1:].compress(plain, axis=1), 0.5) - 128
    # Against foliage or clutter, what stands out may be a flower or a lesion, not the leaf.
    if unevenness > 5 or redness + blueness < -12:
        return np.zeros(shape, np.uint8)
    # Below Otsu's threshold, so that dead and dark tissue stays in.
    mask = distance > max(0.7 * _otsu(distance), 2 * unevenness)
    return np.asarray(mask.reshape(shape), np.uint8)


@lru_cache(maxsize=16)
def _geometry(*shape: int) -> tuple[np.ndarray, np.ndarray]:
    """The terms of a quadratic surface at each pixel, and which pixels are at the edge."""
    y, x = (np.indices(shape, np.float32).reshape(2, -1).T / np.array(shape, np.float32) - 0.5).T
    rim = np.pad(np.zeros((shape[0] - 2, shape[1] - 2), bool), 1, constant_values=True)
    return np.stack([np.ones_like(x), x, y, x * x, y * y, x * y]), np.flatnonzero(rim)


def _length(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=0)))


def _quantile(values: np.ndarray, share: float) -> np.ndarray:
    """Of each row. NumPy's own takes ten times as long on so few values."""
    place = int(share * values.shape[-1])
    return np.partition(values, place)[..., place]


def _otsu(distance: np.ndarray) -> float:
    levels = (distance * 2).clip(0, 255).astype(np.uint8)
    return float(cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)[0] + 1) / 2
