"""An orchard's log, and its grower's message."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from gournet.actions import log, orchards, publish
from gournet.domain.events import LONGEST_NOTE, EventKind, Stage
from gournet.reports.languages import language_names
from gournet.web.context import author, day, site, typed, way_back

pages = Blueprint("log", __name__, url_prefix="/orchards/<id:orchard_id>")


@pages.get("/log")
def entries(orchard_id: int) -> str:
    name = orchards.name_of(site(), orchard_id)
    events = [event for _, event in log.read_log(site(), name)]
    about = {"id": orchard_id, "name": name, "longest": LONGEST_NOTE}
    return render_template("log.html", events=events, stages=Stage, **about)


@pages.post("/log")
def add(orchard_id: int) -> ResponseReturnValue:
    name, what = orchards.name_of(site(), orchard_id), typed("what")
    stage = Stage(what) if what in Stage else None
    if not stage and (what not in EventKind or what == EventKind.STAGE):
        abort(400, "Choose what happened.")
    kind, note = EventKind.STAGE if stage else EventKind(what), request.form.get("note", "")
    log.add_entry(site(), name, kind, author(), day=day(typed("day")), stage=stage, note=note)
    return redirect(way_back() if "back" in request.form else request.path, 303)


@pages.post("/log/<id:number>/remove")
def remove(orchard_id: int, number: int) -> ResponseReturnValue:
    log.remove_entry(site(), number)
    return redirect(way_back(), 303)


@pages.get("/message")
def message(orchard_id: int) -> str:
    name, languages = orchards.name_of(site(), orchard_id), language_names()
    words = publish.message(
        site(), name, typed("language") if typed("language") in languages else None
    )
    about = {"id": orchard_id, "name": name, "longest": LONGEST_NOTE}
    return render_template("message.html", message=words, languages=languages, **about)
