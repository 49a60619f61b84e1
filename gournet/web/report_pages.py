"""The overview with live progress, and the report files."""

import time

from flask import Blueprint, redirect, render_template, send_from_directory
from flask.typing import ResponseReturnValue

from gournet.db import jobs, orchards, status
from gournet.reports.overview import overview_values
from gournet.reports.publish import report_path, write_report
from gournet.reports.wording import counted, duration
from gournet.web.context import site

pages = Blueprint("reports", __name__)


@pages.get("/")
def overview() -> str:
    with site().database.read() as connection:
        values = overview_values(connection, time.time())
    return render_template("home.html", served=True, progress=progress()["text"], **values)


@pages.get("/progress")
def progress() -> dict[str, str]:
    with site().database.read() as connection:
        done, left = status.file_counts(connection)["classified"], jobs.remaining(connection)
        rate = status.recent_rate(connection) if left else 0
    time_left = f", about {duration(left / rate)} left" if rate else ""
    waiting = f"{left:,}" if left else "none"
    return {"text": f"{counted(done, 'photo')} classified, {waiting} waiting{time_left}."}


@pages.get("/reports/")
@pages.get("/reports/index.html")
def written_overview() -> ResponseReturnValue:
    return redirect("/")


@pages.get("/reports/<slug>/<page>.html")
def report(slug: str, page: str) -> ResponseReturnValue:
    settings, database = site().settings, site().database
    with database.read() as connection:
        orchard = next((o for o in orchards.all_orchards(connection) if o.slug == slug), None)
        busy = orchard and jobs.is_busy(connection, orchard.id)
    # Someone who has just labelled a photo expects to see the difference.
    if (
        orchard
        and page == "latest"
        and ((orchard.is_stale and not busy) or not report_path(settings, orchard).exists())
    ):
        write_report(database, settings, orchard.id, time.time(), refresh=True)
    return send_from_directory(settings.reports, f"{slug}/{page}.html")
