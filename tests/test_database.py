"""Migrations, leases, fairness and backups."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gournet.db import database as db
from gournet.db import facts, jobs, ledger, orchards
from gournet.db.tables import metadata
from gournet.domain.files import File, Signature
from gournet.runtime.errors import Outage, UsageError
from gournet.worker import batch
from gournet.worker.batch import Worker
from tests.support.photos import jpeg


def test_migrations_give_exactly_the_tables(either):
    either.home.make()
    with (
        closing(db.Database(db.database_url(either.settings))) as database,
        database.write() as connection,
    ):
        db.run_migrations(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == db.SCHEMA


def test_processes_that_start_together_migrate_safely(either):
    command = [sys.executable, "-m", "gournet", "model", "use", "shipped"]
    started = [
        subprocess.Popen(command, env=either.environment(), stdout=subprocess.DEVNULL)
        for _ in range(4)
    ]
    assert [process.wait() for process in started] == [0] * 4


def test_a_database_from_a_newer_version_is_left_alone(farm):
    with farm.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UsageError, match="newer"):
        db.open_database(farm.settings)


def test_a_failed_transaction_leaves_nothing(either):
    with pytest.raises(ZeroDivisionError), either.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM setting_changes")
        raise ZeroDivisionError
    with either.database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM setting_changes").scalar()


def test_a_worker_whose_lease_ran_out_commits_nothing(either, monkeypatch):
    def overtaken(database, ticket, *batch_and_results):
        monkeypatch.undo()
        with database.write() as connection:
            connection.exec_driver_sql("UPDATE jobs SET ticket = 'another 0 0'")
        batch.commit(database, ticket, *batch_and_results)

    either.drop("north/a.jpg", jpeg(1))
    either.scanner.scan()
    monkeypatch.setattr(batch, "commit", overtaken)
    assert either.worker.process_batch() == 1
    assert either.counts() == {"waiting": 1}


def test_an_outage_uses_up_no_attempts(farm, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    with monkeypatch.context() as patch:
        patch.setattr("gournet.photos.previews.Previews.save", full)
        for _ in range(8):
            with pytest.raises(OSError):
                farm.worker.process_batch()
    assert "No space left" in farm.run("status", "--check", code=1).stdout
    assert farm.work() == {"classified": 1}


def test_a_writer_frozen_in_a_transaction_is_evicted(make_farm, postgres, monkeypatch):
    monkeypatch.setattr(db, "_PATIENCE", 1)
    database = make_farm(database_url=postgres.new_database()).database
    with pytest.raises(Outage), database.write() as frozen:
        facts.put(frozen, "frozen", True)
        with pytest.raises(Outage, match="lock timeout"), database.write():
            pass
        with database.write() as second:
            facts.put(second, "second", True)
    with database.read() as connection:
        assert (facts.get(connection, "frozen"), facts.get(connection, "second")) == (None, True)


def test_a_backlog_does_not_delay_another_orchards_photos(either):
    source = either.scanner.source.id
    with either.database.write() as connection:
        big, small = (orchards.add(connection, name, source) for name in ("big", "small"))
        for orchard, names in ((big, range(5000)), (big, range(5000, 9000)), (small, range(40))):
            seen = [
                File(b"%d" % orchard, b"%d" % name, orchard, Signature(1, 1, 1)) for name in names
            ]
            ledger.record_files(connection, source, seen, {})
    with either.database.write() as connection:
        assert (
            sum(job.orchard_id == small for job in jobs.claim(connection, "t", 200, 60, [])) == 40
        )


def test_a_worker_may_mount_the_photos_elsewhere(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    mounted = farm.photos.rename(farm.folder / "mnt")
    settings = farm.settings.model_copy(update={"source_map": {str(farm.photos): mounted}})
    Worker(settings, farm.database).process_batch()
    assert farm.counts() == {"classified": 1}


def test_a_backup_taken_while_running_restores_whole(either, make_farm, postgres):
    def keep_working():
        while not stop.is_set():
            either.drop(f"south/{time.time_ns()}.jpg", jpeg(time.time_ns()))
            either.work()
            time.sleep(0.05)

    either.drop("north/a.jpg", jpeg(1))
    either.work()
    (sheet := either.folder / "labels.csv").write_text("path,label\nnorth/a.jpg,die back\n")
    either.run("labels", "import", sheet)
    stop = threading.Event()
    (busy := threading.Thread(target=keep_working)).start()
    try:
        either.run("backup", copy := either.folder / "backup")
    finally:
        stop.set()
        busy.join()
    shutil.rmtree(either.photos)

    restored = make_farm(database_url=postgres.new_database())
    restored.run("restore", copy)
    rows = restored.rows()
    assert rows == either.rows()[: len(rows)] == make_farm(home=copy).rows()
    assert rows[0]["label"] == "die_back"
    assert len(list(restored.settings.home.glob("previews/*/*"))) >= len(rows) > 1
    restored.drop("north/new.jpg", jpeg(2))
    assert restored.work()["classified"] == len(rows) + 1
    assert "in use" in restored.run("restore", copy, code=2).stderr
