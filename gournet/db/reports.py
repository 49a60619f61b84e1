"""Which reports have been written, and which have been e-mailed."""

import time
from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, func, select

from gournet.db.tables import emails, orchards, reports
from gournet.domain.orchards import Orchard
from gournet.domain.standing import Summary

PENDING, SENDING, SENT, DROPPED = "pending", "sending", "sent", "dropped"
_SUMMARY = TypeAdapter(Summary)


@dataclass(frozen=True)
class Written:
    orchard_id: int
    day: date
    written_at: float
    statuses: dict[str, str]
    rises: list[list[str]]
    message: str | None


@dataclass(frozen=True)
class Email:
    orchard_id: int
    day: date
    state: str
    recipients: list[str]
    statuses: dict[str, str]
    attempts: int = 0
    due: float = 0
    error: str | None = None

    def has_reached(self, everyone: list[str]) -> bool:
        """Whether any of them is known to have it. `recipients` are those who have not."""
        return self.state == SENT or set(self.recipients) < set(everyone)


def written(connection: Connection, orchard_id: int) -> list[Written]:
    query = select(reports).filter_by(orchard_id=orchard_id).order_by(reports.c.day)
    return [Written(**row._mapping) for row in connection.execute(query)]


def record_written(connection: Connection, report: Written) -> None:
    connection.execute(reports.delete().filter_by(orchard_id=report.orchard_id, day=report.day))
    connection.execute(reports.insert(), vars(report))


def record_latest(connection: Connection, orchard: Orchard, summary: Summary) -> None:
    values = {"reported_revision": orchard.revision, "reported_at": time.time()}
    values["summary"] = _SUMMARY.dump_python(summary, mode="json")
    connection.execute(orchards.update().filter_by(id=orchard.id), values)


def record_scheduled(connection: Connection, orchard_id: int, day: date) -> None:
    connection.execute(orchards.update().filter_by(id=orchard_id).values(scheduled_day=day))


def summaries(connection: Connection, orchard_id: int | None = None) -> dict[int, Summary]:
    query = select(orchards.c.id, orchards.c.summary).where(~orchards.c.removed)
    rows = connection.execute(query.filter_by(id=orchard_id) if orchard_id else query)
    return {row.id: _SUMMARY.validate_python(row.summary) for row in rows if row.summary}


def emails_of(connection: Connection, orchard_id: int) -> list[Email]:
    query = select(emails).filter_by(orchard_id=orchard_id)
    return [Email(**row._mapping) for row in connection.execute(query)]


def email_of(connection: Connection, orchard_id: int, day: date) -> Email | None:
    row = connection.execute(select(emails).filter_by(orchard_id=orchard_id, day=day)).first()
    return Email(**row._mapping) if row else None


def last_email(connection: Connection, orchard_id: int, before: date) -> Email | None:
    query = select(emails).filter_by(orchard_id=orchard_id).where(emails.c.day < before)
    row = connection.execute(query.order_by(emails.c.day.desc()).limit(1)).first()
    return Email(**row._mapping) if row else None


def queue_email(connection: Connection, email: Email) -> None:
    """It takes the place of any other report that could not be sent."""
    unsent = emails.update().filter_by(orchard_id=email.orchard_id, state=PENDING)
    connection.execute(unsent.values(state=DROPPED))
    forget_email(connection, email.orchard_id, email.day)
    connection.execute(emails.insert(), vars(email))


def forget_email(connection: Connection, orchard_id: int, day: date) -> None:
    connection.execute(emails.delete().filter_by(orchard_id=orchard_id, day=day))


def unsent_emails(connection: Connection) -> list[Email]:
    """Each orchard's newest e-mail, if that has not gone.

    One beyond the schedule was dated by a wrong clock, and must not hide today's.
    """
    other = emails.alias()
    reached = other.c.orchard_id == orchards.c.id, other.c.day <= orchards.c.scheduled_day
    newest = select(func.max(other.c.day)).where(*reached).scalar_subquery()
    unsent = emails.c.state.in_([PENDING, SENDING]), emails.c.day == newest
    query = select(emails).join(orchards).where(*unsent, ~orchards.c.removed)
    return [Email(**row._mapping) for row in connection.execute(query.order_by(orchards.c.id))]


def update_email(connection: Connection, email: Email, **values: Any) -> bool:
    """Unless its state or recipients have changed since it was read."""
    stored = email_of(connection, email.orchard_id, email.day)
    if not stored or (stored.state, stored.recipients) != (email.state, email.recipients):
        return False
    this = emails.update().filter_by(orchard_id=email.orchard_id, day=email.day)
    connection.execute(this.values(values))
    return True
