"""Adapt the model to the labels, and roll it back."""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from gournet.actions.adapt import adapt_to_labels
from gournet.actions.model_history import model_state
from gournet.actions.models import reprocess, roll_back, use_model
from gournet.actions.teaching import needs
from gournet.runtime.progress import Progress
from gournet.web import tasks
from gournet.web.context import author, site

pages = Blueprint("model", __name__)


@pages.get("/model")
def model() -> str:
    task = tasks.task("model")
    running = task.running.locked()  # first, so that a finished task's result is on the page
    view, wanted = model_state(site()), needs(site())
    return render_template("model.html", view=view, needs=wanted, task=task, running=running)


@pages.post("/model/adapt")
def adapt() -> ResponseReturnValue:
    return _start(partial(adapt_to_labels, site(), author()))


@pages.post("/model/reprocess")
def score_again() -> ResponseReturnValue:
    return _start(partial(reprocess, site()))


@pages.post("/model/shipped")
def use_shipped() -> ResponseReturnValue:
    installation, name = site(), author()

    def switch(progress: Progress) -> None:
        use_model(installation, "shipped", name)
        reprocess(installation, progress)

    return _start(switch)


@pages.post("/model/rollback")
def go_back() -> ResponseReturnValue:
    """To the model that the button named, whatever has happened since the page was shown."""
    version, active = request.form["version"], model_state(site()).active
    if version == active.version:
        flash(f"Already rolled back: {active.name} is in use.", "alert")
        return redirect("/model", 303)
    return _start(partial(roll_back, site(), version, author()))


def _start(work: tasks.Work) -> ResponseReturnValue:
    return tasks.start("model", work, "/model")
