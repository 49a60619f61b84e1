"""All that is in a sheet's photo but the leaves. Pictures here are float32, from 0 to 255."""

import colorsys

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

KINDS = ("white", "coloured", "dark")
_SKINS = np.array([(240, 200, 175), (215, 160, 125), (175, 120, 85), (120, 78, 55), (75, 50, 38)])
_INKS = np.array([(20, 20, 25), (25, 35, 140), (170, 25, 25), (20, 90, 40), (90, 90, 90)])


def noise(rng, size, across, down=None):
    """Smooth, with about that many waves across and down."""
    grid = rng.standard_normal((max(2, int(down or across)), max(2, int(across))), np.float32)
    return cv2.resize(grid, size, interpolation=cv2.INTER_CUBIC)


def colour_of(rng, kind):
    saturation, value = {
        "white": ((0, 0.12), (0.7, 1)),
        "coloured": ((0.15, 0.85), (0.45, 1)),
        "dark": ((0, 0.6), (0.06, 0.35)),
    }[kind]
    hsv = rng.random(), rng.uniform(*saturation), rng.uniform(*value)
    return 255 * np.array(colorsys.hsv_to_rgb(*hsv), np.float32)


def material(rng, size, colour):
    """Paper, cloth or board, perhaps ruled, folded and crumpled."""
    shade = 1 + rng.uniform(0, 0.025) * noise(rng, size, rng.uniform(20, 300))
    if rng.random() < 0.3:  # a weave or a grain
        strength, threads = rng.uniform(0.01, 0.07), rng.uniform(40, 300)
        shade += strength * noise(rng, size, threads, 4)
        shade += strength * rng.integers(2) * noise(rng, size, 4, threads)
    if rng.random() < 0.3:
        creases = np.abs(noise(rng, size, rng.uniform(2, 12), rng.uniform(2, 12)))
        shade += rng.uniform(-0.2, 0.2) * (creases.clip(0, 1) - 0.6)
    if rng.random() < 0.08:
        step, line = int(size[0] / rng.uniform(10, 40)), max(1, size[0] // 500)
        for offset in range(line):
            shade[:, offset::step] *= 0.8
            shade[offset::step] *= 0.8 if step % 2 else 1
    for _ in range(rng.integers(4) * rng.integers(2)):
        across = _ramp(rng, size, square=rng.random() < 0.6) / rng.choice([0.002, 0.006, 0.03, 0.1])
        shade *= 1 - rng.uniform(-0.1, 0.3) * np.exp(-np.abs(across)) * (0.4 + 0.6 * (across > 0))
    return shade[..., None] * colour


def ground(rng, size, stock):
    if rng.random() < 0.6:
        return scene(rng, size, stock.grounds if rng.random() < 0.75 else stock.foliage)
    usual = [(110, 80, 55), (70, 105, 45), (125, 120, 110), colour_of(rng, rng.choice(KINDS))]
    waves = (
        rng.uniform(0, 0.15) * noise(rng, size, n, n * rng.uniform(0.3, 2)) for n in (6, 30, 150)
    )
    colour = np.float32(usual[rng.integers(4)] * rng.uniform(0.8, 1.2, 3))
    return (1 + sum(waves))[..., None] * colour


def scene(rng, size, photos):
    photo = np.rot90(photos[rng.integers(len(photos))], rng.integers(4))
    height, width = (np.array(photo.shape[:2]) * rng.uniform(0.55, 1)).astype(int)
    top, left = rng.integers(photo.shape[0] - height + 1), rng.integers(photo.shape[1] - width + 1)
    part = np.ascontiguousarray(photo[top : top + height, left : left + width])
    return cv2.resize(part, size) * np.float32(rng.uniform(0.7, 1.4) * rng.uniform(0.8, 1.2, 3))


def sheet_area(rng, size):
    """A mask of a sheet that leaves some of the ground in view."""
    inwards = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
    margins = rng.uniform(-0.05, rng.choice([0.08, 0.15, 0.25]), 4)[
        [[0, 1], [2, 1], [2, 3], [0, 3]]
    ]
    corners = (inwards < 0) + inwards * (margins + rng.normal(0, rng.uniform(0, 0.03), (4, 2)))
    return cv2.fillPoly(np.zeros(size[::-1], np.uint8), [(corners * size).astype(np.int32)], 255)


def hand(rng, size, stock):
    """Reaching in from an edge, real or drawn: its colours and its mask."""
    side, along = rng.integers(4), rng.random()
    start = np.array([(along, 1), (0, along), (along, 0), (1, along)][side]) * size
    angle = np.pi / 2 * side + rng.normal(0, 0.4)
    length = min(size) * rng.uniform(0.15, 0.45)
    skin = _SKINS[rng.integers(len(_SKINS))] * rng.uniform(0.9, 1.1, 3)
    if stock.hands and rng.random() < 0.55:
        real = stock.hands[rng.integers(len(stock.hands))]
        photo = (real.photo * skin / real.photo[real.mask > 0].mean(axis=0)).clip(0, 255)
        layers = np.dstack([photo, 255 * real.mask]).astype(np.uint8)
    else:
        mask = np.zeros((100, 100), np.uint8)
        if fingers := rng.integers(1, 6) * (rng.random() < 0.8):
            for i in np.arange(fingers) - (fingers - 1) / 2:
                tip = int(50 + i * rng.uniform(14, 20)), int(rng.uniform(10, 40))
                cv2.line(mask, (int(50 + i * 9), 90), tip, 255, int(rng.uniform(9, 17)))
        cv2.ellipse(
            mask, (50, 88), (rng.integers(12, 34), 30 if fingers else 70), 0, 0, 360, 255, -1
        )
        rounded = 1 - rng.uniform(0, 0.5) * (1 - cv2.GaussianBlur(mask, (0, 0), 3) / 255)
        layers = np.dstack([(rounded[..., None] * skin).clip(0, 255), mask]).astype(np.uint8)
    layers = cv2.copyMakeBorder(layers, 0, 60, 0, 0, cv2.BORDER_REPLICATE)  # the arm
    wrist = 50, rng.uniform(60, 115)
    turn = cv2.getRotationMatrix2D(wrist, -np.degrees(angle), length / 90)
    turn[:, 2] += start - wrist
    placed = cv2.warpAffine(layers, turn, size)
    return placed[..., :3].astype(np.float32), placed[..., 3]


def writing(rng, size, is_dark):
    """A tree's number: its ink and its mask."""
    text = rng.choice(["", "", "T", "Tree ", "#", "B2-"]) + str(rng.integers(1, 40))
    height = int(min(size) * rng.uniform(0.05, 0.2))
    left = int(rng.choice([0.04, 0.75, rng.random()]) * size[0] * rng.uniform(0.8, 1.1))
    bottom = int(height + rng.choice([0.05, 0.9, rng.random()]) * (size[1] - height))
    mask, stroke = np.zeros(size[::-1], np.uint8), max(1, int(height * rng.uniform(0.02, 0.16)))
    if (style := rng.random()) < 0.35:
        page, font = Image.fromarray(mask), ImageFont.load_default(height)
        ImageDraw.Draw(page).text(
            (left, bottom - height), text, 255, font, stroke_width=stroke // 3
        )
        mask = np.array(page)
    elif style < 0.7:
        font = int(rng.choice([0, 2, 6, 7]))
        cv2.putText(mask, text, (left, bottom), font, height / 25, 255, stroke, cv2.LINE_AA)
    else:  # another script
        for i in range(len(text)):
            curve = cv2.resize(rng.random((5, 2)), (2, 30), interpolation=cv2.INTER_CUBIC)
            points = ((curve + np.array([i, -1])) * (0.7 * height, height) + (left, bottom)).astype(
                np.int32
            )
            cv2.polylines(mask, [points], False, 255, stroke, cv2.LINE_AA)
    turn = cv2.getRotationMatrix2D((left, bottom), rng.normal(0, 10), 1)
    ink = (235, 235, 225) if is_dark else _INKS[rng.choice(5, p=[0.5, 0.25, 0.1, 0.1, 0.05])]
    return np.float32(ink), cv2.warpAffine(mask, turn, size)


def trinket(rng, size):
    """A stone, a pen or a card: its colours and its mask."""
    mask, unit = np.zeros(size[::-1], np.uint8), min(size)
    centre = rng.choice([0.07, 0.93, rng.random()], 2) * size
    if (kind := rng.integers(3)) == 0:
        corners = centre + rng.normal(0, unit * rng.uniform(0.005, 0.035), (12, 2))
        colour = rng.uniform(60, 190) * rng.uniform(0.92, 1.08, 3)
    else:
        sides = (0.4, 0.025) if kind == 1 else (0.2, 0.13)
        corners = cv2.boxPoints(
            (centre, unit * np.array(sides) * rng.uniform(0.6, 1.3), rng.uniform(0, 180))
        )
        colour = colour_of(rng, rng.choice(KINDS))
    cv2.fillConvexPoly(mask, cv2.convexHull(corners.astype(np.int32)), 255, cv2.LINE_AA)
    return (1 + 0.1 * (kind == 0) * noise(rng, size, 80))[..., None] * np.float32(colour), mask


def light(rng, size, leaf_masks):
    """Uneven, perhaps with the shadow of the scout, of branches or of single leaves."""
    small = 240, 180
    field = (
        1 + rng.uniform(0, 0.6) * _ramp(rng, small) + rng.uniform(0, 0.06) * noise(rng, small, 4)
    )
    y, x = np.ogrid[-1:1:180j, -1:1:240j]
    field *= 1 - rng.uniform(0, 0.25) * rng.integers(2) * np.float32(x * x + y * y)
    shadow = np.zeros(small[::-1], np.float32)
    if (kind := rng.random()) < 0.15:
        shadow[_ramp(rng, small) > 0] = 1
    elif kind < 0.35:
        shadow[noise(rng, small, rng.uniform(2, 12)) > rng.uniform(0, 1.3)] = 1
    elif kind < 0.42:
        for mask in leaf_masks[:4]:
            turn = cv2.getRotationMatrix2D(
                (0, 0), rng.uniform(0, 360), rng.uniform(50, 120) / len(mask)
            )
            turn[:, 2] = rng.random(2) * small
            shadow = np.maximum(shadow, cv2.warpAffine(mask, turn, small))
    shadow = cv2.GaussianBlur(shadow, (0, 0), rng.choice([0.7, 2, 5])) * rng.uniform(0.15, 0.55)
    tint = np.float32([1, 1, 1 - rng.uniform(0, 0.25)])  # the sky lights a shadow
    cast = np.float32(1 + rng.normal(0, 0.035, 3))
    return cv2.resize(np.float32(field[..., None] * (1 - shadow[..., None] * tint) * cast), size)


def _ramp(rng, size, square=False):
    """The distance from a random line, as a share of the width."""
    angle = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.03) if square else rng.uniform(0, 7)
    x, y = (np.arange(side, dtype=np.float32) - rng.uniform(0.15, 0.85) * side for side in size)
    return (x * float(np.cos(angle)) + y[:, None] * float(np.sin(angle))) / size[0]
