"""Gather what an orchard's figures are made from."""

from datetime import date

from sqlalchemy import Connection

from gournet.crops import mango
from gournet.db import labels, models, orchards
from gournet.db.leaves import leaf_groups
from gournet.db.selection import Selection
from gournet.domain.conditions import conditions
from gournet.domain.figures import Figures
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy


def read_figures(
    connection: Connection,
    orchard: Orchard,
    policy: Policy,
    until: date | None = None,
    as_if_counted: int | None = None,
) -> Figures:
    return Figures(
        groups=leaf_groups(connection, Selection(orchard.id, last_day=until), as_if_counted),
        rules=orchard.rules(policy),
        crop=mango(),
        expected=[*models.active_classes(connection), *policy.conditions],
        published=orchards.published_visits(connection, orchard.id),
    )


def known_conditions(connection: Connection, policy: Policy) -> list[str]:
    """Those of any model, of the settings and of any label."""
    named = [*policy.conditions, *labels.conditions_named(connection)]
    return conditions([*models.known_classes(connection), *named])
