"""Real processes and servers that die, freeze or fill up."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from gournet.worker.celery_app import CLASSIFY
from tests.support.chaos import CELERY, KILLS, QUICK, run_chaos
from tests.support.photos import jpeg


def drop(farm, count, start=0):
    for i in range(start, start + count):
        farm.drop(f"north/{i}.jpg", jpeg(i))


def test_chaos_in_the_pool(make_farm):
    found = run_chaos(make_farm(concurrency=2), photos=600, faults=6, seed=1, kinds=KILLS + QUICK)
    assert (len(found.faults), found.wrongs) == (6, [])


def test_chaos_on_celery(cluster, redis, postgres):
    servers = {"redis": redis, "postgres": postgres}
    found = run_chaos(cluster, photos=900, faults=7, seed=1, kinds=KILLS + CELERY, **servers)
    assert (len(found.faults), found.wrongs) == (7, [])
    assert "secret" not in cluster.log()


def test_a_photo_that_kills_its_process_fails_alone(each_mode):
    each_mode.hook(TEST_POISON="poison")
    drop(each_mode, 20)
    each_mode.drop("north/10-poison.jpg", jpeg(999))
    each_mode.start_all()
    each_mode.wait_for_counts(classified=20, failed=1)
    assert "10-poison.jpg: reading it crashed" in each_mode.run("status").stdout


def test_a_paused_worker_loses_its_lease_and_counts_nothing_twice(each_mode):
    each_mode.values["lease_seconds"] = 5
    drop(each_mode, 600)
    each_mode.start_all(workers=2)
    paused = psutil.Process(each_mode.wait_until(each_mode.lease_holders)[0])
    paused.suspend()
    each_mode.wait_for_counts(classified=600)
    if paused.is_running():
        paused.resume()
    drop(each_mode, 10, start=600)
    each_mode.wait_for_counts(classified=610)


def test_a_full_disk_holds_work_up_and_loses_none(each_mode):
    def limit_file_size(size):
        for process in (
            p for top in each_mode.processes for p in (top, *top.children(recursive=True))
        ):
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    drop(each_mode, 5)
    each_mode.start_all()
    each_mode.wait_for_counts(classified=5)
    limit_file_size(500)
    drop(each_mode, 30, start=5)
    time.sleep(4)
    assert each_mode.counts()["classified"] == 5
    limit_file_size(resource.RLIM_INFINITY)
    each_mode.wait_for_counts(classified=35)
    each_mode.wait_until(lambda: each_mode.reported_total("north") == 35)


def test_the_pool_outlasts_a_database_outage(make_farm, postgres):
    farm = make_farm(database_url=postgres.new_database(), concurrency=1)
    drop(farm, 300)
    farm.start_all()
    farm.wait_until(farm.lease_holders)
    postgres.stop()
    drop(farm, 20, start=300)
    time.sleep(3)
    postgres.start()
    farm.wait_for_counts(classified=320)
    assert "Traceback" not in farm.log()


def test_two_of_everything_count_each_photo_once(each_mode):
    each_mode.values["report_time"] = "00:00"
    each_mode.start_all()
    each_mode.start_all()
    drop(each_mode, 200)
    each_mode.wait_for_counts(classified=200)
    each_mode.wait_until(lambda: each_mode.reported_total("north") == 200)
    assert "WARNING" not in each_mode.log()


def test_the_broker_stays_short_and_a_late_worker_mounts_elsewhere(cluster, redis):
    drop(cluster, 300)
    run = cluster.start("run", cluster.photos)
    cluster.wait_for_counts(waiting=300)
    time.sleep(1)
    assert 0 < redis.client.llen(CLASSIFY) <= 2
    mount = shutil.copytree(cluster.photos, cluster.folder / "mnt")
    cluster.hook(TEST_UNMOUNTED=str(cluster.photos))  # for the worker: `run` has started
    cluster.start("worker", GOURNET_SOURCE_MAP=f"photos={mount}")
    assert run.wait(90) == 0
    assert cluster.reported_total("north") == 300
    redis.stop()
    assert len(cluster.export()) == 300  # reading needs no broker


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_everything_cleanly(each_mode, number):
    drop(each_mode, 400)
    each_mode.start_all()
    each_mode.wait_until(lambda: each_mode.counts().get("classified"))
    each_mode.wait_until(lambda: each_mode.run("status", "--alive", "watcher"))
    children = [
        child for process in each_mode.processes for child in process.children(recursive=True)
    ]
    for process in each_mode.processes:
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert [process.wait(30) for process in each_mode.processes] == [0] * len(each_mode.processes)
    each_mode.wait_until(
        lambda: all(not c.is_running() or c.status() == "zombie" for c in children)
    )
    assert "Traceback" not in each_mode.log()
    assert each_mode.lease_holders() == []
    each_mode.run("status", "--alive", "watcher", code=1)


def test_a_signal_that_strikes_in_a_finaliser_still_stops_the_program():
    program = """if True:
        import signal, time, weakref
        from gournet.runtime.signals import stop_on_signals
        stop_on_signals()
        weakref.finalize(set(), signal.raise_signal, signal.SIGTERM)
        for _ in range(100):
            time.sleep(0.1)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert done.returncode == -signal.SIGINT
