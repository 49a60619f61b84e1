import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.model.training.datasets import labelled_photos, select
from gournet.runtime.errors import BackboneUnavailable
from gournet.runtime.progress import silent
from gournet.runtime.settings import Settings
from gournet.watcher import scanner
from tests.support.farm import Farm
from tests.support.servers import Postgres, Redis

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def require(thing, reason):
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return thing


@pytest.fixture(autouse=True)
def _files_settle_at_once(monkeypatch):
    """Only for scans in this process. Commands keep the real wait."""
    monkeypatch.setattr(scanner, "SETTLE_SECONDS", -1)


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("MANGO_DATA", "unset")).absolute()
    require(
        (folder / "mangoleafbd").is_dir(),
        "MANGO_DATA does not name the public photos: see docs/development.md",
    )
    return folder


@pytest.fixture(scope="session")
def held_out(data):
    """The 400 photos of the `by_leaf` test."""
    return select(
        labelled_photos(data / "mangoleafbd", data / "mangoleafbd-splits.csv", "by_leaf"), "test"
    )


@pytest.fixture(scope="session")
def backbone():
    try:
        (backbone := backbone_of(Settings())).prepare(load_bundle(SHIPPED), silent)
    except BackboneUnavailable as error:
        require(None, f"no backbone: {error}")
    return backbone


@pytest.fixture(scope="session")
def postgres():
    require(Postgres.program, "PostgreSQL is not installed")
    yield (server := Postgres())
    server.close()


@pytest.fixture
def redis():
    require(Redis.program, "redis-server is not installed")
    yield (server := Redis())
    server.close()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = require(
        shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium is not installed"
    )
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--host-resolver-rules=MAP farm.test 127.0.0.1",  # unlike localhost, it is not secure
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def make_farm(tmp_path):
    farms = []

    def make(**values):
        farms.append(Farm(tmp_path / f"farm{len(farms)}", **values))
        return farms[-1]

    yield make
    for farm in farms:
        farm.close()


@pytest.fixture
def farm(make_farm):
    return make_farm()


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, make_farm):
    """A farm on each database."""
    if request.param == "sqlite":
        return make_farm()
    return make_farm(database_url=request.getfixturevalue("postgres").new_database())


@pytest.fixture
def cluster(make_farm, postgres, redis):
    return make_farm(database_url=postgres.new_database(), broker_url=redis.url, concurrency=1)


@pytest.fixture(params=["pool", "celery"])
def each_mode(request, make_farm):
    return (
        make_farm(concurrency=2) if request.param == "pool" else request.getfixturevalue("cluster")
    )
