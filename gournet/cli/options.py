"""Options that several commands share."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gournet.actions.startup import read_settings
from gournet.runtime.errors import UsageError
from gournet.runtime.machine import user_name

Callback = Callable[..., None]

WORK = ("second_opinion", "device", "concurrency")
SCHEDULE = ("timezone", "report_time")
_ALWAYS = ("home", "config", "database_url")
_FLAGS = {
    "home": ("DIR", "Where data is kept. Default: ./gournet-data"),
    "config": ("FILE", "The settings file. Default: gournet.toml, here or in the home."),
    "database_url": ("URL", "PostgreSQL. Default: SQLite in the home."),
    "broker_url": ("URL", "Redis, for Celery workers. Default: a local pool."),
    "second_opinion": ("WHEN", "auto, always or never."),
    "device": ("NAME", "cpu (int8), cuda or torch-cpu."),
    "concurrency": ("N", "Processes. Default: one per core."),
    "timezone": ("ZONE", "Such as Asia/Dhaka. It is stored. At first: this machine's."),
    "report_time": ("HH:MM", "When daily reports are written. It is stored. At first: 18:00"),
}


def with_settings(*flags: str) -> Callable[[Callback], Callback]:
    """Add the flags that stand for settings. The command's first parameter gets the settings."""
    names = (*flags, *_ALWAYS)

    def decorate(command: Callback) -> Callback:
        @wraps(command)
        def call(**values: Any) -> None:
            context = click.get_current_context()
            if context.invoked_subcommand is None:  # a group alone does what its `list` does
                # A flag may stand before the command's name as well, as in `model --home X list`.
                outer = context.parent.params if context.parent else {}
                given = {name: values.pop(name) or outer.get(name) for name in names}
                command(read_settings(**given), **values)

        for name in reversed(names):
            metavar, text = _FLAGS[name]
            click.option(f"--{name.replace('_', '-')}", metavar=metavar, help=text)(call)
        return call

    return decorate


def listing_group(list_them: Callback) -> click.Group:
    """A group that has this as its command `list`, and runs it when given no command."""
    group = click.group(invoke_without_command=True)(with_settings()(list_them))
    group.command("list")(with_settings()(list_them))
    group.help = None  # the list of commands has its summary
    return group


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UsageError(f"{text!r} is not a day; write it like 2026-12-31") from None


PATH = click.Path(path_type=Path, readable=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
author = click.option("--author", default=user_name, help="Who does it. Default: your login name.")
model = click.option("--model", help="A version or a bundle's folder. Default: the one in use.")
orchard = click.option("--orchard", metavar="NAME", help="Only this orchard.")
first_day = click.option("--from", "--since", "first_day", type=read_day, metavar="DAY")
last_day = click.option("--to", "--until", "last_day", type=read_day, metavar="DAY")
