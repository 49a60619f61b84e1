"""DINOv2-S as an int8 OpenVINO graph, built from its published weights without torch."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from PIL import Image

from gournet.model.graphs import Floats, Network, Node, int8_parts, ops, ov
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH
from gournet.photos.pixels import Pixels

WIDTH, PATCH = 384, 14
MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
STD = np.array([0.229, 0.224, 0.225], np.float32) * 255
_BLOCKS, _HEADS = 12, 6
_GRID = (LEAF_WIDTH // PATCH, LEAF_HEIGHT // PATCH)

Weights = Mapping[str, Floats]
Linear = Callable[[str, Node, Floats, Floats], Node]  # layer's name, input, weight, bias


def measure_ranges(weights: Weights, samples: Iterable[Pixels]) -> dict[str, Floats]:
    """For each linear layer: the low, mean and high of every input channel."""
    taps = {}

    def tapped(name: str, x: Node, weight: Floats, bias: Floats) -> Node:
        parts = [
            reduce(x, [1], True) for reduce in (ops.reduce_min, ops.reduce_mean, ops.reduce_max)
        ]
        taps[name] = ops.concat(parts, 1)
        return _float_linear(name, x, weight, bias)

    pixels, _ = _network(weights, tapped)
    probe = Network(ov.Model(list(taps.values()), [pixels]))
    layers = (np.array(seen) for seen in zip(*map(probe, samples), strict=True))
    return {
        name: np.stack([seen[:, 0].min(0), seen[:, 1].mean(0), seen[:, 2].max(0)])
        for name, seen in zip(taps, layers, strict=True)
    }


def int8_backbone(weights: Weights, ranges: Mapping[str, Floats]) -> Any:
    """The graph takes uint8 pixels, and gives the class token and then each patch's."""
    pixels, tokens = _network(weights, lambda name, *rest: _int8_linear(ranges[name], *rest))
    return ov.Model([tokens], [pixels])


def _float_linear(name: str, x: Node, weight: Floats, bias: Floats) -> Node:
    return ops.add(ops.matmul(x, weight, False, True), bias[None, None])


def _int8_linear(ranges: Floats, x: Node, weight: Floats, bias: Floats) -> Node:
    # SmoothQuant: a few input channels are far wider than the rest, so each gets its own step,
    # and the weights take on half of the unevenness.
    low, mean, high = ranges
    span = np.maximum(high - low, 1e-4)
    wanted = np.sqrt(span / np.maximum(np.abs(weight).max(0), 1e-6))
    step = wanted * (span / wanted).max() / 255
    start = (low + high - 255 * step) / 2
    whole, scale = int8_parts(weight * step)
    # Rounding the weights must not shift the layer's mean output.
    bias = bias + weight @ mean - (whole * scale) @ ((mean - start) / step)
    bounds = [start[None, None], (start + 255 * step)[None, None], np.float32(0), np.float32(255)]
    stored = ops.multiply(ops.convert(ops.constant(whole), np.float32), scale)
    product = ops.matmul(ops.fake_quantize(x, *bounds, 256), stored, False, True)
    return ops.add(product, bias[None, None])


def _network(weights: Weights, linear: Linear) -> tuple[Node, Node]:
    pixels = ops.parameter([1, LEAF_HEIGHT, LEAF_WIDTH, 3], np.uint8)
    x = _embed(weights, pixels)
    for block in (f"blocks.{i}" for i in range(_BLOCKS)):

        def layer(name: str, x: Node, gain: str = "", block: str = block) -> Node:
            weight, bias = weights[f"{block}.{name}.weight"], weights[f"{block}.{name}.bias"]
            if gain:  # LayerScale, folded in
                gamma = weights[f"{block}.{gain}.gamma"]
                weight, bias = weight * gamma[:, None], bias * gamma
            return linear(f"{block}.{name}", x, weight, bias)

        attended = _attend(layer("attn.qkv", _norm(weights, f"{block}.norm1", x)))
        x = ops.add(x, layer("attn.proj", attended, "ls1"))
        hidden = ops.gelu(layer("mlp.fc1", _norm(weights, f"{block}.norm2", x)), "erf")
        x = ops.add(x, layer("mlp.fc2", hidden, "ls2"))
    return pixels, _norm(weights, "norm", x)


def _embed(weights: Weights, pixels: Node) -> Node:
    kernel = weights["patch_embed.proj.weight"] / STD[:, None, None]
    bias = weights["patch_embed.proj.bias"] - kernel.sum((2, 3)) @ MEAN
    patches = ops.reshape(pixels, [_GRID[1], PATCH, _GRID[0], PATCH * 3], False)
    patches = ops.reshape(ops.transpose(patches, [0, 2, 1, 3]), [1, -1, PATCH * PATCH * 3], False)
    matrix = np.ascontiguousarray(kernel.transpose(0, 2, 3, 1)).reshape(WIDTH, -1)
    x = ops.matmul(ops.convert(patches, np.float32), matrix, False, True)
    first, places = weights["pos_embed"][:, :1], weights["pos_embed"][0, 1:]
    planes = [Image.fromarray(plane.reshape(37, 37)) for plane in places.T.copy()]
    resized = np.stack(
        [np.array(p.resize(_GRID, Image.Resampling.BICUBIC)).ravel() for p in planes], 1
    )
    return ops.concat(
        [ops.constant(weights["cls_token"] + first), ops.add(x, resized[None] + bias)], 1
    )


def _norm(weights: Weights, name: str, x: Node) -> Node:
    x = ops.mvn(x, np.array([2]), True, 1e-6, "inside_sqrt")
    gain, bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
    return ops.add(ops.multiply(x, gain[None, None]), bias[None, None])


def _attend(qkv: Node) -> Node:
    size = WIDTH // _HEADS
    parts = ops.split(qkv, 2, 3).outputs()
    q, k, v = (
        ops.transpose(ops.reshape(p, [1, -1, _HEADS, size], False), [0, 2, 1, 3]) for p in parts
    )
    scores = ops.multiply(ops.matmul(q, k, False, True), np.float32(size**-0.5))
    mixed = ops.matmul(ops.softmax(scores, 3), v, False, False)
    return ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [1, -1, WIDTH], False)
