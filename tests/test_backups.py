"""A backup is whole or says that it is not. Also damaged databases, and who may read a home."""

import errno
import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from gournet.actions.backup import back_up, restore
from gournet.actions.installation import open_existing, open_or_create, open_or_empty
from gournet.actions.orchards import rename_orchard, set_removed
from gournet.actions.status import health
from gournet.db import backup as tables
from gournet.runtime import manifest
from gournet.runtime.errors import GournetError
from gournet.runtime.home import Home
from gournet.runtime.settings import Settings
from tests.support.history import store
from tests.support.photos import jpeg


@pytest.fixture(autouse=True)
def _no_wait_for_the_disks(monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)


def fill(farm, photos=3):
    """With stand-ins for previews."""
    store(farm, "north", {"healthy": photos})
    farm.report("north")
    with farm.database.read() as connection:
        for key in connection.exec_driver_sql("SELECT fingerprint FROM photos").scalars():
            (path := farm.home.previews / key[:2] / f"{key}.jpg").parent.mkdir(
                parents=True, exist_ok=True
            )
            path.write_bytes(key.encode())
    return farm


def previews(home):
    return sorted(home.glob("previews/*/*"))


@pytest.fixture
def backup(farm):
    back_up(fill(farm).site, folder := farm.folder / "backup")
    return folder


def zero_a_page(path, name):
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
        [(size,)] = connection.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def sql(folder, script):
    with closing(sqlite3.connect(folder / "gournet.db")) as connection:
        connection.executescript(script)


def assert_unfinished(folder, make_farm):
    for opener in (open_or_empty, open_existing, open_or_create):
        with pytest.raises(GournetError, match="unfinished"):
            opener(Settings(home=folder))
    with pytest.raises(GournetError, match="finished"):
        restore(make_farm().site, folder)


# Writing


def test_a_database_is_not_backed_up_with_the_wrong_home(make_farm, postgres):
    fill(make_farm(database_url=(url := postgres.new_database())))
    for home in (make_farm().home, fill(make_farm()).home):
        wrong = make_farm(database_url=url, home=home.path)
        with pytest.raises(GournetError, match=r"3 of 3 previews.*--home"):
            back_up(wrong.site, wrong.folder / "backup")
        assert_unfinished(wrong.folder / "backup", make_farm)


def test_a_home_is_not_backed_up_with_the_wrong_database(farm, make_farm):
    wrong = make_farm(home=fill(farm).home.path, database_url=f"sqlite:///{farm.folder}/other.db")
    with pytest.raises(GournetError, match="GOURNET_DATABASE_URL"):
        back_up(wrong.site, farm.folder / "backup")


def test_a_home_that_lacks_its_adapted_model_is_not_backed_up(farm):
    sql(fill(farm).home.path, """UPDATE facts SET value = '["adapted-1"]' WHERE key LIKE 'act%'""")
    with pytest.raises(GournetError, match="adapted-1"):
        back_up(farm.site, farm.folder / "backup")


def test_a_home_that_lost_a_few_previews_is_backed_up_with_a_warning(farm, make_farm, caplog):
    lost, emptied, *_ = previews(fill(farm).home.path)
    lost.unlink()
    emptied.write_bytes(b"")
    back_up(farm.site, farm.folder / "backup")
    assert "2 of 3 previews" in caplog.text
    restore((restored := make_farm()).site, farm.folder / "backup")
    assert restored.rows() == farm.rows()


def test_a_home_that_lost_many_previews_is_backed_up_only_on_request(farm, make_farm):
    for path in previews(fill(farm, 60).home.path)[:30]:
        path.unlink()
    with pytest.raises(GournetError, match=r"30 of 60 previews.*--allow-missing"):
        back_up(farm.site, folder := farm.folder / "backup")
    back_up(farm.site, folder, allow_missing=True)
    restore((restored := make_farm()).site, folder)
    assert restored.rows() == farm.rows()


@pytest.mark.parametrize("fault", ["full", "silently short"])
def test_a_backup_that_the_disk_cuts_short_is_unfinished(farm, make_farm, monkeypatch, fault):
    def write_half(path, copy, write=manifest._copy):
        read = write(path, copy)
        os.truncate(copy, copy.stat().st_size // 2)
        if fault == "full":
            raise OSError(errno.ENOSPC, "No space left on device")
        return read

    fill(farm)
    with monkeypatch.context() as patch:
        patch.setattr(manifest, "_copy", write_half)
        with pytest.raises(GournetError, match="unfinished"):
            back_up(farm.site, folder := farm.folder / "backup")
    assert not previews(folder)  # the space is given back
    assert_unfinished(folder, make_farm)
    back_up(farm.site, folder)


def test_a_backup_that_is_killed_is_unfinished(farm, make_farm, monkeypatch):
    def copy_what_a_kill_would_leave(*arguments, snapshot=tables.snapshot):
        shutil.copytree(farm.folder / "backup", farm.folder / "before")
        snapshot(*arguments)
        shutil.copytree(farm.folder / "backup", farm.folder / "after")

    monkeypatch.setattr(tables, "snapshot", copy_what_a_kill_would_leave)
    back_up(fill(farm).site, farm.folder / "backup")
    assert_unfinished(farm.folder / "before", make_farm)
    assert_unfinished(farm.folder / "after", make_farm)


def test_a_backup_that_an_earlier_release_left_unfinished_says_so(backup, make_farm):
    (backup / "backup.json").unlink(missing_ok=True)
    (backup / "gournet.db").rename(backup / "gournet.db.part")
    assert_unfinished(backup, make_farm)


# Restoring


def change_a_name(folder):
    (path := folder / "gournet.db").write_bytes(path.read_bytes().replace(b"die_back", b"die_buck"))


HARM = {
    "empty database": lambda b: os.truncate(b / "gournet.db", 0),
    "short database": lambda b: os.truncate(b / "gournet.db", 8192),
    "zeroed page": lambda b: zero_a_page(b / "gournet.db", "photos_by_day"),
    "no rows": lambda b: sql(b, "DELETE FROM photos; DELETE FROM sources"),
    "no previews": lambda b: shutil.rmtree(b / "previews"),
}
SUBTLE_HARM = {
    "changed bytes": change_a_name,
    "fewer rows": lambda b: sql(b, "DELETE FROM photos WHERE id = 1"),
    "changed preview": lambda b: previews(b)[0].write_bytes(b"x" * 32),
    "short model": lambda b: os.truncate(next(b.glob("models/*/*.bin")), 9),
    "lost report": lambda b: (b / "reports/north/latest.html").unlink(),
    "short manifest": lambda b: (b / "backup.json").write_text("{"),
}


@pytest.mark.parametrize(
    ("harm", "manifest"),
    [(harm, True) for harm in HARM | SUBTLE_HARM] + [(harm, False) for harm in HARM],
)
def test_a_harmed_backup_is_refused_and_nothing_is_restored(backup, make_farm, harm, manifest):
    if not manifest:  # as release 0.1.0 wrote them
        (backup / "backup.json").unlink(missing_ok=True)
    (HARM | SUBTLE_HARM)[harm](backup)
    with pytest.raises(GournetError, match=str(backup)):
        restore((target := make_farm()).site, backup)
    assert not target.rows() and not previews(target.home.path)


def test_what_is_left_of_a_backup_is_restored_on_request(backup, farm, make_farm):
    previews(backup)[0].unlink()
    (target := make_farm()).run("restore", backup, "--allow-missing")
    assert target.rows() == farm.rows() and len(previews(target.home.path)) == 2


@pytest.mark.parametrize("manifest", [True, False])
def test_a_backup_with_an_empty_database_does_not_read_as_a_new_home(backup, manifest):
    if not manifest:
        (backup / "backup.json").unlink(missing_ok=True)
    os.truncate(backup / "gournet.db", 0)
    with pytest.raises(GournetError, match="empty"):
        open_or_empty(Settings(home=backup))


def test_a_backup_that_was_read_or_worked_in_still_restores(backup, farm, make_farm):
    health(site := open_or_empty(Settings(home=backup)))
    restore((first := make_farm()).site, backup)
    assert first.rows() == farm.rows()
    rename_orchard(site, "north", "south")
    restore((second := make_farm()).site, backup)
    assert [row["orchard"] for row in second.rows()] == ["south"] * 3


def test_a_removed_orchards_reports_survive_a_backup(farm, make_farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    farm.report("north", now=1_700_000_000)
    report = farm.page("north", "2023-11-14.html")
    set_removed(farm.site, "north", removed=True)
    back_up(farm.site, farm.folder / "backup")
    restore((restored := make_farm()).site, farm.folder / "backup")
    set_removed(restored.site, "north", removed=False)
    assert restored.page("north", "2023-11-14.html") == report


# Reading


def test_commands_on_a_backup_leave_the_live_servers_alone(backup, farm):
    store(farm, "south", {"healthy": 2})
    live = f"sqlite:///{farm.home.sqlite}"
    assert "3 classified" in farm.run("status", "--home", backup, GOURNET_DATABASE_URL=live).stdout
    site = open_existing(Settings(home=backup, broker_url="redis+socket:///nowhere"))
    assert site.settings.broker_url is None


def test_a_database_in_the_home_is_not_passed_over_in_silence(farm, caplog):
    open_or_empty(Settings(home=fill(farm).home.path, database_url=f"sqlite:///{farm.folder}/b.db"))
    assert f"not {farm.home.sqlite}" in caplog.text


@pytest.mark.parametrize("name", ["photos", "photos_by_day"])
def test_a_damaged_database_is_named_with_what_to_do(farm, name):
    assert fill(farm).database.damage() is None
    farm.database.close()
    zero_a_page(farm.home.sqlite, name)
    advice = r"gournet\.db is damaged.*gournet restore"
    assert "is damaged" in farm.database.damage()
    with pytest.raises(GournetError, match=advice):
        back_up(farm.site, farm.folder / "backup")
    with pytest.raises(GournetError, match=advice):
        farm.rows(orchard="north")


def test_a_database_that_cannot_even_be_opened_is_named_too(farm):
    fill(farm).database.close()
    with farm.home.sqlite.open("r+b") as file:
        file.write(bytes(4096))
    assert "is damaged" in farm.database.damage()
    assert "gournet restore" in farm.run("backup", farm.folder / "backup", code=1).stderr


# Privacy


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_new_home_and_its_backup_are_private(farm, backup):
    assert mode(farm.home.path) == mode(backup) == 0o700


@pytest.mark.parametrize(
    ("holds", "before", "after"),
    [
        (None, 0o775, 0o700),
        ("gournet.toml", 0o755, 0o700),
        (None, 0o2775, 0o2770),  # prepared for a group
        (".gournet-home", 0o755, 0o755),  # a home already
        ("notes.txt", 0o755, 0o755),  # not ours alone
    ],
)
def test_a_folder_is_closed_to_others_only_if_it_is_new(tmp_path, caplog, holds, before, after):
    (folder := tmp_path / "home").mkdir()
    folder.chmod(before)
    if holds:
        (folder / holds).touch()
    Home(folder).make()
    assert mode(folder) == after
    assert ("other users" in caplog.text) == (holds == "notes.txt")


def test_a_restored_home_can_be_shared_by_a_group(backup, make_farm):
    (target := make_farm()).home.path.mkdir()
    target.home.path.chmod(0o2770)
    before = os.umask(0o007)
    try:
        restore(target.site, backup)
    finally:
        os.umask(before)
    made = [path for folder in target.home.folders for path in folder.rglob("*")]
    assert {mode(path) for path in made} == {0o660, 0o2770}
