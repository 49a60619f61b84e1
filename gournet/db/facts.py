"""Small shared values: heartbeats and leases."""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from gournet.db.database import Database
from gournet.db.tables import facts

_ALIVE_SECONDS = 45


@dataclass(frozen=True)
class Member:
    """A process that is running."""

    role: str
    host: str
    processes: int = 0
    source_id: int | None = None  # the one that it watches


def get(connection: Connection, key: str) -> Any:
    return connection.scalar(select(facts.c.value).where(facts.c.key == key))


def put(connection: Connection, key: str, value: Any) -> None:
    """None removes the value."""
    connection.execute(facts.delete().where(facts.c.key == key))
    if value is not None:
        connection.execute(facts.insert(), {"key": key, "value": value, "updated_at": time.time()})


def heartbeat(database: Database, name: str, member: Member | None) -> None:
    """Say that a process is alive or, with None, that it has stopped."""
    with database.write() as connection:
        long_dead = facts.c.key.startswith("alive:") & (facts.c.updated_at < time.time() - 86400)
        connection.execute(facts.delete().where(long_dead))
        put(connection, f"alive:{name}", member and vars(member))


def alive(connection: Connection) -> list[Member]:
    return [Member(**value) for value in _recent(connection, "alive:", _ALIVE_SECONDS).values()]


def has_worker(connection: Connection) -> bool:
    return any(member.role == "worker" for member in alive(connection))


def take_lease(database: Database, name: str, holder: str, seconds: float) -> bool:
    """Take or renew a lease. Zero seconds gives it back."""
    with database.write() as connection:
        held = get(connection, f"lease:{name}")
        if held and held["holder"] != holder and 0 < held["until"] - time.time() < 600:
            return False
        put(connection, f"lease:{name}", {"holder": holder, "until": time.time() + seconds})
        return True


def _recent(connection: Connection, prefix: str, seconds: float) -> dict[str, Any]:
    now = time.time()  # after the clock is set back, old entries lie in the future
    recent = facts.c.key.startswith(prefix) & facts.c.updated_at.between(
        now - seconds, now + seconds
    )
    rows = connection.execute(select(facts).where(recent).order_by(facts.c.key))
    return {row.key.removeprefix(prefix): row.value for row in rows}
