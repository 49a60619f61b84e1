"""A photo is its content, not its path."""

from tests.support.photos import jpeg


def test_a_renamed_file_is_neither_new_nor_a_duplicate(either):
    paths = [either.drop("north/a.jpg", jpeg(1)), either.drop("north/bad.jpg", b"junk")]
    either.work()
    for path in paths:
        path.rename(path.with_stem(f"new-{path.stem}"))
    assert either.work() == {"classified": 1, "failed": 1}
    assert either.places() == [("north", "north/new-a.jpg")]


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
    assert {orchard for orchard, _ in either.places()} == {"North Farm"}
    assert len(list((either.home.reports / "North Farm").glob("20*.html"))) == 1
    assert either.run("orchard").stdout == "North Farm\t4\nold\t1\tremoved\n"
    either.run("orchard", "reinstate", "old")
    assert either.work() == {"classified": 6}
