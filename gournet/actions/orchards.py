"""List, add, rename, merge, remove and bring back orchards."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import dates, jobs, orchards, photos, placement, reports, settings, sources
from gournet.db.selection import Selection
from gournet.domain.folders import shown
from gournet.domain.schedule import days_due
from gournet.domain.setting_changes import Key, Origin
from gournet.reports.filing import refile
from gournet.reports.publish import write_overview, write_report
from gournet.runtime.errors import UsageError

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Listed:
    id: int
    name: str
    photos: int
    removed: bool


def list_orchards(site: Installation) -> list[Listed]:
    with site.database.read() as connection:
        return [
            Listed(o.id, o.name, photos.count_photos(connection, Selection(o.id)), o.removed)
            for o in orchards.all_orchards(connection, removed=True)
            if not o.merged_into
        ]


def names(site: Installation) -> dict[int, str]:
    with site.database.read() as connection:
        return {orchard.id: orchard.name for orchard in orchards.all_orchards(connection)}


def name_of(site: Installation, orchard_id: int) -> str:
    """For a page, which knows an orchard by its number. A stale one must not act on another."""
    with site.database.read() as connection:
        orchard = orchards.get_orchard(connection, orchard_id, removed=True)
    if orchard.merged_into:
        raise UsageError(f"{orchard.name} has been merged into another orchard")
    return orchard.name


def feeds(site: Installation, orchard_id: int) -> int:
    """The orchard in which that one's new photos count."""
    with site.database.read() as connection:
        return orchards.get_orchard(connection, orchards.successor(connection, orchard_id).id).id


def add_orchard(site: Installation, name: str) -> int:
    """It gets uploads, and the photos of any folder with that name."""
    with site.database.write() as connection:
        if taken := orchards.names(connection).find(name := _checked(name)):
            other = orchards.successor(connection, taken)
            raise UsageError(
                f"{name!r} already names {other.name}{', which is removed' * other.removed}"
            )
        orchard_id = orchards.add(connection, name, sources.inbox(connection).id)
        dates.follow_zones(connection, [orchard_id])
        rules, now = settings.policy(connection).for_orchard(name), time.time()
        for day in days_due(rules, now, None, now):  # or "not scouted" would be e-mailed at once
            reports.record_scheduled(connection, orchard_id, day)
    write_report(site.database, site.home, orchard_id, now, refresh=True)
    _publish(site, orchard_id)
    return orchard_id


def rename_orchard(site: Installation, old: str, new: str) -> Path:
    """Like those below, it returns the overview's path."""
    with site.database.write() as connection:
        orchard = orchards.find_orchard(connection, old)
        policy = settings.policy(connection)
        orchards.rename(connection, orchard, new := _checked(new))
        if "/" not in new and not orchard.rules(policy).region and orchard.region(policy):
            kept = {Key(new, "region"): orchard.region(policy)}
            settings.record(connection, kept, Origin.PERSON, "")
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


def _checked(name: str) -> str:
    name = shown(os.fsencode(" ".join(name.replace("\0", " ").split())))
    if not 0 < len(name) <= _LONGEST_NAME:
        raise UsageError(f"an orchard needs a name, of up to {_LONGEST_NAME} letters")
    return name


def _publish(site: Installation, orchard_id: int) -> Path:
    refile(site.database, site.home, orchard_id)
    refresh_reports(site)
    return write_overview(site.database, site.home, time.time())
