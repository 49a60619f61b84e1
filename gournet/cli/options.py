"""Flags that stand for settings. A command's first parameter receives the finished settings."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

_ALWAYS = ("home", "config", "database_url")
_FLAGS = {
    "home": ("DIR", "Where data is kept. Default: ./gournet-data"),
    "config": ("FILE", "The settings file. Default: gournet.toml, here or in the home."),
    "database_url": ("URL", "PostgreSQL. Default: SQLite in the home."),
    "broker_url": ("URL", "Redis, for Celery workers. Default: a local pool."),
    "second_opinion": ("WHEN", "auto, always or never."),
    "device": ("NAME", "cpu (int8), cuda or torch-cpu."),
    "concurrency": ("N", "Processes. Default: one per core."),
    "timezone": ("ZONE", "Such as Asia/Dhaka. Default: this machine's."),
    "report_time": ("HH:MM", "When daily reports are written. Default: 18:00"),
}

Json = Annotated[bool, typer.Option("--json", help="Write JSON.")]


def add(
    app: typer.Typer,
    command: Callable[..., None],
    *flags: str,
    name: str | None = None,
    default: bool = False,
) -> None:
    """With `default`, it also runs when the group is called with no command."""
    names = (*flags, *_ALWAYS)

    def call(context: typer.Context, **values: Any) -> None:
        if context.invoked_subcommand is None:
            from gournet.runtime.settings import load_settings

            # A flag may stand before the command's name as well, as in `model --home X list`.
            outer = context.parent.params if context.parent else {}
            given = {flag: values.pop(flag) or outer.get(flag) for flag in names}
            command(load_settings(**given), **values)

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter("context", keyword, annotation=typer.Context)]
    parameters += [
        p.replace(kind=keyword) for p in list(inspect.signature(command).parameters.values())[1:]
    ]
    for flag in names:
        option = typer.Option(metavar=_FLAGS[flag][0], help=_FLAGS[flag][1])
        parameters.append(
            inspect.Parameter(flag, keyword, default=None, annotation=Annotated[str | None, option])
        )
    vars(call)["__signature__"] = inspect.Signature(parameters)
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app.command(name or command.__name__, description=command.__doc__)(call)
    if default:
        app.callback(invoke_without_command=True, no_args_is_help=False)(call)
