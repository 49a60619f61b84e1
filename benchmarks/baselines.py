"""Time the two baselines, in photos a second."""

import os
import subprocess
import sys
import time
import warnings

import psycopg
from celery import Celery

from gournet.runtime.settings import cores
from tests.support.servers import wait_for


def expert_rate(work, photos):
    """The whole process, like the product."""
    if not (graph := work / "gournet.onnx").exists():
        import torch

        from benchmarks.plain_celery import network

        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                network(), (torch.zeros(1, 3, 224, 224),), graph, input_names=["x"], dynamo=False
            )
    began = time.perf_counter()
    command = [".venv-baseline/bin/python", "-m", "benchmarks.expert_script", graph, photos]
    count = int(subprocess.check_output(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}))
    return count / (time.perf_counter() - began)


def plain_rate(photos, limit, redis, postgres):
    """From its first row to its last, on a sample. Leaving out its start-up flatters it."""
    paths, url = sorted(photos.rglob("*.jpg")), postgres.new_database()
    paths = paths[:: max(1, len(paths) // limit)]
    environment = os.environ | {
        "PLAIN_BROKER": redis.url,
        "PLAIN_DATABASE": url,
        "OMP_NUM_THREADS": "1",
    }
    command = [
        sys.executable,
        "-m",
        "celery",
        "-q",
        "-A",
        "benchmarks.plain_celery",
        "worker",
        f"-c{cores()}",
    ]
    with psycopg.connect(url, autocommit=True) as database, Celery(broker=redis.url) as sender:
        database.execute("CREATE TABLE predictions (path text, chances float[], at timestamptz)")
        for path in paths:
            sender.send_task("classify", [str(path)])
        worker = subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_for(
            lambda: (
                database.execute("SELECT count(*) FROM predictions").fetchone()[0] == len(paths)
            ),
            600,
        )
        worker.terminate()
        worker.wait()
        return (len(paths) - 1) / database.execute(
            "SELECT max(at) - min(at) FROM predictions"
        ).fetchone()[0].total_seconds()
