"""Seeded damage to what our own parsers read. `FUZZ_RUNS=100000` searches for longer."""

import os
import random
import resource
import subprocess
import sys
from contextlib import suppress

from PIL import Image

from gournet.demo.tagging import with_exif
from gournet.domain.reasons import BadPhoto
from gournet.photos.exif import read_exif
from gournet.photos.heif import has_hole
from gournet.photos.jpeg import split_jpeg
from gournet.photos.jpeg_quirks import tidy_jpeg
from tests.support.photos import encoded, pixels

RUNS = int(os.environ.get("FUZZ_RUNS", "600"))
TELLING_BYTES = [b"\0", b"\xff", b"\0\0\0\1", b"\xff" * 4, b"Exif\0\0"]
TELLING_BYTES += [bytes([0xFF, marker]) for marker in b"\xc0\xc2\xd0\xd8\xd9\xda\xdd\xe1\xe2"]


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 5)):
        at = rng.randint(0, len(data))
        new = rng.choice([rng.randbytes(1), rng.choice(TELLING_BYTES), data[at // 2 : at], b""])
        data[at : at + rng.choice([len(new)] * 5 + [0, 1, 50, len(data)])] = new
    return bytes(data)


def read_jpeg(data):
    with suppress(BadPhoto):
        parts = split_jpeg(data)
        check_exif(parts.exif)
        with suppress(ValueError):  # the decoder's own complaint
            assert tidy_jpeg(parts.picture).endswith(b"\xff\xd9")


def check_exif(block):
    exif = read_exif(block)
    latitude, longitude = exif.position or (0, 0)
    assert abs(latitude) <= 90
    assert abs(longitude) <= 180
    assert isinstance(exif.orientation, int)


def fuzz():
    small = Image.fromarray(pixels(1)).resize((64, 48))
    layouts = {}, {"progressive": True}, {"restart_marker_rows": 1}
    tags = "2026:11:23 10:15:00", "+06:00", (-9.5, 40.25)
    jpegs = [with_exif(encoded(small, "JPEG", **layout), *tags) for layout in layouts]
    block, heic = split_jpeg(jpegs[0]).exif, encoded(small, "HEIF")
    resource.setrlimit(resource.RLIMIT_DATA, (10**9,) * 2)
    # Floods, which no small mutation makes.
    for segment in (b"\xff\xdb\0\2", b"\xff", b"\xff\xe2\x03\xe8ICC_PROFILE\0" + bytes(986)):
        read_jpeg(b"\xff\xd8" + segment * (40_000_000 // len(segment)))
    for seed in range(RUNS):
        print(seed, flush=True)
        rng = random.Random(seed)
        read_jpeg(mutated(rng.choice(jpegs), rng))
        check_exif(mutated(block, rng))
        has_hole(mutated(heic, rng))


def test_damaged_files_neither_crash_nor_hang_our_parsers():
    command = [sys.executable, "-c", "from tests.test_fuzzing import fuzz; fuzz()"]
    root = os.path.dirname(os.path.dirname(__file__))
    done = subprocess.run(
        command, cwd=root, capture_output=True, text=True, timeout=60 + RUNS / 50, check=False
    )
    assert done.returncode == 0, f"seed {done.stdout.split()[-1:]}: {done.stderr}"
