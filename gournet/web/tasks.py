"""Work that is too long for a request. A page starts it, and shows how far it is."""

import logging
import threading
from collections.abc import Callable

from flask import Blueprint, abort, current_app, flash, redirect, render_template
from flask.typing import ResponseReturnValue

from gournet.runtime.errors import GournetError
from gournet.runtime.progress import Progress

log = logging.getLogger(__name__)
pages = Blueprint("tasks", __name__)

Work = Callable[[Progress], object]
TITLES = {"email": "Test e-mail", "backup": "Backup", "retry": "Failed files", "clear": "Inbox"}


class Task:
    """One of a kind runs at a time."""

    def __init__(self) -> None:
        self.running = threading.Lock()
        self.step = ""
        self.result: object = None
        self.error: str | None = None

    def start(self, work: Work) -> bool:
        if is_free := self.running.acquire(blocking=False):
            self.step, self.result, self.error = "Working", None, None
            threading.Thread(target=self._run, args=[work], daemon=True).start()
        return is_free

    def _run(self, work: Work) -> None:
        try:
            self.result = work(self._progress)
        except Exception as error:
            log.warning("%s", error, exc_info=not isinstance(error, GournetError | OSError))
            self.error = str(error)
        finally:
            self.running.release()

    def _progress(self, task: str, done: int, total: int) -> None:
        self.step = f"{task}: {done:,} of {total:,}"


def task(kind: str) -> Task:
    tasks: dict[str, Task] = current_app.extensions["tasks"]
    return tasks.setdefault(kind, Task())


def start(kind: str, work: Work, page: str | None = None) -> ResponseReturnValue:
    if not task(kind).start(work):
        flash("Such work was already under way, so yours was not started.", "alert")
    return redirect(page or f"/tasks/{kind}", 303)


@pages.get("/tasks/<kind>")
def show(kind: str) -> str:
    if kind not in TITLES:
        abort(404)
    running = task(kind).running.locked()  # first, so that a finished task's result is on the page
    return render_template(
        "task.html", kind=kind, title=TITLES[kind], task=task(kind), running=running
    )
