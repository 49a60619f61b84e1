"""Drawn leaves, since no photos may be shipped. They are pictures of symptoms, not evidence."""

from collections.abc import Sequence

import cv2
import numpy as np

from gournet.photos.pixels import Pixels

_WIDTH, _HEIGHT = 320, 240
_PAPER = 228, 228, 222
_IN_A_ROW, _CELL = 5, (180, 320)
# Colour, the range of radii, and the range of how many.
_SPOTS = {
    "anthracnose": ((38, 26, 20), (3, 11), (7, 16)),
    "bacterial_canker": ((25, 24, 18), (2, 5), (14, 28)),
    "gall_midge": ((128, 104, 48), (2, 4), (25, 50)),
    "powdery_mildew": ((222, 226, 216), (6, 16), (9, 18)),
    "sooty_mould": ((20, 22, 20), (12, 26), (10, 18)),
}


def draw_leaf(condition: str, random: np.random.Generator) -> Pixels:
    leaf, cover = _leaf(condition, random)
    paper = (np.array(_PAPER) + random.normal(0, 4)).tolist()
    picture = (leaf * cover + np.float32(paper) * (1 - cover)).astype(np.uint8)
    turn = cv2.getRotationMatrix2D((160, 120), random.uniform(-28, 28), 1)
    return np.asarray(cv2.warpAffine(picture, turn, (_WIDTH, _HEIGHT), borderValue=paper))


def draw_sheet(conditions: Sequence[str], number: int, random: np.random.Generator) -> Pixels:
    """The leaves lie in reading order, five to a row, under the tree's number."""
    rows, (width, height) = -(-len(conditions) // _IN_A_ROW), _CELL
    sheet = np.empty((rows * height + 80, _IN_A_ROW * width + 60, 3), np.uint8)
    sheet[:] = np.array(_PAPER) + random.normal(0, 4)
    cv2.putText(sheet, str(number), (30, 55), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (30, 40, 110), 3)
    for place, condition in enumerate(conditions):
        turn = cv2.getRotationMatrix2D((160, 120), random.uniform(82, 98), 1)
        turn[:, 2] += np.array(_CELL) / 2 - (160, 120) + random.uniform(-10, 10, 2)
        leaf, cover = (cv2.warpAffine(part, turn, _CELL) for part in _leaf(condition, random))
        row, column = divmod(place, _IN_A_ROW)
        cell = sheet[60 + row * height :, 30 + column * width :][:height, :width]
        cell[:] = cv2.blendLinear(leaf, cell, cover, 1 - cover)
    return sheet


def _leaf(condition: str, random: np.random.Generator) -> tuple[Pixels, np.ndarray]:
    """Its colours, and how much of each pixel it covers."""
    length, half_width = random.uniform(125, 145), random.uniform(30, 42)
    along = np.linspace(-1, 1, 40)
    edge = half_width * (1 - along**2) ** 0.8 * (1 - 0.2 * along)
    x, y = 160 + length * along, 120 + random.uniform(-10, 10) * along**2
    outline = np.r_[np.c_[x, y - edge], np.c_[x, y + edge][::-1]]
    mask = np.zeros((_HEIGHT, _WIDTH, 1), np.uint8)
    cv2.fillPoly(mask, [outline.astype(np.int32)], [255], cv2.LINE_AA)
    if condition == "cutting_weevil":
        mask[:, int(random.uniform(130, 190)) :] = 0

    base = np.array((134, 90, 48) if condition == "die_back" else (58, 108, 44)) + random.normal(
        0, 7, 3
    )
    leaf = np.asarray(
        cv2.resize(
            (base + random.normal(0, 6, (4, 5, 1))).clip(0, 255).astype(np.uint8), (_WIDTH, _HEIGHT)
        )
    )
    vein = (base + np.array([62, 52, 30])).tolist()
    cv2.polylines(leaf, [np.c_[x, y].astype(np.int32)], False, vein, 2, cv2.LINE_AA)
    for i in range(2, 37, 2):
        for side in (-1, 1):
            cv2.line(
                leaf,
                (int(x[i]), int(y[i])),
                (int(x[i] + 16), int(y[i] + side * 45)),
                vein,
                1,
                cv2.LINE_AA,
            )
    if condition in _SPOTS:
        colour, radii, counts = _SPOTS[condition]
        marked = leaf.copy()
        for i in random.integers(4, 36, random.integers(*counts)):
            centre, radius = (
                (int(x[i]), int(y[i] + edge[i] * random.uniform(-0.9, 0.9))),
                int(random.integers(*radii)),
            )
            if condition == "bacterial_canker":
                cv2.circle(marked, centre, radius + 3, (190, 182, 62), -1, cv2.LINE_AA)
            cv2.circle(marked, centre, radius, colour, -1, cv2.LINE_AA)
        blur = 9 if radii[0] > 5 else 3
        leaf = np.asarray(cv2.addWeighted(cv2.blur(marked, (blur, blur)), 0.85, leaf, 0.15, 0))
    return leaf, mask.astype(np.float32) / 255
