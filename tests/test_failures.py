"""Only a photo's own fault fails it. The machine's and the model's are named, and mend."""

import shutil
import threading
from collections import namedtuple

import psutil
import pytest

from gournet.actions import ingest, models
from gournet.actions.status import health
from gournet.db import jobs
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.classifier import Classifier
from gournet.runtime.errors import GournetError, ModelFault
from gournet.runtime.progress import silent
from gournet.worker import transport, upkeep
from tests.support.photos import jpeg
from tests.support.servers import wait_for
from tests.support.visitor import Visitor


def cut_short(path):
    path.write_bytes(path.read_bytes()[:1000])


def problems(farm):
    return [name.split()[0] for name in health(farm.site).problems]


def test_a_step_of_the_clock_frees_no_living_workers_batch(farm, monkeypatch):
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    with farm.database.write() as connection:
        jobs.claim(connection, upkeep.new_ticket(), 1, 60, [])
    monkeypatch.setattr(psutil.Process, "create_time", lambda self: 1.0)
    upkeep.free_dead_leases(farm.database)
    assert farm.lease_holders()


def try_often(farm):
    for _ in range(6):
        with farm.database.write() as connection:
            connection.exec_driver_sql("UPDATE jobs SET due = 0")
        farm.worker.process_batch()


def test_a_photo_renamed_under_a_worker_waits_for_the_watcher(farm):
    farm.drop("north/tree-1/a.jpg", jpeg(1))
    farm.scanner.scan()
    (farm.photos / "north/tree-1").rename(farm.photos / "north/tree-2")
    try_often(farm)
    assert (farm.counts(), len(problems(farm))) == ({"waiting": 1}, 1)
    farm.scanner.scan()
    assert (farm.work(), problems(farm)) == ({"classified": 1}, [])


@pytest.mark.parametrize(
    "hanging", ["worker.reading.read_photo_file", "runtime.machine.why_unreachable"]
)
def test_a_share_that_hangs_fails_no_photo_and_is_named_until_it_answers(
    farm, monkeypatch, hanging
):
    farm.configure(lease_seconds=2)
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    with farm.database.write() as connection:
        jobs.claim(connection, "hung", 1, 60, [])
    jobs.release(farm.database, "hung")
    back = threading.Event()
    monkeypatch.setattr("gournet.worker.batch._RECHECK_SECONDS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(f"gournet.{hanging}", lambda *_, **__: back.wait(10) and None)
        try_often(farm)
    assert farm.counts() == {"waiting": 1} and problems(farm)
    back.set()
    wait_for(lambda: try_often(farm) or farm.counts() == {"classified": 1})
    assert not problems(farm)


def test_a_model_that_raises_fails_no_photo_and_is_named_until_it_works(farm, monkeypatch):
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    with monkeypatch.context() as patch:
        patch.setattr("gournet.model.serving.engines.Int8Engine.gournet", None)
        for _ in range(6):
            with pytest.raises(TypeError):
                farm.worker.process_batch()
    assert (farm.counts(), problems(farm)) == ({"waiting": 1}, ["model"])
    assert "The model does not work" in Visitor(farm).get("/").text
    assert (farm.work(), problems(farm)) == ({"classified": 1}, [])


def test_a_photo_that_upsets_a_sound_model_fails_alone_and_can_be_retried(farm, monkeypatch):
    farm.values["concurrency"] = 1
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    with monkeypatch.context() as patch:
        patch.setattr(Classifier, "__call__", None)
        for _ in range(4):
            with pytest.raises(TypeError):
                farm.worker.process_batch()
    farm.drop("north/b.jpg", b"junk")
    assert (farm.work(), problems(farm)) == ({"failed": 2}, [])
    assert farm.run("retry").stdout == "2 files tried again, 1 failed\n"
    assert farm.reported_total("north") == 1


def test_a_cached_network_that_is_cut_short_fails_no_photo_and_is_mended(
    make_farm, tmp_path, backbone
):
    graph = backbone.graph(bundle := load_bundle(SHIPPED)).parent
    cut_short(shutil.copytree(graph, tmp_path / "cache" / graph.name) / "backbone.bin")
    farm = make_farm(
        second_opinion="auto", cache_dir=tmp_path / "cache", backbone_dir=backbone.weights.parent
    )
    farm.drop("north/a.jpg", jpeg(1, "die_back"))
    assert farm.work() == {"classified": 1} and farm.rows()[0]["model"] == bundle.version
    upkeep.BackboneKeeper(farm.settings, farm.database)()
    farm.configure()
    farm.work()
    assert farm.rows()[0]["decided_by"] == "second_opinion"


def test_the_homes_model_is_mended_if_it_shipped_and_else_named(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    cut_short(next(farm.home.models.glob("*/gournet-int8.bin")))
    farm.drop("north/b.jpg", jpeg(2))
    farm.configure()
    assert farm.work() == {"classified": 2}

    version = farm.use_own_model()
    cut_short(farm.home.models / version / "gournet-int8.bin")
    farm.drop("north/c.jpg", jpeg(3))
    with pytest.raises(ModelFault, match="is damaged"):
        farm.work()
    assert problems(farm) == ["model"]
    models.use_model(farm.site, "shipped", "tester")
    assert (farm.work(), problems(farm)) == ({"classified": 3}, [])


def test_a_run_on_a_full_disk_ends_with_the_cause(farm, redis, monkeypatch):
    farm.values["broker_url"] = redis.url  # so that nothing is classified
    farm.drop("north/a.jpg", jpeg(1))
    monkeypatch.setattr(transport, "_PATIENCE_SECONDS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(0))
        with pytest.raises(GournetError, match=r"1 photos waiting.*is full.*Free some space"):
            ingest.run(farm.site, farm.photos, silent)
        assert problems(farm) == ["disk_full"]
    assert problems(farm) == []


def test_pages_say_when_nothing_works_and_when_reports_have_an_earlier_model(farm):
    farm.values["concurrency"] = 1
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    visitor = Visitor(farm)
    assert "1 waiting." in visitor.get("/").text
    farm.values["broker_url"] = "redis://127.0.0.1:1"  # without one, the server does the work
    assert "1 waiting. No worker is running" in Visitor(farm).get("/").text
    del farm.values["broker_url"]
    farm.work()
    version = farm.use_own_model()
    assert "an earlier model’s verdicts for 1 leaf" in visitor.get("/model").text
    visitor.post("/model/reprocess")
    wait_for(lambda: "Adapt to the labels" in visitor.get("/model").text)
    assert "earlier model" not in visitor.get("/model").text and farm.rows()[0]["model"] == version


def test_status_check_names_a_damaged_database(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    with farm.database.read() as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'predictions'"
        page = connection.exec_driver_sql(query).scalar()
    with farm.home.sqlite.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    message = farm.run("status", "--check", code=1).stderr
    assert message.count("is damaged") == 1 and "backup" in message


def test_a_source_that_went_after_its_last_scan_is_named_and_not_waited_for(farm):
    farm.drop("north/a.jpg", b"junk")
    farm.work()
    away = farm.photos.rename(farm.folder / "away")
    assert problems(farm) == ["source_offline"]
    assert [source.state for source in health(farm.site).sources] == ["offline"]
    done = farm.run("retry")
    assert done.stdout == "0 files tried again, 1 failed\n" and "Source offline" in done.stderr
    away.rename(farm.photos)
    assert not problems(farm)


def test_a_new_worker_takes_back_an_earlier_ones_complaint_about_a_source(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.scanner.scan()
    away = farm.photos.rename(farm.folder / "away")
    farm.worker.process_batch()
    away.rename(farm.photos)
    farm.configure()
    assert (farm.work(), problems(farm)) == ({"classified": 1}, [])
