"""`gournet orchard`."""

import shutil
import time
from typing import TYPE_CHECKING

from gournet.cli.common import connect

if TYPE_CHECKING:
    from gournet.db.database import Database
    from gournet.runtime.settings import Settings


def list_orchards(settings: "Settings") -> None:
    """List the orchards, with their photo counts."""
    from gournet.db import orchards, photos

    with connect(settings).read() as connection:
        for orchard in orchards.all_orchards(connection, removed=True):
            if len(orchard.names) > 1:  # else it was merged into another
                count = photos.count_photos(connection, photos.Filter(orchard.id))
                print(f"{orchard.name}\t{count}" + "\tremoved" * orchard.removed)


def rename(settings: "Settings", old: str, new: str) -> None:
    """Rename an orchard. A folder with either name then feeds it."""
    from gournet.db import orchards

    with (database := connect(settings)).write() as connection:
        orchard = orchards.find_orchard(connection, old)
        before, after = (
            settings.reports / orchard.slug,
            settings.reports / orchards.rename(connection, orchard, new),
        )
        if before.exists():
            before.rename(after)
    _refresh(database, settings)


def merge(settings: "Settings", orchard: str, into: str) -> None:
    """Count one orchard's photos, past and future, in another."""
    from gournet.db import orchards

    with (database := connect(settings)).write() as connection:
        merged = orchards.find_orchard(connection, orchard)
        orchards.merge(connection, merged, orchards.find_orchard(connection, into))
    (settings.reports / merged.slug / "latest.html").unlink(missing_ok=True)
    _refresh(database, settings)


def remove(settings: "Settings", name: str) -> None:
    """Leave an orchard out of reports and exports, and stop reading its folder."""
    _set_removed(settings, name, removed=True)


def reinstate(settings: "Settings", name: str) -> None:
    """Bring a removed orchard back, with its photos and labels."""
    _set_removed(settings, name, removed=False)


def _set_removed(settings: "Settings", name: str, *, removed: bool) -> None:
    from gournet.db import identity, orchards

    with (database := connect(settings)).write() as connection:
        orchard = orchards.find_orchard(connection, name, removed=True)
        orchards.touch(connection, [orchard.id], removed=removed)
        identity.settle_shared(connection)
    # Its reports are put out of sight, not deleted: they are the record of what was said.
    shown, hidden = (
        settings.reports / orchard.slug,
        settings.home / "removed-reports" / orchard.slug,
    )
    origin, target = (shown, hidden) if removed else (hidden, shown)
    if origin.exists():
        shutil.copytree(origin, target, dirs_exist_ok=True)
        shutil.rmtree(origin)
    _refresh(database, settings)


def _refresh(database: "Database", settings: "Settings") -> None:
    from gournet.reports.publish import refresh_stale, write_overview

    refresh_stale(database, settings)
    print(write_overview(database, settings, time.time()))
