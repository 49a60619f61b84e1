"""Adapt the model to the labels, and roll it back."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import cast

from flask import Blueprint, current_app, redirect, render_template
from flask.typing import ResponseReturnValue

from gournet.actions.adapt import Outcome, adapt_to_labels
from gournet.actions.models import model_state, reprocess, roll_back
from gournet.runtime.errors import GournetError
from gournet.runtime.progress import Progress
from gournet.web.context import site

log = logging.getLogger(__name__)
pages = Blueprint("model", __name__)


class ModelTask:
    """Work too long for a request. One runs at a time, and the page shows how far it is."""

    def __init__(self) -> None:
        self.running = threading.Lock()
        self.step = ""
        self.outcome: Outcome | None = None
        self.error: str | None = None

    def start(self, work: Callable[[Progress], object]) -> None:
        if self.running.acquire(blocking=False):
            self.step, self.outcome, self.error = "Starting", None, None
            threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            result = work(self._progress)
            self.outcome = result if isinstance(result, Outcome) else None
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
    return render_template("model.html", view=model_state(site()), task=_task(), running=running)


@pages.post("/model/adapt")
def adapt() -> ResponseReturnValue:
    _task().start(partial(adapt_to_labels, site()))
    return redirect("/model", 303)


@pages.post("/model/reprocess")
def score_again() -> ResponseReturnValue:
    _task().start(partial(reprocess, site()))
    return redirect("/model", 303)


@pages.post("/model/rollback")
def go_back() -> ResponseReturnValue:
    _task().start(partial(roll_back, site()))
    return redirect("/model", 303)
