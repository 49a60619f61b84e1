"""A photo is its content, not its path."""

import random
import shutil

import pytest

from tests.support.photos import encoded, jpeg, pixels


def places(farm):
    return sorted((row["orchard"], row["path"]) for row in farm.rows())


def test_a_renamed_file_is_neither_new_nor_a_duplicate(either):
    paths = [either.drop("north/a.jpg", jpeg(1)), either.drop("north/bad.jpg", b"junk")]
    either.work()
    for path in paths:
        path.rename(path.with_stem(f"new-{path.stem}"))
    assert either.work() == {"classified": 1, "failed": 1}
    assert places(either) == [("north", "north/new-a.jpg")]


def test_a_photo_in_two_orchards_counts_in_the_first_until_it_leaves(either):
    first = either.drop("south/a.jpg", jpeg(1))
    either.work()
    either.drop("north/survey-may/a.jpg", jpeg(1))
    assert either.work() == {"classified": 1, "duplicate": 1}
    assert "counted only here" in either.report("south")
    assert "counted only there" in either.report("north")
    assert "south" not in either.page("north")

    first.unlink()
    assert either.work() == {"classified": 1}
    assert [(row["orchard"], row["survey"]) for row in either.rows()] == [("north", "may")]
    assert "Not scouted" in either.report("south")


def test_photos_that_differ_in_one_pixel_are_not_merged(farm):
    picture = pixels(1)
    farm.drop("north/a.png", encoded(picture, "PNG"))
    farm.drop("north/same.png", encoded(picture, "PNG", compress_level=1, dpi=(300, 300)))
    picture[0, 0, 0] ^= 1
    farm.drop("north/b.png", encoded(picture, "PNG"))
    assert farm.work() == {"classified": 2, "duplicate": 1}


def test_orchards_are_renamed_merged_removed_and_brought_back(either):
    for i, name in enumerate(["north", "nroth", "old"]):
        either.drop(f"{name}/a.jpg", jpeg(i))
    either.work()
    either.report("north")
    either.run("orchard", "merge", "nroth", "north")
    either.run("orchard", "rename", "north", "North Farm")
    either.run("orchard", "remove", "old")
    for i, name in enumerate(["north", "nroth", "old"]):
        either.drop(f"{name}/b.jpg", jpeg(10 + i))
    assert either.work() == {"classified": 4}
    assert {orchard for orchard, _ in places(either)} == {"North Farm"}
    assert len(list((either.settings.reports / "North Farm").glob("20*.html"))) == 1
    assert either.run("orchard").stdout == "North Farm\t4\nold\t1\tremoved\n"
    either.run("orchard", "reinstate", "old")
    assert either.work() == {"classified": 6}


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_to_files_each_photo_counts_once_where_a_copy_lies(either, seed):
    chance, seen = random.Random(seed), set()
    contents = [jpeg(i) for i in range(6)]
    either.drop("keep/notes.txt", b"so that the folder is never empty")
    for _ in range(25):
        existing = sorted(either.photos.rglob("*.jpg"))
        for _ in range(chance.randint(1, 3)):
            target = (
                either.photos / chance.choice(["a", "b", "a/deep"]) / f"{chance.randrange(3)}.jpg"
            )
            target.parent.mkdir(parents=True, exist_ok=True)
            origin = chance.choice(existing) if existing else target
            action = chance.choice([shutil.copy, shutil.move, lambda path, _: path.unlink(), None])
            if action and origin.exists() and origin != target:
                action(origin, target)
            else:
                target.write_bytes(chance.choice(contents))
        there = {path.read_bytes() for path in either.photos.rglob("*.jpg")}
        seen |= there
        assert either.work().get("classified", 0) == len(seen)
        counted_under = [either.photos / row["path"] for row in either.rows()]
        assert there == {path.read_bytes() for path in counted_under if path.exists()}
