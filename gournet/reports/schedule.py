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
from gournet.domain.policy import Policy, Rules
from gournet.domain.problems import Kind, Problem
from gournet.domain.schedule import comes_in_turn, days_due, is_final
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
    home, holder, began = settings.paths, uuid.uuid4().hex, time.monotonic()
    policy, work = _find_work(database, home, now, patience)
    if work and facts.take_lease(database, "reports", holder, _LEASE):
        try:
            for orchard, days in work:
                _try_orchard(database, home, policy, orchard, days, now + time.monotonic() - began)
                if time.monotonic() - began > _TICK_LIMIT:
                    break
        finally:
            facts.take_lease(database, "reports", holder, 0)
    mail.send_in_background(database, settings, policy, now)
    _refresh_overview(database, home, now)


def catch_up(database: Database, settings: Settings, now: float) -> None:
    """Write and e-mail all that is due, for a caller with no next tick.

    It takes no lease: that only spares double work, and its holder may be dead.
    """
    home, began = settings.paths, time.monotonic()
    policy, work = _find_work(database, home, now, patience=0)
    for orchard, days in work:
        _try_orchard(database, home, policy, orchard, days, now + time.monotonic() - began)
    mail.send(database, settings, policy, now, at_once=True)
    _refresh_overview(database, home, now)


def _find_work(
    database: Database, home: Home, now: float, patience: float
) -> tuple[Policy, list[tuple[Orchard, list[date]]]]:
    """The orchards to write, the most urgent first, each with its scheduled days."""

    def age(moment: float) -> float:
        return abs(now - moment)  # a clock that ran ahead must not be waited for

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
    for orchard in sorted(stale, key=lambda o: (o.id not in due, -age(o.reported_at))):
        unsettled = orchard.id in busy or age(orchard.created_at) < patience / 10
        if orchard.id in due:
            if not unsettled or age(due_since) >= patience:
                work.append((orchard, due[orchard.id]))
        # Under a long backlog, refreshing each orchard every minute would take a core from it.
        elif orchard.id not in busy or age(orchard.reported_at) > 45 + len(busy):
            work.append((orchard, []))
    return policy, work


def _try_orchard(
    database: Database, home: Home, policy: Policy, orchard: Orchard, days: list[date], now: float
) -> None:
    """One orchard's trouble must not hold up the others."""
    rules = orchard.rules(policy)
    try:
        if days:
            _write_scheduled(database, home, rules, orchard, days, now)
        if rules.day_at(now) not in days:
            write_report(database, home, orchard.id, now, refresh=True)
    except Outage:
        raise
    except NotFound:  # it was removed or merged meanwhile
        pass
    except Exception as error:
        problem = Problem(Kind.REPORT, orchard.name, str(error))
        log.warning("%s", problem, exc_info=not isinstance(error, OSError))
        problems.report(database, problem)


def _write_scheduled(
    database: Database, home: Home, rules: Rules, orchard: Orchard, days: list[date], now: float
) -> None:
    *missed, newest = days
    with database.write() as connection:
        if orchards.get_orchard(connection, orchard.id).scheduled_day != orchard.scheduled_day:
            return  # another scheduler was quicker
        if comes_in_turn(newest, orchard.scheduled_day):
            reports.forget_email(connection, orchard.id, newest)
        written = reports.written(connection, orchard.id)
    done = {report.day for report in written if is_final(rules, report.day, report.written_at)}
    for day in missed:
        if day not in done:
            write_report(database, home, orchard.id, now, day)
    report = write_report(database, home, orchard.id, now, newest)
    with database.write() as connection:
        reports.record_scheduled(connection, orchard.id, newest)
        mail.queue(connection, report, rules)  # after downtime, only the newest is worth sending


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
