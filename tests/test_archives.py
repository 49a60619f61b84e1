"""A ZIP in an orchard's folder is read as a folder."""

import json
import os
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gournet.domain.reasons import Refusal
from gournet.photos import archives
from gournet.photos.formats import read_photo_file
from gournet.watcher.listing import files_under
from tests.support.photos import jpeg, zipped


def refused(farm):
    status = json.loads(farm.run("status", "--json").stdout)
    return {file["path"]: file["reason"] for file in status["failed"] + status["skipped"]}


def test_its_folders_and_sidecars_keep_their_meaning_and_nothing_is_unpacked(either):
    sidecar = json.dumps({"photoTakenTime": {"timestamp": "1796119200"}})
    files = {
        "visit/tree-3/a.jpg": jpeg(1),
        "visit\\Tree 4\\আম.jpg": jpeg(2),
        "b.jpg": jpeg(3),
        "b.jpg.json": sidecar,
        "../../outside.jpg": jpeg(4),
        "__MACOSX/._a.jpg": jpeg(5),
    }
    either.drop("north/block-east.ZIP", zipped([*files.items(), ("b.jpg", jpeg(6))]))
    assert either.work() == {"classified": 5, "skipped": 1}
    rows = {row["path"].removeprefix("north/block-east.ZIP/"): row for row in either.rows()}
    assert [rows[p]["tree"] for p in ("visit/tree-3/a.jpg", "visit/Tree 4/আম.jpg")] == ["3", "4"]
    assert (rows["b.jpg"]["date"], rows["outside.jpg"]["block"]) == ("2026-12-01", "east")
    assert [path.name for path in either.photos.rglob("*")] == ["north", "block-east.ZIP"]


def test_a_zip_that_is_copied_slowly_replaced_moved_and_unpacked_counts_each_photo_once(farm):
    whole = zipped((f"{seed}.jpg", jpeg(seed)) for seed in range(3))
    path = farm.drop("north/a.zip", whole[:-100])
    assert farm.work() == {"failed": 1}
    path.write_bytes(whole)
    farm.scanner.check([(b"north", b"a.zip")])
    assert farm.scanner.needs_scan and farm.work() == {"classified": 3}
    path.write_bytes(zipped((f"{seed}.jpg", jpeg(seed)) for seed in range(4)))
    assert farm.work() == {"classified": 4}
    (farm.photos / "south").mkdir()
    path.rename(farm.photos / "south/b.zip")
    farm.work()
    assert {orchard for orchard, _ in farm.places()} == {"south"}
    farm.drop("south/0.jpg", jpeg(0))
    assert farm.work() == {"classified": 4, "duplicate": 1}


def test_a_zip_that_cannot_be_read_says_why_and_a_broken_part_costs_one_photo(farm, monkeypatch):
    good = [("a.jpg", jpeg(1)), ("b.jpg", jpeg(2))]
    holed, locked = bytearray(zipped(good, zipfile.ZIP_STORED)), bytearray(zipped(good))
    holed[2000:2004] = b"hole"
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    farm.drop("north/holed.zip", holed)
    farm.drop("north/locked.zip", locked)
    farm.drop("north/bzip.zip", zipped(good, zipfile.ZIP_BZIP2))
    farm.drop("north/nested.zip", zipped([("inner.zip", zipped(good))]))
    farm.drop("north/many.zip", zipped((f"{i}", b"") for i in range(archives.MOST_ENTRIES + 1)))
    farm.drop("north/large.zip", zipped([("a.jpg", bytes(2 * 10**6))]))
    farm.drop("stray.zip", zipped(good))
    monkeypatch.setattr(archives, "MOST_GIGABYTES", 0.001)
    assert farm.work()["classified"] == 1
    expected = {
        "north/holed.zip/a.jpg": "damaged",
        "north/locked.zip": "password",
        "north/bzip.zip": "not Deflate",
        "north/nested.zip/inner.zip": "not in another ZIP",
        "north/many.zip": "20,000 files",
        "north/large.zip": "may unpack to",
        "stray.zip": "only in an orchard's folder",
    }
    found = refused(farm)
    assert found.keys() == expected.keys()
    assert all(words in found[path] for path, words in expected.items()), found


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return tmp_path_factory.mktemp("zips"), zipped([("é/a.jpg", jpeg(1)[:300]), ("b.jpg", b"x")])


@given(st.dictionaries(st.integers(0, 10**6), st.integers(0, 255), min_size=1, max_size=6))
def test_any_damage_to_a_zip_gives_files_or_a_refusal(sound, damage):
    folder, content = sound[0] / str(hash(str(damage))), bytearray(sound[1])
    for place, value in damage.items():
        content[place % len(content)] = value
    folder.mkdir(exist_ok=True)
    (folder / "a.zip").write_bytes(content)
    for inner, name, signature in files_under(os.fsencode(folder)):
        try:
            assert len(read_photo_file(os.path.join(inner, name))) <= signature.size
        except Refusal as refusal:
            assert refusal.reason in ("damaged", "closed_zip", "too_large", "not_a_photo", "empty")
