"""Show many leaves, or many photos, at once. This only reads."""

from dataclasses import dataclass, replace
from datetime import date

from gournet.actions.installation import Installation
from gournet.actions.labels import label_choices
from gournet.db import labels, orchards, photos, settings
from gournet.db.leaves import Leaf, find_leaves, leaves_by_day
from gournet.db.photos import Photo
from gournet.db.selection import Selection
from gournet.domain.conditions import ANY_DAMAGE, NOT_A_LEAF, UNSURE, title

PAGE = 60


@dataclass(frozen=True)
class Filter:
    orchard_id: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    skip: int = 0


@dataclass(frozen=True)
class Grid:
    leaves: list[Leaf]
    count: int  # that match
    orchards: dict[int, str]
    outcomes: dict[str, str]  # with their titles
    choices: list[str]
    seen: int  # the newest label


@dataclass(frozen=True)
class PhotoList:
    photos: list[Photo]
    count: int


def browse_leaves(site: Installation, chosen: Filter, outcome: str, labelled: bool | None) -> Grid:
    """The latest taken first."""
    which = Selection(
        chosen.orchard_id, chosen.first_day, chosen.last_day, having=outcome, labelled=labelled
    )
    with site.database.read() as connection:
        # Only the page's own days are sorted.
        days, newer, count = [], 0, 0
        for day, leaves in leaves_by_day(connection, which):
            if count + leaves <= chosen.skip:
                newer += leaves
            elif count < chosen.skip + PAGE:
                days.append(day)
            count += leaves
        start, found = chosen.skip - newer, []
        if days:
            on_those = replace(which, first_day=days[-1], last_day=days[0])
            found = find_leaves(connection, on_those, start + PAGE, "taken")[start:]
        policy, choices = settings.policy(connection), label_choices(connection)
        return Grid(
            leaves=found,
            count=count,
            orchards={o.id: o.title(policy) for o in orchards.all_orchards(connection)},
            outcomes={name: title(name) for name in (ANY_DAMAGE, *choices, UNSURE, NOT_A_LEAF)},
            choices=choices,
            seen=labels.newest_number(connection),
        )


def browse_photos(site: Installation, chosen: Filter, *, excluded: bool | None) -> PhotoList:
    which = Selection(chosen.orchard_id, chosen.first_day, chosen.last_day, excluded=excluded)
    with site.database.read() as connection:
        found = photos.latest_photos(connection, which, chosen.skip, PAGE)
        return PhotoList(found, photos.count_photos(connection, which))
