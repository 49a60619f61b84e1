"""`gournet settings`."""

import json
from datetime import date, datetime
from typing import Any

import click

from gournet.actions import mail
from gournet.actions import settings as actions
from gournet.actions.installation import open_existing, open_or_create
from gournet.cli import options
from gournet.cli.terminal import print_row
from gournet.domain.setting_changes import Change, Origin
from gournet.runtime.errors import UsageError
from gournet.runtime.settings import Settings

_ORIGINS = {
    Origin.PERSON: "by a person",
    Origin.FILE: "from gournet.toml",
    Origin.VARIABLE: "from a variable",
    Origin.FLAG: "from a flag",
    Origin.MACHINE: "from this machine",
    Origin.UPGRADE: "kept by an upgrade",
}
_orchard = click.option("--orchard", metavar="NAME", help="For this orchard. Default: for all.")


@options.listing_group
def settings(own: Settings) -> None:
    """List the report settings in force, and where each came from."""
    actions.warn_of_edits(site := open_existing(own))
    for one in actions.current_settings(site):
        origin = _origin(one.change) if one.change else "default"
        print_row(one.key.orchard or "all orchards", one.key.name, _value(one.value), origin)


@settings.command("set")
@click.argument("pairs", metavar="KEY=VALUE...", nargs=-1, required=True)
@_orchard
@click.option(
    "--from",
    "starts",
    type=options.read_day,
    metavar="DAY",
    help="When levels start. Default: today.",
)
@options.author
@options.with_settings()
def set_values(
    own: Settings, pairs: list[str], orchard: str | None, starts: date | None, author: str
) -> None:
    """Change settings, such as action_levels.anthracnose=15%."""
    if lacking := [pair for pair in pairs if "=" not in pair]:
        raise UsageError(f"{lacking[0]!r} has no value; write it like report_time=06:30")
    given = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
    actions.set_settings(open_or_create(own), given, orchard, author, starts)


@settings.command
@click.argument("keys", metavar="KEY...", nargs=-1, required=True)
@_orchard
@options.author
@options.with_settings()
def unset(own: Settings, keys: list[str], orchard: str | None, author: str) -> None:
    """Go back to the default."""
    actions.unset_settings(open_existing(own), keys, orchard, author)


@settings.command
@options.author
@options.with_settings()
def load(own: Settings, author: str) -> None:
    """Store what gournet.toml says."""
    actions.load_file(open_or_create(own), author)


@settings.command("test-email")
@click.argument("to", required=False)
@_orchard
@options.with_settings()
def test_email(own: Settings, to: str | None, orchard: str | None) -> None:
    """Send a test, by default to those who get the reports."""
    print_row(f"sent to {', '.join(mail.send_test(open_existing(own), to, orchard))}")


@settings.command
@options.with_settings()
def history(own: Settings) -> None:
    """List every change, the oldest first."""
    for change in actions.settings_history(open_existing(own)):
        scope = change.key.orchard or "all orchards"
        print_row(scope, change.key.name, _value(change.value), _origin(change))


def _value(value: Any) -> str:
    return "(unset)" if value is None else json.dumps(value, ensure_ascii=False)


def _origin(change: Change) -> str:
    when = f"{datetime.fromtimestamp(change.changed_at):%Y-%m-%d %H:%M}"
    starts = f"starting on {change.starts}" if change.starts else ""
    return ", ".join(filter(None, [when, change.author, _ORIGINS[change.origin], starts]))
