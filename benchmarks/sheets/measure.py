"""The figures in docs/sheets.md: python -m benchmarks.sheets.measure DATA RUNS [SECTION ...]

RUNS holds the stock.
"""

import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from benchmarks.sheets import backdrops, stock
from benchmarks.sheets.compose import compose
from benchmarks.tables import row, table
from gournet.domain.layouts import Layout
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.finding.splitting import look_at, split_photo
from gournet.model.preprocess import Shown
from gournet.model.serving.classifier import Classifier
from gournet.photos.decode import decode, decode_file, encode_jpeg
from gournet.runtime.settings import Settings
from tests.support.farm import Farm

PHOTO = 4032, 3024
_COMPOSED = 2016, 1512  # the leaves' own photos hold no more, so it is enlarged from this


def is_shoot(name):
    return "weevil" in str(name).lower()


def is_healthy(leaf):
    return Path(leaf.name).parent.name.lower() == "healthy"


def whole_leaves(supply):
    return [leaf for leaf in supply.leaves if leaf.is_whole and not is_shoot(leaf.name)]


def sheet_file(rng, supply, leaves, kind="white", touching=0.0, size=PHOTO):
    """Its JPEG, and the middle of each leaf as fractions of it."""
    sheet = compose(rng, supply, [leaf.level for leaf in leaves], _COMPOSED, kind, touching)
    middles = [
        turn @ (*leaf.level.size / 2, 1) / _COMPOSED
        for leaf, turn in zip(leaves, sheet.turns, strict=True)
    ]
    method = cv2.INTER_CUBIC if size > _COMPOSED else cv2.INTER_AREA
    return encode_jpeg(cv2.resize(sheet.photo, size, interpolation=method), 92), middles


def counting(supply, sheets):
    table("Counting", "Leaves", "Background", "Sheets", "Exact", "Retake", "Wrong")
    whole, rng = whole_leaves(supply), np.random.default_rng(1)
    cases = [("2 to 15, apart", kind, 0, 2, 16) for kind in backdrops.KINDS]
    cases += [("2 to 15, some touching", None, 0.35, 2, 16), ("16 to 30, apart", None, 0, 16, 31)]
    for name, kind, touching, *counts in cases:
        results = Counter()
        for _ in range(sheets):
            leaves = rng.choice(whole, rng.integers(*counts), replace=False)
            jpeg, _ = sheet_file(rng, supply, leaves, kind or rng.choice(backdrops.KINDS), touching)
            photo = decode(jpeg)
            layout, shapes = look_at(Shown(photo.pixels), photo.side)
            results[
                "Retake" if layout.retake else "Exact" if len(shapes) == len(leaves) else ""
            ] += 1
        shares = (f"{results[result] / sheets:.1%}" for result in ("Exact", "Retake", ""))
        row(name, kind or "all", sheets, *shares)


def single_leaves(data, part):
    table("Real photos", "Source", "Photos", "Split", "Retake", "Foliage")
    sources = stock.leaf_photos(data, part) | {"mld24 (trained on)": [*data.glob("mld24/*/*.jpg")]}
    shoots = [path for paths in sources.values() for path in paths if is_shoot(path)]
    sources = {name: [p for p in paths if not is_shoot(p)] for name, paths in sources.items()}
    for name, paths in (sources | {"cutting weevil": shoots}).items():
        found = Counter()
        for photo in map(decode_file, paths):
            layout, _ = look_at(Shown(photo.pixels), photo.side)
            found.update(["retake" if layout.retake else layout])
        if paths:
            kinds = Layout.SHEET, "retake", Layout.FOLIAGE
            row(name, len(paths), *(f"{found[kind] / len(paths):.1%}" for kind in kinds))


def judging(supply):
    """Without MLDID's leaves, which the shipped model was trained on."""
    columns = "Right", "Right when alone", "Damaged, called healthy", "The same, alone"
    table("Healthy or not", "Sheet", "First photographed", "Leaves", *columns)
    classifier, rng = Classifier(load_bundle(SHIPPED), Settings()), np.random.default_rng(2)
    leaves = [leaf for leaf in whole_leaves(supply) if "mldid" not in leaf.name]

    photos = [Shown(decode_file(leaf.name).pixels) for leaf in leaves]
    alone = dict(zip((leaf.name for leaf in leaves), classifier(photos), strict=True))

    def report(name, pairs):
        truth = np.array([is_healthy(leaf) for leaf, _ in pairs])
        said = np.array([(own.verdict, alone[leaf.name].verdict) for leaf, own in pairs])
        called, undecided = said == "healthy", np.isin(said, ["unsure", "not_a_leaf"])
        right = (called == truth[:, None]) & ~undecided
        row(name, len(pairs), *(f"{x:.1%}" for x in (*right.mean(0), *called[~truth].mean(0))))

    for kind, size in [*((kind, PHOTO) for kind in backdrops.KINDS), ("white", (1280, 960))]:
        pairs = []
        for chosen in np.array_split(rng.permutation(leaves), len(leaves) // 10):
            jpeg, middles = sheet_file(rng, supply, chosen, kind, size=size)
            pieces = split_photo(jpeg, decode(jpeg)).pieces
            if len(pieces) == len(chosen):
                said = classifier([piece.shown for piece in pieces])
                found = np.array([piece.box for piece in pieces]).reshape(-1, 2, 2).mean(axis=1)
                nearest = (np.hypot(*(found - middle).T).argmin() for middle in middles)
                pairs += [(leaf, said[i]) for leaf, i in zip(chosen, nearest, strict=True)]
        sheet = f"{kind.capitalize()}, {size[0]:,} px"
        for source, is_dark in (("on paper", False), ("dark-background", True)):
            theirs = [pair for pair in pairs if ("dark-background" in pair[0].name) == is_dark]
            report(f"{sheet} | {source}", theirs)


def visit(supply, runs):
    """The whole `gournet run` process, with a fifth of the leaves damaged."""
    table("A visit of 20 sheets of 10", "Run", "Leaves", "Seconds")
    rng, leaves = np.random.default_rng(3), whole_leaves(supply)
    healthy, damaged = ([x for x in leaves if is_healthy(x) == side] for side in (True, False))
    (folder := runs / "visit/north").mkdir(parents=True, exist_ok=True)
    for tree in range(20):
        chosen = [*rng.choice(healthy, 8, replace=False), *rng.choice(damaged, 2, replace=False)]
        jpeg, _ = sheet_file(rng, supply, rng.permutation(chosen))
        (folder / f"tree-{tree + 1}.jpg").write_bytes(jpeg)
    for attempt in range(1, 4):
        with TemporaryDirectory() as work, closing(Farm(Path(work), second_opinion="auto")) as farm:
            began = time.perf_counter()
            farm.run("run", folder.parent.absolute())
            seconds = time.perf_counter() - began
            row(attempt, len(farm.rows("leaves")), f"{seconds:.1f}")


if __name__ == "__main__":
    data, runs = Path(sys.argv[1]), Path(sys.argv[2])
    supply = stock.load(runs, "test")
    sections = {
        "counting": lambda: counting(supply, 100),
        "single": lambda: single_leaves(data, "test"),
        "judging": lambda: judging(supply),
        "visit": lambda: visit(supply, runs),
    }
    for section in sys.argv[3:] or sections:
        sections[section]()
