"""Celery on Redis. A message only says "there is work": the jobs themselves are in the database."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import redis
from celery import Celery, beat, signals
from kombu.exceptions import KombuError

from gournet.db import facts, jobs
from gournet.db.database import Database, open_database
from gournet.runtime.errors import Outage
from gournet.runtime.logs import set_up_logging, without_passwords
from gournet.runtime.loops import Retrying
from gournet.runtime.settings import Settings
from gournet.worker.batch import Worker
from gournet.worker.children import Pause, children
from gournet.worker.upkeep import BackboneKeeper, announced, upkeep
lazy from gournet.reports.schedule import tick

# Each task has a queue of its own name, so that a backlog of photos cannot delay reports.
CLASSIFY, REPORTS = "gournet.classify", "gournet.reports"
_TASK_SECONDS = 5
_TICK_SECONDS = 10


class Broker:
    def __init__(self, settings: Settings) -> None:
        self._url = str(settings.broker_url)
        # Celery lets these outrank what it is told, and they are meant for some other program.
        for name in [name for name in os.environ if name.startswith("CELERY_")]:
            del os.environ[name]
        self.app = Celery("gournet", broker=self._verified(self._url), set_as_current=False)
        self.app.conf.update(
            task_acks_late=True,
            task_reject_on_worker_lost=True,
            task_ignore_result=True,
            task_publish_retry=False,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            worker_redirect_stdouts=False,
            worker_cancel_long_running_tasks_on_connection_loss=False,
            accept_content=["json"],
            broker_connection_retry_on_startup=True,
            broker_connection_max_retries=None,
            broker_channel_error_retry=True,
            broker_transport_options={
                "visibility_timeout": 4 * max(settings.lease_seconds, 75),
                "socket_timeout": 15,
                "socket_connect_timeout": 5,
                "socket_keepalive": True,
            },
        )

    def top_up(self, queue: str, length: int) -> None:
        """Messages are all alike, so a queue never needs more than one for each process."""
        with self._connection() as connection:
            for _ in range(length - connection.default_channel.client.llen(queue)):
                self.app.send_task(queue, queue=queue, connection=connection)

    def check(self) -> None:
        self.top_up(CLASSIFY, 0)

    def wake_workers(self, database: Database) -> None:
        with database.read() as connection:
            due = jobs.any_due(connection)
            processes = sum(member.processes for member in facts.alive(connection))
        if due:
            self.top_up(CLASSIFY, max(2, processes))

    @staticmethod
    def _verified(url: str) -> str:
        """Left alone, Kombu trusts any certificate. The URL's own options come last, and win."""
        if not url.startswith("rediss://"):
            return url
        address, _, options = url.partition("?")
        return f"{address}?ssl_cert_reqs=required&ssl_check_hostname=true&{options}"

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        try:
            with self.app.connection_for_write() as connection:
                yield connection.ensure_connection(max_retries=0)
        except (KombuError, redis.RedisError, OSError, ValueError, KeyError) as error:
            # A malformed address is quoted in pieces by the parser, password and all.
            malformed = isinstance(error, ValueError | KeyError)
            cause = "its address is malformed" if malformed else str(error)
            if "CERTIFICATE_VERIFY_FAILED" in cause:
                cause += " Use the name in its certificate, and ?ssl_ca_certs=FILE for your own CA"
            raise Outage(without_passwords(f"cannot use the broker {self._url}: {cause}")) from None


def run_worker(settings: Settings) -> None:
    broker, retrying = Broker(settings), Retrying()
    broker.check()

    # Made in each child on its first task: neither survives a fork.
    @cache
    def database() -> Database:
        return open_database(settings)

    @cache
    def worker() -> Worker:
        return Worker(settings, database())

    def classify() -> None:
        with retrying.attempt():
            until = time.monotonic() + min(_TASK_SECONDS, settings.lease_seconds / 8)
            while worker().process_batch():
                if time.monotonic() > until:
                    broker.wake_workers(database())
                    return

    def write_reports() -> None:
        with retrying.attempt():
            tick(database(), settings, time.time())

    broker.app.task(classify, name=CLASSIFY, time_limit=0.8 * settings.lease_seconds)
    broker.app.task(write_reports, name=REPORTS, time_limit=240)
    signals.setup_logging.connect(lambda **_: set_up_logging(), weak=False)
    options = [
        "--without-mingle",
        "--without-gossip",
        "--without-heartbeat",
        f"--queues={CLASSIFY},{REPORTS}",
    ]
    # In a process of its own, because this one forks, and must hold no connection when it does.
    with children(_keep_up, settings, 1):
        broker.app.worker_main(
            ["--quiet", "worker", f"--concurrency={settings.processes}", *options]
        )


def _keep_up(settings: Settings, pause: Pause) -> None:
    database = open_database(settings)
    with upkeep(settings, database, BackboneKeeper(settings, database)):
        while pause(1):
            pass


def run_scheduler(settings: Settings, database: Database) -> None:
    broker, retrying = Broker(settings), Retrying()
    broker.check()

    class Scheduler(beat.Scheduler):  # type: ignore[misc]
        producer = None

        def apply_entry(self, entry: Any, producer: None = None) -> None:
            with retrying.attempt():
                broker.top_up(REPORTS, 1)
                broker.top_up(CLASSIFY, 1)  # work goes on even with no watcher to send for it

    # The tick only asks what is missing, so beat has nothing to remember.
    broker.app.conf.beat_schedule = {"tick": {"task": REPORTS, "schedule": _TICK_SECONDS}}
    with announced(database, "scheduler"), suppress(KeyboardInterrupt):
        broker.top_up(REPORTS, 1)
        beat.Service(broker.app, max_interval=1, scheduler_cls=Scheduler).start()
