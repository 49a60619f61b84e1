"""List, move and forget the PHOTOS folders."""

import os
import time
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.db import facts, sources
from gournet.db.database import Connection
from gournet.db.sources import Source
from gournet.domain.folders import shown
from gournet.reports.health import SourceState, source_states
from gournet.reports.publish import write_overview
from gournet.runtime.errors import NotFound, UsageError
from gournet.runtime.spelling import suggestion


def list_sources(site: Installation) -> list[SourceState]:
    with site.database.read() as connection:
        return source_states(connection)


def move_source(site: Installation, old: Path, new: Path) -> None:
    if not new.is_dir():
        raise UsageError(f"no such folder: {new}")
    with site.database.write() as connection:
        source, path = _unwatched(connection, old), os.fsencode(new.resolve())
        if source.path == path:
            raise UsageError(f"the source is at {new} already")
        sources.move(connection, source, path)
    _publish(site)


def forget_source(site: Installation, path: Path) -> None:
    """Its photos, labels and reports stay. To read the folder again takes it up again."""
    with site.database.write() as connection:
        sources.forget(connection, _unwatched(connection, path))
    _publish(site)


def _unwatched(connection: Connection, path: Path) -> Source:
    # As typed too, since the path may be another machine's, or on a drive that is gone.
    known = {shown(source.path): source for source in sources.photo_folders(connection)}
    spellings = [shown(os.fsencode(spelling)) for spelling in (path, path.resolve())]
    if not (source := next((known[name] for name in spellings if name in known), None)):
        hint = suggestion(spellings[-1], known) or "; `gournet source` lists them"
        raise NotFound(f"{path} is not a source{hint}")
    if source.online and any(member.source_id == source.id for member in facts.alive(connection)):
        raise UsageError(f"{path} is being watched; stop `gournet watch` first")
    return source


def _publish(site: Installation) -> None:
    refresh_reports(site)
    write_overview(site.database, site.home, time.time())
