"""The photos that sheets are made of, in three parts. `test` shares no leaf with the others.

python -m benchmarks.sheets.stock DATA RUNS

The finder is trained on `train`, its rules are chosen on `tune`, and figures come from `test`.
"""

import csv
import pickle
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks.sheets.cutouts import Cutout, cut_out

_RUN = 34  # neighbours in MLDID may be one leaf, so it is parted by runs of shots


@dataclass
class Stock:
    leaves: list[Cutout]
    hands: list[Cutout]
    grounds: list[np.ndarray]  # what may lie round a sheet
    foliage: list[np.ndarray]


def leaf_photos(data, part):
    """By source."""
    with (data / "mangoleafbd-splits.csv").open() as table:
        split = {"tune": "val"}.get(part, part)
        own = [data / row["path"] for row in csv.DictReader(table) if row["by_leaf"] == split]
    mldid = [p for p in _photos(data / "mldid") if int(p.stem) // _RUN % 2 == (part == "test")]
    sources = {"mangoleafbd": own, "mldid": mldid}
    sources["mld24"] = _photos(data / "mld24") if part == "train" else []
    for name in ("dark-background", "light-background", "on-the-tree"):
        photos = _photos(data / "other-orchards" / name)
        sources[name] = [p for p in photos if int(p.stem[-1]) % 2 == (part == "test")]
    return sources


def load(runs, part):
    packed = pickle.loads((runs / f"stock-{part}.pickle").read_bytes())
    leaves, hands = (
        [Cutout(name, _decode(photo), _decode(mask)) for name, photo, mask in packed[kind]]
        for kind in ("leaves", "hands")
    )
    return Stock(leaves, hands, *([*map(_decode, packed[k])] for k in ("grounds", "foliage")))


def pack(data, runs, part, pool):
    sources, others = leaf_photos(data, part), data / "not-mango/train"
    most = {"mangoleafbd": 1500, "mld24": 600, "mldid": 450}
    foliage = sources.pop("on-the-tree")
    leaves = [p for name, all_ in sources.items() for p in _some(all_, most.get(name, 250))]

    def share(name):
        return _photos(others / name)[
            {"train": np.s_[20:], "tune": np.s_[:10]}.get(part, np.s_[10:20])
        ]

    if part == "train":
        leaves += [p for name in ("tea", "citrus", "coffee-leaves") for p in _some(share(name), 90)]
    packed = {
        "leaves": [*filter(None, pool.map(_packed_cutout, leaves))],
        "hands": [*filter(None, pool.map(_packed_cutout, share("hands")))],
        "grounds": [_encode(_read(p)) for p in _some(share("scenes"), 250) + 3 * share("soil")],
        "foliage": [_encode(_read(p)) for p in foliage + share("other-plants")],
    }
    (runs / f"stock-{part}.pickle").write_bytes(pickle.dumps(packed))


def _photos(folder):
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".jpg")


def _some(paths, count):
    return random.Random(0).sample(paths, min(count, len(paths)))


def _read(path):
    return cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)


def _packed_cutout(path):
    cutout = cut_out(str(path), _read(path))
    return cutout and (cutout.name, _encode(cutout.photo), cv2.imencode(".png", cutout.mask)[1])


def _encode(photo):
    return cv2.imencode(".jpg", photo[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])[1]


def _decode(packed):
    picture = cv2.imdecode(packed, cv2.IMREAD_UNCHANGED)
    return np.ascontiguousarray(picture[..., ::-1]) if picture.ndim == 3 else picture


if __name__ == "__main__":
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(0,)) as processes:
        for name in ("train", "tune", "test"):
            pack(Path(sys.argv[1]), Path(sys.argv[2]), name, processes)
