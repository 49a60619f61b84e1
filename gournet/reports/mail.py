"""The queue of e-mails. A failure is tried again, unless the message may have arrived.

Each has an `error` from when it is queued until it has gone, so none can wait unseen.
"""

import logging
import threading
import time
from dataclasses import replace
from typing import Any

from gournet.db import orchards, reports
from gournet.db.database import Connection, Database
from gournet.db.reports import DROPPED, PENDING, SENDING, SENT, Email
from gournet.domain.policy import Policy, Rules
from gournet.domain.schedule import is_time_to_retry, retry_delay, wants_email
from gournet.reports import smtp
from gournet.reports.filing import report_path
from gournet.reports.languages import speaking
from gournet.reports.mail_message import compose
from gournet.runtime.loops import Retrying
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

_WAITING = "it is waiting to be sent"
_UNCONFIRMED = "unconfirmed: the server has not said that it took it, so it may not have arrived"
_HEAD_START = 120  # seconds for which other senders leave an e-mail to the one that began it
_BRIEF_WAIT = 2


class _Overtaken(Exception):
    """Another sender was quicker, or a newer report has taken this one's place."""


def follow_recipients(connection: Connection, before: Policy, after: Policy) -> None:
    """An e-mail that still waits goes to those who are named now, and to no one who was removed."""
    for email in reports.unsent_emails(connection):
        orchard = orchards.get_orchard(connection, email.orchard_id)
        old, new = (orchard.rules(policy).recipients for policy in (before, after))
        left = [address for address in new if address in email.recipients or address not in old]
        if email.state == PENDING and left != email.recipients:
            change = {"recipients": left, "due": 0} if left else {"state": reports.DROPPED}
            reports.update_email(connection, email, **change)


def queue(connection: Connection, report: reports.Written, rules: Rules) -> None:
    if email := reports.email_of(connection, report.orchard_id, report.day):
        if email.state == DROPPED:  # for a report that a wrong clock dated
            reports.queue_email(connection, replace(email, state=PENDING, due=0))
        return
    last = reports.last_email(connection, report.orchard_id, before=report.day)
    told = {} if not last else last.statuses if last.has_reached(rules.recipients) else None
    if wants_email(rules, told, report.statuses, has_rise=bool(report.rises)):
        email = Email(report.orchard_id, report.day, PENDING, rules.recipients, report.statuses)
        reports.queue_email(connection, replace(email, error=_WAITING))


def send_in_background(database: Database, settings: Settings, policy: Policy, now: float) -> None:
    """A server may take minutes, which must neither hold up reports nor meet a task's limit."""

    def send_all() -> None:
        with Retrying().attempt():
            send(database, settings, policy, now)

    name = f"e-mail from {database.name}"
    if any(thread.name == name for thread in threading.enumerate()):
        return
    thread = threading.Thread(target=send_all, name=name, daemon=True)
    thread.start()
    thread.join(_BRIEF_WAIT)  # so that the overview does not warn of an e-mail about to go


def send(
    database: Database, settings: Settings, policy: Policy, now: float, *, at_once: bool = False
) -> None:
    """Try each e-mail whose time has come or, `at_once`, each that waits."""

    def is_due(email: Email) -> bool:
        return email.state == PENDING and (at_once or is_time_to_retry(email.due, now))

    with database.read() as connection:
        due = list(filter(is_due, reports.unsent_emails(connection)))
    began, outage = time.monotonic(), None
    for listed in due:
        with database.write() as connection:
            email = reports.email_of(connection, listed.orchard_id, listed.day)
            if not email or not is_due(email):
                continue
            reports.update_email(
                connection, email, due=now + time.monotonic() - began + _HEAD_START
            )
        attempt = _Attempt(database, email)
        try:
            # Each would otherwise wait out the same time-out, or repeat a wrong password.
            outcome = {"error": outage} if outage else attempt.make(settings, policy)
        except smtp.ServerUnusable as error:
            outcome = {"error": (outage := str(error))}
        except _Overtaken:
            continue
        attempt.record(outcome, now + time.monotonic() - began)


class _Attempt:
    def __init__(self, database: Database, email: Email) -> None:
        self._database, self._email = database, email
        with database.read() as connection:
            self._orchard = orchards.get_orchard(connection, email.orchard_id, removed=True)
            written = reports.written(connection, email.orchard_id)
        self._report = next(report for report in written if report.day == email.day)

    def make(self, settings: Settings, policy: Policy) -> dict[str, Any]:
        """Return what has changed about the e-mail."""
        email, orchard, server = self._email, self._orchard, policy.smtp
        if not server:
            raise smtp.ServerUnusable("the settings name recipients, but no smtp server")
        try:
            page = report_path(settings.paths, orchard, email.day).read_bytes()
            name, password = orchard.title(policy), settings.mail_password
            with speaking(orchard.rules(policy).language):
                message = compose(email, orchard, name, server.sender, self._report, page)
            refused = smtp.send(message, email.recipients, server, password, self._commit)
        except smtp.ServerUnusable:
            raise
        except smtp.Unconfirmed as error:
            return {"state": SENDING, "error": f"{_UNCONFIRMED} ({error})"}
        except (smtp.NotSent, OSError, ValueError) as error:
            return {"error": str(error)}
        if refused:
            return {"recipients": list(refused), "error": smtp.refusal(refused)}
        return {"state": SENT, "recipients": [], "error": None}

    def record(self, outcome: dict[str, Any], now: float) -> None:
        email = self._email
        if outcome["error"]:
            log.warning("the e-mail for %s: %s", self._orchard.name, outcome["error"])
        retry = {"attempts": email.attempts + 1, "due": now + retry_delay(email.attempts)}
        with self._database.write() as connection:
            reports.update_email(connection, email, **{"state": PENDING} | retry | outcome)

    def _commit(self) -> None:
        # Marked first: a missing e-mail can be shown, but a second one cannot be recalled.
        with self._database.write() as connection:
            if not reports.update_email(connection, self._email, state=SENDING, error=_UNCONFIRMED):
                raise _Overtaken
        self._email = replace(self._email, state=SENDING)
