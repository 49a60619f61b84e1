"""Turn GourNet's trained weights into the int8 graph that is served."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gournet.model.graphs import Floats, Network, int8_weights, ops, ov, quantise
from gournet.photos.pixels import Pixels


def int8_gournet(weights: Mapping[str, Floats], samples: Pixels) -> Any:
    """The graph takes uint8 pixels, and gives logits and the gate's features."""
    probe = Network(_graph(weights, samples[0].shape, None))
    peaks = np.array([[block.max() for block in probe(sample)] for sample in samples])
    # Clipping the rarest peaks leaves finer steps for everything else.
    return _graph(weights, samples[0].shape, np.quantile(peaks, 0.98, axis=0))


def _graph(weights: Mapping[str, Floats], shape: tuple[int, ...], peaks: Floats | None) -> Any:
    """Without `peaks`: a float graph that gives each block's output, to measure them."""
    stored = ops.constant if peaks is None else int8_weights
    pixels = ops.parameter([1, *shape], np.uint8)
    x = quantise(ops.convert(ops.transpose(pixels, [0, 3, 1, 2]), np.float32), 0, 255)
    blocks = []
    for i in range(4):
        weight = weights[f"convs.{i}.weight"] / np.float32(255 if i == 0 else 1)
        x = ops.convolution(x, stored(weight), [1, 1], [0, 0], [0, 0], [1, 1])
        x = ops.relu(ops.add(x, weights[f"convs.{i}.bias"].reshape(1, -1, 1, 1)))
        if peaks is not None:
            x = quantise(x, 0, peaks[i])
        x = ops.max_pool(x, [2, 2], [1, 1], [0, 0], [0, 0], [2, 2]).output(0)
        blocks.append(x)
    if peaks is None:
        return ov.Model(blocks, [pixels])
    x = ops.matmul(ops.reshape(x, [1, -1], False), stored(weights["dense.weight"]), False, True)
    x = ops.relu(ops.add(x, weights["dense.bias"][None]))
    logits = ops.add(ops.matmul(x, weights["out.weight"], False, True), weights["out.bias"][None])
    means = [ops.reduce_mean(block, [2, 3]) for block in blocks]
    return ov.Model([logits, ops.concat([*means, x], 1)], [pixels])
