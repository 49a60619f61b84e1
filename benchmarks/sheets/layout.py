"""Where a scout might put the leaves: in rows or anyhow, apart or touching."""

import cv2
import numpy as np

_WIDTH = 320  # of the plan on which places are tried


def lay_out(rng, masks, free, touching):
    """For each level mask, the transform that puts it on the sheet. Leaves keep to `free`.

    `touching` is the share of leaves that are pushed against another, or a little over it.
    """
    if not masks:
        return []
    zoom = free.shape[1] / _WIDTH
    size = _WIDTH, round(free.shape[0] / zoom)
    barred = cv2.resize(free, size, interpolation=cv2.INTER_AREA) < 128
    barred[[0, -1]] = barred[:, [0, -1]] = True
    taken, centres, areas, turns = np.zeros_like(barred, np.uint8), [], [], []
    gap = np.ones((rng.choice([3, 5, 9]),) * 2, np.uint8)
    places = _Places(rng, len(masks), ~barred)
    for number, mask in enumerate(masks):
        shrink = 96 / mask.shape[1]
        small = cv2.resize(mask, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        avoided = barred | (cv2.dilate(taken, gap) > 0)
        length = places.length * rng.uniform(*places.variety)
        for attempt in range(400):
            centre, angle = places.propose(number, attempt)
            turn = _turn(small, centre, angle, max(0.97 ** (attempt // 4), 0.4) * length / 80)
            if not avoided[(covered := cv2.warpAffine(small, turn, size) > 40)].any():
                break
        else:
            raise OverflowError("the sheet is full")
        if centres and rng.random() < touching:
            nearest = min(centres, key=lambda other: np.hypot(*(other - centre)))
            turn = _pushed(rng, small, turn, nearest - centre, taken, barred, min(areas))
            covered = cv2.warpAffine(small, turn, size) > 40
        taken |= covered
        centres.append(centre)
        areas.append(covered.sum())
        turns.append(zoom * turn * (shrink, shrink, 1))
    return turns


class _Places:
    def __init__(self, rng, count, free):
        self.rng, self.in_rows = rng, rng.random() < 0.6
        left, top, width, height = cv2.boundingRect(free.astype(np.uint8))
        self.corner, self.extent = np.array([left, top]), np.array([width, height])
        self.angle, slenderness = rng.choice([0, 90]), rng.uniform(2.8, 5)

        def room(rows):
            cell = self.extent / (np.ceil(count / rows), rows)
            along, across = cell[::-1] if self.angle else cell
            return min(along, slenderness * across)

        rows = max(range(1, count + 1), key=room)
        self.grid = np.array([int(np.ceil(count / rows)), rows])
        self.length = room(rows) * rng.uniform(0.65, 1.1)
        self.variety = (rng.choice([0.5, 0.8]), 1.05)
        self.tilt = rng.choice([4, 12, 35])

    def propose(self, number, attempt):
        rng = self.rng
        if self.in_rows and attempt < 80:
            cell = np.array(divmod(number, self.grid[0])[::-1])
            place = (cell + rng.normal(0.5, 0.07, 2)) / self.grid
            angle = self.angle + 180 * rng.integers(2) + rng.normal(0, self.tilt)
        else:
            place, angle = rng.uniform(0.08, 0.92, 2), rng.uniform(0, 360)
        return self.corner + place * self.extent, angle


def _turn(mask, centre, angle, scale):
    middle = mask.shape[1] / 2, mask.shape[0] / 2
    turn = cv2.getRotationMatrix2D(middle, float(angle), scale)
    turn[:, 2] += centre - middle
    return turn


def _pushed(rng, mask, turn, towards, taken, barred, smallest):
    allowed = rng.choice([0.005, 0.03, 0.1, 0.25, 0.5], p=[0.3, 0.3, 0.2, 0.12, 0.08])
    step = np.zeros((2, 3))
    step[:, 2] = 1.5 * towards / np.hypot(*towards)
    for _ in range(int(np.hypot(*towards) / 1.5)):
        covered = cv2.warpAffine(mask, turn + step, taken.shape[::-1]) > 128
        if barred[covered].any():
            break
        turn = turn + step
        if taken[covered].sum() > allowed * min(covered.sum(), smallest):
            break
    return turn
