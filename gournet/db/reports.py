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


def last_email(connection: Connection, orchard_id: int) -> Email | None:
    query = select(emails).filter_by(orchard_id=orchard_id).order_by(emails.c.day.desc())
    row = connection.execute(query.limit(1)).first()
    return Email(**row._mapping) if row else None


def queue_email(connection: Connection, email: Email) -> None:
    """It takes the place of an older report that could not be sent."""
    unsent = emails.update().filter_by(orchard_id=email.orchard_id, state=PENDING)
    connection.execute(unsent.values(state=DROPPED))
    connection.execute(emails.insert(), vars(email))


def unsent_emails(connection: Connection) -> list[Email]:
    """Each orchard's newest e-mail, if that has not gone."""
    newer = emails.alias()
    newest = select(func.max(newer.c.day)).where(newer.c.orchard_id == emails.c.orchard_id)
    unsent = emails.c.state.in_([PENDING, SENDING]), emails.c.day == newest.scalar_subquery()
    query = select(emails).join(orchards).where(*unsent, ~orchards.c.removed)
    return [Email(**row._mapping) for row in connection.execute(query)]


def update_email(connection: Connection, email: Email, *, was: str, **values: Any) -> bool:
    this = emails.update().filter_by(orchard_id=email.orchard_id, day=email.day, state=was)
    return bool(connection.execute(this.values(values)).rowcount)
