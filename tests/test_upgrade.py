"""What release 0.1.0 wrote opens whole. releases/write_0_1_0.py says how the data was made."""

import json
import re
import shutil
import signal
import sqlite3
import tarfile
from pathlib import Path

import psycopg
import pytest

from gournet.actions import ingest
from gournet.actions.audit import orchard_audits
from gournet.actions.labels import label_leaves
from gournet.actions.status import health
from gournet.db import labels
from gournet.db.leaves import find_leaves, leaf_groups
from gournet.db.selection import Selection
from gournet.domain.leaves import Tally
from gournet.model.bundle import SHIPPED, SUPERSEDED, load_bundle
from gournet.model.training.datasets import labelled_photos
from gournet.runtime.progress import silent
from gournet.worker.active_model import active_model
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(Path(__file__).parent / "releases/0.1.0.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(params=["sqlite", "postgresql"])
def old(request, release, make_farm):
    """The release's home, not yet opened. Its PHOTOS folders have come along to a new path."""
    url = request.param == "postgresql" and request.getfixturevalue("postgres").new_database()
    farm = make_farm(database_url=url or None, concurrency=1)
    del farm.values["timezone"]
    shutil.copytree(release / request.param, farm.folder, dirs_exist_ok=True)
    if url:
        with psycopg.connect(url) as connection:
            dump = (farm.folder / "database.sql").read_text()
            connection.execute(re.sub(r"^\\.*", "", dump, flags=re.MULTILINE))  # less psql's own
    return farm


def released(farm, name):
    return json.loads((farm.folder / f"{name}.json").read_text())


def released_rows(farm, query):
    with sqlite3.connect(farm.folder / "backup/gournet.db") as connection:
        return connection.execute(query).fetchall()


def assert_whole(farm, old):
    before = released(old, "photos")
    assert [{key: row[key] for key in before[0]} for row in farm.rows()] == before

    rates = {(r["orchard"], r["survey"], r["condition"]): r for r in farm.rows("prevalence")}
    for rate in released(old, "prevalence"):
        now = rates.pop((rate["orchard"], rate["survey"], rate["condition"]))
        assert (now["leaves"], now["unsure"]) == (rate["leaves"], rate["unsure"])
        # Labels beside an audit now bound its estimate.
        assert now["affected"] == pytest.approx(
            rate["affected"], abs=3 * (rate["basis"] == "audit")
        )
        assert (now["basis"] == "audit") == (rate["basis"] == "audit")
    assert {condition for _, _, condition in rates} == {"any_damage"}

    with farm.database.read() as connection:
        leaves = sorted(leaf.id for leaf in find_leaves(connection, Selection(), None))
        given = [label for leaf in leaves for label in labels.history(connection, leaf)[::-1]]
    columns = "photo_id, label, author, given_at, audit_id, undone"
    query = f"SELECT {columns} FROM labels ORDER BY photo_id, id"
    assert [tuple(vars(label).values()) for label in given] == released_rows(old, query)

    [survey] = orchard_audits(farm.site, farm.orchard("north").id).surveys
    assert [(audit.answered, audit.leaves) for audit in survey.audits] == [(35, 60), (3, 60)]

    policy = farm.policy
    south = farm.orchard("south").rules(policy)
    assert (south.name, south.recipients, south.email) == (
        "South Field",
        ["grower@example.org"],
        "changes",
    )
    assert south.action_levels == {"anthracnose": 0.15, "die_back": 0.3}
    assert (policy.timezone, policy.smtp.port, policy.notice) == ("Asia/Dhaka", 1, "Drawn leaves")

    state, then = health(farm.site), released(old, "status")
    assert state.model == then["model"] and state.model.startswith("adapted")
    assert state.files == then["files"] | {"failed": 1}  # the deleted one is no longer listed
    for kind in ("failed", "skipped"):
        listed = [(file["path"], file["reason"]) for file in then[kind] if file["present"]]
        assert [(file.path, file.reason) for file in getattr(state, kind)] == listed

    for report in (old.folder / "backup").glob("reports/*/20*.html"):
        kept = farm.home.reports / report.parent.name / report.name
        assert kept.read_bytes() == report.read_bytes()


def test_a_released_home_opens_whole_and_work_goes_on(old, backbone):
    assert_whole(old, old)
    page = (visitor := Visitor(old)).get("/reports/North Farm/latest.html").text
    assert "A person checked 35 leaves" in page
    visitor.answer("/audits/2", 1, lambda _: "healthy")

    old.values["second_opinion"] = "auto"
    before = {row["sha256"]: row for row in old.rows()}
    old.run("settings", "load")
    old.run("settings", "unset", "recipients", "--orchard", "south")  # it has no mail server
    old.run("run", old.photos)
    old.run("run", old.folder / "regions")
    changed = [row for row in old.rows() if row != before.get(row["sha256"])]
    assert sum(row["position_doubtful"] for row in before.values()) == 42
    assert not any(row["position_doubtful"] for row in old.rows())
    changed = [r for r in changed if r | {"position_doubtful": True} != before.get(r["sha256"])]
    assert [(row["orchard"], row["path"]) for row in changed] == [
        ("Tree Top Farm", "Tree Top Farm/healthy-140.jpg"),
        ("south", "south/healthy-160.jpg"),
    ]
    assert changed[1]["model"] == health(old.site).model
    assert [(Path(s.path).parent, s.depth) for s in health(old.site).sources] == [
        (old.folder, 1),
        (old.folder, 2),
    ]
    assert "Reports of soth" in old.page("south", "index.html")
    assert "2026-12-02.html" in old.page("North Farm", "index.html")
    old.run("orchard", "reinstate", "old")
    assert (old.home.reports / "old/2026-12-02.html").exists()
    old.run("model", "rollback")
    assert {row["model"].split("-")[0] for row in old.rows()} == {"gournet"}


@pytest.fixture
def old_sqlite(release, make_farm):
    farm = make_farm(concurrency=1, second_opinion="auto")
    del farm.values["timezone"]
    shutil.copytree(release / "sqlite", farm.folder, dirs_exist_ok=True)
    return farm


def test_an_adapted_model_stays_and_works_until_the_better_one_is_adapted(
    old_sqlite, data, backbone
):
    old, before = old_sqlite, old_sqlite.rows()
    assert "A better model has shipped" in old.run("status").stdout
    assert "Adapt the new model to the labels" in Visitor(old).get("/model").text
    assert "Adopted the model adapted to" in old.run("model", "history").stdout
    with old.database.write() as connection:
        connection.exec_driver_sql("UPDATE predictions SET features = NULL")
    old.run("reprocess", "--all")
    same = [a["verdict"] == b["verdict"] for a, b in zip(before, old.rows(), strict=False)]
    assert sum(same) >= 0.9 * len(same) and old.rows()[0]["model"] == before[0]["model"]

    for i, example in enumerate(labelled_photos(data / "mldid")[::85]):
        old.drop(f"real/{example.label}/{i}.jpg", example.path.read_bytes())
    old.work()
    with old.database.read() as connection:
        real = find_leaves(connection, Selection(old.orchard("real").id), None)
    label_leaves(old.site, {leaf.id: leaf.path.split("/")[1] for leaf in real}, "tester")
    assert "Adopted" in old.run("adapt").stdout
    assert active_model(old.home, old.database).trained_as == load_bundle(SHIPPED).version
    assert not health(old.site).better_model_shipped


def test_the_old_shipped_model_gives_way_once_and_stored_verdicts_stay(old_sqlite):
    old, shipped = old_sqlite, load_bundle(SHIPPED).version
    with sqlite3.connect(old.home.sqlite) as connection:
        history = json.dumps(SUPERSEDED)
        connection.execute("UPDATE facts SET value = ? WHERE key = 'active models'", [history])
    old.values["second_opinion"], before = "never", [row["model"] for row in old.rows()]
    old.work()
    assert [row["model"] for row in old.rows()] == [*before, shipped]
    old.run("model", "rollback")
    old.configure()
    old.work()
    assert health(old.site).model in SUPERSEDED


def test_released_unsure_leaves_count_by_the_chances_that_were_stored(old):
    unsure = [
        row for row in released(old, "photos") if row["verdict"] == "unsure" and not row["label"]
    ]
    with old.database.read() as connection:
        counted = Tally(leaf_groups(connection, Selection())).chances("any_damage")
    readable = (row for row in unsure if not re.match("blurred|too dark", row["reason"]))
    assert 0 < counted == pytest.approx(sum(1 - row["p_healthy"] for row in readable))


def test_a_released_backup_restores_whole_and_is_left_as_it_was(old, either):
    del either.values["timezone"]
    content = (backup := old.folder / "backup/gournet.db").read_bytes()
    either.run("restore", backup.parent)
    assert backup.read_bytes() == content
    assert_whole(either, old)


@pytest.mark.parametrize("statement", ["INSERT INTO files", "UPDATE orchards SET slug_of"])
def test_an_upgrade_that_is_killed_loses_nothing(old, statement):
    old.hook()
    assert old.start("status", TEST_KILL_AFTER=statement).wait() == -signal.SIGKILL
    assert_whole(old, old)


def test_a_change_of_zone_reads_released_files_again_for_their_offsets(old):
    old.work()
    with old.database.write() as connection:  # as if they had not been read since the upgrade
        connection.exec_driver_sql("UPDATE files SET taken = NULL, date_source = NULL")
        connection.exec_driver_sql("UPDATE photos SET taken_in_utc = FALSE")
    old.configure(timezone="Pacific/Auckland")
    old.work()
    assert {row["date"] for row in old.rows() if row["path"].startswith("soth")} == {"2026-12-01"}


def test_a_good_file_that_the_release_failed_is_read_again(release, make_farm):
    farm = make_farm(concurrency=1)
    shutil.copytree(release / "sqlite", farm.folder, dirs_exist_ok=True)
    with sqlite3.connect(farm.home.sqlite) as connection:
        reason = "reading it crashed or hung the worker several times"
        connection.execute(
            "UPDATE files SET state = 'failed', reason = ? WHERE state = 'waiting'", [reason]
        )
        connection.execute("DELETE FROM jobs")
        # Unpacking gave each file new times, which alone would have it read again.
        status = (farm.photos / "south/healthy-160.jpg").stat()
        times = status.st_mtime_ns, status.st_ctime_ns, reason
        connection.execute("UPDATE files SET mtime_ns = ?, ctime_ns = ? WHERE reason = ?", times)
    ingest.classify_folder(farm.site, farm.photos, silent)
    assert ("south", "south/healthy-160.jpg") in farm.places()
