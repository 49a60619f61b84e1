"""The local pool: a process per core, each calling the batch function."""

import os

from gournet.db.database import open_database
from gournet.runtime.loops import Retrying
from gournet.runtime.settings import Settings
from gournet.worker.batch import Worker
from gournet.worker.children import Pause


def classify_until_stopped(settings: Settings, pause: Pause) -> None:
    worker, retrying, wait = None, Retrying(), 0.0
    while pause(wait):
        wait = min(1.0, 1.3 * wait + 0.01)
        with retrying.attempt():
            worker = worker or Worker(settings, open_database(settings))
            if worker.process_batch():
                wait = 0.0
    os._exit(0)  # all is committed, and unloading the networks takes a noticeable time
