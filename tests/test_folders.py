"""Real shared folders. The numbered cases each happened to users of a similar tool."""

import errno
import hashlib
import os
import shutil
import threading
import time

import pytest

from gournet.actions.status import health
from gournet.db import jobs, sources
from gournet.domain.folders import Place, orchard_folder, place
from gournet.watcher import listing, scanner
from gournet.watcher.scanner import Scanner
from gournet.worker import reading
from tests.support.photos import encoded, jpeg, pixels
from tests.support.visitor import Visitor


def source(farm):
    with farm.database.read() as connection:
        return sources.all_sources(connection)[0]


def reasons(farm, state):
    return {file.path: file.reason for file in getattr(health(farm.site), state)}


def test_1_an_empty_file_filled_in_bursts_gives_one_prediction(either):
    data = jpeg(1)
    for end in (0, 1000, 3000):
        either.drop("north/a.jpg", data[:end])
        assert either.work() == {"failed": 1}
    either.drop("north/a.jpg", data)
    assert either.work() == {"classified": 1}
    assert [row["sha256"] for row in either.rows()] == [hashlib.sha256(data).hexdigest()]


def test_2_a_busy_file_is_classified_later_with_no_event(farm, monkeypatch):
    def busy(*_, **__):
        raise OSError(errno.EBUSY, "Device or resource busy")

    farm.drop("north/a.jpg", jpeg(1))
    with monkeypatch.context() as patch:
        patch.setattr(reading, "read_photo_file", busy)
        assert farm.work() == {"waiting": 1}
    time.sleep(1.1)
    assert farm.work() == {"classified": 1}


def test_a_file_that_stays_unreadable_shows_as_failed_and_is_still_tried(either, monkeypatch):
    def denied(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    either.drop("north/a.jpg", jpeg(1))
    with monkeypatch.context() as patch:
        patch.setattr(reading, "read_photo_file", denied)
        for _ in range(jobs.READ_TRIES):
            either.work()
            with either.database.write() as connection:
                connection.exec_driver_sql("UPDATE jobs SET due = 0")
    assert reasons(either, "failed") == {"north/a.jpg": "cannot be read: Permission denied"}
    assert either.work() == {"classified": 1}


def test_3_double_events_during_scans_count_each_photo_once(either):
    one, other = (Scanner(either.photos, either.database) for _ in range(2))
    (either.photos / "north").mkdir()
    other.scan()
    names = [either.drop(f"north/{i}.jpg", jpeg(i)).name.encode() for i in range(40)]
    (scanning := threading.Thread(target=one.scan)).start()
    for name in names * 2:
        other.check([(b"north", name)])
    scanning.join()
    assert either.work() == {"classified": 40}


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "BMP", "TIFF"])
def test_4_a_fragment_never_counts(farm, form):
    data = encoded(pixels(1), form, quality=95)
    cut = len(data) * 2 // 5
    for fragment in (data[:cut], data[:cut] + bytes(len(data) - cut)):
        farm.drop("north/a.jpg", fragment)
        assert farm.work() == {"failed": 1}
    farm.drop("north/a.jpg", data)
    assert farm.work() == {"classified": 1}


def test_5_any_name_is_counted_reported_and_exported(either):
    for i, name in enumerate(
        [b"G\xe4rten/\xe4.jpg", b"G\xe4rten/\xf6.jpg", b"G\xe4rten/a\nb \"%'.jpg"]
    ):
        either.drop(name, jpeg(i))
    assert either.work() == {"classified": 3}
    assert len({row["path"] for row in either.export()}) == 3
    either.report("G\\xe4rten")
    assert either.reported_total("G\\xe4rten") == 3


@pytest.mark.parametrize("leaves_mount_point", [True, False])
def test_6_a_share_that_goes_and_returns_changes_nothing(either, leaves_mount_point, monkeypatch):
    for i in range(3):
        either.drop(f"north/{i}.jpg", jpeg(i))
    either.work()
    before = either.rows()
    away = either.photos.rename(either.folder / "away")
    if leaves_mount_point:
        either.photos.mkdir()
    assert either.work() == {"classified": 3}
    assert not source(either).online
    assert "Source offline" in either.report("north")

    shutil.copytree(away, either.photos, dirs_exist_ok=True)  # new inodes, as after a remount
    monkeypatch.setattr("gournet.model.serving.engines.Int8Engine.gournet", None)
    assert either.work() == {"classified": 3}
    assert source(either).online
    assert either.rows() == before


def test_photos_wait_while_their_share_is_away(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    away = farm.photos.rename(farm.folder / "away")
    assert farm.work() == {"waiting": 1}
    away.rename(farm.photos)
    farm.configure()
    assert farm.work() == {"classified": 1}


def test_7_litter_is_not_counted_but_conflict_copies_are(farm):
    litter = """._a.jpg .stversions/a.jpg @eaDir/a.jpg/SYNOPHOTO_THUMB_M.jpg #recycle/a.jpg
        $RECYCLE.BIN/a.jpg __MACOSX/a.jpg Thumbs.db desktop.ini a.jpg.part a.jpg.filepart
        a.crdownload ~syncthing~a.jpg.tmp .trashed-1-a.jpg"""
    for i, name in enumerate([*litter.split(), "a.jpg", "a.sync-conflict-1.jpg"]):
        farm.drop(f"north/{name}", jpeg(i))
    assert farm.work() == {"classified": 2}


def test_8_a_home_inside_photos_is_never_taken_in(make_farm, tmp_path):
    farm = make_farm(home=tmp_path / "farm0/photos/north/data")
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    farm.report("north")
    farm.run("backup", farm.photos / "copy")
    assert farm.work() == {"classified": 1}


def test_9_a_new_shot_with_an_old_name_size_and_mtime_is_a_new_photo(either):
    for seed in (1, 2):
        path = either.drop("north/a.jpg", jpeg(seed).ljust(30_000, b" "))
        os.utime(path, (1e9, 1e9))
        assert either.work() == {"classified": seed}
        path.unlink()


def test_10_photos_with_no_exif_and_one_mtime_all_count(farm):
    for i in range(30):
        os.utime(farm.drop(f"north/{i}.jpg", jpeg(i)), (1e9, 1e9))
    assert farm.work() == {"classified": 30}
    assert {row["date_source"] for row in farm.rows()} == {"arrival"}
    assert "or its arrival, for 30 photos" in farm.report("north")


def test_11_a_copy_without_its_metadata_counts_once_and_keeps_the_better_date(either):
    either.drop("north/a.jpg", jpeg(1))
    either.work()
    either.drop("north/b.jpg", jpeg(1, taken="2026:05:06 07:08:09", position=(24.5, 88.2)))
    assert either.work() == {"classified": 1, "duplicate": 1}
    assert [(row["date"], row["date_source"]) for row in either.rows()] == [("2026-05-06", "exif")]


def test_12_a_folder_moved_in_whole_and_added_to_is_counted_by_events(make_farm):
    farm = make_farm(scan_seconds=3600, concurrency=1)
    farm.drop("north/first.jpg", jpeg(99))
    farm.start_all()
    farm.wait_for_counts(classified=1)
    (outside := farm.folder / "visit/deep").mkdir(parents=True)
    for i in range(5):
        (outside / f"{i}.jpg").write_bytes(jpeg(i))
    outside.parent.rename(farm.photos / "north/visit")
    farm.wait_for_counts(classified=6)
    farm.drop("north/visit/deep/late.jpg", jpeg(6))
    farm.wait_for_counts(classified=7)


def test_a_file_is_left_alone_until_it_stops_changing(farm, monkeypatch):
    monkeypatch.setattr(scanner, "SETTLE_SECONDS", 3600)
    farm.drop("north/a.jpg", jpeg(1))
    assert farm.work() == {}
    monkeypatch.setattr(scanner, "SETTLE_SECONDS", 0)
    farm.scanner.check()
    assert farm.counts() == {"waiting": 1}


def test_links_and_special_files_are_listed_and_never_opened(farm):
    north = farm.drop("north/a.jpg", jpeg(1)).parent
    (farm.folder / "private.jpg").write_bytes(jpeg(2))
    (north / "out.jpg").symlink_to(farm.folder / "private.jpg")
    (north / "up").symlink_to(farm.folder)
    (north / "loop").symlink_to(north / "loop")
    os.mkfifo(north / "pipe.jpg")
    assert farm.work() == {"classified": 1, "skipped": 4}


def test_files_that_are_no_photos_are_skipped_with_the_reason(farm):
    farm.drop("north/clip.jpg", b"\0\0\0\x18ftypmp42" + bytes(99))
    farm.drop("north/all.docx", b"PK\x03\x04" + bytes(99))
    farm.drop("north/raw.nef", b"MM\0*" + bytes(99))
    farm.drop("north/photo.txt", jpeg(1))
    assert farm.work() == {"classified": 1, "skipped": 3}
    found = reasons(farm, "skipped")
    assert (
        "video" in found["north/clip.jpg"]
        and "archive" in found["north/all.docx"]
        and "RAW" in found["north/raw.nef"]
    )


def test_an_unreadable_folder_is_shown_and_its_files_are_not_taken_for_gone(farm, monkeypatch):
    def denied(path, **_):
        if b"north" in path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return listing.list_folder(path)

    farm.drop("north/deep/a.jpg", jpeg(1))
    farm.work()
    farm.drop("south/a.jpg", jpeg(1))
    monkeypatch.setattr(scanner, "list_folder", denied)
    farm.work()
    assert "The folder north cannot be read (Permission denied)" in farm.words("north")
    assert "cannot be read" not in farm.words("south")
    assert "The folder north cannot" in Visitor(farm).get("/").text
    assert [row["orchard"] for row in farm.rows()] == ["north"]


def test_tidying_and_emptying_change_no_result(either):
    either.drop("north/a.jpg", jpeg(1))
    either.drop("north/b.jpg", jpeg(1))
    either.drop("south/c.jpg", jpeg(2))
    either.drop("south/bad.jpg", b"junk")
    either.work()
    rows = either.rows()
    (either.photos / "Done").mkdir()
    (either.photos / "north").rename(either.photos / "Done/north")
    shutil.rmtree(either.photos / "south")
    assert (either.work(), either.rows()) == ({"classified": 2}, rows)
    assert source(either).not_read == ["Done"]


def test_a_file_removed_before_it_was_read_is_shown_as_failed(farm):
    path = farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    path.unlink()
    farm.work()
    assert reasons(farm, "failed") == {"north/a.jpg": "removed before it could be read"}


def test_folder_names_carry_meaning_in_any_spelling():
    assert place(b"north/Survey May_2/BLOCK_a/x/Tree 07", 1) == Place("a", "7", "may-2")
    assert place(b"north/Spot Checks", 1).spot_check
    assert place(b"north/treetops", 1) == Place()
    assert orchard_folder(b"tree-1/x", 1) == orchard_folder(b"", 1) == b""
    assert orchard_folder(b"east/north/tree-1", 2) == b"east/north"
