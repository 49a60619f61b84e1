"""Train the shipped model, and those that its figures come from.

python -m benchmarks.folds DATA RUNS [NAME ...]
"""

import shutil
import subprocess
import sys
from pathlib import Path

from gournet.model.bundle import SHIPPED

OTHER_ORCHARDS = ("dark-background", "light-background", "on-the-tree")
HELD_OUT = {
    "mldid": ("mldid", "light-background"),
    "mld24": ("mld24", "dark-background", "on-the-tree"),
}
_BY_LEAF, _BY_VISIT = ("--column", "by_leaf"), ("--column", "by_visit", "--part")
# GourNet is the slow part, so these are scored with the second opinion alone.
WITHOUT_GOURNET = ("mld24", "visit-a", "visit-b")
_RUNS = {
    "shipped": _BY_LEAF,
    **{run: (*_BY_LEAF, *(f"--hold-out={s}" for s in held)) for run, held in HELD_OUT.items()},
    "visit-a": (*_BY_VISIT, "a"),
    "visit-b": (*_BY_VISIT, "b"),
}


def even_numbered(data, runs):
    """The odd-numbered photos of the other orchards are never trained on."""
    for path in (data / "other-orchards").glob("*/*/*[02468].jpg"):
        copy = runs / "even" / path.relative_to(data / "other-orchards")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return [runs / "even" / name for name in OTHER_ORCHARDS]


def main(data, runs, names):
    sources = [data / "mangoleafbd", data / "mldid", data / "mld24", *even_numbered(data, runs)]
    # These ranges were measured on MangoLeafBD's training photos and the non-leaves alone.
    (cache := runs / "cache").mkdir(exist_ok=True)
    shutil.copyfile(SHIPPED / "backbone.safetensors", cache / "backbone.safetensors")
    common = ["--splits", data / "mangoleafbd-splits.csv", "--not-leaves", data / "not-mango/train"]
    for name in names or _RUNS:
        options = [*common, "--cache", cache, "--out", runs / name, *_RUNS[name]]
        options += ["--epochs", "1"] * (name in WITHOUT_GOURNET)
        subprocess.run([sys.executable, "-m", "gournet", "train", *sources, *options], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
