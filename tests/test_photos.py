"""From bytes to pixels, dates and refusals."""

import resource
import struct
import subprocess
import sys
import zlib
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter

from gournet.demo.tagging import with_exif_block
from gournet.domain.reasons import BadPhoto, NotAPhoto, Reason
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH, level_leaf, squeezed
from gournet.photos import quality
from gournet.photos.decode import decode, decode_file
from tests.support.photos import encoded, jpeg, pixels

ARRIVED = datetime(2026, 6, 10, 20, tzinfo=UTC).timestamp()


def difference(a, b):
    return np.abs(squeezed(a).astype(int) - squeezed(b)).mean()


def test_every_sample_format_is_read_upright(data):
    files = [
        path for path in (data / "formats").rglob("*") if path.is_file() and path.suffix != ".md"
    ]
    assert len(files) > 20
    assert all(decode_file(path).pixels.shape[2] == 3 for path in files)
    turned = [decode_file(path).pixels for path in sorted((data / "formats/orientation").iterdir())]
    assert len(turned) == 8
    assert max(difference(turned[0], other) for other in turned) < 12


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF"])
def test_each_format_comes_out_upright_and_in_its_colours(form):
    tags = Image.Exif()
    tags[0x0112] = 6
    stored = (
        encoded(np.rot90(pixels(1)).copy(), form, exif=tags.tobytes(), quality=95)
        if form != "TIFF"
        else encoded(np.rot90(pixels(1)).copy(), form, exif=tags)
    )
    assert difference(decode(stored).pixels, pixels(1)) < 3


def test_cmyk_transparency_and_sixteen_bits_keep_their_look():
    assert (
        difference(
            decode(encoded(Image.fromarray(pixels(1)).convert("CMYK"), "JPEG")).pixels, pixels(1)
        )
        < 4
    )
    assert decode(encoded(Image.new("RGBA", (9, 9)), "PNG")).pixels.min() == 255
    assert decode(encoded(np.full((9, 9), 0x4000, np.uint16), "PNG")).pixels.max() == 0x40


def test_a_preview_is_small_never_enlarged_and_without_metadata():
    large = decode(encoded(Image.fromarray(pixels(1)).resize((4000, 3000)), "JPEG"))
    assert 340 <= min(decode(large.preview()).pixels.shape[:2]) <= 400
    small = decode(jpeg(1, position=(24.5, 88.2)))
    assert small.exif.position == pytest.approx((24.5, 88.2))
    assert b"Exif" not in small.preview()
    assert decode(small.preview()).pixels.shape == (240, 320, 3)


def test_limits_hold_under_a_memory_cap(tmp_path):
    huge = Image.fromarray(pixels(1)).convert("L").resize((16384, 12288), Image.Resampling.NEAREST)
    (tmp_path / "200mp.jpg").write_bytes(encoded(huge, "JPEG"))
    header = b"IHDR" + struct.pack(">IIBBBBB", 20000, 20000, 8, 2, 0, 0, 0)
    png = encoded(pixels(1), "PNG")
    (tmp_path / "400mp.png").write_bytes(
        png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]
    )
    start = jpeg(1).index(b"\xff\xc0") + 5
    (tmp_path / "900mp.jpg").write_bytes(
        jpeg(1)[:start] + struct.pack(">HH", 30000, 30000) + jpeg(1)[start + 4 :]
    )
    with (tmp_path / "9gb.jpg").open("wb") as file:
        file.write(jpeg(1))
        file.truncate(9 * 10**9)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500 * 10**6,) * 2)

    command = [sys.executable, "-m", "gournet", "classify", ".", "--second-opinion", "never"]
    done = subprocess.run(
        command, cwd=tmp_path, preexec_fn=cap, capture_output=True, text=True, check=True
    )
    assert ["over the limit" in line for line in done.stdout.splitlines()] == [
        False,
        True,
        True,
        True,
    ]
    assert "200mp.jpg\terror" not in done.stdout


@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "TIFF"]),
    st.lists(st.tuples(st.integers(0, 900), st.integers(0, 255)), max_size=4),
)
def test_damaged_bytes_give_pixels_or_a_reason(form, damage):
    data = bytearray(encoded(pixels(1), form))
    for position, value in damage:
        data[position] = value
    try:
        assert decode(bytes(data)).pixels.ndim == 3
    except (BadPhoto, NotAPhoto) as error:
        assert str(error)


@given(st.binary(max_size=200))
def test_metadata_never_fails_a_photo_or_changes_its_identity(junk):
    block = b"Exif\0\0II*\0" + junk
    tagged = with_exif_block(jpeg(1), block) + junk
    assert decode(tagged).fingerprint == decode(jpeg(1)).fingerprint


@given(st.integers(1, 700), st.integers(1, 700))
def test_any_shape_fits_both_networks(width, height):
    picture = np.asarray(Image.fromarray(pixels(1)).resize((width, height)))
    assert squeezed(picture).shape == (224, 224, 3)
    assert level_leaf(picture).pixels.shape == (LEAF_HEIGHT, LEAF_WIDTH, 3)


def test_blank_dark_and_blurred_photos_are_told_from_good_ones():
    good = squeezed(pixels(1))
    blurred = np.asarray(Image.fromarray(good).filter(ImageFilter.GaussianBlur(5)))
    found = [quality.flaw(photo) for photo in (good, np.full_like(good, 200), good // 12, blurred)]
    assert found == [None, Reason.BLANK, Reason.DARK, Reason.BLURRED]
