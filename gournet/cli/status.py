"""`gournet status`."""

import json
import time
from collections.abc import Iterator
from dataclasses import asdict

import click

from gournet.actions.installation import open_existing, open_or_empty
from gournet.actions.status import health, is_alive_here
from gournet.cli import options
from gournet.cli.terminal import print_row
from gournet.domain.files import FileState
from gournet.reports.health import Health
from gournet.reports.model_words import BETTER_HAS_SHIPPED, WAYS_TO_THE_BETTER
from gournet.reports.wording import counted, duration, leaves
from gournet.runtime.settings import Settings

_LISTED = 20


@click.command
@options.as_json
@click.option("--check", is_flag=True, help="Exit 1 if anything needs attention.")
@click.option(
    "--alive",
    metavar="ROLE",
    help="Exit 1 unless a watcher, worker or scheduler runs on this host.",
)
@options.with_settings()
def status(settings: Settings, as_json: bool, check: bool, alive: str | None) -> None:
    site = open_existing(settings) if check else open_or_empty(settings)
    if alive:
        raise click.exceptions.Exit(0 if is_alive_here(site, alive) else 1)
    state = health(site, thorough=check)
    if as_json:
        print(json.dumps(asdict(state), indent=2))
    else:
        lines = state.problems.values() if check else [*_work(state), *_problems(state)]
        for line in lines or ["ok"]:
            print_row(line)
    if check and state.problems:
        raise click.exceptions.Exit(1)


def _work(state: Health) -> Iterator[str]:
    yield "Files:    " + ", ".join(f"{count:,} {name}" for name, count in state.files.items())
    if state.excluded:
        yield f"          {state.excluded:,} of the classified are excluded"
    if state.queued:
        line = f"Queue:    {state.queued:,}, at {state.photos_per_second:.0f} photos/s"
        if state.seconds_left is not None:
            line += f", about {duration(state.seconds_left)} left"
        if state.oldest_waiting_seconds is not None:
            line += f"; the oldest has waited {duration(state.oldest_waiting_seconds)}"
        yield line
    workers = (f"{w.host} ({counted(w.processes, 'process', 'processes')})" for w in state.workers)
    yield f"Workers:  {', '.join(workers) or 'none running'}"
    yield f"Model:    {state.model or 'none yet'}"
    if state.better_model_shipped:
        yield f"          {BETTER_HAS_SHIPPED} {WAYS_TO_THE_BETTER}"
    if state.outdated:
        yield f"          {leaves(state.outdated)} scored by another; run `gournet reprocess`"
    if waiting := state.awaiting_second_opinion:
        yield f"          {leaves(waiting)} unsure, for lack of the second opinion"
    for source in state.sources:
        problem = f" ({source.problem})" if source.problem else ""
        scanned = source.scanned_at and f", scanned {duration(time.time() - source.scanned_at)} ago"
        yield f"Source:   {source.path} is {source.state}{problem}{scanned or ''}"
        if source.not_read:
            yield f"          not read: {', '.join(source.not_read)}"


def _problems(state: Health) -> Iterator[str]:
    yield from (f"Problem:  {text}" for text in state.problems.values())
    for kind, files in ((FileState.FAILED, state.failed), (FileState.SKIPPED, state.skipped)):
        for file in files[:_LISTED]:
            gone = "" if file.present else " (gone)"
            yield f"{kind.title() + ':':9} {file.path}: {file.reason}{gone}"
        if state.files[kind] > _LISTED:
            yield f"          and {state.files[kind] - _LISTED:,} more; see --json"
