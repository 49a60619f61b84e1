"""Sources and orchards keep their identity, and tidying and renaming change no figure."""

import os
import shutil
import unicodedata

import pytest

from gournet.watcher import scanner
from tests.support.farm import text
from tests.support.photos import jpeg


def fill(farm, folder, seeds):
    return [farm.drop(f"{folder}/{seed}.jpg", jpeg(seed)) for seed in seeds]


def orchards_of(farm):
    return sorted(row["orchard"] for row in farm.rows())


def tidy(farm, folder):
    (farm.photos / "done").mkdir(exist_ok=True)
    (farm.photos / folder).rename(farm.photos / "done" / folder)
    farm.work()


def copy_and_delete(origin, target):
    """As a sync tool moves a folder: no file keeps its time."""
    shutil.copytree(origin, target, copy_function=shutil.copyfile)
    shutil.rmtree(origin)


def test_a_source_keeps_its_depth_when_it_is_not_given_again(farm):
    fill(farm, "east/hill", [1])
    fill(farm, "east/vale", [2])
    farm.configure(orchard_depth=2)
    farm.work()
    del farm.values["orchard_depth"]
    farm.restart()
    farm.work()
    assert orchards_of(farm) == ["east/hill", "east/vale"]


@pytest.mark.parametrize("move", [os.rename, copy_and_delete])
def test_a_source_on_another_drive_is_known_by_its_content(either, move):
    fill(either, "north", range(6))
    fill(either, ".", [6])
    either.work()
    fill(either, "north", [7])
    either.scanner.scan()  # so one is waiting
    move(either.photos, moved := either.folder / "F")
    either.restart(moved)
    assert either.work() == {"classified": 8}
    (moved / "south").mkdir()
    (moved / "north/0.jpg").rename(moved / "south/0.jpg")
    either.work()
    assert orchards_of(either) == ["north"] * 6 + ["photos", "south"]
    assert either.run("source").stdout == f"{moved}\tonline\torchard depth 1\n"


def test_an_unplugged_source_is_not_taken_for_another_with_the_same_names(farm):
    fill(farm, "north", range(3))
    farm.work()
    farm.photos.rename(farm.folder / "unplugged")
    farm.restart(farm.folder / "other")
    for seed in range(3):
        farm.drop(f"north/{seed}.jpg", jpeg(10 + seed))
    assert farm.work() == {"classified": 6}
    assert len(farm.run("source").stdout.splitlines()) == 2


def test_a_source_is_moved_and_forgotten_by_command(farm):
    fill(farm, "north", [1])
    farm.work()
    fill(farm, "north", [2])
    farm.scanner.scan()
    moved = farm.photos.rename(farm.folder / "F")
    farm.run("source", "move", farm.photos, moved)
    farm.worker.process_batch()
    assert farm.counts() == {"classified": 2}
    shutil.rmtree(moved)
    assert "source offline" in farm.run("run", moved, code=2).stderr
    farm.run("source", "forget", moved)
    assert farm.run("status", "--check").stdout == "ok\n"
    assert "offline" not in farm.page("north") and len(farm.rows()) == 2
    assert "is not a source" in farm.run("source", "forget", moved, code=2).stderr


@pytest.mark.parametrize(
    ("new", "move", "emptied"),
    [
        ("Hill Farm", os.rename, False),
        ("Hill Farm", os.rename, True),
        ("Hill Farm", copy_and_delete, False),
        ("CAFÉ", copy_and_delete, True),
        (unicodedata.normalize("NFD", "Café"), os.rename, False),
    ],
)
def test_a_renamed_folder_is_the_same_orchard(farm, new, move, emptied):
    farm.configure(
        orchards={"Café": {"recipients": "a@example.org", "action_levels": {"other": 0.3}}}
    )
    paths = fill(farm, "Café/tree-1", range(4))
    farm.work()
    farm.report("Café")
    for path in paths[: 4 if emptied else 1]:
        path.unlink()
    farm.work()
    move(farm.photos / "Café", farm.photos / new)
    farm.work()
    fill(farm, new, [9])
    assert farm.work() == {"classified": 5}
    name = unicodedata.normalize("NFC", new)
    assert orchards_of(farm) == [name] * 5
    assert "other damage 30%" in farm.words(name)
    assert farm.orchard(name).rules(farm.policy).recipients == ["a@example.org"]
    assert [path.name for path in farm.home.reports.iterdir()] == [name]


def test_a_folder_that_is_renamed_and_changed_at_once_is_the_same_orchard(farm):
    fill(farm, "G/tree-1", [1])
    fill(farm, "G/tree-5", [2, 3, 4])
    fill(farm, "H", [5])
    farm.work()
    first = farm.orchard("G").id
    (farm.photos / "G/tree-5").rename(farm.photos / "H/tree-5")
    (farm.photos / "G").rename(farm.photos / "G Grove")
    farm.work()
    assert farm.orchard("G Grove").id == first


def test_orchards_that_are_sorted_into_regions_stay_themselves(farm):
    fill(farm, "hill", [1, 2])
    farm.work()
    (farm.photos / "coast").mkdir()
    (farm.photos / "hill").rename(farm.photos / "coast/hill")
    farm.configure(orchard_depth=2)
    farm.work()
    assert farm.run("orchard").stdout == "coast/hill\t2\n"


def test_a_new_folder_is_not_taken_for_one_that_was_deleted_or_tidied(farm):
    farm.configure(orchards={"old": {"recipients": "a@example.org"}})
    fill(farm, "old", [1])
    fill(farm, "tidied", [2])
    farm.work()
    shutil.rmtree(farm.photos / "old")
    farm.drop("new/1.jpg", jpeg(3))
    fill(farm, "newer", [2])
    tidy(farm, "tidied")
    assert orchards_of(farm) == ["new", "old", "tidied"]
    assert not farm.orchard("new").rules(farm.policy).recipients


def test_renaming_and_tidying_leave_shared_photos_where_they_count(either):
    for folder in ("A/tree-1", "B/tree-1", "A/spot-check"):
        fill(either, folder, range(3))
        either.work()
    (either.photos / "A/tree-1").rename(either.photos / "A/tree-01")
    either.work()
    figures = [(row["orchard"], row["tree"], row["survey"]) for row in either.rows()]
    assert {row[:2] for row in figures} == {("A", "1")}
    tidy(either, "A")
    (either.photos / "B/tree-1").rename(either.photos / "B/tree-2")
    either.work()
    tidy(either, "B")
    assert [(row["orchard"], row["tree"], row["survey"]) for row in either.rows()] == figures


def test_a_tidied_photo_stays_when_it_is_sent_again_and_moves_when_it_is_taken_out(farm):
    fill(farm, "A", [1])
    farm.work()
    tidy(farm, "A")
    fill(farm, "B", [1])
    farm.drop("A/1.jpg", jpeg(2))  # the camera's numbers start again
    farm.work()
    assert orchards_of(farm) == ["A", "A"]
    (farm.photos / "done/A").rename(farm.photos / "C")
    farm.work()
    assert orchards_of(farm) == ["A", "C"]


def test_a_renamed_file_that_has_yet_to_settle_keeps_its_photo(farm, monkeypatch):
    [first] = fill(farm, "A", [1])
    farm.work()
    fill(farm, "B", [1])
    farm.work()
    monkeypatch.setattr(scanner, "SETTLE_SECONDS", 3600)
    first.rename(first.with_name("renamed.jpg"))
    farm.scanner.check([(b"A", b"1.jpg"), (b"A", b"renamed.jpg")])
    farm.work()
    assert farm.places() == [("A", "A/1.jpg")]
    monkeypatch.setattr(scanner, "SETTLE_SECONDS", -1)
    farm.work()
    assert farm.places() == [("A", "A/renamed.jpg")]


def test_files_that_trade_places_keep_their_photos(either):
    [one], [other] = fill(either, "A", [1]), fill(either, "B", [2])
    either.work()
    before = {row["sha256"]: row["orchard"] for row in either.rows()}
    spare = one.rename(either.folder / "spare")
    other.rename(one)
    spare.rename(other)
    assert either.work() == {"classified": 2}
    assert all(before[row["sha256"]] != row["orchard"] for row in either.rows())


def test_an_orchard_may_be_named_like_a_tree_block_or_survey(farm):
    names = ["Tree Top Farm", "Block Island Farm", "Survey No. 45", "tree-top-farm", "Tree Haven"]
    for seed, folder in enumerate([*names, "tree-3", "Block A", "Survey May 2026", "block-east"]):
        fill(farm, folder, [seed])
    farm.work()
    found = {r["path"].split("/")[0]: (r["orchard"], r["block"], r["tree"]) for r in farm.rows()}
    assert [found.pop(name) for name in names] == [(name, "", "") for name in names]
    assert found == {
        "tree-3": ("photos", "", "3"),
        "Block A": ("photos", "a", ""),
        "Survey May 2026": ("photos", "", ""),
        "block-east": ("photos", "east", ""),
    }
    assert "no.-45" not in {row["survey"] for row in farm.rows()}


def test_deleted_files_are_no_longer_listed_or_counted(either):
    [kept] = fill(either, "north", [1])
    files = {"bad.jpg": b"junk", "notes.txt": b"notes", "same.jpg": kept.read_bytes()}
    paths = [either.drop(f"north/{name}", content) for name, content in files.items()]
    either.work()
    assert "bad.jpg" in either.words("north")
    for path in paths:
        path.unlink()
    assert either.work() == {"classified": 1}
    assert "bad.jpg" not in (words := either.words("north")) and "Not counted" not in words


def test_a_file_that_went_unread_is_no_longer_failed_once_it_is_back(farm):
    [path] = fill(farm, "north", [1])
    notes = farm.drop("north/notes.txt", b"no scout need retake this")
    farm.scanner.scan()
    path.unlink()
    notes.unlink()
    assert farm.work() == {"failed": 1}
    fill(farm, "north", [1])
    assert farm.work() == {"classified": 1}


def test_the_archive_follows_a_rename_and_links_to_a_merged_orchards_reports(farm):
    for seed, name in enumerate(["north", "nroth"]):
        fill(farm, name, [seed])
    farm.work()
    farm.run("report")
    farm.run("orchard", "merge", "nroth", "north")
    farm.run("orchard", "rename", "north", "North Farm")
    archive = farm.page("North Farm", "index.html")
    assert "<h1>North Farm</h1>" in archive and 'href="../nroth/index.html"' in archive
    merged = farm.home.reports / "nroth"
    [report] = merged.glob("20*.html")
    assert f'href="{report.name}"' in (page := (merged / "latest.html").read_text())
    assert "now counts in North Farm" in text(page) and "../North%20Farm/latest.html" in page
    farm.run("orchard", "rename", "North Farm", "nroth")
    assert "Leaf disease report" in (merged / "latest.html").read_text()
    farm.run("orchard", "remove", "nroth")
    assert [path.name for path in farm.home.reports.iterdir()] == ["index.html"]
