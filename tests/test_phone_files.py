"""Files as phones and editors write them, and as unfinished copies leave them."""

import io
import re
import struct
import subprocess
import sys
import zlib
from datetime import datetime

import numpy as np
import pytest
import xxhash
from PIL import Image
from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import IFDRational

from gournet.demo.tagging import with_exif_block
from gournet.domain.reasons import BadPhoto, Reason
from gournet.photos import pixels as pixel_steps
from gournet.photos.decode import decode
from gournet.runtime import csv_tables
from gournet.runtime.errors import UsageError
from tests.support.photos import encoded, jpeg, pixels

END = b"\xff\xd9"
TRAILER = b"\0\0\x01\x0a\x0e\0\0\0Image_UTC_Data1795407300000SEFHk\0\0\0SEFT"
TIME, TAKEN = "2026:11:23 10:15:00", datetime(2026, 11, 23, 10, 15)
LAYOUTS = {
    "baseline": {},
    "restarts": {"restart_marker_rows": 1},
    "progressive": {"progressive": True},
}


def exif_block(tags):
    exif = Image.Exif()
    exif.update(tags)
    return exif.tobytes()


def exif_of(tags):
    return decode(with_exif_block(jpeg(1), exif_block(tags))).exif


def refusal(data):
    with pytest.raises(BadPhoto) as caught:
        decode(data)
    return caught.value


def holed(data, start, size):
    return data[:start] + bytes(size) + data[start + size :]


@pytest.mark.parametrize("position", [(-9.5, -40.25), (19.5, -99.25), (-0.5, 130.75)])
def test_positions_south_and_west_are_negative(position):
    assert decode(jpeg(1, position=position)).exif.position == pytest.approx(position)


@pytest.mark.parametrize("side", ["S", "s", "South", " S"])
def test_a_hemisphere_is_read_however_it_is_spelt_and_seconds_may_be_unset(side):
    place = {1: side, 2: (9.0, 30.0, IFDRational(0, 0)), 3: "W", 4: (40.0, 15.0, 0.0)}
    assert exif_of({IFD.GPSInfo: place}).position == (-9.5, -40.25)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_a_doubled_exif_prefix_keeps_the_date_and_the_orientation(form):
    block = exif_block({Base.Orientation: 6, IFD.Exif: {Base.DateTimeOriginal: TIME}})
    photo = decode(encoded(pixels(1)[:48, :64], form, exif=b"Exif\0\0" + block))
    assert (photo.exif.taken, photo.pixels.shape) == (TAKEN, (64, 48, 3))


def test_a_heic_with_a_doubled_exif_prefix_is_turned_only_once():
    block = exif_block({Base.Orientation: 6, IFD.Exif: {Base.DateTimeOriginal: TIME}})
    data = encoded(pixels(1)[:48, :64], "HEIF", exif=block + bytes(6))
    start = data.index(b"Exif\0\0MM")
    photo = decode(data[:start] + b"Exif\0\0" + data[start:].replace(block + bytes(6), block))
    assert (photo.exif.taken, photo.pixels.shape) == (TAKEN, (64, 48, 3))


def test_the_time_of_change_dates_a_photo_only_if_it_has_no_other():
    assert exif_of({Base.DateTime: TIME}).taken == TAKEN
    zoned = exif_of({Base.DateTime: TIME, IFD.Exif: {Base.OffsetTime: "+06:00"}})
    assert zoned.taken.isoformat() == "2026-11-23T10:15:00+06:00"
    for original, taken in ((TIME, TAKEN), ("0000:00:00 00:00:00", None)):
        edited = {Base.DateTime: "2026:12:01 09:00:00", IFD.Exif: {Base.DateTimeOriginal: original}}
        assert exif_of(edited).taken == taken


def zeroed_scan_header(data):
    scan = data.index(b"\xff\xda")
    return holed(data, scan + int.from_bytes(data[scan + 2 : scan + 4]), 1)


def padded_restarts(data, padding):
    return re.sub(rb"\xff[\xd0-\xd7]", lambda found: padding + found[0], data)


def test_a_scan_header_that_ends_in_zeros_is_read():
    assert decode(zeroed_scan_header(jpeg(1))).fingerprint == decode(jpeg(1)).fingerprint


@pytest.mark.parametrize("layout", LAYOUTS)
def test_padding_or_a_trailer_after_the_last_row_leaves_the_same_photo(layout):
    data = encoded(pixels(1), "JPEG", quality=90, **LAYOUTS[layout])
    paddings = bytes(range(1, 17)) + END, bytes(3000) + END
    for ending in (*paddings, b"", TRAILER, TRAILER + bytes(900) + jpeg(2), b"note" * 999):
        photo = decode(data[:-2] + ending)
        assert photo.fingerprint == decode(data).fingerprint
        assert np.array_equal(photo.pixels, decode(data).pixels)


@pytest.mark.parametrize("padding", [bytes(2), bytes(500), b"\x01\x02", bytes(range(1, 30))])
@pytest.mark.parametrize("progressive", [False, True])
def test_padding_before_restart_markers_is_passed_over(padding, progressive):
    data = encoded(pixels(1), "JPEG", restart_marker_rows=1, progressive=progressive)
    for ending in (END, TRAILER):
        photo = decode(padded_restarts(data, padding)[:-2] + ending)
        assert np.array_equal(photo.pixels, decode(data).pixels)


@pytest.mark.parametrize("layout", [*LAYOUTS, "padded"])
def test_a_jpeg_that_is_cut_short_half_zeros_or_holed_is_refused_however_it_ends(layout):
    data = encoded(pixels(1), "JPEG", quality=90, **LAYOUTS.get(layout, LAYOUTS["restarts"]))
    body = (padded_restarts(data, b"padding " * 2) if layout == "padded" else data)[:-2]
    half = len(body) // 2
    damaged = [body[:half], body[:-150], body[:half] + bytes(10 * half), body[:-150] + bytes(900)]
    damaged += [
        body[:-20],
        holed(body, half, 512),
        holed(body, half, 2048),
        body[:half] + body[half + 900 :],
    ]
    if "restart_marker_rows" in LAYOUTS.get(layout, LAYOUTS["restarts"]):
        damaged.append(body[: body.rindex(b"\xff\xd3")])
    for start in damaged:
        for ending in (END, b"", TRAILER):
            assert refusal(start + ending).reason == Reason.DAMAGED


def test_a_progressive_jpeg_that_stops_between_scans_is_refused():
    data = encoded(pixels(1), "JPEG", progressive=True)
    assert refusal(data[: data.rindex(b"\xff\xc4")]).reason == Reason.DAMAGED


@pytest.mark.parametrize("form", ["HEIF", "AVIF"])
def test_zeros_in_a_heif_are_refused_in_its_picture_but_not_in_its_metadata(form):
    block = exif_block({Base.MakerNote: bytes(2000) + b"end."})
    data = encoded(pixels(1), form, quality=90, speed=10, exif=block)
    assert decode(data).pixels.shape == pixels(1).shape
    picture = data.find(bytes(2000)) if form == "HEIF" else len(data)
    assert refusal(holed(data, picture - 2000, 1024)).reason == Reason.DAMAGED


@pytest.mark.parametrize("form", ["HEIF", "AVIF"])
def test_display_p3_named_only_by_its_code_becomes_srgb(form):
    data = encoded(Image.new("RGB", (64, 64), (100, 160, 70)), form, quality=95)
    p3 = data.replace(b"nclx\0\x01", b"nclx\0\x0c")
    assert decode(data).pixels[9, 9].tolist() == pytest.approx((100, 160, 70), abs=3)
    assert decode(p3).pixels[9, 9].tolist() == pytest.approx((78, 162, 54), abs=4)


def blank_png(width, height):
    def chunk(kind, body):
        return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes(height * (1 + 4 * width)), 1))
    return b"\x89PNG\r\n\x1a\n" + header + rows + chunk(b"IEND", b"")


def run_with_spare_memory(megabytes, setup, code, path):
    cap = (
        "import re, resource, sys, pathlib\n"
        "used = re.search(r'VmData:\\s*(\\d+)', open('/proc/self/status').read())[1]\n"
        f"resource.setrlimit(resource.RLIMIT_DATA, (int(used) * 1024 + {megabytes} * 10**6,) * 2)\n"
        "path = pathlib.Path(sys.argv[1])"
    )
    subprocess.run([sys.executable, "-c", f"{setup}\n{cap}\n{code}", path], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_large_transparent_png_is_held_in_memory_only_once(tmp_path):
    (path := tmp_path / "a.png").write_bytes(blank_png(6000, 5000))
    setup = "import pillow_heif; from gournet.photos.decode import decode_file"
    run_with_spare_memory(260, setup, "assert decode_file(path).pixels.min() == 255", path)


@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_reading_in_bands_keeps_the_fingerprint_of_the_whole_picture(mode, monkeypatch):
    monkeypatch.setattr(pixel_steps, "_BAND_PIXELS", 5000)
    monkeypatch.setattr(pixel_steps, "_WHOLE_PIXELS", 20_000)
    image = Image.fromarray(np.dstack([pixels(1), pixels(2)[..., 1]])).convert(mode)
    data = encoded(image, "PNG")
    whole = pixel_steps.flatten(Image.open(io.BytesIO(data))).tobytes()
    assert decode(data).fingerprint == xxhash.xxh3_128_hexdigest(b"(320, 240)" + whole)


def test_pictures_that_their_decoder_could_not_hold_are_refused_from_the_header():
    def resized(form, layout, **options):
        data = encoded(pixels(1), form, **options)
        return data.replace(struct.pack(layout, 320, 240), struct.pack(layout, 16000, 16000), 1)

    def tiff_side(tag, size):
        return struct.pack("<HHLL", tag, 4, 1, size)

    tiff = encoded(pixels(1), "TIFF").replace(tiff_side(256, 320), tiff_side(256, 16000))
    tiff = tiff.replace(tiff_side(257, 240), tiff_side(257, 16000))
    progressive = encoded(pixels(1), "JPEG", progressive=True, subsampling=0)
    progressive = progressive.replace(struct.pack(">HH", 240, 320), b"\x3e\x80" * 2, 1)
    others = resized("WEBP", "<HH"), resized("HEIF", ">LL"), resized("AVIF", ">LL", speed=10)
    for data in (tiff, progressive, blank_png(1, 70_000), *others):
        assert "over the limit" in str(refusal(data))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_rows_without_a_label_take_no_memory(tmp_path):
    blank = "a.jpg,," + "note " * 200 + "\n"
    (path := tmp_path / "a.csv").write_text("path,label,note\n" + blank * 30_000 + "b.jpg,ok,x\n")
    code = (
        "rows = read_table(path, bool, '', ('path', 'label'), filled='label')\n"
        "assert rows == [(30_002, {'path': 'b.jpg', 'label': 'ok'})]"
    )
    run_with_spare_memory(15, "from gournet.runtime.csv_tables import read_table", code, path)


@pytest.mark.parametrize(
    ("rows", "limit"),
    [("a,b\n" * 101, "100 filled rows"), ("," * 2**20, "1 MB"), ('"\n",' * 2**19, "1 MB")],
    ids=["many rows", "one line", "one quoted row"],
)
def test_a_table_too_large_to_hold_is_refused_at_a_stated_limit(tmp_path, monkeypatch, rows, limit):
    monkeypatch.setattr(csv_tables, "MAX_ROWS", 100, raising=False)
    (path := tmp_path / "a.csv").write_text("path,label\n" + rows)
    with pytest.raises(UsageError, match=f"over the limit of {limit}"):
        csv_tables.read_table(path, bool, "")
