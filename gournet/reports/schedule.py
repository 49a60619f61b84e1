"""The schedule is a frequent tick that asks which reports are missing or stale.

That one rule covers downtime, daylight saving, late photos and a second scheduler.
"""

import logging
import time
import uuid
from datetime import date, datetime, timedelta

import xxhash

from gournet.db import facts, jobs, orchards, reports, sources
from gournet.db.database import Database
from gournet.db.orchards import Orchard
from gournet.domain.policy import Policy, Rules
from gournet.reports import mail
from gournet.reports.publish import report_path, write_overview, write_report
from gournet.runtime.errors import Outage
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

CATCH_UP_DAYS = 31
_TICK_LIMIT = 20  # seconds. What is left waits for the next tick, so the overview keeps up
_LEASE = 45


def days_due(orchard: Orchard, rules: Rules, now: float) -> list[date]:
    # By the wall clock, so a time that daylight saving skips or repeats still comes once.
    local = datetime.fromtimestamp(now, rules.zone)
    last = local.date() - timedelta(days=local.time() < rules.report_time)
    first = datetime.fromtimestamp(orchard.created_at, rules.zone).date()
    if orchard.scheduled_day:
        first = orchard.scheduled_day + timedelta(days=1)
    return [
        last - timedelta(days=n)
        for n in reversed(range(min((last - first).days + 1, CATCH_UP_DAYS)))
    ]


def tick(database: Database, settings: Settings, now: float, patience: float = 30) -> None:
    """A scheduled report waits up to `patience` seconds for its orchard's photos in the queue."""
    with database.read() as connection:
        policy, known = facts.policy(connection), orchards.all_orchards(connection)
        due = {o.id: days for o in known if (days := days_due(o, o.rules(policy), now))}
        stale = [
            o for o in known if o.is_stale or o.id in due or not report_path(settings, o).exists()
        ]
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
        _write(database, settings, policy, work, due, now)
    mail.send_due(database, settings, policy, now)
    _refresh_overview(database, settings, now)


def _write(
    database: Database,
    settings: Settings,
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
                    settings,
                    policy,
                    orchard,
                    due.get(orchard.id, []),
                    now + time.monotonic() - began,
                )
            except Outage:
                raise
            except Exception as error:  # one orchard's trouble must not hold up the others
                log.warning(
                    "cannot write the report of %s: %s",
                    orchard.name,
                    error,
                    exc_info=not isinstance(error, OSError),
                )
                facts.set_problem(
                    database, "reports", f"cannot write the report of {orchard.name}: {error}"
                )
            if time.monotonic() - began > _TICK_LIMIT:
                break
    finally:
        facts.take_lease(database, "reports", holder, 0)


def _write_orchard(
    database: Database,
    settings: Settings,
    policy: Policy,
    orchard: Orchard,
    days: list[date],
    now: float,
) -> None:
    rules = orchard.rules(policy)
    for day in days:
        report = write_report(database, settings, orchard.id, now, day)
        with database.write() as connection:
            reports.record_scheduled(connection, orchard.id, day)
            if day == days[-1]:  # after downtime, only the newest is worth sending
                mail.queue(connection, report, rules)
    if datetime.fromtimestamp(now, rules.zone).date() not in days:
        write_report(database, settings, orchard.id, now, refresh=True)


def _refresh_overview(database: Database, settings: Settings, now: float) -> None:
    with database.read() as connection:
        inputs = [
            [(o.id, o.slug, o.reported_at) for o in orchards.all_orchards(connection)],
            [(s.id, s.online, s.problem) for s in sources.all_sources(connection)],
            [(e.orchard_id, e.error) for e in reports.unsent_emails(connection)],
            facts.problems(connection),
            now // 1800,  # ages and overdue visits change with the date in each zone
        ]
        digest, written = (
            xxhash.xxh3_64_hexdigest(repr(inputs).encode()),
            facts.get(connection, "overview"),
        )
    if digest != written or not (settings.reports / "index.html").exists():
        write_overview(database, settings, now)
        with database.write() as connection:
            facts.put(connection, "overview", digest)
