"""List, rename, merge, remove and bring back orchards."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import dates, jobs, orchards, photos, placement
from gournet.db.selection import Selection
from gournet.domain.folders import shown
from gournet.reports.filing import refile
from gournet.reports.publish import write_overview
from gournet.runtime.errors import UsageError


@dataclass(frozen=True)
class Listed:
    name: str
    photos: int
    removed: bool


def list_orchards(site: Installation) -> list[Listed]:
    with site.database.read() as connection:
        return [
            Listed(o.name, photos.count_photos(connection, Selection(o.id)), o.removed)
            for o in orchards.all_orchards(connection, removed=True)
            if not o.merged_into
        ]


def rename_orchard(site: Installation, old: str, new: str) -> Path:
    """Like the others here, it returns the overview's path."""
    if not new.strip():
        raise UsageError("an orchard needs a name")
    with site.database.write() as connection:
        orchard = orchards.find_orchard(connection, old)
        orchards.rename(connection, orchard, shown(os.fsencode(new.strip())))
        dates.follow_zones(connection)  # the settings may have a section under the new name
    return _publish(site, orchard.id)


def merge_orchards(site: Installation, name: str, into_name: str) -> Path:
    """The other orchard's settings apply from now on."""
    with site.database.write() as connection:
        orchard, into = (orchards.find_orchard(connection, n) for n in (name, into_name))
        if orchard.id == into.id:
            raise UsageError(f"{name!r} and {into_name!r} are one orchard already")
        orchards.merge(connection, orchard, into)
        dates.redate_orchard(connection, into.id)
        jobs.add_comparisons(connection, [into.id])
        placement.place_shared_photos(connection)
    return _publish(site, into.id)


def set_removed(site: Installation, name: str, *, removed: bool) -> Path:
    with site.database.write() as connection:
        orchard = orchards.find_orchard(connection, name, removed=True)
        orchards.touch(connection, [orchard.id], removed=removed)
        placement.place_shared_photos(connection)
    return _publish(site, orchard.id)


def _publish(site: Installation, orchard_id: int) -> Path:
    refile(site.database, site.home, orchard_id)
    refresh_reports(site)
    return write_overview(site.database, site.home, time.time())
