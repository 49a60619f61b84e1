"""The `gournet` command: the list of commands, and the one place that catches errors."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.logs import set_up_logging, without_passwords
from gournet.runtime.signals import stop_on_signals

# Each command's module and summary. Only the one that is called is loaded, since together they
# take a second.
_COMMANDS = {
    "demo": ("demo", "Build sample orchards and report on them."),
    "init": ("init", "Write a commented gournet.toml, and make the folders."),
    "run": ("running", "Process what is there now, and write today's reports."),
    "watch": ("watching", "Keep watching, classifying and reporting."),
    "worker": ("cluster", "Run a Celery worker."),
    "scheduler": ("cluster", "Run Celery beat, which has the reports written."),
    "serve": ("watching", "Serve the pages, and do the work that they start."),
    "classify": ("classify", "Classify photos without storing anything."),
    "status": ("status", "Show counts, progress, workers and problems."),
    "retry": ("retry", "Try failed files again."),
    "report": ("reports", "Write reports now."),
    "message": ("reports", "Print the grower's message, to paste into a chat."),
    "log": ("log", "Record sprays, pruning, growth stages and notes."),
    "guide": ("reports", "Write the scouts' guide as a page to print."),
    "export": ("exports", "Write photos, leaves or rates as CSV or JSON."),
    "labels": ("labels", "Find the leaves worth labelling, and bring in people's labels."),
    "photos": ("photos", "List photos, set their date, exclude or restore them."),
    "copies": ("copies", "List photos that were merged as copies, and separate them."),
    "orchard": ("orchards", "List, add, rename, merge and remove orchards, and make links."),
    "inbox": ("inbox", "Show and clear the uploaded files."),
    "source": ("sources", "List, move and forget PHOTOS folders."),
    "settings": ("settings", "Show and change the report settings."),
    "model": ("models", "List, switch and fetch models."),
    "reprocess": ("models", "Classify stored leaves again with the model in use."),
    "adapt": ("models", "Learn from people's labels, if that makes the model better."),
    "train": ("training", "Train both stages on labelled folders."),
    "evaluate": ("training", "Score the served model on labelled folders."),
    "backup": ("backups", "Copy the data. Safe while running."),
    "restore": ("backups", "Load a backup into an empty home and database."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, summary = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"gournet.cli.{module}"), cmd_name)
        gc.freeze()  # or each full collection goes through all that was just loaded
        command.help = command.help or summary
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


gournet = _Commands(
    help="Turn folders of mango leaf photos into disease figures.",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
click.version_option(package_name="gournet", message="%(prog)s %(version)s")(gournet)


def main() -> None:
    # Photos are spread over processes, so NumPy's own threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    stop_on_signals()
    set_up_logging()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the terminal lacks
    try:
        sys.exit(gournet(prog_name="gournet", standalone_mode=False))
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (GournetError, OSError) as error:
        print(f"gournet: {without_passwords(str(error))}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
