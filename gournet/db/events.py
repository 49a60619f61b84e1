"""The orchards' logs. A removed entry keeps its row, so that its number is never reused."""

import time
from datetime import date

from sqlalchemy import Connection, select

from gournet.db.database import next_id
from gournet.db.tables import events
from gournet.domain.events import Event, EventKind, Stage
from gournet.runtime.errors import NotFound


def events_of(connection: Connection, orchard_id: int, until: date | None = None) -> list[Event]:
    """The oldest first."""
    query = select(events).filter_by(orchard_id=orchard_id, removed_at=None)
    rows = connection.execute(query.order_by(events.c.day, events.c.id))
    return [
        Event(
            r.id,
            r.orchard_id,
            r.day,
            EventKind(r.kind),
            r.stage and Stage(r.stage),
            r.note,
            r.author,
            r.survey,
        )
        for r in rows
        if not until or r.day <= until
    ]


def add(connection: Connection, event: Event) -> int:
    """It is given its number here."""
    own = {"id": (number := next_id(connection, events)), "logged_at": time.time()}
    connection.execute(events.insert(), vars(event) | own)
    return number


def remove(connection: Connection, event_id: int) -> int:
    """Return its orchard."""
    this = events.c.id == event_id, events.c.removed_at.is_(None)
    if not (orchard_id := connection.scalar(select(events.c.orchard_id).where(*this))):
        raise NotFound(f"the log has no entry {event_id}")
    connection.execute(events.update().where(*this).values(removed_at=time.time()))
    return int(orchard_id)
