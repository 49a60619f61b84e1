"""Uploads, without a browser. test_phones.py has the page itself."""

import itertools
import string
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from gournet.actions import backup, inbox, orchards, photos, uploads
from gournet.domain.uploads import PIECE_BYTES
from gournet.photos.decode import decode, encode_jpeg
from gournet.reports.schedule import catch_up
from tests.support.farm import text
from tests.support.photos import jpeg, sheet, zipped
from tests.support.visitor import Visitor

_KEYS = ("".join(letters) * 8 for letters in itertools.product(string.ascii_lowercase, repeat=3))
DAY = 86400


class Phone:
    def __init__(self, farm, orchard="north"):
        self.client, self.link = Visitor(farm).client, farm.link(orchard, "scout")

    def piece(self, key, content, offset=0, length=PIECE_BYTES, **facts):
        facts = {"name": "IMG.jpg", "size": len(content), "offset": offset} | facts
        body = content[offset : offset + length]
        return self.client.put(f"{self.link}files/{key}", query_string=facts, data=body)

    def send(self, content, **facts):
        key, answer = next(_KEYS), {"received": 0, "is_safe": False}
        while not answer["is_safe"]:
            answer = self.piece(key, content, answer["received"], **facts).json
        return None if answer["is_repeat"] else key

    def sees(self, key):
        answer = self.client.get(f"{self.link}progress?keys={key}").json
        return text(answer["visit"] + answer["cards"][key])


@pytest.fixture
def north(either):
    orchards.add_orchard(either.site, "north")
    return either


def trees(farm):
    return sorted(row["tree"] for row in farm.rows())


def test_a_file_arrives_once_whatever_is_repeated_or_cut_off(north, monkeypatch):
    phone, key, content = Phone(north), next(_KEYS), sheet(1)
    assert phone.piece(key, content, 5000).json["received"] == 0
    for _ in range(2):
        assert phone.piece(key, content, 0, 5000).json["received"] == 5000
    assert north.work() == {}
    with monkeypatch.context() as patch:
        patch.setattr(uploads, "move_durably", lambda *_: open("/", "w"))  # noqa: SIM115
        assert phone.piece(key, content, 5000).status_code == 503
    for _ in range(2):
        assert phone.piece(key, content, 0, 0).json["is_safe"]
    assert phone.send(content) is None
    assert north.work() == {"classified": 1} and trees(north) == ["1"]
    assert not [*north.photos.iterdir(), *north.home.incoming.iterdir()]


def test_scouts_at_once_get_different_trees_after_those_in_the_folder(north):
    north.drop("north/tree-2.jpg", sheet(0))
    north.work()
    phones, sheets = [Phone(north) for _ in range(4)], [sheet(seed) for seed in range(1, 5)]
    with ThreadPoolExecutor() as threads:
        keys = [*threads.map(Phone.send, phones, sheets)]
    assert "being read" in phones[0].sees(keys[0])
    north.work()
    assert trees(north) == ["2", "3", "4", "5", "6"]
    assert "5 of 20 trees done 15 more trees are needed" in phones[0].sees(keys[0])


def test_numbers_start_again_at_the_next_visit_and_late_photos_go_on_from_their_own(farm):
    orchards.add_orchard(farm.site, "north")
    (phone := Phone(farm)).send(sheet(1), fresh=True)
    with farm.database.write() as connection:
        times = ("received_at", "written_at", "shot_at")
        earlier = ", ".join(f"{column} = {column} - {7 * DAY}" for column in times)
        connection.exec_driver_sql(f"UPDATE uploads SET {earlier}")
    phone.send(sheet(2), fresh=True, latitude=-9.4, longitude=-40.5)
    phone.send(sheet(3), fresh=True, age=7 * DAY)
    farm.work()
    rows = sorted((row["date"], row["tree"], row["date_source"]) for row in farm.rows())
    assert [row[1:] for row in rows] == [("1", "upload"), ("2", "upload"), ("1", "upload")]
    assert "-40.5" in farm.run("export", "photos", "--format", "geojson").stdout


def test_single_leaves_are_no_trees_and_a_retake_takes_the_first_photos_place(north):
    phone = Phone(north)
    first, single = phone.send(sheet(1)), phone.send(jpeg(2))
    north.work()
    assert trees(north) == ["", "1"] and "counts as one leaf" in phone.sees(single)
    second = phone.send(sheet(2), replaces=first)
    north.work()
    assert len(north.rows("leaves")) == 11 and "1 of 20" in phone.sees(second)
    phone.client.post(f"{phone.link}files/{second}/withdraw")
    assert trees(north) == [""] and "Taken out" in phone.sees(second)


def test_a_bad_retake_leaves_the_good_photo_and_the_next_good_one_replaces_it(north):
    first = (phone := Phone(north)).send(sheet(1))
    north.work()
    broken = phone.send(sheet(2)[:9000], replaces=first)
    north.work()
    assert "Leaves found" in phone.sees(first)
    third = phone.send(sheet(3), replaces=broken)
    north.work()
    assert [third[:8] in row["path"] for row in north.rows()] == [True]


def test_a_photo_that_was_taken_out_counts_where_and_how_it_is_sent_next(north):
    orchards.add_orchard(north.site, "south")
    wrong, right = Phone(north), Phone(north, "south")
    keys = [wrong.send(sheet(seed)) for seed in (1, 2)]
    north.work()
    for key in keys:
        wrong.client.post(f"{wrong.link}files/{key}/withdraw")
    right.send(sheet(1))
    right.send(encode_jpeg(decode(sheet(2), 2000).pixels, 60))
    north.work()
    assert [row["orchard"] for row in north.rows()] == ["south", "south"]
    orchards.merge_orchards(north.site, "north", "south")
    right.send(sheet(1), spot=True)
    north.work()
    assert sorted(row["spot_check"] for row in north.rows()) == [False, True]


def test_a_scout_cannot_undo_the_agronomists_exclusion(farm):
    orchards.add_orchard(farm.site, "north")
    key = (phone := Phone(farm)).send(sheet(1))
    farm.work()
    photos.set_excluded(farm.site, photos.Choice(orchard="north"), "Ana", excluded=True)
    phone.client.post(f"{phone.link}files/{key}/withdraw?undo")
    phone.send(sheet(1))
    farm.work()
    assert not farm.rows() and "Put it back" not in phone.sees(key)


def test_readers_see_an_uploads_tree_and_a_new_orchard_is_not_mailed_at_once(farm):
    farm.configure(report_time="00:00", recipients=["a@example.org"])
    orchards.add_orchard(farm.site, "north")
    catch_up(farm.database, farm.settings, time.time())
    assert "E-mail not sent" not in Visitor(farm).get("/").text
    Phone(farm).send(sheet(1))
    farm.work()
    assert "tree 1 (IMG.jpg)" in (words := farm.words("north")) and "uploads-" not in words


def test_leaves_picked_for_looking_sick_are_in_no_rate_nor_is_their_retake(farm):
    orchards.add_orchard(farm.site, "north")
    first = (phone := Phone(farm)).send(sheet(1), spot=True)
    farm.work()
    second = phone.send(sheet(2), replaces=first)
    farm.work()
    assert "0 of 20" in phone.sees(second) and "spot check" in phone.sees(second)
    assert [row["spot_check"] for row in farm.rows()] == [True] and not farm.rows("prevalence")


def test_uploads_follow_a_rename_and_a_merge_and_keep_any_name_inside_the_inbox(north):
    phone, names = Phone(north), ["../../x.jpg", ".hidden.jpg", "a\0b", "ü" * 240 + ".jpg", "CON"]
    orchards.rename_orchard(north.site, "north", "Region/Block A")
    keys = [phone.send(jpeg(seed), name=name) for seed, name in enumerate(names)]
    orchards.add_orchard(north.site, "south")
    orchards.merge_orchards(north.site, "north", "south")
    packed = phone.send(zipped([("tree-9/a.jpg", jpeg(9))]), name="visit.zip")
    assert north.work() == {"classified": 6} and "New photos in this ZIP: 1." in phone.sees(packed)
    assert {orchard for orchard, _ in north.places()} == {"south"} and phone.sees(keys[0])


def test_what_is_past_a_limit_is_refused_at_its_first_piece(farm, monkeypatch):
    farm.values["inbox_gigabytes"] = 0.5
    orchards.add_orchard(farm.site, "north")
    phone = Phone(farm)

    def answer(content, **facts):
        return phone.piece(next(_KEYS), content, **facts).json

    assert "video" in answer(b"\0\0\0\x18ftypmp42" + bytes(99))["refused"]
    assert "empty" in answer(b"")["refused"]
    assert "200 MB" in answer(jpeg(1), size=201 * 10**6)["refused"]
    assert "2 GB" in answer(b"PK", size=3 * 10**9, name="a.zip")["refused"]
    assert "inbox is full" in answer(b"PK", size=10**9, name="a.zip")["error"]
    assert phone.piece(next(_KEYS), bytes(10**6), length=10**6).status_code == 413
    monkeypatch.setattr(inbox, "FILES_A_DAY", 1)
    phone.send(jpeg(1))
    assert "in 24 hours" in answer(jpeg(2))["error"]
    monkeypatch.setattr(inbox, "KEPT_FREE", 10**18)
    assert "disk" in Phone(farm).piece(next(_KEYS), jpeg(2)).json["error"]
    assert farm.work() == {"classified": 1}


def test_a_backup_holds_the_inbox_and_clearing_it_keeps_results_and_unread_files(north, make_farm):
    phone, tomorrow = Phone(north), date.today() + timedelta(2)
    phone.send(sheet(1))
    north.work()
    phone.send(sheet(2))
    backup.back_up(north.site, packed := north.folder / "backup.zip")
    assert inbox.clear(north.site, tomorrow).files == 1
    assert north.work() == {"classified": 2} and inbox.amount_kept(north.site).files == 1
    backup.restore((other := make_farm()).site, packed)
    assert other.work() == {"classified": 2} and other.rows() == north.rows()
    assert Visitor(other).get(phone.link).status_code == 200


def test_the_watcher_reads_the_inbox_for_celery_workers(cluster):
    orchards.add_orchard(cluster.site, "north")
    cluster.start("watch", cluster.photos)
    cluster.start("worker")
    Phone(cluster).send(jpeg(1))
    cluster.wait_for_counts(classified=1)
