"""The main job, through the commands that users call."""

import json
from datetime import UTC, datetime

import pytest

from tests.support.photos import jpeg

ORCHARDS = ("north", "south", "east")


def test_dropped_photos_become_reports_alike_in_both_modes(farm, cluster, held_out, backbone):
    outcomes = []
    for site in (farm, cluster):
        site.values |= {"second_opinion": "auto", "report_time": "00:00"}
        site.start_all(workers=2)
        site.wait_until(lambda site=site: "watching" in site.log())
        for i, example in enumerate(held_out):
            site.drop(f"{ORCHARDS[i % 3]}/{example.label}/{i}.jpg", example.path.read_bytes())
        distinct = len({example.path.read_bytes() for example in held_out})
        site.wait_until(
            lambda site=site: sum(site.counts().values()) == 400 and "waiting" not in site.counts()
        )
        rows = site.export()
        assert len(rows) == distinct
        assert sum(row["verdict"] == row["path"].split("/")[1] for row in rows) >= 0.95 * distinct
        site.wait_until(
            lambda site=site: (
                sum(site.reported_total(name) or 0 for name in ORCHARDS) == len(site.rows())
            )
        )
        for name in ORCHARDS:
            site.wait_until((site.home.reports / name / f"{datetime.now(UTC).date()}.html").exists)
        site.wait_until((site.home.reports / "index.html").exists)
        outcomes.append({row["sha256"]: row["verdict"] for row in rows})
        site.close()
    assert outcomes[0] == outcomes[1]


def test_a_second_run_reads_no_photo(farm):
    for i in range(5):
        farm.drop(f"north/leaf{i}.jpg", jpeg(i))
    farm.drop("north/leaf-bad.jpg", b"junk")
    assert farm.run("run", farm.photos).stdout.strip() == str(farm.home.reports / "index.html")
    rows = farm.export()
    farm.hook(TEST_POISON="north/leaf")  # opening one would now kill the process
    assert "died" not in farm.run("run", farm.photos).stderr
    assert farm.export() == rows
    files = json.loads(farm.run("status", "--json").stdout)["files"]
    assert files == {"classified": 5, "duplicate": 0, "waiting": 0, "failed": 1, "skipped": 0}
    assert list(rows[0])[:14] == [
        "orchard",
        "survey",
        "path",
        "sha256",
        "date",
        "date_source",
        "verdict",
        "top_class",
        "confidence",
        "decided_by",
        "gournet_class",
        "label",
        "model",
        "p_anthracnose",
    ]


def test_a_run_reaches_only_its_own_servers(cluster, backbone):
    cluster.values["second_opinion"] = "auto"
    cluster.hook(CI="", TEST_NETWORK_LOG=str(log := cluster.folder / "network"))
    cluster.drop("north/a.jpg", jpeg(1, "die_back"))
    cluster.start("worker")
    cluster.run("run", cluster.photos)
    cluster.run("run", cluster.photos, GOURNET_BROKER_URL="", GOURNET_DATABASE_URL="")
    assert [row["decided_by"] for row in cluster.rows()] == ["second_opinion"]
    assert set(log.read_text().split()) == {"127.0.0.1"}


def test_the_demo_shows_findings_offline_and_keeps_apart(farm):
    done = farm.run(
        "demo", HF_HUB_OFFLINE="1", GOURNET_DATABASE_URL="postgresql://127.0.0.1:1/none"
    )
    overview = (farm.folder / done.stdout.strip()).read_text()
    assert "above an action level" in overview and "drawn, not photographed" in overview
    assert not farm.settings.home.exists()
    farm.drop("precious.jpg", jpeg(1))
    assert "not an earlier demo" in farm.run("demo", "--out", farm.photos, code=2).stderr


def test_the_demo_deals_out_real_photos(farm, data):
    farm.run("demo", "--photos", data / "mangoleafbd")
    assert "real photos" in (
        report := (farm.folder / "gournet-demo/data/reports/River Bend/latest.html").read_text()
    )
    assert "Most likely cause: anthracnose" in report


def test_classify_stores_nothing_and_reports_bad_files(farm):
    farm.drop("a.jpg", jpeg(1))
    farm.drop("b.jpg", b"junk")
    good, bad = map(json.loads, farm.run("classify", farm.photos, "--json").stdout.splitlines())
    assert sum(good["probabilities"].values()) == pytest.approx(1, abs=1e-4)
    assert {"path", "verdict", "top_class", "decided_by", "gournet_class"} <= set(good)
    assert set(bad) == {"path", "error"}
    assert not farm.settings.home.exists()


@pytest.mark.parametrize(
    ("arguments", "environment", "code", "words"),
    [
        ("run nowhere", {}, 2, "no such folder"),
        ("run photos", {"GOURNET_TIMEZONE": "Asia/Dakka"}, 2, "did you mean Asia/Dhaka"),
        ("run photos --report-time 25:00", {}, 2, "--report-time"),
        (
            "run photos",
            {"GOURNET_DATABASE_URL": "postgresql://u:secret@127.0.0.1:1/d"},
            1,
            "database",
        ),
        ("run photos", {"GOURNET_DATABASE_URL": "postgresql//u:secret"}, 2, "GOURNET_DATABASE_URL"),
        ("run photos", {"GOURNET_BROKER_URL": "redis://:secret@127.0.0.1:1"}, 1, "broker"),
        ("worker", {}, 2, "GOURNET_BROKER_URL"),
        ("export photos", {}, 2, "no data"),
        ("status --check", {}, 2, "no data"),
        ("serve --host 0.0.0.0", {}, 2, "GOURNET_PASSWORD"),
    ],
)
def test_a_mistake_gives_one_clear_line(farm, arguments, environment, code, words):
    message = farm.run(*arguments.split(), code=code, **environment).stderr
    assert words in message and message.count("\n") == 1 and "secret" not in message
