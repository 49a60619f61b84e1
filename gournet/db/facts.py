"""Small shared values: the policy, problems to show, heartbeats and leases."""

import time
from typing import Any

import tzlocal
from sqlalchemy import Connection, select

from gournet.db.database import Database
from gournet.db.tables import facts, orchards
from gournet.policy import Policy
from gournet.settings import Settings

SECOND_OPINION = "second opinion"  # a problem that stands until it is cleared
_PROBLEM_SECONDS = 180  # the others stand while they keep recurring
_ALIVE_SECONDS = 45


def get(connection: Connection, key: str) -> Any:
    return connection.scalar(select(facts.c.value).where(facts.c.key == key))


def put(connection: Connection, key: str, value: Any) -> None:
    """None removes the value."""
    connection.execute(facts.delete().where(facts.c.key == key))
    if value is not None:
        connection.execute(facts.insert(), {"key": key, "value": value, "updated_at": time.time()})


def policy(connection: Connection) -> Policy:
    return Policy.model_validate(get(connection, "policy") or {})


def record_policy(database: Database, settings: Settings) -> None:
    """A settings file replaces the stored policy. Variables and flags alone only amend it."""
    with database.read() as connection:
        stored = get(connection, "policy") or {}
    wanted = ({} if settings.config else stored) | settings.policy_changes()
    if "timezone" not in wanted:
        wanted["timezone"] = tzlocal.get_localzone_name() or "UTC"
    if wanted != stored:
        with database.write() as connection:
            put(connection, "policy", wanted)
            connection.execute(orchards.update().values(revision=orchards.c.revision + 1))


def set_problem(database: Database, name: str, text: str | None) -> None:
    with database.write() as connection:
        put(connection, f"problem:{name}", text)


def problems(connection: Connection) -> dict[str, str]:
    lasting = get(connection, f"problem:{SECOND_OPINION}")
    return _recent(connection, "problem:", _PROBLEM_SECONDS) | (
        {SECOND_OPINION: lasting} if lasting else {}
    )


def heartbeat(database: Database, name: str, details: dict[str, Any] | None) -> None:
    """Say that a process is alive or, with None, that it has stopped."""
    with database.write() as connection:
        long_dead = facts.c.key.startswith("alive:") & (facts.c.updated_at < time.time() - 86400)
        connection.execute(facts.delete().where(long_dead))
        put(connection, f"alive:{name}", details)


def alive(connection: Connection) -> dict[str, dict[str, Any]]:
    return _recent(connection, "alive:", _ALIVE_SECONDS)


def take_lease(database: Database, name: str, holder: str, seconds: float) -> bool:
    """Take or renew a lease. Zero seconds gives it back."""
    with database.write() as connection:
        held = get(connection, f"lease:{name}")
        if held and held["holder"] != holder and 0 < held["until"] - time.time() < 600:
            return False
        put(connection, f"lease:{name}", {"holder": holder, "until": time.time() + seconds})
        return True


def _recent(connection: Connection, prefix: str, seconds: float) -> dict[str, Any]:
    recent = facts.c.key.startswith(prefix) & (facts.c.updated_at > time.time() - seconds)
    rows = connection.execute(select(facts).where(recent).order_by(facts.c.key))
    return {row.key.removeprefix(prefix): row.value for row in rows}
