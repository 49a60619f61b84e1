"""One installation. It can be driven step by step in this process, or through real commands."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from gournet.actions.background import inbox_scanner
from gournet.actions.export import export_table
from gournet.actions.installation import Installation
from gournet.actions.links import make_link
from gournet.actions.models import use_model
from gournet.actions.settings import take_in_requested
from gournet.db import jobs, orchards, settings, status
from gournet.db.database import open_database
from gournet.domain.links import Role
from gournet.model.bundle import SHIPPED, copy_parts, load_bundle, save_arrays, seal_bundle
from gournet.reports.publish import write_report
from gournet.runtime.errors import Outage
from gournet.runtime.settings import MACHINE_KEYS, Requested, Settings
from gournet.watcher.scanner import Scanner
from gournet.worker.batch import Worker
from tests.support.servers import free_port, wait_for

HOOKS = Path(__file__).with_name("hooks")


def text(page):
    return " ".join(re.sub(r"<style.*?</style>|<[^>]*>", "", page, flags=re.DOTALL).split())


class Farm:
    def __init__(self, folder, **settings):
        self.folder, self.photos = folder, folder / "photos"
        self.photos.mkdir(parents=True, exist_ok=True)
        self.values = {
            "home": folder / "home",
            "timezone": "UTC",
            "second_opinion": "never",
        } | settings
        self.processes, self.extra_environment = [], {}
        self._database = self._scanner = self._worker = None

    def configure(self, **settings):
        self.values |= settings
        self._scanner = self._worker = None
        take_in_requested(self.site)

    @property
    def settings(self):
        own = {key: value for key, value in self.values.items() if key in MACHINE_KEYS}
        flags = {key: value for key, value in self.values.items() if key not in own}
        return Settings(**own, requested=Requested(flags=flags))

    @property
    def home(self):
        return self.settings.paths

    @property
    def database(self):
        if not self._database:
            self._database = open_database(self.settings)
            if self.settings.requested.flags:
                take_in_requested(self.site)
        return self._database

    @property
    def site(self):
        return Installation(self.settings, self.database)

    @property
    def policy(self):
        with self.database.read() as connection:
            return settings.policy(connection)

    def drop(self, name, content):
        path = self.photos / os.fsdecode(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    # In this process

    @property
    def scanner(self):
        self._scanner = self._scanner or Scanner(
            self.photos, self.database, self.values.get("orchard_depth")
        )
        return self._scanner

    @property
    def worker(self):
        self._worker = self._worker or Worker(self.settings, self.database)
        return self._worker

    def restart(self, photos=None):
        """As a new process would, perhaps on another PHOTOS folder."""
        self.photos, self._scanner = photos or self.photos, None

    def work(self):
        """Scan and classify. Return the counts that are not zero."""
        self.scanner.scan()
        if inbox := inbox_scanner(self.site):
            inbox.scan()
        while self.worker.process_batch():
            pass
        return self.counts()

    def use_own_model(self, name="own", head=None):
        """The shipped one under another name. Return its version."""
        copy_parts(shipped := load_bundle(SHIPPED), folder := self.folder / name)
        if head:
            save_arrays(folder, "head", head)
        seal_bundle(replace(shipped, folder=folder, version=name, about={}))
        return use_model(self.site, str(folder), "tester")

    def counts(self):
        with self.database.read() as connection:
            return {state: n for state, n in status.file_counts(connection).items() if n}

    def rows(self, table="photos", **which):
        columns, rows = export_table(self.site, table, **which)
        return [{column: row.get(column) for column in columns} for row in rows]

    def rate(self, orchard, condition):
        """In its latest survey."""
        rates = self.rows("prevalence", orchard=orchard)
        return [row for row in rates if row["condition"] == condition][-1]

    def places(self):
        return sorted((row["orchard"], row["path"]) for row in self.rows())

    def orchard(self, name):
        with self.database.read() as connection:
            return orchards.find_orchard(connection, name)

    def report(self, name, now=None):
        write_report(self.database, self.home, self.orchard(name).id, now or time.time())
        return self.page(name)

    def page(self, name, file="latest.html"):
        return (self.home.reports / self.orchard(name).slug / file).read_text()

    def words(self, name):
        """What the orchard's report says now."""
        return text(self.report(name))

    def reported_total(self, name):
        """The photo count that the orchard's latest report shows."""
        with suppress(FileNotFoundError):
            return int(
                re.findall(r"<b>([\d,]+)</b></td></tr>", self.page(name))[-1].replace(",", "")
            )

    # Through commands

    def environment(self, **more):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("GOURNET_")}
        own = {
            f"GOURNET_{key.upper()}": str(value)
            for key, value in self.values.items()
            if value and not isinstance(value, dict)
        }
        return {k: v for k, v in (inherited | own | self.extra_environment | more).items() if v}

    def hook(self, **variables):
        """Have hooks/sitecustomize.py loaded into every process."""
        self.extra_environment |= {"PYTHONPATH": str(HOOKS), **variables}

    def run(self, *arguments, code=0, **environment):
        command = [sys.executable, "-m", "gournet", *map(str, arguments)]
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment(**environment),
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == code, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def scores(self, *arguments, **environment):
        return json.loads(self.run("evaluate", *arguments, "--json", **environment).stdout)

    def export(self, what="photos", *options):
        return list(
            csv.DictReader(
                io.StringIO(self.run("export", what, *options).stdout.removeprefix("\ufeff"))
            )
        )

    def start(self, *arguments, **environment):
        command = [sys.executable, "-m", "gournet", *map(str, arguments)]
        with (self.folder / "log").open("ab") as log:
            process = psutil.Popen(
                command,
                cwd=self.folder,
                env=self.environment(**environment),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def serve(self, port=None):
        """Return the process and its port, once it answers."""
        port = port or free_port()
        before = self.log().count(f":{port}/") if self.processes else 0
        process = self.start("serve", "--port", port)
        self.wait_until(lambda: self.log().count(f":{port}/") > before)
        return process, port

    def link(self, orchard, role):
        return make_link(self.site, orchard, Role(role), "", "tester")

    def start_all(self, workers=1):
        """The watcher, and with a broker also the scheduler and workers."""
        self.start("watch", self.photos)
        if self.values.get("broker_url"):
            self.start("scheduler")
            for _ in range(workers):
                self.start("worker")

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def wait_until(self, condition, seconds=240):
        def patiently():
            with suppress(Outage):
                return condition()

        return wait_for(patiently, seconds, lambda: f"{self.counts()}\n{self.log()[-4000:]}")

    def wait_for_counts(self, seconds=240, **counts):
        self.wait_until(lambda: self.counts() == counts, seconds)

    def lease_holders(self):
        with self.database.read() as connection:
            return [int(ticket.split()[-2]) for ticket in jobs.held_tickets(connection)]

    def close(self):
        for process in self.processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        if self._database:
            self._database.close()
