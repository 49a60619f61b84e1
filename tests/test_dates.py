"""Dates come from the best evidence, and a guess is marked as one."""

import json
import os
import time
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gournet.domain.dates import EARLIEST
from gournet.photos.dates import Evidence, when_taken
from gournet.photos.decode import decode
from gournet.photos.written_dates import date_in
from tests.support.photos import jpeg
from tests.support.visitor import Visitor

ARRIVED = datetime(2026, 12, 10, 20, tzinfo=UTC).timestamp()
GUESS = ("2026-12-11", "arrival")


def dated(path, root=b"/nowhere", **exif):
    folder, _, name = path.encode().rpartition(b"/")
    taken = when_taken(Evidence(decode(jpeg(1, **exif)).exif, root, folder, name, 0, ARRIVED))
    return str(taken.day(ZoneInfo("Asia/Dhaka"))), taken.source, taken.bad_clock


@pytest.mark.parametrize(
    ("exif", "expected"),
    [
        ({"taken": "2026:06:01 23:30:00"}, ("2026-06-01", "exif", False)),
        ({"taken": "2026:06:01 23:30:00", "offset": "+00:00"}, ("2026-06-02", "exif", False)),
        ({"taken": "2026:06:01 24:10:00\0"}, ("2026-06-01", "exif", False)),
        ({"taken": "0000:00:00 00:00:00"}, ("2026-06-05", "filename", True)),
        ({"taken": "2099:01:01 10:00:00"}, ("2026-06-05", "filename", True)),
        ({"taken": "1970:01:01 00:00:05"}, ("2026-06-05", "filename", True)),
        ({"taken": "0001:01:01 00:00:05", "offset": "+09:00"}, ("2026-06-05", "filename", True)),
    ],
)
def test_a_believable_camera_date_comes_first(exif, expected):
    assert dated("IMG-20260605-WA0012.jpg", **exif) == expected


@pytest.mark.parametrize(
    "name",
    [
        "IMG20261123101500.jpg",
        "20261123T101500Z.jpg",
        "WhatsApp Image 2026-11-23 at 10.11.12.jpeg",
        "PXL_20261122_201112345.jpg",
        "1795407300000.jpg",
        "FB_IMG_1795407300000.jpg",
        "photo_1@23-11-2026_10-15-00.jpg",
        "11.23.2026.jpg",
        "23 Nov 2026.jpg",
        "November 23, 2026.jpg",
        "IMG_২০২৬১১২৩_১০১৫০০.jpg",
        "IMG_٢٠٢٦١١٢٣_١٠١٥٠٠.jpg",  # noqa: RUF001
        "IMG_25691123_101500.jpg",
    ],
)
def test_a_date_is_read_from_a_name_however_it_is_written(name):
    assert dated(f"2026-01-01/{name}")[:2] == ("2026-11-23", "filename")


@pytest.mark.parametrize(
    "name",
    [
        "3f20120311ab-9c.jpg",
        "20120311-9c4f-4e1a-8b2d-0123456789ab.jpg",
        "x9K20120311Qz7.jpg",
        "20120311_10157654321098765_n.jpg",
        "1000012345.jpg",
        "IMG_20269999.jpg",
        "05-11-2026.jpg",
    ],
)
def test_an_id_or_a_date_that_could_be_swapped_gives_no_date(name):
    assert dated(name)[:2] == GUESS


def test_telegram_writes_the_day_first_and_the_innermost_folder_dates_the_rest():
    assert dated("photo_1@05-11-2026_10-15-00.jpg")[:2] == ("2026-11-05", "filename")
    assert dated("north/2026-01-01/23.11.2026/tree-1/a.jpg")[:2] == ("2026-11-23", "folder")


@pytest.mark.parametrize("suffix", [".jpg.json", ".jpg.supplemental-metadata.json", ".json"])
def test_a_takeout_file_dates_its_photo_and_a_broken_one_does_no_harm(tmp_path, suffix):
    facts = json.dumps({"photoTakenTime": {"timestamp": "1795407300"}})
    for content, expected in (
        (facts, ("2026-11-23", "sidecar")),
        (facts[:20], GUESS),
        ("[]", GUESS),
    ):
        (tmp_path / f"a{suffix}").write_text(content)
        assert dated("a.jpg", bytes(tmp_path))[:2] == expected


@settings(max_examples=500)
@given(
    st.lists(
        st.sampled_from([*"0129-_. @t২", "2026", "11", "31", "nov", "179540730"]) | st.text(),
        max_size=30,
    )
)
def test_any_name_gives_a_possible_date_or_none(pieces):
    latest = datetime(2026, 12, 11)
    found = date_in("".join(pieces), latest)
    assert found is None or EARLIEST <= found.at <= latest


def test_old_undated_photos_do_not_look_like_todays_visit(either):
    os.utime(either.drop("north/a.jpg", jpeg(1)), (0, datetime(2026, 3, 1, 12).timestamp()))
    either.drop("south/a.jpg", jpeg(2))
    either.work()
    either.drop("north/again.jpg", jpeg(1))
    either.work()
    assert [row["date_source"] for row in either.rows()] == ["file_time", "arrival"]
    assert either.rows()[0]["date"] == "2026-03-01"
    assert "overdue" in either.words("north")
    assert "may be much older" in either.words("south") and "(today)" not in either.words("south")
    assert "undated, today or earlier" in Visitor(either).get("/").text


def test_a_file_time_in_2300_is_counted(either):
    os.utime(either.drop("north/a.jpg", jpeg(1)), (0, 10_413_792_000))
    assert either.work() == either.work() == {"classified": 1}


def test_a_photo_that_arrived_under_a_clock_far_ahead_is_not_dated_in_the_future(farm, monkeypatch):
    farm.drop("north/a.jpg", jpeg(1))
    ahead = time.time() + 365 * 86400
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: ahead)
        os.utime(farm.photos / "north/a.jpg", (0, time.time()))
        farm.work()
    farm.run("run", farm.photos, "--concurrency", "1")
    assert farm.rows()[0]["date"] <= str(datetime.now(UTC).date())
