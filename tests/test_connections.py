"""Reaching the servers: through PgBouncer, with a URL's own options, and over TLS."""

import shutil
import subprocess
from contextlib import closing

import psycopg
import pytest

from gournet.actions.backup import back_up
from gournet.db import database as db
from gournet.db import facts
from gournet.runtime.errors import Outage
from gournet.runtime.settings import Settings
from gournet.worker.celery_app import CLASSIFY, Broker
from tests.conftest import require
from tests.support.photos import jpeg
from tests.support.servers import PgBouncer, Redis, free_port


@pytest.fixture(params=["session", "transaction"])
def pgbouncer(request, postgres):
    require(PgBouncer.program, "PgBouncer is not installed")
    with closing(PgBouncer(postgres, request.param)) as server:
        yield server


def test_work_and_backups_go_through_pgbouncer(pgbouncer, make_farm):
    farm = make_farm(database_url=pgbouncer.new_database())
    farm.drop("north/a.jpg", jpeg(1))
    assert farm.work() == {"classified": 1}
    back_up(farm.site, copy := farm.folder / "backup")
    assert make_farm(home=copy).rows() == farm.rows()
    with psycopg.connect(farm.values["database_url"]) as another_client:
        assert another_client.execute("SHOW lock_timeout").fetchone() == ("0",)


def test_a_frozen_writer_is_evicted_through_pgbouncer(pgbouncer, make_farm, monkeypatch):
    database = make_farm(database_url=pgbouncer.new_database()).database
    monkeypatch.setattr(db, "_PATIENCE", 0.3)
    with pytest.raises(Outage), database.write():
        with pytest.raises(Outage, match="lock timeout"), database.write():
            pass
        with database.write() as second:
            facts.put(second, "second", True)
    with database.read() as connection:
        assert facts.get(connection, "second")


def test_a_database_url_keeps_its_own_options(postgres, make_farm):
    with psycopg.connect(url := postgres.new_database()) as connection:
        connection.execute("CREATE SCHEMA mango")
    farm = make_farm(database_url=f"{url}?options=-csearch_path%3Dmango&connect_timeout=17")
    with farm.database.read() as connection:
        schemas = "SELECT schemaname FROM pg_tables WHERE tablename = 'photos'"
        assert connection.exec_driver_sql(schemas).scalars().all() == ["mango"]
        assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "20s"
        assert "connect_timeout=17" in connection.connection.driver_connection.info.dsn


@pytest.fixture
def tls_redis(tmp_path):
    """Start a Redis whose self-signed certificate has this name. Give its URL and that file."""
    require(Redis.program and shutil.which("openssl"), "redis-server or openssl is not installed")
    servers = []

    def start(name):
        key, certificate, port = tmp_path / "key.pem", tmp_path / "ca.pem", free_port()
        request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=t"
        files = ["-keyout", key, "-out", certificate, "-addext", f"subjectAltName={name}"]
        subprocess.run([*request.split(), *files], check=True, capture_output=True)
        tls = ["--tls-port", str(port), "--tls-auth-clients", "no"]
        servers.append(Redis(*tls, "--tls-key-file", key, "--tls-cert-file", certificate))
        return f"rediss://:{servers[-1].password}@127.0.0.1:{port}/0", certificate

    yield start
    for server in servers:
        server.close()


def check(url):
    Broker(Settings(broker_url=url)).check()


def test_a_broker_is_trusted_only_once_its_authority_is_named(tls_redis):
    url, authority = tls_redis("IP:127.0.0.1")
    with pytest.raises(Outage, match=r"self.signed.*ssl_ca_certs") as refusal:
        check(url)
    assert "redis-secret" not in str(refusal.value)
    check(f"{url}?ssl_ca_certs={authority}")


def test_a_broker_with_the_wrong_name_is_refused_unless_the_url_allows_it(tls_redis):
    url, authority = tls_redis("DNS:another.invalid")
    with pytest.raises(Outage, match="mismatch"):
        check(f"{url}?ssl_ca_certs={authority}")
    with pytest.raises(Outage, match="malformed"):
        check(f"{url}?ssl_cert_reqs=perhaps")
    check(f"{url}?ssl_ca_certs={authority}&ssl_check_hostname=false")
    check(f"{url}?ssl_cert_reqs=none")


@pytest.mark.parametrize("variable", ["CELERY_BROKER_URL", "CELERY_BROKER_WRITE_URL"])
def test_another_programs_celery_broker_is_ignored(redis, monkeypatch, variable):
    monkeypatch.setenv(variable, redis.url.removesuffix("0") + "1")
    Broker(Settings(broker_url=redis.url)).top_up(CLASSIFY, 1)
    assert redis.client.llen(CLASSIFY) == 1
