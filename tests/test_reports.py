"""Report pages, their schedule, e-mail and exports."""

import email
import email.policy
import json
import re
import time
from datetime import UTC, date, datetime, timedelta
from datetime import time as clock

import pytest
from aiosmtpd.controller import Controller

from gournet.reports import mail
from gournet.reports.schedule import tick
from tests.support.farm import text
from tests.support.history import DAY, store
from tests.support.photos import jpeg
from tests.support.servers import free_port

TODAY = datetime.now(UTC).date()


def at(days, hour, minute=0):
    return datetime.combine(TODAY + timedelta(days=days), clock(hour, minute), UTC).timestamp()


def run_tick(farm, now):
    tick(farm.database, farm.settings, now, patience=0)


def dated(farm, name):
    return sorted(path.stem for path in (farm.home.reports / name).glob("20*.html"))


class Inbox:
    def __init__(self):
        self.messages, self.port, self.refused = [], free_port(), set()
        self.server = Controller(self, hostname="127.0.0.1", port=self.port)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return "450 try later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(
            (
                envelope.rcpt_tos,
                email.message_from_bytes(envelope.content, policy=email.policy.default),
            )
        )
        return "250 OK"


@pytest.fixture
def inbox(farm):
    inbox = Inbox()
    smtp = {"host": "127.0.0.1", "port": inbox.port, "sender": "gournet@example.org"}
    farm.configure(
        smtp=smtp,
        orchards={"north": {"recipients": "a@example.org, b@example.org", "name": "North\nBcc: x"}},
    )
    store(farm, "north", {"healthy": 400})
    store(farm, "south", {"healthy": 400})
    yield inbox
    inbox.server.stop(no_assert=True)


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
    assert "Anthracnose (32% of leaves) is above its action level." in words
    assert "Survey 2026-12-01" in words and "survey 2026-12-08 (2 leaves, 2 unhealthy)" in words
    assert (
        "no person has checked" in words
        and "Block a, tree 3" in words
        and "50 sooty mould" in words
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
def test_a_time_that_daylight_saving_skips_or_repeats_comes_once(farm, inbox, change):
    inbox.server.start()
    farm.configure(timezone="Europe/Berlin", report_time="02:30")
    midnight = datetime.combine(change, clock(), UTC).timestamp()
    run_tick(farm, midnight - 7200)
    for quarter in range(-4, 16):
        run_tick(farm, midnight + 900 * quarter)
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


def test_a_rise_is_flagged_on_one_day_only(farm):
    store(farm, "north", {"healthy": 400})
    store(farm, "north", {"healthy": 200, "gall_midge": 200}, taken=DAY + timedelta(weeks=1))
    assert ["Up since survey" in farm.report("north", at(day, 19)) for day in (0, 0, 1, 2)] == [
        True,
        True,
        False,
        False,
    ]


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


def test_a_failed_email_is_shown_retried_and_sent_once_to_each(farm, inbox):
    run_tick(farm, at(0, 19))
    assert "refused" in farm.run("status", "--check", code=1).stdout
    assert "E-mail not sent" in (farm.home.reports / "index.html").read_text()
    inbox.server.start()
    inbox.refused = {"b@example.org"}
    run_tick(farm, at(0, 20))
    inbox.refused = set()
    for hour in (21, 22):
        run_tick(farm, at(0, hour))
    assert [to for to, _ in inbox.messages] == [["a@example.org"], ["b@example.org"]]
    message = inbox.messages[0][1]
    assert message["Bcc"] is None
    assert next(message.iter_attachments()).get_content() == farm.page("north", f"{TODAY}.html")
    farm.run("status", "--check")


def test_a_crash_while_sending_never_sends_again(farm, inbox, monkeypatch):
    def crash(*arguments):
        monkeypatch.undo()
        mail._send(*arguments)
        raise SystemExit

    inbox.server.start()
    monkeypatch.setattr(mail, "_send", crash)
    with pytest.raises(SystemExit):
        run_tick(farm, at(0, 19))
    run_tick(farm, at(0, 23))
    assert len(inbox.messages) == 1
    assert "may not have arrived" in farm.run("status").stdout


def test_email_only_on_a_change_of_status(farm, inbox):
    inbox.server.start()
    farm.configure(email="changes")
    for day in (0, 1):
        run_tick(farm, at(day, 19))
    store(farm, "north", {"anthracnose": 400})
    for day in (2, 3):
        run_tick(farm, at(day, 19))
    assert [message["Subject"].rpartition(": ")[2] for _, message in inbox.messages] == [
        "below",
        "above action level",
    ]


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
