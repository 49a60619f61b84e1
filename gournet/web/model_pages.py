"""Adapt the model to the labels, and roll it back."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import cast

from flask import Blueprint, current_app, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from gournet.actions.adapt import adapt_to_labels
from gournet.actions.model_history import model_state
from gournet.actions.models import reprocess, roll_back, use_model
from gournet.actions.teaching import needs
from gournet.runtime.errors import GournetError
from gournet.runtime.progress import Progress
from gournet.web.context import author, site

log = logging.getLogger(__name__)
pages = Blueprint("model", __name__)


class ModelTask:
    """Work too long for a request. One runs at a time, and the page shows how far it is."""

    def __init__(self) -> None:
        self.running = threading.Lock()
        self.step = ""
        self.error: str | None = None

    def start(self, work: Callable[[Progress], object]) -> bool:
        if is_free := self.running.acquire(blocking=False):
            self.step, self.error = "Starting", None
            threading.Thread(target=self._run, args=[work], daemon=True).start()
        return is_free

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            work(self._progress)
        except Exception as error:
            log.warning("%s", error, exc_info=not isinstance(error, GournetError))
            self.error = str(error)
        finally:
            self.running.release()

    def _progress(self, task: str, done: int, total: int) -> None:
        self.step = f"{task}: {done:,} of {total:,}"


def _task() -> ModelTask:
    return cast(ModelTask, current_app.extensions["model task"])


@pages.get("/model")
def model() -> str:
    running = _task().running.locked()  # first, so that a finished task's result is on the page
    view, wanted = model_state(site()), needs(site())
    return render_template("model.html", view=view, needs=wanted, task=_task(), running=running)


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
        flash(f"Already rolled back: {active.name} is in use.")
        return redirect("/model", 303)
    return _start(partial(roll_back, site(), version, author()))


def _start(work: Callable[[Progress], object]) -> ResponseReturnValue:
    if not _task().start(work):
        flash("Other work on the model was under way, so yours was not started.")
    return redirect("/model", 303)
