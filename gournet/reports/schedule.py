"""The schedule is a frequent tick that asks which reports are missing or stale.

That one rule covers downtime, daylight saving, late photos and a second scheduler.
"""

import logging
import time
import uuid
from datetime import date

import xxhash

from gournet.db import facts, jobs, orchards, problems, reports
from gournet.db import settings as stored
from gournet.db.database import Database
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.problems import Kind, Problem
from gournet.domain.schedule import days_due
from gournet.reports import mail
from gournet.reports.filing import report_path
from gournet.reports.problems import find_problems
from gournet.reports.publish import write_overview, write_report
from gournet.runtime.errors import NotFound, Outage
from gournet.runtime.home import Home
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

_TICK_LIMIT = 20  # seconds. What is left waits for the next tick, so the overview keeps up
_LEASE = 45


def tick(database: Database, settings: Settings, now: float, patience: float = 30) -> None:
    """A scheduled report waits up to `patience` seconds for its orchard's photos in the queue."""
    home = settings.paths
    with database.read() as connection:
        policy, known = stored.policy(connection), orchards.all_orchards(connection)
        due = {o.id: days_due(o.rules(policy), o.created_at, o.scheduled_day, now) for o in known}
        due = {orchard_id: days for orchard_id, days in due.items() if days}
        stale = [o for o in known if o.is_stale or o.id in due or not report_path(home, o).exists()]
        busy = {orchard.id for orchard in stale if jobs.is_busy(connection, orchard.id)}
        due_since = facts.get(connection, "reports due since")
    if bool(due) != bool(due_since):
        with database.write() as connection:
            facts.put(connection, "reports due since", due_since := now if due else None)
    work = []
    for orchard in sorted(stale, key=lambda o: (o.id not in due, o.reported_at)):
        unsettled = orchard.id in busy or now - orchard.created_at < patience / 10
        if orchard.id in due:
            if not unsettled or now - due_since >= patience:
                work.append(orchard)
        # Under a long backlog, refreshing each orchard every minute would take a core from it.
        elif orchard.id not in busy or now - orchard.reported_at > 45 + len(busy):
            work.append(orchard)
    if work:
        _write(database, home, policy, work, due, now)
    mail.send_due(database, settings, policy, now)
    _refresh_overview(database, home, now)


def _write(
    database: Database,
    home: Home,
    policy: Policy,
    work: list[Orchard],
    due: dict[int, list[date]],
    now: float,
) -> None:
    holder, began = uuid.uuid4().hex, time.monotonic()
    if not facts.take_lease(database, "reports", holder, _LEASE):
        return
    try:
        for orchard in work:
            try:
                _write_orchard(
                    database,
                    home,
                    policy,
                    orchard,
                    due.get(orchard.id, []),
                    now + time.monotonic() - began,
                )
            except Outage:
                raise
            except NotFound:  # it was removed or merged meanwhile
                continue
            except Exception as error:  # one orchard's trouble must not hold up the others
                log.warning(
                    "cannot write the report of %s: %s",
                    orchard.name,
                    error,
                    exc_info=not isinstance(error, OSError),
                )
                problems.report(database, Problem(Kind.REPORT, cause=f"{orchard.name}: {error}"))
            if time.monotonic() - began > _TICK_LIMIT:
                break
    finally:
        facts.take_lease(database, "reports", holder, 0)


def _write_orchard(
    database: Database,
    home: Home,
    policy: Policy,
    orchard: Orchard,
    days: list[date],
    now: float,
) -> None:
    rules = orchard.rules(policy)
    for day in days:
        report = write_report(database, home, orchard.id, now, day)
        with database.write() as connection:
            reports.record_scheduled(connection, orchard.id, day)
            if day == days[-1]:  # after downtime, only the newest is worth sending
                mail.queue(connection, report, rules)
    if rules.day_at(now) not in days:
        write_report(database, home, orchard.id, now, refresh=True)


def _refresh_overview(database: Database, home: Home, now: float) -> None:
    with database.read() as connection:
        inputs = [
            [(o.id, o.slug, o.reported_at) for o in orchards.all_orchards(connection)],
            find_problems(connection, home),
            now // 1800,  # ages and overdue visits change with the date in each zone
        ]
        digest, written = (
            xxhash.xxh3_64_hexdigest(repr(inputs).encode()),
            facts.get(connection, "overview"),
        )
    if digest != written or not home.overview.exists():
        write_overview(database, home, now)
        with database.write() as connection:
            facts.put(connection, "overview", digest)
