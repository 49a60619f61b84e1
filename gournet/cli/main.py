"""The `gournet` command: the list of commands, and the one place that catches errors."""

import io
import os
import signal
import sys

import typer

from gournet.cli import data, models, orchards, running, status, training
from gournet.cli.options import add
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.logs import set_up_logging, without_passwords

_WORK = ("broker_url", "second_opinion", "device", "concurrency")
_SCHEDULE = ("timezone", "report_time")


def _group(text: str) -> typer.Typer:
    return typer.Typer(
        description=text,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
        rich_markup_mode=None,  # plain help need not load Rich
        pretty_exceptions_enable=False,
        add_completion=False,
    )


def build() -> typer.Typer:
    app = _group("Turn folders of mango leaf photos into disease figures.")
    app.command()(running.demo)
    app.command()(data.init)
    add(app, running.run, *_WORK, *_SCHEDULE)
    add(app, running.watch, *_WORK, *_SCHEDULE)
    add(app, running.worker, *_WORK)
    add(app, running.scheduler, "broker_url", *_SCHEDULE)
    add(app, running.serve, "broker_url")
    add(app, models.classify, *_WORK[1:])
    add(app, status.status)
    add(app, data.report, *_SCHEDULE)
    add(app, models.adapt, *_WORK)
    add(app, models.reprocess, *_WORK)
    add(app, training.train, "second_opinion", "device")
    add(app, training.evaluate, *_WORK[1:])
    add(app, data.backup)
    add(app, data.restore)

    app.add_typer(export := _group("Write photos or rates as CSV or JSON."), name="export")
    add(export, data.photos)
    add(export, data.prevalence)
    app.add_typer(labels := _group("Bring in people's labels."), name="labels")
    add(labels, data.import_labels, name="import")
    app.add_typer(orchard := _group("List, rename, merge and remove orchards."), name="orchard")
    add(orchard, orchards.list_orchards, name="list", default=True)
    for command in (orchards.rename, orchards.merge, orchards.remove, orchards.reinstate):
        add(orchard, command)
    app.add_typer(model := _group("List, switch and fetch models."), name="model")
    add(model, models.list_models, name="list", default=True)
    add(model, models.use)
    add(model, models.rollback, *_WORK)
    add(model, models.fetch)
    return app


def main() -> None:
    # Photos are spread over processes, so NumPy's own threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for number in (signal.SIGINT, signal.SIGTERM):  # a background job starts with SIGINT ignored
        signal.signal(number, signal.default_int_handler)
    set_up_logging()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the terminal lacks
    try:
        build()()
    except (GournetError, OSError) as error:
        print(f"gournet: {without_passwords(str(error))}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
