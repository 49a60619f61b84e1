"""Run the leaf finder. benchmarks/sheets trains it."""

import threading
from functools import cache
from pathlib import Path

import numpy as np

from gournet.model.graphs import Network, resized_graph
from gournet.photos.leaf_maps import HEIGHT, WIDTH, LeafMaps
from gournet.photos.pixels import Pixels, resize

GRAPH = Path(__file__).with_name("finder.xml")
_IN_USE = threading.Lock()  # threads read photos ahead of a GPU


def leaf_maps(photo: Pixels, shrink: int = 1) -> LeafMaps:
    """The network takes a landscape, so an upright photo's maps are higher than wide."""
    is_upright = photo.shape[0] > photo.shape[1]
    width, height = WIDTH // shrink, HEIGHT // shrink
    shown = resize(photo, *((height, width) if is_upright else (width, height)))
    with _IN_USE:
        [maps] = _network(width, height)(shown.swapaxes(0, 1) if is_upright else shown)
    return LeafMaps(*(one.T.copy() if is_upright else one for one in maps))


def steadier(photo: Pixels, maps: LeafMaps) -> LeafMaps:
    """The mean of those maps and its mirror images', whose mistakes differ."""
    total = np.array(maps)
    for axes in ((0,), (1,), (0, 1)):
        mirrored = leaf_maps(np.ascontiguousarray(np.flip(photo, axes)))
        total += [np.flip(one, axes) for one in mirrored]
    return LeafMaps(*total / 4)


@cache
def _network(width: int, height: int) -> Network:
    return Network(resized_graph(GRAPH, [1, height, width, 3]))
