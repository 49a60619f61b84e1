"""Real Redis, PostgreSQL, PgBouncer and Caddy on loopback, which can be stopped and started."""

import glob
import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition, seconds=60, explain=lambda: ""):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s\n{explain()}"
        time.sleep(0.1)
    return result


class Redis:
    program = shutil.which("redis-server")

    def __init__(self, *options):
        self.port, self.password, self.options = free_port(), "redis-secret", options
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", self.password]
        self.process = subprocess.Popen(
            [self.program, *options, *self.options, "--save", ""], stdout=subprocess.DEVNULL
        )
        wait_for(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    close = stop

    def _answers(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False


class Postgres:
    program = shutil.which("pg_ctl") or max(
        glob.glob("/usr/lib/postgresql/*/bin/pg_ctl"), default=None
    )

    def __init__(self):
        self.port, self.folder = free_port(), tempfile.mkdtemp(prefix="gournet-pg-")
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "-U postgres -A trust -E UTF8 --no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._control("start", "-o", options, "-l", f"{self.folder}/log")

    def stop(self):
        self._control("stop", "-m", "immediate")

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        server, name = (
            f"postgresql://postgres:pg-secret@127.0.0.1:{self.port}",
            f"t{uuid.uuid4().hex}",
        )
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [self.program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


class PgBouncer:
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

    def __init__(self, postgres, pool_mode):
        self.postgres, self.port = postgres, free_port()
        (settings := Path(postgres.folder, f"pgbouncer-{self.port}.ini")).write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {pool_mode}\n"
            "server_round_robin = 1\n"  # so that a client meets different sessions
        )
        settings.chmod(0o644)
        self.process = subprocess.Popen([self.program, "-q", settings], user=postgres.user)
        wait_for(lambda: listens(self.port))

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")

    def close(self):
        self.process.kill()
        self.process.wait()


class Caddy:
    """As docs/phones.md sets it up, but with the certificate in `folder`."""

    program = shutil.which("caddy")

    def __init__(self, folder, port, behind):
        (folder / "Caddyfile").write_text(
            f"{{\nadmin off\nauto_https off\n}}\n:{port} {{\nbind 127.0.0.1\n"
            f"tls certificate.pem key.pem\nreverse_proxy 127.0.0.1:{behind}\n}}\n"
        )
        self.process = subprocess.Popen([self.program, "run"], cwd=folder, env={"HOME": folder})
        wait_for(lambda: listens(port))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
