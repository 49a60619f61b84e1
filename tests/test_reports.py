"""Report pages, their schedule and exports."""

import json
import re
import time
from datetime import UTC, date, datetime, timedelta
from datetime import time as clock

import pytest

from gournet.actions.labels import label_leaves
from gournet.db.leaves import find_leaves
from gournet.db.selection import Selection
from gournet.reports.schedule import catch_up, tick
from tests.support.farm import text
from tests.support.history import DAY, store
from tests.support.inbox import Inbox
from tests.support.photos import jpeg

TODAY = datetime.now(UTC).date()


def at(days, hour, minute=0):
    return datetime.combine(TODAY + timedelta(days=days), clock(hour, minute), UTC).timestamp()


def run_tick(farm, now):
    tick(farm.database, farm.settings, now, patience=0)


def dated(farm, name):
    return sorted(path.stem for path in (farm.home.reports / name).glob("20*.html"))


def test_a_report_leads_with_the_last_full_survey(either):
    for tree in range(10):
        store(
            either,
            f"north/block-a/tree-{tree}",
            {"anthracnose": 12, "healthy": 26, "unsure": 2},
            position=(24.51234 + tree / 1e4, 88.25678),
        )
    store(either, "north", {"die_back": 2}, taken=DAY + timedelta(weeks=1))
    store(either, "north/spot-check", {"sooty_mould": 50})
    store(either, "secret-farm", {"healthy": 5})
    page = either.report("north")
    words = text(page)
    assert (
        "Most likely cause: anthracnose (30% of leaves). That is above its own action level."
        in words
    )
    assert "Survey 2026-12-01" in words and "8 December 2026, is too small" in words
    assert (
        "no person has checked" in words
        and "Block a, tree 3" in words
        and "sooty mould 50" in words
    )
    assert either.reported_total("north") == 452
    assert not re.search(r"<script|https?:|secret-farm|24\.51|88\.25", page)
    rates = {
        r["condition"]: r
        for r in either.rows("prevalence")
        if r["survey"] == "2026-12-01" and r["orchard"] == "north"
    }
    assert (
        rates["anthracnose"]["leaves"],
        rates["anthracnose"]["unsure"],
        rates["sooty_mould"]["affected"],
    ) == (380, 20, 0)


def test_no_survey_is_not_scouted_and_never_zero(farm):
    (farm.photos / "north").mkdir()
    farm.work()
    words = text(farm.report("north"))
    assert "Not scouted" in words and "%" not in words


def test_reports_follow_each_orchards_zone_and_catch_up(either):
    either.configure(
        report_time="23:59", orchards={"east": {"timezone": "Asia/Dhaka", "report_time": "06:00"}}
    )
    store(either, "west", {"healthy": 1})
    store(either, "east", {"healthy": 1})
    run_tick(either, at(1, 23, 58))
    before = dated(either, "east")
    assert dated(either, "west") == [str(TODAY)]
    run_tick(either, at(2, 0))
    assert dated(either, "east") == [*before, str(TODAY + timedelta(days=2))]
    run_tick(either, at(5, 0))  # three days of downtime
    assert dated(either, "west") == [str(TODAY + timedelta(days=n)) for n in range(5)]
    assert all(
        f'href="{day}.html"' in either.page("west", "index.html") for day in dated(either, "west")
    )


@pytest.mark.parametrize("change", [date(2037, 3, 29), date(2037, 10, 25)])
def test_a_time_that_daylight_saving_skips_or_repeats_comes_once(farm, change):
    store(farm, "north", {"healthy": 1})
    midnight = datetime.combine(change, clock(), UTC).timestamp()
    with Inbox() as inbox:
        farm.configure(timezone="Europe/Berlin", report_time="02:30")
        farm.configure(smtp=inbox.smtp, recipients="a@example.org")
        catch_up(farm.database, farm.settings, midnight - 7200)
        for quarter in range(-4, 16):
            catch_up(farm.database, farm.settings, midnight + 900 * quarter)
    assert [message["Subject"].count(f" {change.day} ") for _, message in inbox.messages] == [0, 1]


def test_late_photos_refresh_latest_and_count_as_new_the_next_day(farm):
    farm.configure(report_time="00:00")
    store(farm, "north", {"healthy": 30})
    run_tick(farm, time.time())
    store(farm, "north", {"anthracnose": 70})
    run_tick(farm, time.time())
    assert farm.reported_total("north") == 100
    assert "Anthracnose 70%" in text((farm.home.reports / "index.html").read_text())
    run_tick(farm, at(1, 1))
    assert "Photos10070100" in text(farm.page("north"))  # this survey, new, and all


def test_no_rise_is_flagged_between_surveys_that_different_models_scored(farm):
    for tree in range(10):
        store(farm, f"north/tree-{tree}", {"other": 10, "healthy": 10})
    farm.use_own_model()
    for tree in range(10):
        later = {"taken": DAY + timedelta(weeks=1)}
        store(farm, f"north/tree-{tree}", {"gall_midge": 10, "healthy": 10}, **later)
    words = farm.words("north")
    assert "Since the survey" not in words and "so they are not compared" in words


def test_only_a_person_rules_canker_out_and_an_alert_says_to_look_for_spots(farm):
    for tree in range(20):
        store(farm, f"clean/tree-{tree}", {"healthy": 10})
        store(farm, f"eaten/tree-{tree}", {"healthy": 5, "bacterial_canker": 5})
    words = farm.words("clean")
    assert "The model cannot rule out bacterial canker" in words and "Check by eye" in words
    assert "That is below the action level" in words
    assert "Before you act on bacterial canker, look for raised" in (words := farm.words("eaten"))
    assert "ragged, eaten, brown edges" in words
    store(farm, "small", {"healthy": 5})
    assert "The model cannot rule out bacterial canker" in farm.words("small")
    with farm.database.read() as connection:
        clean = find_leaves(connection, Selection(farm.orchard("clean").id), None)
    label_leaves(farm.site, {leaf.id: "healthy" for leaf in clean}, "tester")
    assert "cannot rule out" not in farm.words("clean")


def test_the_overview_ranks_by_need(farm):
    now = datetime.now()
    store(farm, "a-fine", {"healthy": 400}, taken=now)
    store(farm, "b-overdue", {"healthy": 400}, taken=now - timedelta(days=30))
    store(farm, "c-possibly", {"healthy": 356, "die_back": 44}, taken=now)
    store(farm, "d-above", {"healthy": 200, "die_back": 200}, taken=now)
    run_tick(farm, time.time())
    words = text((farm.home.reports / "index.html").read_text())
    assert re.findall(r"\b[a-d]-\w+", words) == ["d-above", "c-possibly", "b-overdue", "a-fine"]
    assert "visit overdue" in words and "2 of 4 orchards" in words


def test_a_past_days_report_leaves_out_later_photos_and_latest_alone(farm):
    noon, day = datetime.combine(TODAY, clock(12)), TODAY - timedelta(days=10)
    store(farm, "north", {"healthy": 400}, taken=noon - timedelta(days=12))
    store(farm, "north", {"anthracnose": 400}, taken=noon - timedelta(days=2))
    latest = farm.report("north")
    paths = farm.run("report", "--date", day).stdout.splitlines()
    assert paths[0] == str(farm.home.reports / "north" / f"{day}.html")
    past = text(farm.page("north", f"{day}.html"))
    assert f"Survey {TODAY - timedelta(days=12)}" in past and "100% of leaves" not in past
    assert farm.page("north") == latest and "100% of leaves" in text(latest)
    assert f'href="{day}.html"' in farm.page("north", "index.html")
    assert "has not come yet" in farm.run("report", "--date", TODAY + timedelta(9), code=2).stderr


def test_names_stay_text_and_get_folders_of_their_own(farm):
    names = [
        "<img src=x onerror=alert(1)>",
        "=cmd()",
        "North",
        "north",
        "a:b",
        "a?b",
        "index.html",
        "CON",
        "x..",
        "#1 50%",
    ]
    for i, name in enumerate(names):
        farm.drop(f"{name}/{i}.jpg", jpeg(i))
    farm.run("run", farm.photos)
    farm.run("orchard", "rename", "x..", "../../escape")
    pages = list(farm.folder.rglob("latest.html"))
    assert {page.parent.parent for page in pages} == {farm.home.reports}
    assert len({page.parent.name.casefold() for page in pages}) == len(names)
    assert not any(
        "<img src=x" in page.read_text()
        for page in farm.home.reports.rglob("*.html")
        if page.is_file()
    )
    assert not any(cell.startswith("=") for row in farm.export() for cell in row.values())
    assert "=cmd()" in {
        row["orchard"]
        for row in json.loads(farm.run("export", "photos", "--format", "json").stdout)
    }


def test_exports_are_filtered_and_come_in_three_forms(farm):
    store(farm, "north", {"healthy": 5200}, position=(24.5, 88.25))
    store(farm, "north", {"healthy": 2}, taken=DAY + timedelta(weeks=2))
    store(farm, "south", {"healthy": 3})
    assert len(farm.rows(orchard="north")) == 5202
    assert len(farm.export("photos", "--from", "2026-12-10")) == 2
    assert {
        row["survey"]
        for row in farm.export("prevalence", "--orchard", "NORTH", "--to", "2026-12-10")
    } == {"2026-12-01"}
    farm.run("export", "photos", "-o", "all.geojson")
    features = json.loads((farm.folder / "all.geojson").read_text())["features"]
    assert (features[0]["geometry"]["coordinates"], features[-1]["geometry"]) == (
        [88.25, 24.5],
        None,
    )
    assert farm.run("export", "prevalence").stdout.startswith(
        "\ufefforchard,survey,condition,leaves,unsure,affected,rate,low,high,basis"
    )
    assert "did you mean north" in farm.run("export", "photos", "--orchard", "nroth", code=2).stderr
