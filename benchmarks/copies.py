"""The figures on copies in docs/photos.md: python -m benchmarks.copies DATA"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageEnhance

from benchmarks.tables import row, table
from gournet.photos import likeness
from gournet.photos.decode import decode
from gournet.photos.formats import photo_files
from tests.support.photos import encoded

SETS = ("mldid", "mld24", "other-orchards", "mangoleafbd")


def scaled(image, long_side):
    scale = long_side / max(image.size)
    return image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)


COPIES = {
    "Chat: 80% of the size, JPEG at 70": lambda i: encoded(
        scaled(i, 0.8 * max(i.size)), "JPEG", quality=70
    ),
    "JPEG at 40": lambda i: encoded(i, "JPEG", quality=40),
    "Thumbnail of 240 px": lambda i: encoded(scaled(i, 240), "JPEG", quality=80),
    "WebP": lambda i: encoded(i, "WEBP", quality=70, method=0),
    "15% brighter": lambda i: encoded(ImageEnhance.Brightness(i).enhance(1.15), "JPEG"),
    "20% more contrast, 30% more colour": lambda i: encoded(
        ImageEnhance.Color(ImageEnhance.Contrast(i).enhance(1.2)).enhance(1.3), "JPEG"
    ),
    "Sharpened": lambda i: encoded(ImageEnhance.Sharpness(i).enhance(2), "JPEG"),
}


def preview(data):
    return decode(decode(data).preview()).pixels


def matches(wanted, among):
    """Pairs of places, as the worker would find them."""
    near = likeness.candidates(*([likeness.sketch(p) for p in side] for side in (wanted, among)))
    pairs = ((i, j) for i, places in enumerate(near) for j in places)
    return [
        (i, j)
        for i, j in pairs
        if wanted[i] is not among[j] and likeness.is_one_shot(wanted[i], among[j])
    ]


def caught(data):
    paths = [path for name in SETS for path in photo_files(data / name)[7::26]]
    table(f"Copies caught, of {len(paths)} photos", "Copy", "Caught")
    originals = [preview(path.read_bytes()) for path in paths]
    for name, make in COPIES.items():
        copies = [preview(make(Image.fromarray(decode(p.read_bytes()).pixels))) for p in paths]
        row(name, f"{sum(i == j for i, j in matches(copies, originals)) / len(paths):.1%}")


def merged(data):
    table(
        "Pairs merged within each set",
        "Set",
        "Photos",
        "Pairs",
        "Lowest correlation",
        "Of different classes",
    )
    for name in (*SETS, "not-mango"):
        paths = photo_files(data / name)
        pictures = [preview(path.read_bytes()) for path in paths]
        pairs = {tuple(sorted(pair)) for pair in matches(pictures, pictures)}
        lowest = min(
            (likeness.correlation(pictures[i], pictures[j]) for i, j in pairs), default=np.nan
        )
        mixed = Counter(paths[i].parent != paths[j].parent for i, j in pairs)[True]
        row(name, len(paths), len(pairs), f"{lowest:.3f}", mixed)


if __name__ == "__main__":
    caught(Path(sys.argv[1]))
    merged(Path(sys.argv[1]))
