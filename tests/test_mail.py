"""Each due report is e-mailed once or shown as unsent, whatever the server and the clock do."""

import os
import re
import shutil
import smtplib
import socket
import time
from datetime import UTC, datetime, timedelta
from datetime import time as clock

import pytest

from gournet.actions import ingest
from gournet.actions.status import health
from gournet.db import facts, jobs
from gournet.domain import schedule as rules
from gournet.reports import schedule
from gournet.reports.wording import long_date
from gournet.runtime.errors import GournetError
from gournet.runtime.progress import silent
from tests.conftest import require
from tests.support.farm import text
from tests.support.history import DAY, store
from tests.support.inbox import Inbox, self_signed
from tests.support.servers import wait_for

TODAY = datetime.now(UTC).date()
A, B = "a@example.org", "b@example.org"


def at(days, hour=19):
    return datetime.combine(TODAY + timedelta(days=days), clock(hour), UTC).timestamp()


def deliver(farm, *moments):
    for now in moments:
        schedule.catch_up(farm.database, farm.settings, now)


def tick(farm, now):
    schedule.tick(farm.database, farm.settings, now)


def faults(farm):
    """What `status --check` fails on."""
    return "\n".join(health(farm.site).problems.values())


def days_mailed(inbox):
    """Counted from today."""
    days = {long_date(TODAY + timedelta(n)): n for n in range(-400, 400)}
    return [days[subject.split(", ", 1)[1].rpartition(": ")[0]] for subject in inbox.subjects]


@pytest.fixture(autouse=True)
def _short_catch_up(monkeypatch):
    monkeypatch.setattr(rules, "CATCH_UP_DAYS", 4)


@pytest.fixture
def inbox(farm):
    with Inbox() as inbox:
        farm.configure(smtp=inbox.smtp, recipients=[A, B])
        store(farm, "north", {"healthy": 100})
        yield inbox


@pytest.fixture
def run(farm, monkeypatch):
    """`gournet run` after the report time, with the photos already stored."""
    monkeypatch.setattr(ingest, "classify_folder", lambda *_: None)
    farm.configure(report_time="00:00")
    return lambda: ingest.run(farm.site, farm.photos, silent)


# A slow or failing server


def test_run_mails_every_orchard_however_long_it_takes(farm, inbox, run, monkeypatch):
    for n in range(39):
        store(farm, f"orchard {n}", {})
    real = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: real() + len(inbox.messages))  # 1 s each
    monkeypatch.setattr(schedule, "_TICK_LIMIT", 0)
    run()
    assert len(inbox.subjects) == len(set(inbox.subjects)) == 40
    assert not faults(farm)


def test_run_fails_with_the_cause_and_the_next_one_sends(farm, inbox, run):
    inbox.stop()
    with pytest.raises(GournetError, match=r"E-mail not sent for north.*refused"):
        run()
    inbox.start()
    run()
    assert len(inbox.messages) == 1


@pytest.mark.parametrize("mended", [["c@example.org"], []])
def test_a_waiting_email_follows_a_change_of_recipients(farm, inbox, run, mended):
    inbox.stop()
    with pytest.raises(GournetError):
        run()
    farm.configure(recipients=mended)
    inbox.start()
    run()
    assert [address for to, _ in inbox.messages for address in to] == mended
    assert not faults(farm)


def test_run_fails_if_a_due_report_cannot_be_written(farm, inbox, run):
    with farm.database.write() as connection:
        connection.exec_driver_sql("UPDATE orchards SET created_at = 0")
    (farm.home.reports / "north" / f"{TODAY - timedelta(1)}.html").mkdir(parents=True)
    with pytest.raises(GournetError, match="The report of north cannot be written"):
        run()


def test_a_hanging_server_holds_up_no_report_and_hides_no_email(farm, inbox, monkeypatch):
    monkeypatch.setattr("gournet.reports.mail._BRIEF_WAIT", 0, raising=False)
    store(farm, "south", {"healthy": 1})
    inbox.answering.clear()
    tick(farm, at(1, 1))
    wait_for(lambda: inbox.messages)
    store(farm, "north", {"healthy": 5})
    tick(farm, at(1, 2))
    assert farm.reported_total("north") == 105
    assert re.search(r"north.*unconfirmed.*\n.*south.*it is waiting", faults(farm))
    inbox.answering.set()
    wait_for(lambda: not faults(farm))
    assert len(inbox.messages) == 2


def test_a_failed_email_is_shown_retried_and_sent_once_to_each(farm, inbox):
    farm.configure(orchards={"north": {"name": "North\nBcc: x"}})
    inbox.stop()
    deliver(farm, at(0))
    assert "refused" in farm.run("status", "--check", code=1).stdout
    assert "E-mail not sent" in (farm.home.reports / "index.html").read_text()
    inbox.start().refused = {B}
    deliver(farm, at(0, 20))
    assert f"{B} (450 try later)" in faults(farm)
    inbox.refused = set()
    deliver(farm, at(0, 21), at(0, 22))
    assert [to for to, _ in inbox.messages] == [[A], [B]]
    message = inbox.messages[0][1]
    assert message["Bcc"] is None
    assert next(message.iter_attachments()).get_content() == farm.page("north", f"{TODAY}.html")
    assert not faults(farm)


def test_a_server_that_accepts_late_gives_one_copy(farm, inbox, monkeypatch):
    real = socket.socket.settimeout  # a minute is made to pass in a second
    monkeypatch.setattr(socket.socket, "settimeout", lambda self, s: real(self, s and s / 60))
    inbox.delay = 20 / 60
    deliver(farm, at(0), at(0, 20))
    assert len(inbox.messages) == 1 and not faults(farm)


@pytest.mark.parametrize("answer", [None, "pardon"])
def test_no_answer_to_a_whole_message_is_unconfirmed_and_never_repeated(farm, inbox, answer):
    farm.configure(email="changes")
    inbox.answer = answer
    deliver(farm, at(0), at(0, 20))
    assert days_mailed(inbox) == [0] and "unconfirmed" in faults(farm)
    inbox.answer = "250 OK"
    deliver(farm, at(1), at(2))
    assert days_mailed(inbox) == [0, 1] and not faults(farm)


def test_a_refused_message_is_tried_again_under_the_same_id(farm, inbox):
    inbox.answer = "451 busy"
    deliver(farm, at(0))
    assert "451 busy" in faults(farm)
    inbox.answer = "250 OK"
    deliver(farm, at(0, 20), at(1))
    first, again, next_day = (message["Message-ID"] for _, message in inbox.messages)
    assert first == again != next_day


@pytest.mark.parametrize(("step", "is_unconfirmed"), [("rcpt", False), ("quit", True)])
def test_a_crash_while_sending_gives_one_copy(farm, inbox, monkeypatch, step, is_unconfirmed):
    def crash(*_):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(smtplib.SMTP, step, crash)
        deliver(farm, at(0))
    deliver(farm, at(0, 23))
    assert len(inbox.messages) == 1
    assert ("may not have arrived" in faults(farm)) == is_unconfirmed


def test_two_senders_at_once_give_one_copy(farm, inbox):
    def overtake():
        inbox.on_recipient = lambda: None
        deliver(farm, at(0))

    inbox.on_recipient = overtake
    deliver(farm, at(0))
    assert len(inbox.messages) == 1 and not faults(farm)


# TLS and login


@pytest.fixture
def secure(farm, tmp_path, monkeypatch):
    require(shutil.which("openssl"), "openssl is not installed")
    context, certificate = self_signed(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    store(farm, "north", {"healthy": 1})

    def make(security, password, without=()):
        options = {"tls_context": context, "require_starttls": True, "auth_required": True}
        if security == "tls":  # aiosmtpd counts only STARTTLS as encryption
            options = {"ssl_context": context, "auth_require_tls": False}
        inbox = Inbox(**options, auth_exclude_mechanism=without)
        inbox.password = password
        smtp = inbox.smtp | {"security": security, "user": "grower"}
        farm.configure(smtp=smtp, recipients=A, smtp_password=password)
        return inbox

    return make


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize(
    ("security", "password", "without"),
    [
        ("starttls", "secret", []),
        ("tls", "secret", []),
        ("starttls", "pässwörd-আম", ["PLAIN"]),
        ("tls", "pässwörd-আম", ["LOGIN"]),
    ],
)
def test_mail_goes_over_tls_with_a_login(farm, secure, security, password, without):
    with secure(security, password, without) as inbox:
        deliver(farm, at(0))
    assert not faults(farm)
    assert (inbox.logins, len(inbox.messages)) == (["grower"], 1)


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_an_untrusted_server_gets_no_password(farm, secure, security, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with secure(security, "secret") as inbox:
        deliver(farm, at(0))
    assert "certificate verify failed" in faults(farm) and not inbox.logins


def test_a_wrong_password_is_tried_once_and_never_shown(farm, secure, caplog):
    store(farm, "south", {"healthy": 1})
    with secure("starttls", "pässword") as inbox:
        inbox.password = "another"
        deliver(farm, at(0))
    assert faults(farm).count("the login was refused") == 2 and len(inbox.logins) == 1
    ours = [record.getMessage() for record in caplog.records if record.name.startswith("gournet")]
    assert not any("ä" in said or "xe4" in said for said in [faults(farm), *ours])


# Only changes


def rise(farm):
    """Above the action level before and after, so that no status changes."""
    store(farm, "north", {"healthy": 20, "gall_midge": 180}, taken=DAY + timedelta(weeks=1))


@pytest.fixture
def changes(farm, inbox):
    farm.configure(email="changes")
    store(farm, "north", {"healthy": 40, "gall_midge": 60})
    deliver(farm, at(0))


def assert_tells_of_the_rise(inbox):
    message = inbox.messages[-1][1]
    assert "Gall midge: up from" in message.get_body(["plain"]).get_content()
    assert "Gall midge: up from" in next(message.iter_attachments()).get_content()


def test_email_only_on_a_change_of_status(farm, inbox):
    farm.configure(email="changes")
    store(farm, "north", {"healthy": 300})
    deliver(farm, at(0), at(1))
    store(farm, "north", {"anthracnose": 100})
    deliver(farm, at(2), at(3))
    findings = [subject.rpartition(": ")[2] for subject in inbox.subjects]
    assert findings == ["below", "above action level"]


@pytest.mark.parametrize("day", [0, 1], ids=["after an e-mail", "on a quiet day"])
def test_a_rise_after_the_report_time_is_in_the_next_mail(farm, inbox, changes, day):
    deliver(farm, at(day))
    rise(farm)
    deliver(farm, at(day, 20))
    farm.report("north", at(day, 21))
    deliver(farm, at(day + 1), at(day + 2))
    assert days_mailed(inbox) == [0, day + 1]
    assert_tells_of_the_rise(inbox)


def test_a_rise_during_downtime_is_in_the_next_mail(farm, inbox, changes):
    rise(farm)
    deliver(farm, at(3), at(4))
    assert days_mailed(inbox) == [0, 3]
    assert_tells_of_the_rise(inbox)


def test_a_rise_whose_mail_failed_is_in_the_one_that_replaces_it(farm, inbox, changes):
    rise(farm)
    inbox.refused = {A, B}
    deliver(farm, at(1))
    inbox.refused = {B}  # which must not bring A a mail every day
    deliver(farm, at(2), at(3))
    assert days_mailed(inbox) == [0, 2]
    assert_tells_of_the_rise(inbox)


# A wrong clock


@pytest.mark.parametrize("wrong", [365, -365])
def test_reports_and_mail_go_on_after_a_wrong_clock(either, wrong):
    store(either, "north", {"healthy": 1})
    with Inbox() as inbox:
        either.configure(smtp=inbox.smtp, recipients=A)
        deliver(either, at(0), at(wrong), at(0, 20), at(2))
        assert days_mailed(inbox) == [0, wrong, 2]
        assert either.page("north", f"{TODAY + timedelta(1)}.html")
    deliver(either, at(3))
    assert "refused" in faults(either)


def test_a_day_that_a_fast_clock_mailed_is_mailed_when_it_comes(farm, inbox):
    deliver(farm, at(0), at(2), at(0, 20), at(1), at(2), at(2, 20))
    assert days_mailed(inbox) == [0, 2, 1, 2]


def test_an_email_that_waited_through_a_wrong_clock_is_sent(farm, inbox):
    inbox.refused = {A, B}
    deliver(farm, at(0), at(365))
    inbox.refused = set()
    deliver(farm, at(0, 20))
    assert days_mailed(inbox) == [0] and not faults(farm)


def test_a_clock_that_was_behind_rewrites_no_past_report(farm, inbox):
    deliver(farm, at(0), at(1), at(-365))
    past = farm.page("north", f"{TODAY}.html")
    store(farm, "north", {"anthracnose": 50})
    deliver(farm, at(1, 20))
    assert farm.page("north", f"{TODAY}.html") == past
    assert days_mailed(inbox) == [0, 1, -365]


def test_no_stored_time_in_the_future_is_waited_for(farm, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: at(365))
        store(farm, "north", {"healthy": 7})
        farm.report("north")
    monkeypatch.setattr(jobs, "is_busy", lambda *_: True)
    with farm.database.write() as connection:
        facts.put(connection, "reports due since", at(365))
    tick(farm, at(0))
    assert farm.page("north", f"{TODAY}.html")
    tick(farm, at(1))
    tick(farm, at(1) + 60)
    assert "Photos707" in text(farm.page("north"))  # this survey, new, and all
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: at(365))
        farm.report("north", at(1, 20))
    store(farm, "north", {"healthy": 1})
    tick(farm, at(1, 21))
    assert farm.reported_total("north") == 8


def test_a_retry_waits_its_turn_but_not_for_a_wrong_clock():
    due = at(0) + rules.retry_delay(20)
    assert not rules.is_time_to_retry(due, at(0))
    assert rules.is_time_to_retry(due, at(0, 20)) and rules.is_time_to_retry(due, at(-365))


# Celery

SHIFTED_CLOCK = """
import pathlib, time
from gournet.worker import celery_app

celery_app._TICK_SECONDS = 0.3
real, shift = time.time, pathlib.Path(__file__).with_name("shift")
time.time = lambda: real() + 86400 * shift.exists()
"""


def test_beat_brings_the_next_days_report_while_the_mail_server_hangs(cluster):
    (cluster.folder / "sitecustomize.py").write_text(SHIFTED_CLOCK)
    paths = filter(None, [str(cluster.folder), os.environ.get("PYTHONPATH")])
    cluster.extra_environment["PYTHONPATH"] = os.pathsep.join(paths)
    with Inbox() as inbox:
        cluster.configure(smtp=inbox.smtp, recipients=A, report_time="00:00")
        store(cluster, "north", {"healthy": 1})
        inbox.answering.clear()
        cluster.start("scheduler")
        cluster.start("worker")
        cluster.wait_until(lambda: inbox.messages)
        (first,) = days_mailed(inbox)
        (cluster.folder / "shift").touch()
        report = cluster.home.reports / "north" / f"{TODAY + timedelta(first + 1)}.html"
        cluster.wait_until(report.exists)
        inbox.answering.set()
        cluster.wait_until(lambda: len(inbox.messages) == 2 and "e-mail" not in faults(cluster))
    assert days_mailed(inbox) == [first, first + 1]
