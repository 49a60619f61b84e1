"""Small shared values: the policy, problems to show, heartbeats and leases."""

import time
from typing import Any

import tzlocal
import xxhash
from sqlalchemy import Connection, select

from gournet.db.database import Database
from gournet.db.tables import facts, orchards
from gournet.domain.policy import Policy
from gournet.runtime.settings import Settings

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


def record_policy(database: Database, settings: Settings, *, afresh: bool = False) -> None:
    """A changed settings file replaces the stored policy. Variables and flags only amend it.

    So an export does not undo the flags of a running watcher. With `afresh`, an unchanged file
    replaces the policy too.
    """
    with database.read() as connection:
        stored, stored_file = get(connection, "policy") or {}, get(connection, "policy file")
    file = settings.config and xxhash.xxh3_64_hexdigest(settings.config.read_bytes())
    if file and (afresh or file != stored_file):
        wanted = settings.policy_changes()
    else:
        wanted = stored | settings.policy_changes(with_file=False)
    if "timezone" not in wanted:
        wanted["timezone"] = tzlocal.get_localzone_name() or "UTC"
    if wanted != stored or (file and file != stored_file):
        with database.write() as connection:
            put(connection, "policy", wanted)
            put(connection, "policy file", file or stored_file)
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
