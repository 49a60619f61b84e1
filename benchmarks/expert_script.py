"""Baseline: a process per core, Pillow's draft(), ONNX Runtime in float32, nothing stored."""

import multiprocessing
import os
import sys
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # must be set before the runtime loads


@cache
def session():
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(sys.argv[1], options)


def classify(path):
    with Image.open(path) as image:
        image.draft("RGB", (224, 224))
        pixels = np.asarray(image.convert("RGB").resize((224, 224), Image.Resampling.BILINEAR))
    return int(
        session().run(None, {"x": pixels.transpose(2, 0, 1)[None] / np.float32(255)})[0].argmax()
    )


if __name__ == "__main__":
    with multiprocessing.get_context("fork").Pool() as pool:
        print(len(pool.map(classify, sorted(Path(sys.argv[2]).rglob("*.jpg")), chunksize=16)))
