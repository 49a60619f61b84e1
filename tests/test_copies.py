"""One shot counts once, however it arrives, and two leaves never count as one."""

import io

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from gournet.actions.labels import label_leaves
from gournet.demo.tagging import with_exif
from gournet.photos.likeness import correlation, is_one_shot
from tests.support.photos import encoded, jpeg, pixels
from tests.support.visitor import Visitor

TAKEN = "2026:11:23 10:15:00"


def shot(seed, width=960):
    return Image.fromarray(pixels(seed, "anthracnose")).resize((width, width * 3 // 4))


def test_one_shot_counts_once_with_its_best_date_and_sharpest_pixels(either):
    either.drop("north/a_thumb.jpg", encoded(shot(1, 200), "JPEG"))
    either.work()
    label_leaves(either.site, {1: "die_back"}, "tester")
    either.drop("north/a.jpg", with_exif(encoded(shot(1), "JPEG", quality=95), TAKEN))
    either.drop("north/IMG-20261130-WA0001.jpg", encoded(shot(1, 640), "JPEG", quality=60))
    either.drop("north/a.heic", encoded(shot(1, 320), "HEIF", quality=60))
    either.drop(
        "north/a-edited.png", encoded(ImageEnhance.Brightness(shot(1)).enhance(1.08), "PNG")
    )
    either.drop("north/other.jpg", encoded(shot(2), "JPEG"))
    assert either.work() == {"classified": 2, "duplicate": 4}
    assert [(row["date"], row["label"]) for row in either.rows()][:1] == [
        ("2026-11-23", "die_back")
    ]
    picture = Visitor(either).get("/leaves/1.jpg").data
    assert Image.open(io.BytesIO(picture)).width > 400
    assert "4 resized or edited copies count only as the original" in either.words("north")
    either.drop("north/again.heic", (either.photos / "north/a.heic").read_bytes())
    assert either.work() == {"classified": 2, "duplicate": 5}


def test_a_merge_is_listed_and_is_undone_for_good(either):
    either.values["concurrency"] = 1
    either.drop("north/a.jpg", encoded(shot(1, 200), "JPEG"))
    either.work()
    alone = either.rows()
    copy = either.drop("north/b.jpg", with_exif(encoded(shot(1), "JPEG"), TAKEN))
    either.work()
    assert either.run("copies").stdout.startswith("north/a.jpg\tnorth/b.jpg\t")
    either.run("copies", "separate", "north/b.jpg")
    assert either.rows()[0] == alone[0] and either.rows()[1]["date"] == "2026-11-23"
    (either.photos / "north").rename(either.photos / "renamed")
    either.drop("renamed/c.jpg", (either.photos / "renamed" / copy.name).read_bytes())
    assert either.work() == {"classified": 2, "duplicate": 1}


def test_copies_that_meet_through_a_merge_or_an_upgrade_keep_the_newest_label(either):
    for name, width in (("north", 960), ("south", 640)):
        either.drop(f"{name}/a.jpg", encoded(shot(1, width), "JPEG"))
    assert either.work() == {"classified": 2}
    label_leaves(either.site, {1: "healthy"}, "tester")
    label_leaves(either.site, {2: "gall_midge"}, "tester")
    with either.database.write() as connection:  # as an upgrade leaves them
        connection.exec_driver_sql("UPDATE photos SET sketch = NULL, compared = FALSE")
    either.run("orchard", "merge", "south", "north")
    assert either.work() == {"classified": 1, "duplicate": 1}
    assert [row["label"] for row in either.rows()] == ["gall_midge"]
    either.run("copies", "separate", "south/a.jpg")
    assert [row["label"] for row in either.rows()] == ["healthy", "gall_midge"]


def test_the_original_places_and_dates_a_photo_though_its_chat_copy_came_first(either):
    either.drop("north/chat/a.jpg", encoded(shot(1, 300), "JPEG"))
    either.work()
    original = either.drop("north/spot-check/b.jpg", with_exif(encoded(shot(1), "JPEG"), TAKEN))
    either.work()
    assert [row["spot_check"] for row in either.rows()] == [True]
    assert either.run("copies").stdout.startswith("north/chat/a.jpg\tnorth/spot-check/b.jpg\t")
    original.write_bytes(with_exif(encoded(shot(1), "JPEG"), "2026:10:01 10:00:00"))
    either.work()
    (either.photos / "south").mkdir()
    original = original.rename(either.photos / "south/b.jpg")
    either.work()
    original.unlink()
    assert either.work() == {"classified": 1, "duplicate": 1}
    assert [(row["orchard"], row["date"]) for row in either.rows()] == [("south", "2026-10-01")]


def test_a_duplicate_that_was_excluded_takes_no_original_with_it_but_a_later_copy_follows(farm):
    for name, width in (("a", 640), ("b", 960)):
        farm.drop(f"{name}/1.jpg", encoded(shot(1, width), "JPEG"))
    farm.drop("a/2.jpg", encoded(shot(2), "JPEG"))
    farm.work()
    farm.run("photos", "exclude", "--orchard", "a")
    farm.run("orchard", "merge", "a", "b")
    farm.drop("b/2.jpg", encoded(shot(2, 640), "JPEG"))
    farm.work()
    assert farm.places() == [("b", "b/1.jpg")]


def test_leaves_that_were_drawn_much_alike_are_not_merged(farm):
    for seed in range(400):
        farm.drop(f"north/{seed}.jpg", jpeg(seed))
    for shade in (200, 201):
        farm.drop(f"north/blank-{shade}.png", encoded(np.full((99, 99, 3), shade, np.uint8), "PNG"))
    assert farm.work() == {"classified": 402}


def test_sheets_that_differ_in_one_leafs_spots_are_not_one_shot():
    def sheet(last):
        leaves = [pixels(seed) for seed in range(11)] + [pixels(11, last)]
        return np.vstack([np.hstack(leaves[row::3]) for row in range(3)])

    healthy, spotted = sheet("healthy"), sheet("anthracnose")
    assert correlation(healthy, spotted) > 0.9 and not is_one_shot(healthy, spotted)


@pytest.mark.parametrize("kind", ["smaller, with its EXIF", "stripped"])
def test_a_lesser_copy_that_came_first_gives_up_its_place(farm, kind):
    original = encoded(shot(1), "JPEG")
    smaller = with_exif(encoded(shot(1, 400), "JPEG"), TAKEN)
    farm.drop("north/spot-check/a.jpg", original if kind == "stripped" else smaller)
    farm.work()
    farm.drop("north/tree-1/a.jpg", with_exif(original, TAKEN))
    farm.work()
    assert farm.places() == [("north", "north/tree-1/a.jpg")]


def test_the_day_on_which_a_copy_was_forwarded_does_not_redate_its_original(farm):
    farm.drop("north/2026-12-20/a.jpg", encoded(shot(1), "JPEG"))
    farm.work()
    farm.drop("north/IMG-20261230-WA0100.jpg", encoded(shot(1, 400), "JPEG"))
    farm.work()
    assert [row["date"] for row in farm.rows()] == ["2026-12-20"]
