"""Adapt the model to the labels, and roll it back."""

import logging
import threading
from collections.abc import Callable
from typing import Any, cast

from flask import Blueprint, current_app, redirect, render_template
from flask.typing import ResponseReturnValue

from gournet.db import labels, models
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
        self.outcome: Any = None
        self.error: str | None = None

    def start(self, work: Callable[[Progress], Any]) -> None:
        if self.running.acquire(blocking=False):
            self.step, self.outcome, self.error = "Starting", None, None
            threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            self.outcome = work(self._progress)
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
    with site().database.read() as connection:
        history, count = models.history(connection), labels.count_labelled(connection)
    return render_template(
        "model.html", history=history, labelled=count, task=_task(), running=running
    )


@pages.post("/model/adapt")
def adapt() -> ResponseReturnValue:
    from gournet.actions.adapt import adapt_to_labels  # loads the networks

    settings, database = site().settings, site().database
    _task().start(lambda progress: adapt_to_labels(settings, database, progress))
    return redirect("/model", 303)


@pages.post("/model/rollback")
def roll_back() -> ResponseReturnValue:
    from gournet.actions.adapt import undo_switch

    settings, database = site().settings, site().database
    _task().start(lambda progress: undo_switch(settings, database, progress))
    return redirect("/model", 303)
