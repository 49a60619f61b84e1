"""Gather what an orchard's figures are made from."""

import time
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from gournet.crops import mango
from gournet.db import events, labels, models, orchards, photos, settings, status
from gournet.db.leaves import leaf_groups
from gournet.db.selection import Selection
from gournet.domain.conditions import conditions
from gournet.domain.figures import Figures
from gournet.domain.files import FileState
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.standing import Summary, summarise


def read_figures(
    connection: Connection,
    orchard: Orchard,
    policy: Policy,
    day: date | None = None,
    *,
    is_past: bool = False,
    as_if_counted: int | None = None,
) -> Figures:
    """On that day, or else today. If it is past, photos that were taken later are left out."""
    rules = orchard.rules(policy)
    day = day or rules.day_at(time.time())
    which = Selection(orchard.id, last_day=day if is_past else None)
    return Figures(
        day=day,
        groups=leaf_groups(connection, which, as_if_counted),
        rules=rules,
        crop=mango(),
        expected=[*models.active_classes(connection), *policy.conditions],
        published=orchards.published_visits(connection, orchard.id),
        level_changes=settings.level_changes(connection, orchard, rules),
        events=events.events_of(connection, orchard.id, day),
    )


def read_summary(connection: Connection, orchard: Orchard, figures: Figures) -> Summary:
    files = status.file_counts(connection, orchard.id)
    return replace(
        summarise(figures),
        failed_files=files[FileState.FAILED],
        waiting_files=files[FileState.WAITING],
        position=photos.middle_position(connection, orchard.id),
    )


def known_conditions(connection: Connection, policy: Policy) -> list[str]:
    """Those of any model, of the settings and of any label."""
    named = [*policy.conditions, *labels.conditions_named(connection)]
    return conditions([*models.known_classes(connection), *named])
