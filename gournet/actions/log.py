"""Keep an orchard's log of sprays, pruning, growth stages and notes."""

import time
from dataclasses import replace
from datetime import date

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import events, orchards, settings
from gournet.db.figures import read_figures
from gournet.domain.events import LONGEST_NOTE, Event, EventKind, Stage
from gournet.runtime.errors import UsageError

_EARLIEST = date(2000, 1, 1)


def read_log(site: Installation, orchard: str | None) -> list[tuple[str, Event]]:
    """With their orchards' names. The oldest first."""
    with site.database.read() as connection:
        chosen = (
            [orchards.find_orchard(connection, orchard)]
            if orchard
            else orchards.all_orchards(connection)
        )
        found = [(o.name, event) for o in chosen for event in events.events_of(connection, o.id)]
    return sorted(found, key=lambda entry: (entry[1].day, entry[1].id))


def add_entry(
    site: Installation,
    orchard: str,
    kind: EventKind,
    author: str,
    *,
    day: date | None = None,
    stage: Stage | None = None,
    note: str = "",
) -> Event:
    """The same entry, given twice, is kept once."""
    note = " ".join(
        "".join(c for c in note if c.isprintable() or c.isspace() or c in "\u200c\u200d").split()
    )
    if len(note) > LONGEST_NOTE:
        raise UsageError(f"a note may have up to {LONGEST_NOTE} letters")
    if kind is EventKind.NOTE and not note:
        raise UsageError("the note is empty")
    with site.database.write() as connection:
        chosen = orchards.find_orchard(connection, orchard)
        today = chosen.rules(policy := settings.policy(connection)).day_at(time.time())
        if not _EARLIEST <= (day := day or today) <= today:
            raise UsageError(
                f"{day} is not a day on which that can have happened; log what was done"
            )
        event = Event(0, chosen.id, day, kind, stage, note, author)
        if kind is EventKind.NOTE and (latest := read_figures(connection, chosen, policy).latest):
            event = replace(event, survey=latest.name)
        alike = [e for e in events.events_of(connection, chosen.id, day) if e.kind is kind]
        if alike and replace(alike[-1], id=0, author=author) == event:
            return alike[-1]
        event = replace(event, id=events.add(connection, event))
        orchards.touch(connection, [chosen.id])
    refresh_reports(site)
    return event


def remove_entry(site: Installation, number: int) -> None:
    with site.database.write() as connection:
        orchards.touch(connection, [events.remove(connection, number)])
    refresh_reports(site)
