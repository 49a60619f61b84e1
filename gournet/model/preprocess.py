"""What the two networks see. Training and serving both come through here."""

import cv2
import numpy as np

from gournet.photos.pixels import Pixels, resize

SIDE = 224
LEAF_WIDTH, LEAF_HEIGHT = 280, 168
_SEARCH_SIDE = 64


def gournet_input(pixels: Pixels) -> Pixels:
    """Squeeze the whole photo to a square. The network itself scales it to 0-1."""
    return resize(pixels, SIDE, SIDE)


def leaf_input(pixels: Pixels) -> Pixels:
    """For the second opinion: the leaf laid level and filling the frame, or else the whole photo.

    Mild symptoms are a few pixels wide, and are lost when most of the frame is background.
    """
    height, width = pixels.shape[:2]
    corners = _leaf_corners(pixels)
    if corners is None:
        level = np.asarray(cv2.transpose(pixels), np.uint8) if height > width else pixels
        return resize(level, LEAF_WIDTH, LEAF_HEIGHT)
    frame = np.array([[0, 0], [LEAF_WIDTH, 0], [LEAF_WIDTH, LEAF_HEIGHT]], np.float32)
    turn = cv2.getAffineTransform(corners[:3], frame)
    size = (LEAF_WIDTH, LEAF_HEIGHT)
    return np.asarray(cv2.warpAffine(pixels, turn, size, borderMode=cv2.BORDER_REPLICATE))


def _leaf_corners(pixels: Pixels) -> np.ndarray | None:
    """The box round whatever differs from a plain background, starting with a long side."""
    scale = max(pixels.shape[:2]) / _SEARCH_SIDE
    height, width = (max(4, round(side / scale)) for side in pixels.shape[:2])
    mask = _foreground(resize(pixels, width, height))
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    areas = [cv2.contourArea(outline) for outline in outlines]
    if max(areas, default=0) < 0.02 * mask.size:
        return None
    large = [line for line, area in zip(outlines, areas, strict=True) if area > max(areas) / 5]
    (x, y), (across, along), angle = cv2.minAreaRect(np.concatenate(large))
    if across * along > 0.8 * mask.size:
        return None
    if across > along:
        across, along, angle = along, across, angle + 90
    along = along * 1.05 + 2
    across = max(across * 1.1 + 2, along / 3)
    return np.asarray(cv2.boxPoints(((x + 0.5, y + 0.5), (across, along), angle)) * scale)


def _foreground(small: Pixels) -> Pixels:
    """What differs from a smooth background. Empty if the background is not smooth."""
    shape = small.shape[:2]
    colours = cv2.cvtColor(small, cv2.COLOR_RGB2YCrCb).reshape(-1, 3).astype(np.float32)
    colours[:, 0] *= 0.25  # shadows change brightness far more than colour
    y, x = (np.indices(shape, np.float32).reshape(2, -1).T / np.array(shape, np.float32) - 0.5).T
    terms = np.stack([np.ones_like(x), x, y, x * x, y * y, x * y], axis=1)
    border = np.pad(np.zeros((shape[0] - 2, shape[1] - 2), bool), 1, constant_values=True).ravel()
    distance = np.linalg.norm(colours - np.median(colours[border], axis=0), axis=1)
    for _ in range(3):  # fit the light's fall-off to what has looked like background so far
        plain = distance <= _otsu(distance)
        known = terms[plain]
        fit = np.linalg.solve(known.T @ known + 1e-3 * np.eye(6), known.T @ colours[plain])
        distance = np.linalg.norm(colours - terms @ fit, axis=1)
    unevenness = np.quantile(distance[border], 0.65)
    _, redness, blueness = np.median(colours[plain], axis=0) - 128
    # Against foliage or clutter, what stands out may be a flower or a lesion, not the leaf.
    if unevenness > 5 or redness + blueness < -12:
        return np.zeros(shape, np.uint8)
    # Below Otsu's threshold, so that dead and dark tissue stays in.
    mask = distance > max(0.7 * _otsu(distance), 2 * unevenness)
    return np.asarray(mask.reshape(shape), np.uint8)


def _otsu(distance: np.ndarray) -> float:
    levels = (distance * 2).clip(0, 255).astype(np.uint8)
    return float(cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)[0] + 1) / 2
