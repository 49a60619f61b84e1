"""The log, action levels by date and stage, what follows a treatment, and the grower's message."""

import re
import time

import pytest

from gournet.actions import log, orchards, publish
from gournet.actions.settings import current_settings, set_settings
from gournet.actions.settings_form import settings_fields
from gournet.domain.events import EventKind, Stage
from gournet.reports.publish import write_report
from gournet.reports.schedule import catch_up
from gournet.runtime.errors import UsageError
from tests.support.farm import text
from tests.support.history import survey
from tests.support.inbox import Inbox
from tests.support.visitor import Visitor
from tests.test_findings import NOW, ago, lead


def add(farm, kind, days_ago=0, orchard="north", **more):
    return log.add_entry(
        farm.site, orchard, EventKind(kind), "tester", day=ago(days_ago).date(), **more
    )


def levels(farm, condition):
    return [row["level"] for row in farm.rows("prevalence") if row["condition"] == condition]


def report_of(farm, days_ago):
    day = ago(days_ago).date()
    write_report(farm.database, farm.home, farm.orchard("north").id, time.time(), day)
    return text(farm.page("north", f"{day}.html"))


def test_an_old_report_that_is_written_again_keeps_the_level_of_its_day(either):
    survey(either, "north", {"anthracnose": 4}, taken=ago(5))
    higher = {"action_levels.anthracnose": "80%", "action_levels.any_damage": "80%"}
    set_settings(either.site, higher, None, "tester")
    assert "above the action level of 20%" in report_of(either, 3)
    assert "below the action level of 80%" in lead(either)


def test_a_level_can_start_on_an_earlier_or_a_later_day(farm):
    for days in (20, 10, 0):
        survey(farm, "north", {}, trees=3, taken=ago(days))
    farm.run("settings", "set", "action_levels.die_back=15%", "--from", ago(12).date())
    set_settings(farm.site, {"action_levels.die_back": "30%"}, "north", "tester", ago(-5).date())
    assert levels(farm, "die_back") == [0.1, 0.15, 0.15]
    assert "die back 30%" in text(farm.report("north", time.time() + 6 * 86400))
    set_settings(farm.site, {"action_levels.die_back": "30%"}, "north", "tester")
    assert levels(farm, "die_back") == [0.1, 0.15, 0.3]
    with pytest.raises(UsageError, match="only action levels"):
        set_settings(farm.site, {"overdue_days": 3}, None, "tester", NOW.date())


def test_settings_show_the_level_in_force_the_planned_one_and_no_other_orchards(farm):
    for name in ("north", "south"):
        survey(farm, name, {}, trees=1)
    set_settings(farm.site, {"action_levels.die_back": "12%"}, None, "tester")
    set_settings(farm.site, {"action_levels.die_back": "15%"}, None, "tester", ago(-9).date())
    set_settings(farm.site, {"action_levels.die_back": "30%"}, "south", "tester")
    listed = [one.value for one in current_settings(farm.site) if "die_back" in one.key.name]
    assert listed == [0.12, 0.15, 0.3]
    [field] = [f for f in settings_fields(farm.site, "north")["Action levels"] if "die_" in f.name]
    assert field.otherwise == "12%" and "(15% from" in field.label


def test_a_treatment_is_named_and_ends_neither_a_check_nor_in_an_overdue_visit(farm):
    survey(farm, "north", {"anthracnose": 5}, trees=6, taken=ago(12))
    survey(farm, "south", {"other": 2}, trees=6, taken=ago(1))
    for name in ("north", "south"):
        add(farm, "spray", 1, name, note="urea")
    words = publish.message(farm.site, "north")
    assert "spray (urea)" in words and "Nothing until" in words and "overdue" not in words
    assert "Check the 12 doubtful leaves" in lead(farm, "south")


def test_levels_that_were_set_first_hold_for_earlier_photos_too(farm):
    farm.configure(action_levels={"die_back": "15%"})
    for days in (400, 390):
        survey(farm, "north", {}, trees=3, taken=ago(days))
    assert levels(farm, "die_back") == [0.15, 0.15]


def test_levels_follow_the_growth_stage(farm):
    farm.configure(flowering_levels={"anthracnose": "3%"})
    for days in (30, 20, 10):
        survey(farm, "north", {}, trees=3, taken=ago(days))
    add(farm, "stage", 25, stage=Stage.FLOWERING)
    add(farm, "stage", 5, stage=Stage.RESTING)
    assert levels(farm, "powdery_mildew") == [0.1, 0.05, 0.1]
    assert levels(farm, "anthracnose") == [0.1, 0.03, 0.1]
    assert "powdery mildew 5%† (flowering)" in report_of(farm, 8)


def test_after_a_spray_the_step_is_to_wait_and_then_the_change_is_given_with_no_cause(either):
    survey(either, "north", {"anthracnose": 5}, taken=ago(9))
    spray = add(either, "spray", 9, note="copper <b>")
    assert "since a treatment was logged" in lead(either) and "▲" in lead(either)
    survey(either, "north", {"anthracnose": 1}, taken=NOW)
    page = either.report("north")
    after = text(re.search(r'id="follow-up">.*?</section>', page, re.S)[0])
    assert "Damaged leaves: down from 50% to 10%." in after and "does not show what caused" in after
    low, high = re.search(
        r"between \N{MINUS SIGN}(\d+) and \N{MINUS SIGN}(\d+) points", after
    ).groups()
    assert int(low) > 40 > int(high) > 0
    assert 'class="event spray"' in page and "copper &lt;b&gt;" in page
    assert "Since the spray of" in publish.message(either.site, "north")
    log.remove_entry(either.site, spray.id)
    assert "Since the spray" not in text(either.page("north"))


def test_the_log_is_kept_by_command_and_in_the_browser_and_follows_a_merge(farm):
    for name in ("north", "south"):
        survey(farm, name, {}, trees=1)
    for _ in range(2):
        farm.run("log", "spray", "NORTH", "--date", "2026-12-02", "--note", "=oil")
    visitor, path = Visitor(farm), f"/orchards/{farm.orchard('south').id}/log"
    assert visitor.post(path, what="flowering", day="2026-12-03").status_code == 303
    assert visitor.post(path, what="pruning", day=str(ago(-3).date())).status_code == 400
    orchards.merge_orchards(farm.site, "north", "south")
    assert [(row["date"], row["kind"], row["note"]) for row in farm.export("log")] == [
        ("2026-12-02", "spray", "'=oil"),
        ("2026-12-03", "stage", ""),
    ]
    visitor.submit(visitor.get(path).text, f"{path}/1/remove")
    assert farm.run("log").stdout.split("\t")[:4] == ["2", "south", "2026-12-03", "flowering"]


def test_the_message_is_short_has_the_agronomists_note_and_is_the_emails_body(farm):
    survey(farm, "north", {"anthracnose": 4}, taken=ago(8))
    add(farm, "note", note="Vamos el\nmartes.")
    with Inbox() as inbox:
        farm.configure(
            smtp=inbox.smtp, recipients="a@example.org", report_time="00:00", language="es"
        )
        catch_up(farm.database, farm.settings, time.time())
    spanish = farm.run("message", "north").stdout
    assert (
        inbox.messages[0][1].get_body(["plain"]).get_content().splitlines() == spanish.splitlines()
    )
    assert "40%" in spanish and "antracnosis" in spanish and spanish.endswith("Vamos el martes.\n")
    english = publish.message(farm.site, "north", "en")
    assert (
        len(english.splitlines()) <= 6 and "Act now." in english and "Cut out infected" in english
    )


def test_a_note_is_not_repeated_after_a_later_survey(farm):
    survey(farm, "north", {"anthracnose": 4}, trees=3, taken=ago(8))
    add(farm, "note", note="Spray tomorrow.")
    assert "Spray tomorrow." in lead(farm)
    survey(farm, "north", {}, taken=ago(4))  # it was taken before the note, and came after it
    assert "Spray tomorrow." not in lead(farm) + publish.message(farm.site, "north")
