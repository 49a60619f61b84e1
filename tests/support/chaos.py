"""Drop photos while breaking things at random, then check that nothing was lost or hidden."""

import hashlib
import os
import random
import shutil
import signal
import struct
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

import cv2
import numpy as np
import psutil

from gournet.db import models, status
from gournet.domain.files import FileState
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.photos.decode import encode_jpeg
from gournet.reports.wording import long_date
from tests.support.farm import HOOKS
from tests.support.inbox import Inbox
from tests.support.photos import pixels

ORCHARDS = ("north", "south", "east")
DAY = 86400
STALLED_SECONDS = 180  # after which `status --check` is documented to fail

# Each fault is a method of Chaos.
KILLS = ("kill_watcher", "kill_pool_process")
QUICK = ("step_clock", "damage_model", "rename_orchard", "rename_tree")
SLOW = ("rename_photos", "fill_disk", "slow_mail", "stop_workers", "visit_next_year")
CELERY = ("kill_scheduler", "kill_worker", "flush_redis", "restart_redis", "restart_postgres")


@dataclass
class Outcome:
    faults: Counter = field(default_factory=Counter)
    wrongs: list = field(default_factory=list)  # gathered, so that one does not end a long run
    checks: int = 0  # times that `status --check` had to fail
    emails: Counter = field(default_factory=Counter)
    recovery: float = 0  # seconds from the last fault to the last row


def run_chaos(farm, photos, faults, seed, kinds, redis=None, postgres=None, backbone=None):
    """With a `backbone`, a copy of it is damaged twice. That is early, as every leaf is redone."""
    chaos, plan = Chaos(farm, seed, redis, postgres), []
    with ExitStack() as stack:
        if "fill_disk" in kinds and not stack.enter_context(_small_disk(farm, photos)):
            kinds = [kind for kind in kinds if kind != "fill_disk"]
        stack.callback(farm.close)  # a disk that is in use cannot be unmounted
        if "slow_mail" in kinds:
            chaos.mail_to(stack.enter_context(Inbox()))
        if backbone:
            chaos.cache_a_copy(backbone)
        for step in range(faults):
            chaos.revive()
            chaos.drop(step, range(step, photos, faults))
            chaos.wait_for_a_batch()
            plan = plan or chaos.chance.sample(kinds, len(kinds))
            chaos.cause("damage_second_network" if backbone and step in (1, 3) else plan.pop())
        chaos.finish()
    return chaos.outcome


def picture(seed):
    """Drawn leaves alone are so alike that they could pass for copies of one another."""
    leaf, pattern = pixels(seed), np.random.default_rng(seed).integers(0, 256, (9, 12, 3), np.uint8)
    pattern = cv2.resize(pattern, leaf.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    marked = leaf * (0.4 + pattern[..., :1] / 255 * 0.9)
    is_blade = leaf[..., 1:2].astype(int) - leaf[..., 2:] > 25
    return encode_jpeg(np.where(is_blade, marked.clip(0, 255), leaf).astype(np.uint8), 85)


class Clock:
    """The time that the product's processes see. The machine's own is never set."""

    def __init__(self, path):
        self.path = path
        path.touch()
        self.offset = 1.5 * DAY - time.time() % DAY  # noon, so that small steps keep the date
        self.step(0)

    def step(self, seconds):
        self.offset += seconds
        with self.path.open("r+b") as file:  # in place, since the processes have mapped it
            file.write(struct.pack("d", self.offset))

    @property
    def today(self):
        return datetime.fromtimestamp(time.time() + self.offset, UTC).date()


class Chaos:
    def __init__(self, farm, seed, redis, postgres):
        self.farm, self.seed, self.redis, self.postgres = farm, seed, redis, postgres
        self.chance, self.outcome = random.Random(seed), Outcome()
        self.clock, self.inbox = Clock(farm.folder / "clock"), None
        path = os.pathsep.join(filter(None, [str(HOOKS), os.environ.get("PYTHONPATH")]))
        farm.hook(TEST_CLOCK=str(self.clock.path), PYTHONPATH=path)
        self.workers = ["worker 1", "worker 2"] if redis else ["watcher"]
        self.running = dict.fromkeys(["watcher", *self.workers, *(["scheduler"] if redis else [])])
        self.folders = {orchard: orchard for orchard in ORCHARDS}
        self.trees = {}  # the present name of each orchard's folder for each step
        self.places = {}  # each photo's orchard and step, by its hash
        self.step = self.files = 0
        self.fault = "none"

    def mail_to(self, inbox):
        self.inbox = inbox
        self.farm.configure(recipients="a@example.org", smtp=inbox.smtp, report_time="00:00")

    def cache_a_copy(self, backbone):
        graph, cache = backbone.graph(load_bundle(SHIPPED)).parent, self.farm.folder / "cache"
        shutil.copytree(graph, cache / graph.name)
        self.farm.values |= {"cache_dir": cache, "backbone_dir": backbone.weights.parent}

    def revive(self):
        """As a service manager would."""
        for name, process in self.running.items():
            if not process or process.poll() is not None:
                command = ("watch", self.farm.photos) if name == "watcher" else name.split()[:1]
                self.running[name] = self.farm.start(*command)

    def drop(self, step, numbers):
        self.step = step
        self.trees |= {(orchard, step): str(step) for orchard in ORCHARDS}
        contents = {i: picture(self.seed * 10**6 + i) for i in numbers}
        for i, content in contents.items():
            orchard = ORCHARDS[i % 3]
            self.places[hashlib.sha256(content).hexdigest()] = orchard, step
            (folder := self._tree(orchard)).mkdir(parents=True, exist_ok=True)
            for copy in range(1 + (i % 50 == 0)):
                # Whole at once: file times do not follow the stepped clock, so none looks fresh.
                (partial := self.farm.folder / "partial").write_bytes(content)
                partial.rename(folder / f"{i}-{copy}.jpg")
                self.files += 1

    def wait_for_a_batch(self):
        """Or most faults would hit idle processes."""
        self._wait(
            lambda: any(map(psutil.pid_exists, self.farm.lease_holders())) or self._is_done()
        )
        time.sleep(self.chance.uniform(0, 0.1))

    def cause(self, fault):
        self.fault = fault
        self.outcome.faults[fault] += 1
        getattr(self, fault)()

    def finish(self):
        farm, last_fault = self.farm, time.monotonic()
        self._wait(self._is_done)
        self.outcome.recovery = time.monotonic() - last_fault
        expected = {
            sha256: (self.folders[orchard], self.trees[orchard, step], 1)
            for sha256, (orchard, step) in self.places.items()
        }

        def misplaced():
            found = {r["sha256"]: (r["orchard"], r["tree"], r["leaves"]) for r in farm.rows()}
            return found.items() ^ expected.items()

        self._wait(lambda: not misplaced() or time.sleep(1))
        assert len(farm.rows()) == len(expected)
        totals = Counter(orchard for orchard, *_ in expected.values())
        self._wait(lambda: all(farm.reported_total(name) == totals[name] for name in totals))
        if self.inbox:
            self._account_for_todays_mail()
            mailed = Counter(self._mailed())
            self.outcome.wrongs += [f"mailed {n} times: {m}" for m, n in mailed.items() if n > 1]
            self._wait(lambda: all("unconfirmed" in line for line in self._problems()))

    # The faults

    def kill_watcher(self):
        self._kill("watcher")

    def kill_scheduler(self):
        self._kill("scheduler")

    def kill_worker(self):
        self._kill(self.chance.choice(self.workers))

    def kill_pool_process(self):
        with suppress(psutil.NoSuchProcess, IndexError):
            ours = [c for name in self.workers for c in self.running[name].children(recursive=True)]
            holders = self.farm.wait_until(lambda: [self.farm.lease_holders()])[0]
            self.chance.choice([child for child in ours if child.pid in holders] or ours).kill()

    def flush_redis(self):
        self.redis.client.flushall()

    def restart_redis(self):
        self._restart_server(self.redis)

    def restart_postgres(self):
        self._restart_server(self.postgres)

    def step_clock(self):
        self.clock.step(self.chance.choice((-1, 1)) * self.chance.choice((1, 90, 1800)))

    def visit_next_year(self):
        self.clock.step(365 * DAY)
        time.sleep(2)
        self.clock.step(-365 * DAY)

    def damage_model(self):
        for weights in self.farm.home.models.glob("*/gournet-int8.bin"):
            os.truncate(weights, 1000)
        self.kill_pool_process()  # so that the next one has to load it

    def damage_second_network(self):
        """It is used only until it is mended, since it would take most of the run's time."""
        farm, backbone, bundle = self.farm, backbone_of(self.farm.settings), load_bundle(SHIPPED)

        def is_mended():
            with farm.database.read() as connection:
                waiting = models.count_without_second_opinion(connection, limit=1)
            return not waiting and self._is_done() and backbone.is_ready(bundle)

        self._stop_workers()
        os.truncate(backbone.graph(bundle).with_suffix(".bin"), 1000)
        farm.values["second_opinion"] = "auto"
        self._wait(is_mended)
        self._stop_workers()
        farm.values["second_opinion"] = "never"

    def rename_orchard(self):
        orchard = self.chance.choice(ORCHARDS)
        before, self.folders[orchard] = self.folders[orchard], f"{orchard}-{self.step}"
        (self.farm.photos / before).rename(self.farm.photos / self.folders[orchard])

    def rename_tree(self):
        before = self._tree(orchard := self.chance.choice(ORCHARDS))
        self.trees[orchard, self.step] += "b"
        with suppress(FileNotFoundError):  # a step may have no photo for this orchard
            before.rename(self._tree(orchard))

    def rename_photos(self):
        farm = self.farm
        farm.restart(farm.photos.rename(farm.folder / f"photos-{self.step}"))
        self._expect_problem("PHOTOS was gone", lambda: "waiting" in farm.counts(), seconds=20)
        self._kill("watcher")  # it is started again on the new path

    def fill_disk(self):
        filler = self.farm.home.path / "filler"
        with filler.open("wb", buffering=0) as file, suppress(OSError):
            while True:
                file.write(bytes(2**20))
        time.sleep(1)
        self._expect_problem("the disk was full")
        filler.unlink()

    def slow_mail(self):
        """On a new day, so that e-mails fall due while the next faults strike."""
        self._account_for_todays_mail()
        self.inbox.delay = self.chance.choice((1, 3, 20))
        self.clock.step(DAY)

    def stop_workers(self):
        self._stop_workers()
        self.clock.step(STALLED_SECONDS + 20)
        self._expect_problem("no worker took the photos", lambda: "waiting" in self.farm.counts())

    # Helpers

    def _tree(self, orchard):
        return self.farm.photos / self.folders[orchard] / f"tree-{self.trees[orchard, self.step]}"

    def _kill(self, name):
        self.running[name].kill()
        self.running[name].wait()

    def _stop_workers(self):
        for name in self.workers:
            with suppress(ProcessLookupError):
                os.killpg(self.running[name].pid, signal.SIGKILL)
            self.running[name].wait()

    def _restart_server(self, server):
        server.stop()
        time.sleep(self.chance.uniform(0, 1))
        server.start()

    def _wait(self, condition):
        def watchfully():
            self.revive()
            with self.farm.database.read() as connection:
                for file in status.refused_files(connection, FileState.FAILED, 1):
                    self._wrong(f"a good photo failed ({file.reason})")
            return condition()

        return self.farm.wait_until(watchfully, STALLED_SECONDS)

    def _is_done(self):
        photos = len(self.places)
        return Counter(self.farm.counts()) == Counter(
            classified=photos, duplicate=self.files - photos
        )

    def _wrong(self, what):
        if (wrong := f"{what}, at fault {self.step} ({self.fault})") not in self.outcome.wrongs:
            self.outcome.wrongs.append(wrong)

    def _problems(self):
        command = [sys.executable, "-m", "gournet", "status", "--check"]
        done = subprocess.run(
            command,
            cwd=self.farm.folder,
            env=self.farm.environment(),
            capture_output=True,
            text=True,
        )
        return (done.stdout + done.stderr).splitlines() if done.returncode else []

    def _expect_problem(self, cause, is_stuck=lambda: True, seconds=0):
        """An e-mail on its way also fails the check, and would hide that this does not."""
        deadline = time.monotonic() + seconds
        while self.farm.wait_until(lambda: [is_stuck()])[0]:
            is_named = any(not line.startswith("E-mail") for line in self._problems())
            if is_named or time.monotonic() >= deadline:
                self.outcome.checks += 1
                if not is_named:
                    self._wrong(f"--check did not say that {cause}")
                return

    def _mailed(self):
        """Orchards and days, from subjects such as "north-7, 5 January 2027: below"."""
        pairs = [subject.rpartition(": ")[0].split(", ", 1) for subject in self.inbox.subjects]
        return [(name.split("-")[0], day) for name, day in pairs]

    def _account_for_todays_mail(self):
        """Before the day ends, since a newer report may take the place of an unsent one."""
        today = self.clock.today

        def missing():
            return [name for name in ORCHARDS if (name, long_date(today)) not in self._mailed()]

        def is_accounted_for():
            shown = [line for line in missing() and self._problems() if "unconfirmed" in line]
            return all(
                any(f"{self.folders[name]}, {today}" in line for line in shown)
                for name in missing()
            )

        self.inbox.delay = 0  # for the messages still to come
        self._wait(lambda: is_accounted_for() or time.sleep(1))
        lacking = len(missing())
        self.outcome.emails += Counter(received=len(ORCHARDS) - lacking, unconfirmed=lacking)


@contextmanager
def _small_disk(farm, photos):
    """Put the home on a disk of its own. Yield whether this user may."""
    (disk := farm.folder / "disk").mkdir()
    options = f"size={300_000 + 30 * photos}k"
    command = ["mount", "-t", "tmpfs", "-o", options, "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        yield False
        return
    farm.values["home"] = disk / "home"
    try:
        yield True
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)  # killed processes may linger
