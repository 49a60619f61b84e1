"""Write report files, and record that they were written."""

import time
from datetime import date, datetime, timedelta
from pathlib import Path

from gournet.db import facts, jobs, orchards, reports
from gournet.db.database import Database
from gournet.photos.previews import Previews
from gournet.reports.orchard_report import Report, gather
from gournet.reports.overview import overview_values
from gournet.reports.rendering import render
from gournet.runtime.errors import UsageError
from gournet.runtime.settings import Settings
from gournet.runtime.storage import write_atomically


def report_path(settings: Settings, orchard: orchards.Orchard, day: date | None = None) -> Path:
    return settings.reports / orchard.slug / f"{day or 'latest'}.html"


def write_report(
    database: Database,
    settings: Settings,
    orchard_id: int,
    now: float,
    day: date | None = None,
    *,
    refresh: bool = False,
) -> Report:
    """Write a day's report, today's by default. Today's is also `latest.html`.

    A refresh writes `latest.html`, and today's dated report only if that is already there.
    """
    with database.read() as connection:
        policy = facts.policy(connection)
        [orchard] = orchards.all_orchards(connection, [orchard_id], removed=True)
        zone = orchard.rules(policy).zone
        today = datetime.fromtimestamp(now, zone).date()
        day = day or today
        if day > today + timedelta(days=1):
            raise UsageError(f"{day} has not come yet")
        day_end = datetime.combine(day + timedelta(days=1), datetime.min.time(), zone).timestamp()
        report = gather(connection, orchard, policy, day, day_end if day < today else None)
        written = {entry.day: entry for entry in reports.written(connection, orchard_id)}
    page = report.html(Previews(settings.home)).encode()
    dated = not refresh or day in written
    if dated:
        write_atomically(report_path(settings, orchard, day), page)
    if day == today:
        write_atomically(report_path(settings, orchard), page)
    archive = settings.reports / orchard.slug / "index.html"
    if (dated and day not in written) or not archive.exists():
        days = sorted({*written, day} if dated else written, reverse=True)
        write_atomically(
            archive, render("archive.html", name=orchard.title(policy), days=days).encode()
        )
    with database.write() as connection:
        if dated:
            # The next report counts arrivals from this moment, which a rewrite must not move.
            rewritten = day in written and (refresh or day < today)
            moment = written[day].written_at if rewritten else min(now, day_end)
            rises = [
                [survey.name, name] for name in report.rises if (survey := report.figures.latest)
            ]
            reports.record_written(
                connection, reports.Written(orchard_id, day, moment, report.statuses, rises)
            )
        if day == today:
            reports.record_latest(connection, orchard, report.summary())
    return report


def write_overview(database: Database, settings: Settings, now: float) -> Path:
    with database.read() as connection:
        values = overview_values(connection, now)
    write_atomically(
        path := settings.reports / "index.html", render("overview.html", **values).encode()
    )
    return path


def refresh_stale(database: Database, settings: Settings) -> None:
    """Orchards with photos in the queue are left to the schedule."""
    with database.read() as connection:
        known = orchards.all_orchards(connection)
        stale = [o for o in known if o.is_stale and not jobs.is_busy(connection, o.id)]
    for orchard in stale:
        write_report(database, settings, orchard.id, time.time(), refresh=True)
    if stale:
        write_overview(database, settings, time.time())
