"""OpenVINO without its telemetry, one thread to a network, and the int8 parts of our graphs."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Importing OpenVINO loads its model converter, which reports usage. We build graphs ourselves.
sys.modules["openvino_telemetry"] = sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

import openvino.opset13  # noqa: E402

ov: Any = openvino
ops: Any = openvino.opset13

Floats = NDArray[np.float32]
Node = Any  # OpenVINO's nodes are untyped

# Seven bits: with eight, sums of products saturate on x86 processors without VNNI.
_WEIGHT_LIMIT = 63


class Network:
    """A compiled graph that takes one photo at a time. Batches gain nothing on a CPU."""

    def __init__(self, graph: Path | Any) -> None:
        options = {
            "INFERENCE_NUM_THREADS": 1,
            "ENABLE_CPU_PINNING": False,  # or every process would pin itself to the first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would make verdicts vary by processor
        }
        compiled = _core().compile_model(graph, "CPU", options)
        self._request = compiled.create_infer_request()
        self._input = self._request.get_input_tensor().data
        self._outputs = [tensor.data for tensor in self._request.output_tensors]

    def __call__(self, pixels: NDArray[np.uint8]) -> list[Floats]:
        self._input[0] = pixels
        self._request.infer(share_outputs=True)
        return [output[0].copy() for output in self._outputs]


@cache
def _core() -> Any:
    return ov.Core()


def resized_graph(path: Path, shape: list[int]) -> Any:
    (graph := _core().read_model(path)).reshape(shape)
    return graph


def save_graph(graph: Any, path: Path) -> None:
    ov.save_model(graph, path, compress_to_fp16=False)


def quantise(x: Node, low: float, high: float) -> Node:
    """Mark an activation as 8-bit over a range."""
    bounds = [np.float32(low), np.float32(high)]
    return ops.fake_quantize(x, *bounds, *bounds, 256)


def int8_parts(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Weights as integers, and a scale for each output channel."""
    largest = np.abs(weight).max(axis=tuple(range(1, weight.ndim)), keepdims=True)
    scale = (np.maximum(largest, 1e-12) / _WEIGHT_LIMIT).astype(np.float32)
    return np.round(weight / scale).astype(np.int8), scale


def int8_weights(weight: Floats) -> Node:
    whole, scale = int8_parts(weight)
    return ops.multiply(ops.convert(ops.constant(whole), np.float32), scale)
