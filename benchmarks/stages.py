"""Each step's time on one core, against a measured floor for it."""

import hashlib
import io
import time

import numpy as np
import simplejpeg
from PIL import Image

from benchmarks.tables import row, table
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.graphs import Network, int8_weights, ops, ov, quantise
from gournet.model.preprocess import level_leaf, with_margin
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.engines import Int8Engine
from gournet.photos.decode import decode
from gournet.runtime.settings import Settings

_GOURNET_PRODUCTS = sum(
    9 * a * b * area
    for a, b, area in ((3, 32, 284 * 172), (32, 64, 140 * 84), (64, 64, 68 * 40), (64, 64, 32 * 18))
)
_BACKBONE_PRODUCTS = 12 * 241 * (12 * 384**2 + 2 * 241 * 384)


def _milliseconds(step, items):
    def once():
        began = time.perf_counter()
        for item in items:
            step(item)
        return 1000 * (time.perf_counter() - began) / len(items)

    return min(once() for _ in range(3))


def _peak_products():
    """Multiply-adds a millisecond in one large int8 convolution: this core's practical limit."""
    pixels = ops.parameter([1, 48, 48, 256], np.uint8)
    x = quantise(ops.convert(ops.transpose(pixels, [0, 3, 1, 2]), np.float32), 0, 255)
    kernel = int8_weights(np.random.default_rng(0).normal(size=(256, 256, 3, 3)).astype(np.float32))
    x = quantise(ops.relu(ops.convolution(x, kernel, [1, 1], [0, 0], [0, 0], [1, 1])), 0, 9999)
    network = Network(ov.Model([ops.reduce_mean(x, [2, 3])], [pixels]))
    return 9 * 256**2 * 46**2 / _milliseconds(network, [np.ones((48, 48, 256), np.uint8)] * 50)


def stages(bench):
    small, large = (
        [path.read_bytes() for path in sorted(bench.photos(*which).rglob("*.jpg"))[:limit]]
        for which, limit in ((("small", 20_000), 500), (("jpeg", 1200), 30))
    )
    engine, peak = Int8Engine(load_bundle(SHIPPED), backbone_of(Settings())), _peak_products()
    photos = [decode(data).pixels for data in small]
    leaves = [level_leaf(photo).pixels for photo in photos]

    def entropy_only(data):
        image = Image.open(io.BytesIO(data))
        image.draft("L", (1, 1))
        image.load()

    table("Steps, on one core", "Step", "ms", "Floor, ms", "Share of the limit", "The floor")
    peak_text = f"its multiply-adds at {peak / 1e6:.0f} G/s"
    for name, step, items, floor, meaning in (
        (
            "240×320: decode, EXIF, fingerprint",
            decode,
            small,
            _milliseconds(simplejpeg.decode_jpeg, small),
            "libjpeg-turbo alone",
        ),
        (
            "12 MP: the same",
            decode,
            large,
            _milliseconds(entropy_only, large),
            "libjpeg-turbo, grey at an eighth",
        ),
        ("12 MP: SHA-256", lambda data: hashlib.sha256(data).digest(), large, None, ""),
        ("Finding the leaf, and laying it level", level_leaf, photos, None, ""),
        (
            "GourNet",
            lambda p: engine.gournet([with_margin(p)]),
            leaves,
            _GOURNET_PRODUCTS / peak,
            peak_text,
        ),
        (
            "The second opinion's backbone",
            lambda p: engine.backbone([p]),
            leaves[:40],
            _BACKBONE_PRODUCTS / peak,
            peak_text,
        ),
    ):
        took = _milliseconds(step, items)
        row(
            name,
            f"{took:.2f}",
            f"{floor:.2f}" if floor else "",
            f"{floor / took:.0%}" if floor else "",
            meaning,
        )
