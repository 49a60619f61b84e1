"""Write report files, and record that they were written."""

import time
from datetime import date, datetime, timedelta
from pathlib import Path

from gournet.db import jobs, orchards, problems, reports, settings
from gournet.db.database import Database
from gournet.db.reports import Written
from gournet.domain.problems import Kind
from gournet.photos.previews import Previews
from gournet.reports.filing import read_archives, refile, report_path, write_archives
from gournet.reports.languages import speaking
from gournet.reports.orchard_report import gather
from gournet.reports.overview import read_overview
from gournet.reports.rendering import render
from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home
from gournet.runtime.storage import write_atomically


def write_report(
    database: Database,
    home: Home,
    orchard_id: int,
    now: float,
    day: date | None = None,
    *,
    refresh: bool = False,
) -> Written:
    """Write a day's report, today's by default. Today's is also `latest.html`.

    A refresh writes `latest.html`, and today's dated report only if that is already there.
    """
    _follow_rename(database, home, orchard_id)
    with database.read() as connection:
        policy, orchard = settings.policy(connection), orchards.get_orchard(connection, orchard_id)
        rules = orchard.rules(policy)
        today = rules.day_at(now)
        day = day or today
        if day > today + timedelta(days=1):
            raise UsageError(f"{day} has not come yet")
        day_end = datetime.combine(day + timedelta(1), datetime.min.time(), rules.zone).timestamp()
        with speaking(rules.language):
            report = gather(
                connection, Previews(home), orchard, policy, day, day_end, is_past=day < today
            )
        before = next((r for r in reports.written(connection, orchard_id) if r.day == day), None)
        is_mailed = bool(reports.email_of(connection, orchard_id, day))
        is_whole = not jobs.is_busy(connection, orchard_id)
    with speaking(rules.language):
        page, figures = render("orchard.html", report.view), report.figures
    if dated := bool(before or not refresh):
        write_atomically(report_path(home, orchard, day), page)
    if day == today:
        write_atomically(report_path(home, orchard), page)
    # The next report counts arrivals from this moment, which a rewrite must not move.
    moment = before.written_at if before and (refresh or day < today) else min(now, day_end)
    rises = [[figures.latest.name, name] for name in report.rises if figures.latest]
    if before and is_mailed:  # a rise that came after the e-mail is left for the next one
        rises = before.rises
    written = Written(orchard_id, day, moment, report.summary.statuses, rises, report.view.message)
    with database.write() as connection:
        if dated:
            reports.record_written(connection, written)
        if day == today:
            reports.record_latest(connection, orchard, report.summary)
            # While photos are queued, chance decides which days have any.
            if is_whole and figures.visits != figures.published:
                orchards.record_visits(connection, orchard_id, figures.visits)
        problems.clear(connection, Kind.REPORT, orchard.name)
        archives = read_archives(connection, orchard, policy)
    write_archives(home, archives)
    return written


def write_overview(database: Database, home: Home, now: float) -> Path:
    with database.read() as connection:
        overview = read_overview(connection, home, now)
    write_atomically(home.overview, render("overview.html", overview))
    return home.overview


def refresh_stale(database: Database, home: Home) -> None:
    """Orchards that a worker is busy with are left to the schedule."""
    with database.read() as connection:
        stale = [o for o in orchards.all_orchards(connection) if o.is_stale]
        stale = [o for o in stale if not jobs.is_being_worked_on(connection, o.id)]
    for orchard in stale:
        write_report(database, home, orchard.id, time.time(), refresh=True)
    if stale:
        write_overview(database, home, time.time())


def _follow_rename(database: Database, home: Home, orchard_id: int) -> None:
    with database.read() as connection:
        orchard = orchards.get_orchard(connection, orchard_id)
    if orchard.slug_of != orchard.name:
        refile(database, home, orchard_id)
