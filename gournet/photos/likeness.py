"""Tell whether two pictures are one shot: resized, recompressed, converted or lightly edited."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from gournet.photos.pixels import Pixels

_MOST_DIFFERING_BITS = 32  # of 256
_MOST_CANDIDATES = 4
_LEAST_CORRELATION = 0.975
_LARGEST_CHANGE = 11  # grey levels, anywhere


def sketch(pixels: Pixels) -> bytes:
    """32 bytes that differ little between copies: the signs of its coarsest waves."""
    grey = cv2.resize(
        cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), (32, 32), interpolation=cv2.INTER_AREA
    )
    return np.packbits(cv2.dct(grey.astype(np.float32))[:16, :16] > 0).tobytes()


def candidates(wanted: Sequence[bytes], among: Sequence[bytes]) -> Iterator[list[int]]:
    """For each sketch, the places of those that are worth comparing, the nearest first."""
    words = np.ascontiguousarray(np.frombuffer(b"".join(among), np.uint64).reshape(-1, 4).T)
    for one in wanted:
        differing = np.bitwise_count(words ^ np.frombuffer(one, np.uint64)[:, None])
        distances = differing.sum(axis=0, dtype=np.uint16)
        near = np.flatnonzero(distances <= _MOST_DIFFERING_BITS)
        yield near[np.argsort(distances[near], kind="stable")][: _MOST_CANDIDATES + 1].tolist()


def is_one_shot(one: Pixels, other: Pixels) -> bool:
    return (
        correlation(one, other) >= _LEAST_CORRELATION
        and largest_change(one, other) <= _LARGEST_CHANGE
    )


def correlation(one: Pixels, other: Pixels) -> float:
    """Of their fine detail, which no second shot of a leaf repeats."""
    return float(_detail(one) @ _detail(other))


def largest_change(one: Pixels, other: Pixels) -> float:
    """What is left at the worst place, once a change of tone and colour is allowed for.

    Two sheets that share all but one leaf, or one spot, are alike overall but not there.
    """
    small = [_small(pixels, 96) for pixels in (one, other)]
    # Where an edit has burnt out the paper, nothing is left to compare.
    burnt = np.maximum(*(picture.max(axis=2) for picture in small)) > 250
    kept = cv2.dilate(burnt.astype(np.uint8), np.ones((5, 5), np.uint8)).ravel() == 0
    origin, target = (cv2.GaussianBlur(p, (0, 0), 1).reshape(-1, 3)[kept] / 128 - 1 for p in small)
    terms = np.hstack([np.ones_like(origin[:, :1]), origin, origin**2], dtype=float)
    fit = np.linalg.solve(terms.T @ terms + 1e-3 * np.eye(terms.shape[1]), terms.T @ target)
    return float(128 * np.abs((target - terms @ fit).mean(axis=1)).max(initial=0))


def _detail(pixels: Pixels) -> NDArray[np.float32]:
    grey = cv2.cvtColor(_small(pixels, 64), cv2.COLOR_RGB2GRAY)
    detail = (grey - cv2.GaussianBlur(grey, (0, 0), 2)).ravel()
    # The floor keeps two blank pictures from passing for one.
    return np.asarray(detail / max(float(np.linalg.norm(detail)), 32))


def _small(pixels: Pixels, side: int) -> NDArray[np.float32]:
    return cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
