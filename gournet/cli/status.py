"""`gournet status`."""

import json
import socket
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gournet.cli.options import Json

if TYPE_CHECKING:
    from gournet.runtime.settings import Settings


def status(
    settings: "Settings",
    as_json: Json = False,
    check: Annotated[
        bool, typer.Option("--check", help="Exit 1 if anything needs attention.")
    ] = False,
    alive: Annotated[
        str | None,
        typer.Option(
            metavar="ROLE", help="Exit 1 unless a watcher, worker or scheduler runs on this host."
        ),
    ] = None,
) -> None:
    """Show counts, progress, workers and problems."""
    from gournet.db.database import open_database
    from gournet.db.facts import alive as members
    from gournet.reports.health import faults, read_status

    with open_database(settings, create=False).read() as connection:
        if alive:
            here = any(
                (m["role"], m["host"]) == (alive, socket.gethostname())
                for m in members(connection).values()
            )
            raise typer.Exit(0 if here else 1)
        state = read_status(connection)
    if as_json:
        print(json.dumps(state, indent=2))
    else:
        lines = (faults(state) or ["ok"]) if check else _lines(state)
        # A file's name must not be able to move the cursor or forge a line.
        print("\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines))
    if check and faults(state):
        raise typer.Exit(1)


def _lines(state: dict[str, Any]) -> list[str]:
    from gournet.reports.wording import counted, duration

    lines = [
        "Files:    " + ", ".join(f"{count:,} {name}" for name, count in state["files"].items())
    ]
    if state["queued"]:
        lines.append(f"Queue:    {state['queued']:,}, at {state['photos_per_second']:.0f} photos/s")
        if state["seconds_left"] is not None:
            lines[-1] += f", about {duration(state['seconds_left'])} left"
        if state["oldest_waiting_seconds"] is not None:
            lines[-1] += f"; the oldest has waited {duration(state['oldest_waiting_seconds'])}"
    workers = [
        f"{w['host']} ({counted(w['processes'], 'process', 'processes')})" for w in state["workers"]
    ]
    lines += [
        f"Workers:  {', '.join(workers) or 'none running'}",
        f"Model:    {state['model'] or 'none yet'}",
    ]
    if outdated := sum(
        n for version, n in state["photos_by_model"].items() if version != state["model"]
    ):
        lines.append(
            f"          {counted(outdated, 'photo')} scored by another; run `gournet reprocess`"
        )
    if waiting := state["awaiting_second_opinion"]:
        lines.append(
            f"          {counted(waiting, 'photo')} unsure, for lack of the second opinion"
        )
    for source in state["sources"]:
        problem = f" ({source['problem']})" if source["problem"] else ""
        scanned = (
            f", scanned {duration(time.time() - source['scanned_at'])} ago"
            if source["scanned_at"]
            else ""
        )
        lines.append(f"Source:   {source['path']} is {source['state']}{problem}{scanned}")
        if source["not_read"]:
            lines.append(f"          not read: {', '.join(source['not_read'])}")
    lines += [f"Problem:  {name}: {text}" for name, text in state["problems"].items()]
    lines += [f"E-mail:   {e['orchard']}, {e['day']}: {e['error']}" for e in state["unsent_emails"]]
    for kind in ("failed", "skipped"):
        shown = state[kind][:20]
        lines += [
            f"{kind.title() + ':':9} {f['path']}: {f['reason']}{'' if f['present'] else ' (gone)'}"
            for f in shown
        ]
        if state["files"][kind] > len(shown):
            lines.append(f"          and {state['files'][kind] - len(shown):,} more; see --json")
    return lines
