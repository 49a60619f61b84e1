"""The overview with live progress, and the report files."""

import os
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue
from werkzeug.security import safe_join

from gournet.actions import publish
from gournet.actions.model_history import better_has_shipped
from gournet.reports.wording import counted, duration, number
from gournet.web.context import site, typed

pages = Blueprint("reports", __name__)


@pages.get("/")
def overview() -> str:
    if not (view := publish.overview(site())).lines:
        return render_template("welcome.html", problems=view.problems)
    better, text = better_has_shipped(site()), progress()["text"]
    return render_template(
        "home.html", view=view, served=True, better=better, progress=text, sought=typed("q")
    )


@pages.get("/progress")
def progress() -> dict[str, str]:
    intake = publish.intake(site())
    time_left = f", about {duration(intake.seconds_left)} left" if intake.seconds_left else ""
    waiting = number(intake.waiting) if intake.waiting else "none"
    text = f"{counted(intake.classified, 'photo')} classified, {waiting} waiting{time_left}."
    needs_worker = intake.is_unattended and site().settings.broker_url
    return {
        "text": f"{text} No worker is running: start `gournet worker`." if needs_worker else text
    }


@pages.get("/reports/")
@pages.get("/reports/index.html")
def written_overview() -> ResponseReturnValue:
    return redirect("/")


@pages.get("/reports/<slug>/<page>.html")
def report(slug: str, page: str) -> ResponseReturnValue:
    if page == "latest":
        publish.freshen_latest(site(), slug)
    path = safe_join(str(site().home.reports), slug, f"{page}.html")
    if not path or not os.path.isfile(path):
        abort(404)
    written = Path(path).read_text("utf-8")
    return written.replace("<main>", render_template("staff_top.html") + "<main>", 1)
