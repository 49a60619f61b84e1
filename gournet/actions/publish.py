"""Write reports, and show them."""

import time
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.db import facts, jobs, orchards, photos, settings, status
from gournet.db.figures import read_figures, read_summary
from gournet.db.jobs import JobKind
from gournet.db.selection import Selection
from gournet.domain.orchards import Orchard
from gournet.domain.statuses import Status
from gournet.reports.filing import read_archives, report_path
from gournet.reports.languages import speaking, translated
from gournet.reports.message import grower_message
from gournet.reports.overview import Overview, read_overview
from gournet.reports.publish import refresh_stale, write_overview, write_report
from gournet.runtime.errors import NotFound
from gournet.runtime.progress import Progress, tracked


@dataclass(frozen=True)
class Intake:
    classified: int
    waiting: int
    seconds_left: float | None
    is_unattended: bool  # photos wait, and no worker is running


def refresh_reports(site: Installation) -> None:
    """Every action that changes a figure ends with this."""
    if not site.refreshes_in_background:
        refresh_stale(site.database, site.home)


def write_reports(
    site: Installation, progress: Progress, orchard: str | None = None, day: date | None = None
) -> list[Path]:
    """Return their paths, and last the overview's."""
    with site.database.read() as connection:
        chosen = (
            [orchards.find_orchard(connection, orchard)]
            if orchard
            else orchards.all_orchards(connection)
        )
    days = {
        one.id: write_report(site.database, site.home, one.id, time.time(), day).day
        for one in tracked(chosen, "Writing reports", progress)
    }
    refresh_reports(site)
    with site.database.read() as connection:  # a renamed one's folder has only now moved
        paths = [
            report_path(site.home, o, days[o.id]) for o in orchards.all_orchards(connection, days)
        ]
    return [*paths, write_overview(site.database, site.home, time.time())]


def freshen_latest(site: Installation, slug: str) -> None:
    """Someone who has just labelled a leaf expects to see the difference."""
    with site.database.read() as connection:
        orchard = next((o for o in orchards.all_orchards(connection) if o.slug == slug), None)
        if not orchard or orchard.slug_of != orchard.name:  # its folder is about to move
            return
        is_due = orchard.is_stale and not jobs.is_being_worked_on(connection, orchard.id)
    if is_due or not report_path(site.home, orchard).exists():
        write_report(site.database, site.home, orchard.id, time.time(), refresh=True)


def report_days(site: Installation, orchard_id: int) -> list[tuple[date, Status | None]]:
    """The newest first."""
    with site.database.read() as connection:
        orchard = orchards.get_orchard(connection, orchard_id)
        return read_archives(connection, orchard, settings.policy(connection))[0].days


def read_report(site: Installation, orchard: Orchard, day: date | None) -> str:
    """Without a day, the latest."""
    if not day:
        freshen_latest(site, orchard.slug)
    try:
        return report_path(site.home, orchard, day).read_text()
    except FileNotFoundError:
        raise NotFound(translated("There is no report of that day.")) from None


def message(site: Installation, orchard: str, language: str | None = None) -> str:
    """The grower's, as of now. By default in the orchard's language."""
    with site.database.read() as connection:
        chosen, policy = orchards.find_orchard(connection, orchard), settings.policy(connection)
        figures = read_figures(connection, chosen, policy)
        summary = read_summary(connection, chosen, figures)
    with speaking(language or figures.rules.language):
        return grower_message(chosen.title(policy), figures, summary)


def overview(site: Installation) -> Overview:
    with site.database.read() as connection:
        return read_overview(connection, site.home, time.time())


def intake(site: Installation) -> Intake:
    with site.database.read() as connection:
        done = photos.count_photos(connection, Selection(excluded=None))
        left = jobs.remaining(connection, JobKind.READ)
        has_worker = facts.has_worker(connection)
        rate = status.recent_rate(connection) if left and has_worker else 0
    return Intake(done, left, left / rate if rate else None, bool(left) and not has_worker)
