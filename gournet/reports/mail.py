"""E-mail reports by SMTP. A failure is tried again; a restart sends nothing twice."""

import logging
import smtplib
import ssl
import time
from contextlib import suppress
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from gournet.db import orchards, reports
from gournet.db.database import Connection, Database
from gournet.db.reports import PENDING, SENDING, SENT, Email
from gournet.domain.conditions import title
from gournet.domain.policy import Policy, Rules, Smtp
from gournet.domain.schedule import wants_email
from gournet.domain.statuses import Status, worst
from gournet.reports.filing import report_path
from gournet.reports.headline import STATUS_WORDS
from gournet.reports.wording import long_date
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

_INTERRUPTED = "sending began but was not confirmed, so it may not have arrived"
_SECONDS_PER_TICK = 20


def queue(connection: Connection, report: reports.Written, rules: Rules) -> None:
    last = reports.last_email(connection, report.orchard_id)
    is_new = not last or last.day < report.day
    mailed = last.statuses if last else {}
    if is_new and wants_email(rules, mailed, report.statuses, has_rise=bool(report.rises)):
        email = Email(report.orchard_id, report.day, PENDING, rules.recipients, report.statuses)
        reports.queue_email(connection, email)


def send_due(database: Database, settings: Settings, policy: Policy, now: float) -> None:
    with database.read() as connection:
        due = [e for e in reports.unsent_emails(connection) if e.state == PENDING and e.due <= now]
        theirs = {o.id: o for o in orchards.all_orchards(connection, [e.orchard_id for e in due])}
    deadline = time.monotonic() + _SECONDS_PER_TICK
    for email in due:
        # Marked first: a missing e-mail can be shown, but a second one cannot be recalled.
        with database.write() as connection:
            if not reports.update_email(
                connection, email, was=PENDING, state=SENDING, error=_INTERRUPTED
            ):
                continue
        orchard = theirs[email.orchard_id]
        try:
            page = report_path(settings.paths, orchard, email.day).read_bytes()
            left = _send(
                _message(email, orchard.title(policy), page),
                email.recipients,
                policy.smtp,
                settings,
            )
            error = f"the server refused {', '.join(left)}" if left else None
        except (OSError, ValueError) as failure:
            left, error = email.recipients, str(failure) or type(failure).__name__
        if error:
            log.warning("the report of %s was not e-mailed: %s", orchard.name, error)
        retry = {
            "attempts": email.attempts + 1,
            "due": now + min(3600, 15 * 2 ** min(email.attempts, 8)),
        }
        with database.write() as connection:
            state = PENDING if left else SENT
            reports.update_email(
                connection, email, was=SENDING, state=state, recipients=left, error=error, **retry
            )
        if time.monotonic() > deadline:
            return


def _message(email: Email, name: str, page: bytes) -> EmailMessage:
    name = " ".join(name.split())  # a line break would end the header
    overall = worst(map(Status, email.statuses.values()))
    message = EmailMessage()
    finding = STATUS_WORDS[overall].lower() if overall else "not scouted"
    message["Subject"] = f"{name}, {long_date(email.day)}: {finding}"
    message["To"] = ", ".join(email.recipients)
    message["Date"] = formatdate()
    lines = [
        f"{title(key)}: {STATUS_WORDS[Status(value)].lower()}"
        for key, value in email.statuses.items()
    ]
    closing = "The attached report has the figures, and says whether a person has checked them."
    message.set_content("\n".join([name, "", *(lines or ["Not scouted."]), "", closing]))
    message.add_attachment(
        page, "text", "html", filename=f"report-{email.day}.html", params={"charset": "utf-8"}
    )
    return message


def _send(
    message: EmailMessage, recipients: list[str], smtp: Smtp | None, settings: Settings
) -> list[str]:
    """Return the recipients that were refused."""
    if not smtp:
        raise ValueError("the settings name recipients, but no smtp server")
    domain = smtp.sender.partition("@")[2]
    message["From"], message["Message-ID"] = smtp.sender, make_msgid(domain=domain)
    local = smtp.host in ("localhost", "127.0.0.1", "::1")
    security = smtp.security or ("tls" if smtp.port == 465 else "none" if local else "starttls")
    server = (
        smtplib.SMTP_SSL(
            smtp.host, smtp.port, domain, timeout=15, context=ssl.create_default_context()
        )
        if security == "tls"
        else smtplib.SMTP(smtp.host, smtp.port, domain, timeout=15)
    )
    try:
        if security == "starttls":
            server.starttls(context=ssl.create_default_context())
        if smtp.user:
            server.login(smtp.user, settings.smtp_password or "")
        return list(server.send_message(message, smtp.sender, recipients))
    finally:
        with suppress(OSError):  # a rude goodbye must not count as a failure to send
            server.quit()
        server.close()
