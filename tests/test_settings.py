"""Report settings change only when someone changes them, and each change is kept."""

import json
import sqlite3

import pytest

from gournet.actions import settings
from gournet.actions.installation import Installation
from gournet.actions.startup import read_settings
from gournet.runtime.errors import UsageError
from tests.support.photos import jpeg

FULL = """
timezone = "Asia/Dhaka"
survey_period = "month"
[action_levels]
anthracnose = "15%"
[orchards.north]
name = "North Farm"
recipients = ["grower@example.org"]
"""


@pytest.fixture
def plain(make_farm, monkeypatch):
    farm = make_farm(concurrency=1)
    del farm.values["timezone"]
    farm.drop("north/a.jpg", jpeg(1, taken="2026:12:01 10:00:00"))
    monkeypatch.chdir(farm.folder)
    return farm


def start(farm, content, name="gournet.toml", starting=True, **flags):
    """What `run` does with its settings, or else `report`."""
    (farm.folder / name).write_text(content)
    given = read_settings(home=farm.values["home"], config=name, **flags)
    settings.take_in_requested(Installation(given, farm.database), starting=starting)
    return farm.policy


def test_a_command_that_reads_never_changes_a_setting(plain):
    start(plain, FULL)
    plain.work()
    (plain.folder / "gournet.toml").write_text('notice = "Only this"')
    done = plain.run("export", "photos", "--format", "json", GOURNET_TIMEZONE="Europe/Paris")
    assert [row["survey"] for row in json.loads(done.stdout)] == ["2026-12"]
    assert "gournet settings load" in done.stderr
    plain.run("orchard")
    plain.run("backup", "copy")
    for home in (plain.values["home"], plain.folder / "copy"):
        with sqlite3.connect(home / "gournet.db") as connection:
            stored = connection.execute("SELECT value FROM setting_changes").fetchall()
        assert len(stored) == 5 and ('["grower@example.org"]',) in stored


def test_an_edit_or_a_deleted_line_is_a_change_but_another_file_unsets_nothing(plain):
    before = start(plain, FULL)
    assert start(plain, "concurrency = 1", "worker.toml") == before
    assert start(plain, "") == start(plain, FULL) == before
    after = start(plain, FULL.replace("15%", "25%").replace('survey_period = "month"', ""))
    assert (after.action_levels, after.survey_period) == ({"anthracnose": 0.25}, "visit")
    changes = [(c.key.name, c.value, c.origin) for c in settings.settings_history(plain.site)]
    assert sorted(changes[5:], key=str) == [
        ("action_levels.anthracnose", 0.25, "file"),
        ("survey_period", None, "file"),
    ]


def test_a_change_by_command_outlasts_a_restart_with_the_old_file(plain):
    start(plain, FULL)
    plain.work()
    plain.run("settings", "set", "Action-Levels.Anthracnose=30%", "--author", "Asha")
    plain.run("settings", "set", "name=Hilltop", "--orchard", "north")
    plain.run("settings", "unset", "recipients", "--orchard", "NORTH")
    rules = start(plain, FULL + "overdue_days = 5").for_orchard("north")
    assert (rules.action_levels["anthracnose"], rules.recipients, rules.overdue_days) == (
        0.3,
        [],
        5,
    )
    assert "Asha, by a person" in plain.run("settings").stdout
    assert "recipients\t(unset)" in plain.run("settings", "history").stdout
    plain.run("settings", "load")
    assert plain.policy.action_levels == {"anthracnose": 0.15}


def test_a_flag_outlasts_a_report_but_not_the_next_start_with_a_file(plain):
    file = 'report_time = "06:00"'
    assert start(plain, file, report_time="07:00").report_time.hour == 7
    assert start(plain, file, starting=False).report_time.hour == 7
    assert start(plain, file).report_time.hour == 6


def test_a_merge_gives_an_orchard_none_of_the_others_settings(plain):
    start(plain, FULL)
    plain.drop("south/a.jpg", jpeg(2))
    plain.work()
    plain.run("orchard", "merge", "north", "south")
    rules = plain.orchard("south").rules(start(plain, FULL + "overdue_days = 5"))
    assert (rules.name, rules.recipients) == (None, [])


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"timezone": "Asia/Dakka"}, "did you mean Asia/Dhaka"),
        ({"report_tme": "6:00"}, "did you mean report_time"),
        ({"smtp.host": "mail.example.org"}, "smtp.sender"),
        ({"action_levels.antracnose": "5%", "notice": "x"}, "did you mean anthracnose"),
        ({"action_levels": "5%"}, "action_levels"),
        ({"notice.x": "1"}, "notice"),
        ({"name": "North"}, "give --orchard"),
        ({"concurrency": "2"}, "belongs to this machine"),
    ],
)
def test_a_bad_change_is_named_and_changes_nothing(plain, given, words):
    before = start(plain, FULL)
    with pytest.raises(UsageError, match=words):
        settings.set_settings(plain.site, given, None, "tester")
    assert plain.policy == before
